//! `check` as a contest tool calls it.

use crate::folder::Folder;
use crate::{ECOSYSTEM, ECOSYSTEM_ANSWER};

#[test]
fn each_verdict_has_testlibs_exit_code() {
    for (output, code, message) in [
        (ECOSYSTEM_ANSWER, 0, "accepted: "),
        ("Data Set 1:\n1\n4\n", 1, "wrong-answer: "),
        ("", 1, "wrong-answer: "),
        ("Data Set 1:\n1 3\n", 2, "presentation-error: "),
    ] {
        let folder = Folder::new().with("in", ECOSYSTEM).with("out", output);
        for files in ["in out", "in out absent", "in - < out", "- out < in"] {
            folder.run(&format!("workings check ecosystem {files}")).says(code, message);
        }
    }
}

#[test]
fn a_fault_of_the_input_or_the_call_exits_3() {
    let folder = Folder::new().with("in", ECOSYSTEM).with("out", ECOSYSTEM_ANSWER);
    for (arguments, part) in [
        ("ecosystem out in", "out, line 1, column 1: "),
        ("ecosystem out /dev/zero", "out, line 1, column 1: "),
        ("ecosystem absent out", "Can't read absent"),
        ("ecosystem in .", "Can't read ."),
        ("ecosystem out absent", "line 1, column 1"),
        ("ecosystem - -", "Only one of INPUT and OUTPUT"),
        ("ecosystem in", "<OUTPUT>"),
        ("ecosystem in out --strict", "--strict"),
        ("ecology in out", "ecosystem, permutation, report"),
        ("", "<PROBLEM>"),
    ] {
        folder.run(&format!("workings check {arguments}")).says(3, part);
    }
    folder.run("workings check --help").prints(0, &["Usage: workings check"]);
}

#[test]
fn an_output_is_decoded_like_an_input() {
    let saved = format!("\u{FEFF}{}", ECOSYSTEM_ANSWER.replace('\n', "\r\n"));
    let utf16: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder = Folder::new().with("in", ECOSYSTEM).with("out", utf16);
    folder.run("workings check ecosystem in out").says(0, "accepted");
}

#[test]
fn endless_output_is_the_contestants_fault() {
    let ran = Folder::new().with("in", ECOSYSTEM).run("workings check ecosystem in /dev/zero");
    ran.says(1, "wrong-answer: Expected an output of at most 128 MiB");
}

#[test]
fn any_reading_drops_the_tie_rule() {
    let folder = Folder::new();
    folder
        .run("workings generate report --shape ties > in && python3 report.py < in > out")
        .gives("");
    folder.run("workings check report in out").says(1, "--any-reading");
    folder.run("workings check report --any-reading in out").says(0, "accepted");
}

#[test]
fn the_report_file_gets_the_message_plainly_or_as_xml() {
    let folder = Folder::new().with("in", ECOSYSTEM).with("out", ECOSYSTEM_ANSWER);
    folder.run("workings check ecosystem in out out report").says(0, "accepted");
    assert_eq!(folder.read("report"), "The output is right for 1 data set.\n");

    let folder = folder.with("odd", "Data Set 1:\n1\n<é&\x01\n").with("flat", "Data Set 1: 1 3");
    let read = "import xml.etree.ElementTree as xml; result = xml.parse('report').getroot(); \
                print(result.get('outcome'), result.text)";
    for (arguments, code, parts) in [
        ("in out out report -appes", 0, ["accepted ", "is right"]),
        ("in odd out report -APPES", 1, ["wrong-answer ", "<é&"]),
        ("in flat out report -appes --any-reading", 2, ["presentation-error ", "line break"]),
        ("out out out report -appes", 3, ["fail ", "line 1, column 1"]),
    ] {
        assert_eq!(folder.run(&format!("workings check ecosystem {arguments}")).code, code);
        folder.run(&format!("python3 -c \"{read}\"")).prints(0, &parts);
    }
    folder.run("workings check ecosystem in out out absent/report").says(3, "Can't write absent");
    folder.run("workings check ecosystem in out out report -xml").says(3, "-xml");
}

#[test]
fn the_longest_output_grows_with_the_input() {
    // A real answer of this length takes too long for a test, so blanks stand in for it.
    let folder = Folder::new().with("in", format!("{ECOSYSTEM}{}", " ".repeat(1 << 20)));
    let padded = "{ workings solve ecosystem in; head -c 135000000 /dev/zero | tr '\\0' ' '; }";
    folder.run(&format!("{padded} | workings check ecosystem in -")).says(0, "accepted");
    folder.run("workings check ecosystem in /dev/zero").says(1, "at most 132 MiB");
}

#[test]
fn a_missing_output_and_polygons_options_are_taken_as_testlib_takes_them() {
    let folder = Folder::new().with("in", ECOSYSTEM).with("out", ECOSYSTEM_ANSWER);
    folder.run("workings check ecosystem in absent").says(2, "There is no output file absent.");
    for call in ["--testset tests --group 2 in out out", "in out out report --testset tests"] {
        folder.run(&format!("workings check ecosystem {call}")).says(0, "accepted");
    }
}
