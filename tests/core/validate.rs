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
        ("\u{FEFF}1\r\n2\r\n8\r\n4 1\r\n", "@"),
        ("1\n\n2 \n 8\n4\t1", "@"),
        ("1 2\n+8\n4\n01\n\n", "@"),
        ("1\n2\n8\n4 x\n", "@"),
    ]);
}

#[test]
#[rustfmt::skip]
fn contest_limits() {
    assert_found(Ecosystem, &[
        (&generated(Ecosystem, "tiny", 1, 101, 1), "@"),
    ]);
    assert_found(Permutation, &[
        (&generated(Permutation, "random", 1, 3, 11), "@"),
        ("1\n2\n1\n1\n", "@"),
    ]);
    assert_found(Report, &[
        ("1\nP1P2P3P4P5P6Totals\nTP0000000\n", "@"),
        ("1\np1totals\nA00\nB00\nC00\nD00\nE00\nTP00\n", "@"),
        ("1\nP1Totals\nZoë00\nTPa00\nTP00\n", "@"),
    ]);
}
