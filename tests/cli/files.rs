//! Where text comes from and where it goes.

use std::fs::File;

use workings::MAX_INPUT_BYTES;

use crate::folder::Folder;
use crate::{ECOSYSTEM, ECOSYSTEM_ANSWER};

#[test]
fn input_comes_from_a_file_a_redirection_or_a_pipe() {
    let folder = Folder::new().with("in", ECOSYSTEM);
    for script in [
        "workings solve ecosystem in",
        "workings solve ecosystem < in",
        "cat in | workings solve ecosystem -",
        "cat in | workings solve ecosystem /dev/stdin",
    ] {
        folder.run(script).gives(ECOSYSTEM_ANSWER);
    }
}

#[test]
fn a_file_of_megabytes_is_read_from_where_it_stands_to_its_last_byte() {
    let input = format!("1{}2 10 7 3", " ".repeat(3 << 20));
    let folder = Folder::new().with("titled", format!("Title\n{input}")).with("in", input);
    folder.run("workings solve ecosystem in").gives(ECOSYSTEM_ANSWER);
    folder.run("{ read title; workings solve ecosystem; } < titled").gives(ECOSYSTEM_ANSWER);
}

#[test]
fn a_byte_order_mark_picks_the_encoding_and_only_validate_objects() {
    let text = "\u{FEFF}1\r\nP1Totals\r\nZoë77\r\nTP77\r\n";
    for (encoding, bytes) in [
        ("UTF-8", text.as_bytes().to_vec()),
        ("UTF-16LE", text.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("UTF-16BE", text.encode_utf16().flat_map(u16::to_be_bytes).collect()),
    ] {
        let folder = Folder::new().with("in", bytes);
        folder.run("workings solve report in").gives("P1 Totals\nZoë 7 7\nTP 7 7\n");
        let finding = format!("line 1, column 1: The input is {encoding} with a byte order mark");
        folder.run("workings validate report in").prints(1, &[&finding]);
    }
}

#[test]
fn an_encoding_without_a_mark_is_named_as_the_cause() {
    let utf16: Vec<u8> = ECOSYSTEM.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder = Folder::new().with("utf16", utf16).with("latin", b"1\nP1Totals\nZo\xEB77\nTP77\n");
    folder.run("workings solve ecosystem utf16").says(1, "save it as UTF-8");
    folder.run("workings solve report latin").says(1, "save it as UTF-8");
}

#[test]
fn input_past_the_limit_is_refused_before_its_end() {
    let folder = Folder::new();
    let sparse = File::create(folder.path().join("huge")).unwrap();
    sparse.set_len(MAX_INPUT_BYTES as u64 + 1).unwrap();
    for script in [
        "workings solve report huge",
        "workings validate report < huge",
        "yes 1 2>&- | workings trace report",
    ] {
        folder.run(script).says(1, "Expected an input of at most 128 MiB, found a longer one.");
    }
}

#[test]
fn a_file_that_cannot_be_used_is_wrong_usage() {
    let folder = Folder::new().with("in", ECOSYSTEM);
    folder.run("workings solve report absent").says(2, "Can't read absent: No such file");
    folder.run("workings solve report .").says(2, "Can't read .: Is a directory");
    folder.run("workings generate report --suite in").says(2, "Can't make the folder in:");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_no_success() {
    let ran = Folder::new().run("workings generate report > /dev/full");
    ran.says(2, "Can't write to standard output: No space left");
}

#[test]
fn a_closed_pipe_leaves_the_exit_code_as_it_was() {
    let closing = "import os, subprocess, sys
reader, writer = os.pipe()
os.close(reader)
sys.exit(subprocess.call(sys.argv[1:], stdout=writer, stderr=writer))";
    let folder = Folder::new().with("in", ECOSYSTEM).with("closing.py", closing);
    for (arguments, code) in [
        ("--help", 0),
        ("solve ecosystem in", 0),
        ("trace ecosystem in", 0),
        ("trace ecosystem in --json", 0),
        ("generate permutation --shape largest", 0),
        ("solve report in", 1),
        ("validate report in", 1),
        ("check ecosystem in in", 1),
        ("hunt ecosystem --save saved -- true", 1),
    ] {
        let ran = folder.run(&format!("python3 closing.py workings {arguments}"));
        assert_eq!(ran.code, code, "{arguments}: {ran:?}");
    }
    assert!(folder.read("saved").starts_with("1\n1\n"));
}
