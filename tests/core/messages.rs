//! Refusals, word for word.

use workings::Problem::{self, Ecosystem, Permutation, Report};
use workings::{MAX_INPUT_BYTES, solve};

#[track_caller]
fn assert_refused(problem: Problem, cases: &[(&str, &str)]) {
    for (input, message) in cases {
        assert_eq!(solve(problem, input).unwrap_err().to_string(), *message, "for {input:?}");
    }
}

#[test]
#[rustfmt::skip]
fn counts() {
    assert_refused(Ecosystem, &[
        (" \n", "@"),
        ("Input:\n1\n1\n5\n", "@"),
        ("1000001\n", "@"),
        ("2\n1\n5\n\n\n", "@"),
        ("1\n1\n5\n\n6\n", "@"),
        ("1\n4001\n", "@"),
        ("1\n4000\n7", "@"),
        ("1\0\n\0", "@"),
    ]);
}

#[test]
#[rustfmt::skip]
fn numbers() {
    assert_refused(Ecosystem, &[
        ("1\n2\n8\n4 -2\n", "@"),
        ("1\r2\r8\r4,2\r", "@"),
        ("1\n1\n99999999999999999999999999999999999999999999\n", "@"),
        ("1\n1\n1\u{200B}2\n", "@"),
    ]);
}

#[test]
#[rustfmt::skip]
fn the_line_of_the_wrong_length_is_blamed_only_if_rows_stood_one_to_a_line() {
    assert_refused(Ecosystem, &[
        ("1\r\n3\r\n8\r\n4\r\n2 1 1\r\n", "@"),
        ("1\n3\n8\n4 1 1\n2 1 1\n", "@"),
        ("1 3 8\n4\n2 1 1\n", "@"),
        ("1\n3\n8\n4\n1\n2 x 1\n", "@"),
    ]);
}

#[test]
#[rustfmt::skip]
fn permutation() {
    assert_refused(Permutation, &[
        ("1\n3\n2 1\n2 2\n1 2\n", "@"),
        ("1\n3\n2 1\n0 1\n1 2\n", "@"),
        ("1\n4\n1 2 3 4\n1 2 3\n1 2 3\n1 2 3\n", "@"),
        ("1\n4\n1 2 3\n3 2 1\n1 2 3\n3 2 1\n", "@"),
        ("3\n1 2\n2 1\n2 1\n", "@"),
    ]);
}

#[test]
#[rustfmt::skip]
fn report() {
    assert_refused(Report, &[
        ("P1Totals\nBo77\nTP77\n", "@"),
        ("1\nP1P2P4Totals\n", "@"),
        ("1\nP1P2P3P4P5P6P7P8P9P10P11P12P13Totals\n", "@"),
        ("1\nP1 Totals\nBo 7 7\nTP 7 7\n", "@"),
        ("1\nP1Totals\nBo 77\nTP77\n", "@"),
        ("1\nP1Totals\n𝒜da7x7\nTP77\n", "@"),
        ("1\nP1Totals\nJos\u{FFFD}77\nTP77\n", "@"),
        ("1\nP1Totals\nBo77\nTp77\n", "@"),
        ("2\nP1Totals\nBo77\nP1Totals\n", "@"),
        ("1\nP1P2Totals\nBo348\nTP348\n", "@"),
        ("1\nP1P2Totals\nBo347\nTP437\n", "@"),
    ]);
}

#[test]
fn limits() {
    let found = |input: &str| solve(Report, input).unwrap_err().expected;
    let sellers = |count| format!("1\nP1Totals\n{}TP00\n", "A00\n".repeat(count));
    let named = |length| format!("1\nP1Totals\n{}00\nTP00\n", "é".repeat(length));
    assert!(solve(Report, &sellers(50)).is_ok() && solve(Report, &named(100)).is_ok());
    assert_eq!(found(&sellers(51)), "the TP line after at most 50 sellers");
    assert_eq!(found(&named(101)), "a name of at most 100 characters");
    assert_eq!(found(&" ".repeat(MAX_INPUT_BYTES + 1)), "an input of at most 128 MiB");
}
