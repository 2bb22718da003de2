use workings::Problem::{self, Ecosystem, Permutation, Report};
use workings::{CheckOptions, TraceOptions, Verdict, check, trace};

const WEBS: &str = "3\n2\n10\n7 3\n1\n4\n1\n6\n";
const WEBS_OUTPUT: &str = "Data Set 1:\n1\n3\n\nData Set 2:\n4\n\nData Set 3:\n6\n";
const ROWS: &str = "3\n3\n1 2\n1 2\n1 2\n3\n2 1\n1 2\n1 2\n3\n2 1\n2 1\n2 1\n";
const TIED: &str = "1\nP1P2Totals\nAl11112\nBo11112\nTP121224\n";

/// Each output gives `verdict reason case line: message`.
#[track_caller]
fn assert_judged(problem: Problem, input: &str, cases: &[(&str, &str)]) {
    for (output, expected) in cases {
        let it = check(problem, input, output, &CheckOptions::default()).unwrap();
        let (reason, case, line) = (it.reason.unwrap(), it.case_number.unwrap(), it.line.unwrap());
        let actual = format!("{} {reason} {case} {line}: {}", it.verdict, it.message);
        assert_eq!(actual, *expected, "for {output:?}");
    }
}

fn verdict(problem: Problem, input: &str, output: &str, any_reading: bool) -> Verdict {
    check(problem, input, output, &CheckOptions { any_reading }).unwrap().verdict
}

#[test]
fn line_ends_and_trailing_blanks_never_matter() {
    let forms = [
        format!("\u{FEFF}{}", WEBS_OUTPUT.replace('\n', " \t\r\n")),
        format!("{WEBS_OUTPUT}\n\n"),
        WEBS_OUTPUT.trim_end().replace('\n', "\r"),
    ];
    for output in forms {
        assert_eq!(verdict(Ecosystem, WEBS, &output, false), Verdict::Accepted);
    }
}

#[test]
#[rustfmt::skip]
fn ecosystem() {
    assert_judged(Ecosystem, WEBS, &[
        (&WEBS_OUTPUT.replace("\n1\n", "\n-11\n"), "@"),
        (&WEBS_OUTPUT.replace("\n4\n", "\n4.0\n"), "@"),
        (&WEBS_OUTPUT.replace("Set 2", "Set 1"), "@"),
        (&WEBS_OUTPUT.replace("Data Set", "Case"), "@"),
        (&WEBS_OUTPUT.replace("\n\n", "\n"), "@"),
        (&WEBS_OUTPUT.replace("1\n3", "1 3"), "@"),
        (&WEBS_OUTPUT.replace("Data Set 2:\n4\n\n", ""), "@"),
        (&WEBS_OUTPUT.replace("1\n3", "9\n9").replace("\n4\n", "\nfed: 4\n4\n"), "@"),
        ("", "@"),
    ]);
}

#[test]
#[rustfmt::skip]
fn permutation() {
    assert_eq!(verdict(Permutation, ROWS, "1 2 3\n2 1 3\n3 2 1\n", false), Verdict::Accepted);
    assert_judged(Permutation, ROWS, &[
        ("1 2 3\n1 2 3\n3 2 1\n", "@"),
        ("1 2 3\n2 3 1\n3 2 1\n", "@"),
        ("1 2 3\n1 3 3\n3 2 1\n", "@"),
        ("0 1 2\n1 3 2\n3 2 1\n", "@"),
        ("1 2 3\n3 2 1\n", "@"),
        ("1 2 3\n2 1 3\n", "@"),
        ("1 2 3\n1 3 2\n2 1 3\n3 2 1\n", "@"),
        ("n=3\n1 2 3\nn=3\n1 3 2\nn=3\n3 2 1\n", "@"),
        ("1 2 3\n1 3\n3 2 1\n", "@"),
        ("1 2 3 1 3 2 3 2 1\n", "@"),
        ("1 2 3\n1  3 2\n3 2 1\n", "@"),
    ]);
}

#[test]
#[rustfmt::skip]
fn report() {
    let table = |al, bo| format!("P1 P2 Totals\nAl {al}\nBo {bo}\nTP 12 12 24\n");
    assert_eq!(verdict(Report, TIED, &table("11 1 12", "1 11 12"), true), Verdict::Accepted);
    assert_judged(Report, TIED, &[
        (&table("11 1 12", "1 11 12"), "@"),
        (&table("1 11 12", "1 11 12"), "@"),
        (&table("1 1 112", "11 1 12"), "@"),
        (&table("2 10 12", "10 2 12"), "@"),
        (&table("1 11 12", "11 1 12").replace("Bo", "Al"), "@"),
    ]);
    assert_judged(Report, "1\nP1P2Totals\nAl100100200\nTP100100200\n", &[
        ("P1 P2 Totals\nAl 1 00100 200\nTP 100 100 200\n", "@"),
        ("P1 P2 Totals\nAl 10010 0 200\nTP 100 100 200\n", "@"),
    ]);
}

#[test]
fn the_step_is_the_one_that_decides_the_first_wrong_value() {
    let sentence = |problem, input, output| {
        let judgement = check(problem, input, output, &CheckOptions::default()).unwrap();
        let (case_number, from) = (judgement.case_number.unwrap(), judgement.step.unwrap());
        let options = TraceOptions { case_number, from, ..Default::default() };
        trace(problem, input, &options).unwrap().steps.remove(0).text
    };
    assert_eq!(
        sentence(Ecosystem, "1\n2\n10\n7 3\n", "Data Set 1:\n0\n3\n"),
        "Species 2 eats 3 × 3 = 9 of species 1, which leaves 1."
    );
    assert_eq!(
        sentence(Permutation, "1\n3\n1 2\n1 2\n1 2\n", "1 3 2\n"),
        "Column 1 sums to 3; p₁ = 1 accounts for 2, leaving 1, which only p₂ = 2 supplies."
    );
    assert_eq!(
        sentence(Report, TIED, "P1 P2 Totals\nAl 1 11 12\nBo 1 11 12\nTP 12 12 24\n"),
        "Take 11 1 for Bo, which leaves 1 split of the TP line within reach."
    );
}
