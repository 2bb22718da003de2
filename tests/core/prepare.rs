//! What a program is given, and whether the tests hold what the statements promise.

use workings::Problem::{self, Ecosystem, Permutation, Report};
use workings::{
    CheckOptions, Ending, Hunt, HuntOptions, Run, Verdict, check, output_limit, prepare, solve,
    suite,
};

use crate::spaced;

#[test]
fn an_input_is_given_as_a_judge_would_write_it() {
    for (problem, brought, clean) in [
        (Ecosystem, "\u{FEFF}1\r\n2\r\n\r\n+10 \r\n007\t3", "1\n2\n10\n7 3\n"),
        (Permutation, "1 3 2\u{A0}1\r1 2\u{200B}\r1 2\r", "1\n3\n2 1\n1 2\n1 2\n"),
        (Report, "1\r\np1TOTALS\r\nBo77\r\nTP77\r\n", "1\nP1Totals\nBo77\nTP77\n"),
    ] {
        let prepared = prepare(problem, brought);
        assert_eq!((prepared.input.as_str(), prepared.untested), (clean, None));
        let hunt = Hunt::starting_from(problem, brought, &HuntOptions::default()).unwrap();
        assert_eq!(hunt.input(), Some(clean));
    }
    assert_eq!(prepare(Ecosystem, "\u{FEFF}any  text\r\nat\rall").input, "any  text\nat\nall");
}

#[test]
fn an_input_past_the_tests_says_how() {
    let many = format!("101\n{}", "1\n5\n".repeat(101));
    for (problem, input, how) in [
        (Ecosystem, "1\n1\n1000000001\n", "at most 1,000,000,000, not 1,000,000,001."),
        (Ecosystem, "2\n2\n5\n5 3000000000\n1\n5\n", "not 3,000,000,000."),
        (Ecosystem, &many, "A test has 1 to 100 data sets, not 101."),
        (Permutation, "0\n", "A test has 1 to 10 cases, not 0."),
        (Permutation, "1\n2\n1\n1\n", "The contest allows 3 to 300 values, not 2."),
        (Report, "1\nP1P2Totals\nTP000\n", "every report has a seller."),
    ] {
        let untested = prepare(problem, input).untested.unwrap();
        assert!(untested.contains("past what is tested") && untested.ends_with(how), "{untested}");
    }
}

#[test]
fn no_score_or_hunt_goes_past_what_the_statement_promises() {
    for problem in [Ecosystem, Report] {
        let is_promised = |input: &str| prepare(problem, input).untested.is_none();
        assert!(suite(problem, 1).iter().all(|test| is_promised(&test.input)));
        let mut hunt = Hunt::new(problem, &HuntOptions::default());
        while let Some(input) = hunt.input() {
            assert!(is_promised(input), "{input}");
            hunt.record(Run::new(Ending::Finished, solve(problem, input).unwrap()));
        }
        assert_eq!(hunt.result().failure, None);
    }
}

#[test]
fn the_longest_right_output_may_be_printed() {
    let input = format!("1000000\n{}", "1\n0\n".repeat(1_000_000));
    let printed = solve(Ecosystem, &input).unwrap().replace('\n', "\r\n");
    assert!(printed.len() <= output_limit(input.len()));
    assert_eq!(output_limit(0), 1 << 20);
}

/// Solves Permutation by reinsertion, but believes a candidate after `checked` deletions. Each bit
/// of `style` turns one of its orders around.
fn hasty(input: &str, checked: usize, style: u8) -> String {
    let has = |bit: u8| style >> bit & 1 == 1;
    let mut numbers = input.split_whitespace().map(|item| item.parse::<usize>().unwrap());
    let solve_case = |numbers: &mut dyn Iterator<Item = usize>| {
        let n = numbers.next().unwrap();
        let rows: Vec<Vec<_>> = (0..n).map(|_| numbers.take(n - 1).collect()).collect();
        let turned = |bit, index: usize| if has(bit) { n - 1 - index } else { index };
        let mut kinds = rows.clone();
        kinds.sort();
        kinds.dedup();
        let candidate = |index: usize| {
            let (outer, inner) = (turned(0, index / n), index % n);
            let (value, at) = if has(1) { (outer + 1, inner) } else { (inner + 1, outer) };
            let mut p: Vec<_> =
                rows[turned(2, 0)].iter().map(|&it| it + usize::from(it >= value)).collect();
            p.insert(at, value);
            p
        };
        let fits = |p: &Vec<usize>| {
            (0..checked).map(|index| turned(3, index)).all(|index| {
                let gone = if has(4) { index + 1 } else { p[index] };
                let row = p.iter().filter(|&&it| it != gone).map(|&it| it - usize::from(it > gone));
                kinds.iter().any(|kind| kind.iter().copied().eq(row.clone()))
            })
        };
        spaced(&(0..n * n).map(candidate).find(fits).unwrap()) + "\n"
    };
    (0..numbers.next().unwrap()).map(|_| solve_case(&mut numbers)).collect()
}

#[test]
fn the_suite_catches_a_solution_that_checks_only_some_deletions() {
    let tests = suite(Problem::Permutation, 1);
    let verdict = |group: &str, checked, style| {
        let test = tests.iter().find(|it| it.name == format!("{group}-two-runs-1")).unwrap();
        let output = hasty(&test.input, checked, style);
        check(Permutation, &test.input, &output, &CheckOptions::default()).unwrap().verdict
    };
    assert_eq!(verdict("subtask3", 100, 0), Verdict::WrongAnswer);
    // These try candidates from one end and deletions from the other, so the right one comes first.
    let lucky = [1, 5, 8, 12, 19, 23, 26, 30];
    for style in 0..32 {
        let is_caught = verdict("subtask2", 45, style) == Verdict::WrongAnswer;
        assert_eq!(is_caught, !lucky.contains(&style), "style {style}");
        assert_eq!(verdict("subtask2", 50, style), Verdict::Accepted, "style {style}");
    }
}
