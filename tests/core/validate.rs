use workings::Problem::{self, Ecosystem, Permutation, Report};
use workings::validate;

use crate::generated;

#[track_caller]
fn assert_found(problem: Problem, cases: &[(&str, &str)]) {
    for (input, expected) in cases {
        let findings = validate(problem, input).into_iter();
        let actual = findings.map(|it| format!("{}:{} {}", it.line, it.column, it.message));
        assert_eq!(actual.collect::<Vec<_>>().join(" "), *expected, "for {input:?}");
    }
}

#[test]
#[rustfmt::skip]
fn layout() {
    assert_found(Ecosystem, &[
        ("\u{FEFF}1\r\n2\r\n8\r\n4 1\r\n", "1:1 The input starts with a byte order mark. 1:3 The line ends in CR or CRLF, not LF (3 more like it)."),
        ("1\n\n2 \n 8\n4\t1", "2:1 The line is blank. 3:2 The line ends in a space. 4:1 There are more spaces than needed. 5:2 There is a tab or an unusual space. 5:4 The last line has no line break."),
        ("1 2\n+8\n4\n01\n\n", "1:3 A new line should start here. 2:1 \"+8\" should be written 8 (1 more like it). 3:2 The row should go on, but the line ends. 5:1 The line is blank."),
        ("1\n2\n8\n4 x\n", "4:3 Expected number 2 of 2 for species 2 (a whole number from 0 to 18446744073709551615), found \"x\"."),
    ]);
}

#[test]
#[rustfmt::skip]
fn contest_limits() {
    assert_found(Ecosystem, &[
        (&generated(Ecosystem, "tiny", 1, 101, 1), "2:1 The contest allows 1 to 100 species, not 101."),
    ]);
    assert_found(Permutation, &[
        (&generated(Permutation, "random", 1, 3, 11), "1:1 The contest allows 1 to 10 cases, not 11."),
        ("1\n2\n1\n1\n", "2:1 The contest allows 3 to 300 values, not 2."),
    ]);
    assert_found(Report, &[
        ("1\nP1P2P3P4P5P6Totals\nTP0000000\n", "2:1 The contest allows 1 to 5 products, not 6."),
        ("1\np1totals\nA00\nB00\nC00\nD00\nE00\nTP00\n", "7:1 The contest allows 0 to 4 sellers, not 5. 2:1 \"p1totals\" should be written P1Totals."),
        ("1\nP1Totals\nZoë00\nTPa00\nTP00\n", "3:1 The contest allows names of 1 to 10 ASCII letters that don't start with TP, not \"Zoë\". 4:1 The contest allows names of 1 to 10 ASCII letters that don't start with TP, not \"TPa\"."),
    ]);
}

#[test]
fn a_long_list_of_breaches_says_where_it_stops() {
    let last_of = |cases| {
        let findings = validate(Ecosystem, &generated(Ecosystem, "tiny", 1, 101, cases));
        (findings.len(), findings.last().unwrap().message.clone())
    };
    let breach = "The contest allows 1 to 100 species, not 101.";
    assert_eq!(last_of(20), (20, breach.into()));
    let cut = format!("{breach} The list of breaches stops here, and leaves out 3.");
    assert_eq!(last_of(23), (20, cut));
}
