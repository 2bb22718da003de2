//! Refusals with their carets, and wrong usage.

use crate::ECOSYSTEM;
use crate::folder::Folder;

/// The two lines under the message that refuses `input`.
fn excerpt(problem: &str, input: &str) -> Vec<String> {
    let ran = Folder::new().with("in", input).run(&format!("workings solve {problem} in"));
    ran.says(1, "error: in, line ");
    ran.err.lines().skip(1).map(String::from).collect()
}

#[test]
fn the_caret_is_under_the_fault_whatever_ends_the_lines() {
    for end in ["\n", "\r\n", "\r"] {
        let input = ["1", "2", "", "10", "5 -1", ""].join(end);
        assert_eq!(excerpt("ecosystem", &input), ["  5 | 5 -1", "    |   ^"]);
    }
}

#[test]
fn the_caret_allows_for_tabs_and_for_wide_and_unseen_characters() {
    assert_eq!(excerpt("ecosystem", "1\n2\n10\n\t5\t\tx"), ["  4 |  5  x", "    |     ^"]);
    // The first letter is two UTF-16 units and one cell, the second one unit and two cells.
    let input = "1 P1Totals 𝐀王e\u{301}77 TP77 x";
    let caret = format!("    | {}^", " ".repeat("1 P1Totals AWWe77 TP77 ".len()));
    assert_eq!(excerpt("report", input), [format!("  1 | {input}"), caret]);
}

#[test]
fn the_caret_can_stand_past_the_end() {
    assert_eq!(excerpt("ecosystem", ""), ["  1 |", "    | ^"]);
    assert_eq!(excerpt("ecosystem", "12\n\n"), ["  1 | 12", "    |   ^"]);
}

#[test]
fn a_huge_line_is_cut_around_the_caret() {
    let input = format!("100000 {}{}", "1 5 ".repeat(50_000), "x".repeat(100_000));
    let shown = format!("  1 | …{}{}…", "1 5 ".repeat(8), "x".repeat(32));
    assert_eq!(excerpt("ecosystem", &input), [shown, format!("    | {}^", " ".repeat(33))]);
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    assert_eq!(excerpt("ecosystem", "\x1B[2J\u{202E}\x07")[0], "  1 | �[2J��");
}

#[test]
fn validate_prints_findings_and_fails_only_if_there_are_any() {
    let folder = Folder::new().with("tidy", ECOSYSTEM).with("untidy", "1\n2 \n010\n7 3\n");
    folder.run("workings validate ecosystem tidy").says(0, "keeps to the contest's limits");
    let findings = ["untidy, line 2, column 2: ", "untidy, line 3, column 1: ", "  3 | 010\n"];
    folder.run("workings validate ecosystem untidy").prints(1, &findings);
}

#[test]
fn wrong_usage_exits_2_and_names_the_choices() {
    let folder = Folder::new().with("in", ECOSYSTEM);
    for (arguments, part) in [
        ("", "Usage: workings <COMMAND>"),
        ("solve in", "ecosystem, permutation, report"),
        ("trace ecosystem in --case 2", "Choose from 1 to 1."),
        ("trace ecosystem in --case 0", "Choose from 1 to 1."),
        ("generate report --shape round", "Choose from random, "),
        ("generate permutation --size 4001", "Choose from 1 to 4000."),
        ("generate report --seed -1", "0..=4294967295"),
        ("generate report --suite tests --size 3", "cannot be used with"),
        ("hunt report", "-- <COMMAND>..."),
        ("hunt report a.c -- true", "cannot be used with"),
        ("grade report", "<PATH>..."),
        ("grade report absent", "Can't read absent"),
        ("grade report in --csv --json", "cannot be used with"),
        ("grade report report.py --feedback in", "Can't make the folder in"),
        ("hunt report --runs 0 -- true", "0 is not in 1.."),
        ("hunt report --time-limit 0 -- true", "a number above 0"),
        ("hunt report --time-limit -1 -- true", "a number above 0"),
        ("hunt report --time-limit nan -- true", "a number above 0"),
    ] {
        folder.run(&format!("workings {arguments}")).says(2, part);
    }
}
