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
        (" \n", "line 1, column 1: Expected the count of data sets, found an empty input."),
        ("Input:\n1\n1\n5\n", "line 1, column 1: Expected the count of data sets (a whole number from 0 to 1000000), found \"Input:\"."),
        ("1000001\n", "line 1, column 1: Expected the count of data sets (a whole number from 0 to 1000000), found \"1000001\"."),
        ("2\n1\n5\n\n\n", "line 3, column 2: Expected data set 2 of the 2 declared, found the end of the input."),
        ("1\n1\n5\n\n6\n", "line 5, column 1: Expected the input to end after the 1 data set declared, found more data, \"6\"."),
        ("1\n4001\n", "line 2, column 1: Expected the count of species in data set 1 (a whole number from 1 to 4000), found \"4001\"."),
        ("1\n4000\n7", "line 3, column 2: Expected number 1 of 2 for species 2, found the end of the input."),
        ("2\n2\n8\n4\n", "line 4, column 1: Expected 2 numbers for species 2, found a line with 1 item."),
        ("2\n8\n4 1\n", "line 3, column 1: Expected 1 number for species 1, found a line with 2 items. If this is one data set, its count is missing: put a line with 1 first."),
        ("1\0\n\0", "line 1, column 1: Expected the count of data sets (a whole number from 0 to 1000000), found \"1<U+0000>\". The file seems to be in another encoding: save it as UTF-8."),
    ]);
}

#[test]
#[rustfmt::skip]
fn numbers() {
    assert_refused(Ecosystem, &[
        ("1\n2\n8\n4 -2\n", "line 4, column 3: Expected number 2 of 2 for species 2 (a whole number from 0 to 18446744073709551615), found \"-2\". A number can't be negative."),
        ("1\r2\r8\r4,2\r", "line 4, column 1: Expected number 1 of 2 for species 2 (a whole number from 0 to 18446744073709551615), found \"4,2\". Write digits only, with no commas or points, and put spaces between numbers."),
        ("1\n1\n99999999999999999999999999999999999999999999\n", "line 3, column 1: Expected number 1 of 1 for species 1 (a whole number from 0 to 18446744073709551615), found \"99999999999999999999999999999999…\"."),
        ("1\n1\n1\u{200B}2\n", "line 3, column 1: Expected number 1 of 1 for species 1 (a whole number from 0 to 18446744073709551615), found \"1<U+200B>2\"."),
    ]);
}

#[test]
#[rustfmt::skip]
fn the_line_of_the_wrong_length_is_blamed_only_if_rows_stood_one_to_a_line() {
    assert_refused(Ecosystem, &[
        ("1\r\n3\r\n8\r\n4\r\n2 1 1\r\n", "line 4, column 1: Expected 2 numbers for species 2, found a line with 1 item."),
        ("1\n3\n8\n4 1 1\n2 1 1\n", "line 4, column 1: Expected 2 numbers for species 2, found a line with 3 items."),
        ("1 3 8\n4\n2 1 1\n", "line 3, column 6: Expected number 3 of 3 for species 3, found the end of the input."),
        ("1\n3\n8\n4\n1\n2 x 1\n", "line 6, column 3: Expected number 2 of 3 for species 3 (a whole number from 0 to 18446744073709551615), found \"x\"."),
    ]);
}

#[test]
#[rustfmt::skip]
fn permutation() {
    assert_refused(Permutation, &[
        ("1\n3\n2 1\n2 2\n1 2\n", "line 4, column 3: Expected each of 1 to 2 once in row 2, found 2 twice."),
        ("1\n3\n2 1\n0 1\n1 2\n", "line 4, column 1: Expected number 1 of 2 for row 2 (a whole number from 1 to 2), found \"0\"."),
        ("1\n4\n1 2 3 4\n1 2 3\n1 2 3\n1 2 3\n", "line 3, column 1: Expected 3 numbers for row 1, found a line with 4 items."),
        ("1\n4\n1 2 3\n3 2 1\n1 2 3\n3 2 1\n", "line 2, column 1: Expected the 4 deletions of one permutation of 1 to 4, found rows that no permutation gives."),
        ("3\n1 2\n2 1\n2 1\n", "line 3, column 1: Expected number 1 of 1 for row 1 (a whole number from 1 to 1), found \"2\". If this is one case, its count is missing: put a line with 1 first."),
        ("1\n", "line 1, column 2: Expected case 1 of the 1 declared, found the end of the input."),
    ]);
}

#[test]
#[rustfmt::skip]
fn report() {
    assert_refused(Report, &[
        ("P1Totals\nBo77\nTP77\n", "line 1, column 1: Expected the count of reports (a whole number from 0 to 1000000), found \"P1Totals\". If this is one report, its count is missing: put a line with 1 first."),
        ("1\nP1P2P4Totals\n", "line 2, column 5: Expected P3 or Totals in the header, found \"P4Totals\"."),
        ("1\nP1P2P3P4P5P6P7P8P9P10P11P12P13Totals\n", "line 2, column 28: Expected Totals after at most 12 products, found \"P13Totals\"."),
        ("1\nP1 Totals\nBo 7 7\nTP 7 7\n", "line 2, column 3: Expected P2 or Totals in the header, found nothing more. This report still has spaces in it: the input is the table with every space removed."),
        ("1\nP1Totals\nBo 77\nTP77\n", "line 3, column 3: Expected digits after \"Bo\", found none. This report still has spaces in it: the input is the table with every space removed."),
        ("1\nP1Totals\n𝒜da7x7\nTP77\n", "line 3, column 6: Expected only digits after \"𝒜da\", found \"x7\"."),
        ("1\nP1Totals\nJos\u{FFFD}77\nTP77\n", "line 3, column 4: Expected a letter or a digit after \"Jos\", found \"�77\". The file seems to be in another encoding: save it as UTF-8."),
        ("1\nP1Totals\nBo77\nTp77\n", "line 4, column 5: Expected a seller or the TP line, found the end of the input. Only TP in capitals starts the line of totals; in any other case it is a seller's name."),
        ("2\nP1Totals\nBo77\nP1Totals\n", "line 4, column 1: Expected a seller or the TP line, found the next header."),
        ("1\nP1P2Totals\nBo348\nTP348\n", "line 3, column 1: Expected 2 numbers from 0 to 999 and the total after \"Bo\", found \"348\", where no split adds up."),
        ("1\nP1P2Totals\nBo347\nTP437\n", "line 4, column 1: Expected the column sums and their total after TP, found \"437\", which no reading of the sellers' rows gives."),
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
