use proptest::prelude::*;
use proptest::sample::{Index, select};
use workings::Problem::{self, Ecosystem, Permutation, Report};
use workings::{
    AlternativesOptions, CheckOptions, Judgement, Method, TraceOptions, Verdict, alternatives,
    check, trace,
};

use crate::{generated, seeded, spaced};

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
        (&WEBS_OUTPUT.replace("\n1\n", "\n-11\n"), "wrong-answer wrong-population 1 2: Data set 1: Species 1 should end with 1, but the output has -11, which is 12 too few. It starts with 10, and should lose 0 to hunger and 9 to predators."),
        (&WEBS_OUTPUT.replace("\n4\n", "\n4.0\n"), "wrong-answer not-a-number 2 6: Data set 2: Species 1 should end with 4, but the output has \"4.0\"."),
        (&WEBS_OUTPUT.replace("Set 2", "Set 1"), "wrong-answer wrong-heading 2 5: Data set 2: The heading should be \"Data Set 2:\", not \"Data Set 1:\"."),
        (&WEBS_OUTPUT.replace("Data Set", "Case"), "wrong-answer wrong-heading 1 1: Line 1 of the output: The heading should be \"Data Set 1:\", not \"Case 1:\"."),
        (&WEBS_OUTPUT.replace("\n\n", "\n"), "presentation-error blank-lines 2 4: Every value is right, but a blank line is missing before \"Data\" on line 4 of the output."),
        (&WEBS_OUTPUT.replace("1\n3", "1 3"), "presentation-error line-breaks 1 2: Every value is right, but a line break is missing before \"3\" on line 2 of the output."),
        (&WEBS_OUTPUT.replace("Data Set 2:\n4\n\n", ""), "wrong-answer missing-output 2 5: The program gave no answer for data set 2, which has one: line 5 of the output goes on to data set 3."),
        (&WEBS_OUTPUT.replace("1\n3", "9\n9").replace("\n4\n", "\nfed: 4\n4\n"), "wrong-answer extra-output 2 6: The output has more lines than it should: its line 6, \"fed: 4\", stands inside data set 2. If it is debug output, print it to standard error."),
        ("", "wrong-answer missing-output 1 1: The program gave no answer for data set 1, which has one: it printed nothing."),
    ]);
}

#[test]
#[rustfmt::skip]
fn permutation() {
    assert_eq!(verdict(Permutation, ROWS, "1 2 3\n2 1 3\n3 2 1\n", false), Verdict::Accepted);
    assert_judged(Permutation, ROWS, &[
        ("1 2 3\n1 2 3\n3 2 1\n", "wrong-answer wrong-rows 2 2: Case 2: 1 2 3 doesn't give the input's rows. Removing 3 and lowering the larger values gives 1 2, which the input has too few of. Row 1 of the input, 2 1, is left over."),
        ("1 2 3\n2 3 1\n3 2 1\n", "wrong-answer wrong-rows 2 2: Case 2: 2 3 1 doesn't give the input's rows. Removing 3 and lowering the larger values gives 2 1, which the input has too few of. Row 3 of the input, 1 2, is left over."),
        ("1 2 3\n1 3 3\n3 2 1\n", "wrong-answer not-a-permutation 2 2: Case 2: The answer has 3 twice, so it is not a permutation of 1 to 3."),
        ("0 1 2\n1 3 2\n3 2 1\n", "wrong-answer not-a-permutation 1 1: Case 1: The answer has \"0\" in place 1, but its values should be 1 to 3."),
        ("1 2 3\n3 2 1\n", "wrong-answer missing-output 2 2: The program gave no answer for case 2, which has one: line 2 of the output goes on to case 3."),
        ("1 2 3\n2 1 3\n", "wrong-answer missing-output 3 2: The program gave no answer for case 3, which has one: the output ends after line 2."),
        ("1 2 3\n1 3 2\n2 1 3\n3 2 1\n", "wrong-answer extra-output 3 3: The output has more lines than it should: its line 3, \"2 1 3\", stands before case 3. If it is debug output, print it to standard error."),
        ("n=3\n1 2 3\nn=3\n1 3 2\nn=3\n3 2 1\n", "wrong-answer extra-output 1 1: The output has more lines than it should: its line 1, \"n=3\", stands before case 1. If it is debug output, print it to standard error."),
        ("1 2 3\n1 3\n3 2 1\n", "wrong-answer missing-output 2 2: The program gave no complete answer for case 2, which has one: line 2 of the output, \"1 3\", has 2 items of 3."),
        ("1 2 3 0\n1 3\n3 2 1\n", "wrong-answer extra-output 1 1: Line 1 of the output, \"1 2 3 0\", has 4 items, where case 1 needs 3 as in \"1 2 3\"."),
        ("1 2 3 1 3 2 3 2 1\n", "presentation-error line-breaks 2 1: Every value is right, but a line break is missing before \"1\" on line 1 of the output."),
        ("1 2 3\n1  3 2\n3 2 1\n", "presentation-error spacing 2 2: Every value is right, but the spacing is off before \"3\" on line 2 of the output."),
    ]);
}

#[test]
#[rustfmt::skip]
fn report() {
    let table = |al, bo| format!("P1 P2 Totals\nAl {al}\nBo {bo}\nTP 12 12 24\n");
    assert_eq!(verdict(Report, TIED, &table("11 1 12", "1 11 12"), true), Verdict::Accepted);
    assert_judged(Report, TIED, &[
        (&table("11 1 12", "1 11 12"), "wrong-answer not-smallest 1 2: Report 1: Every sum holds, but the statement asks for the smallest reading: Al can have 1 11 12, which comes before 11 1 12. For a judge that takes any reading, use anyReading (--any-reading)."),
        (&table("1 11 12", "1 11 12"), "wrong-answer column-sum 1 4: Report 1: Column P1 adds up to 2, but the TP line has 12."),
        (&table("1 1 112", "11 1 12"), "wrong-answer row-sum 1 2: Report 1: Al's numbers add up to 2, not to 112."),
        (&table("2 10 12", "10 2 12"), "wrong-answer changed-digits 1 2: Report 1: Al's line changes the digits: the input has 11112, but the output has \"2 10 12\"."),
        (&table("1 11 12", "11 1 12").replace("Bo", "Al"), "wrong-answer wrong-name 1 3: Report 1: The line should start with Bo, not \"Al\"."),
    ]);
    assert_judged(Report, "1\nP1P2Totals\nAl100100200\nTP100100200\n", &[
        ("P1 P2 Totals\nAl 1 00100 200\nTP 100 100 200\n", "wrong-answer leading-zero 1 2: Report 1: Al's 00100 has a leading zero, which no number may have."),
        ("P1 P2 Totals\nAl 10010 0 200\nTP 100 100 200\n", "wrong-answer quantity-too-large 1 2: Report 1: Al's quantity 10010 is over the limit of 999."),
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
        "Column 1 sums to 3, of which p₁ = 1 in 2 cells adds 2 × 1 − 0 lowered = 2; that leaves 1 \
         for p₂ in 1 cell, and only 2 fits: 1 × 2 − 1 lowered = 1."
    );
    assert_eq!(
        sentence(Report, TIED, "P1 P2 Totals\nAl 1 11 12\nBo 1 11 12\nTP 12 12 24\n"),
        "Take 11 1 for Bo, which leaves 1 split of the TP line within reach."
    );
}

fn judged(problem: Problem, input: &str, output: &str) -> Judgement {
    check(problem, input, output, &CheckOptions::default()).unwrap()
}

fn lesson_in(problem: Problem, input: &str, judgement: &Judgement) -> String {
    let (case_number, lesson) = (judgement.case_number.unwrap(), judgement.lesson.unwrap());
    let options = TraceOptions { case_number, from: lesson.step, ..Default::default() };
    let method = Method::new(problem, Some(lesson.method)).unwrap();
    method.trace(input, &options).unwrap().steps.remove(0).text
}

#[test]
fn a_search_that_found_nothing_is_told_so_with_the_step_that_finds_it() {
    let reports = "2\nP1P2Totals\nAl11112\nTP11112\nP1Totals\nBo77\nTP77\n";
    let (heading, second) = ("P1 P2 Totals\n", "P1 Totals\nBo 7 7\nTP 7 7\n");
    let found = lesson_in(Report, reports, &judged(Report, reports, ""));
    assert!(found.contains("The columns add up"), "{found}");
    let lacks =
        ["Al\nTP\n", "Al 0\nTP 0\n", "No solution\n", "-1\n", ""].map(|it| [heading, it].concat());
    for first in lacks.iter().map(String::as_str).chain(["", "\n", "Impossible\n"]) {
        for rest in [second, "P1 Totals\n", ""].into_iter().take(if first.trim().is_empty() {
            1
        } else {
            3
        }) {
            let judgement = judged(Report, reports, &[first, rest].concat());
            let start = "The program gave no answer for report 1, which has one: ";
            assert!(judgement.message.starts_with(start), "{first}{rest}{}", judgement.message);
            assert_eq!(lesson_in(Report, reports, &judgement), found);
        }
    }
    let zeros = judged(Report, reports, &format!("{heading}Al 0 0 0\nTP 0 0 0\n{second}"));
    assert!(zeros.message.contains("gave no answer"), "{}", zeros.message);

    for none in
        ["", "-1", "None", "0", "0 0 0", "-1 -1 -1", "No answer found", "there is no answer"]
    {
        let judgement = judged(Permutation, ROWS, &format!("1 2 3\n{none}\n3 2 1\n"));
        assert!(judgement.message.contains("gave no answer"), "{none}: {}", judgement.message);
        assert_eq!(judgement.case_number, Some(2));
        assert!(
            lesson_in(Permutation, ROWS, &judgement).contains("1 3 2, is the answer"),
            "{none}"
        );
    }
}

#[test]
fn an_answer_in_another_format_is_not_taken_for_none() {
    for (problem, input, output) in [
        (Ecosystem, WEBS, "1\n3\n4\n6\n"),
        (Ecosystem, WEBS, "1 3\n4\n6\n"),
        (Ecosystem, "1\n2\n10\n7 3\n", "Data Set 1:\n1,3\n"),
        (Permutation, ROWS, "123\n132\n321\n"),
        (Permutation, ROWS, "Answers\n1 2 3 1 3 2 3 2 1\n"),
        (Report, TIED, "Al 1 11 12\nBo 11 1 12\nTP 12 12 24\n"),
        (Report, TIED, "P1 P2 Totals\nBo 11 1 12\nTP 12 12 24\n"),
        (Report, TIED, "P1 P2 Totals\nAl1 11 12\nBo11 1 12\nTP12 12 24\n"),
    ] {
        let message = judged(problem, input, output).message;
        assert!(!message.contains("gave no"), "{output}{message}");
    }
}

#[test]
fn a_wrong_permutation_is_explained_in_the_method_to_learn_first() {
    let input = "1\n5\n2 4 1 3\n1 4 3 2\n2 1 4 3\n2 4 1 3\n4 1 3 2\n";
    let lesson = |output| {
        let judgement = judged(Permutation, input, output);
        assert_eq!(judgement.lesson.unwrap().method, "reinsertion");
        lesson_in(Permutation, input, &judgement)
    };
    // The search tries the first of these, and never comes to the second.
    assert!(lesson("1 3 5 2 4\n").contains("drop this candidate"), "{}", lesson("1 3 5 2 4\n"));
    assert!(lesson("5 4 3 2 1\n").contains("2 5 1 4 3 is the answer"));
}

#[test]
fn the_offset_is_where_the_first_wrong_value_stands() {
    for (problem, input, marked) in [
        (
            Ecosystem,
            WEBS,
            "\u{FEFF}Data Set 1:\r\n1\r\n3\r\n\r\nData Set 2:\r\n^5\r\n\r\nData Set 3:\r\n6",
        ),
        (Ecosystem, WEBS, "Data Set 1:\n1\n3\n^Data Set 2:\n4\n\nData Set 3:\n6\n"),
        (Ecosystem, WEBS, "Data Set 1:\n1\n^"),
        (Permutation, ROWS, "^"),
        // The first case has the other of its two answers, which is no mistake.
        (Permutation, ROWS, "1 2 3\n2 1 3\n3 ^1 2\n"),
        (Permutation, ROWS, "1 2 3\n^\n3 2 1\n"),
        (Permutation, ROWS, "1 2 3\n1 3^\n3 2 1\n"),
        (Permutation, ROWS, "1 2 3\n1 3 2\n3 2 1\n^done\n"),
        (Report, "1\nP1P2Totals\n𝒜l11112\nTP11112\n", "P1 P2 Totals\n𝒜l 1 ^1 112\nTP 1 11 12\n"),
        // The TP line is blamed for its sums, but it is Bo's line that is wrong.
        (Report, TIED, "P1 P2 Totals\nAl 1 11 12\nBo ^1 11 12\nTP 12 12 24\n"),
    ] {
        let offset = marked.encode_utf16().position(|unit| unit == u16::from(b'^'));
        assert_eq!(judged(problem, input, &marked.replace('^', "")).offset, offset, "{marked:?}");
    }
}

#[test]
fn a_line_in_the_wrong_format_cites_no_step() {
    let sorted = "1\n3\n1 2\n1 2\n1 2\n";
    for (problem, input, output) in [
        (Permutation, sorted, "[1, 2, 3]\n"),
        (Permutation, sorted, "1,2,3\n"),
        (Ecosystem, "1\n1\n4\n", "Data Set 1:\n4.0\n"),
        (Ecosystem, "1\n1\n4\n", "Data set 1:\n4\n"),
        (Report, TIED, "P1 P2 Totals\nAl: 1 11 12\nBo: 11 1 12\nTP: 12 12 24\n"),
    ] {
        let judgement = check(problem, input, output, &CheckOptions::default()).unwrap();
        assert_eq!((judgement.verdict, judgement.step), (Verdict::WrongAnswer, None), "{output}");
    }
}

#[test]
fn a_wrong_permutation_comes_with_the_deletion_that_the_input_lacks() {
    let input = "1\n5\n2 4 1 3\n1 4 3 2\n2 1 4 3\n2 4 1 3\n4 1 3 2\n";
    let judgement = check(Permutation, input, "2 5 1 3 4\n", &CheckOptions::default()).unwrap();
    let evidence = judgement.evidence.unwrap();
    assert_eq!(evidence.caption, "Removing 2 from the answer gives a row that the input lacks.");
    let rows =
        evidence.rows.iter().map(|it| format!("{} {:?} {:?}", it.label, it.values, it.marked));
    let expected = [
        "The answer [2, 5, 1, 3, 4] [0]",
        "Without 2 [4, 1, 2, 3] [0, 2]",
        "Nearest row left (row 3) [2, 1, 4, 3] [0, 2]",
    ];
    assert_eq!(rows.collect::<Vec<_>>(), expected);
}

#[test]
#[rustfmt::skip]
fn a_mistake_among_very_many_cases_is_placed() {
    let input = format!("50000\n{}", "1\n7\n".repeat(50_000));
    let output = workings::solve(Ecosystem, &input).unwrap();
    let changed = |to: &str| output.replace("Set 20000:\n7\n", &format!("Set 20000:\n{to}"));
    assert_eq!(verdict(Ecosystem, &input, &output.replace('\n', "\r\n"), false), Verdict::Accepted);
    assert_judged(Ecosystem, &input, &[
        (&changed("8\n").replacen(" 1:", "  1:", 1), "wrong-answer wrong-population 20000 59999: Data set 20000: Species 1 should end with 7, but the output has 8, which is 1 too many. It starts with 7, and should lose 0 to hunger and 0 to predators."),
        (&changed(" 7\n"), "presentation-error spacing 20000 59999: Every value is right, but the spacing is off before \"7\" on line 59999 of the output."),
        (&changed(""), "wrong-answer missing-output 20000 60000: The program gave no answer for data set 20000, which has one: line 60000 of the output goes on to data set 20001."),
        (&output[..output.find("Data Set 20000").unwrap()], "wrong-answer missing-output 20000 59996: The program gave no answer for data set 20000, which has one: the output ends after line 59996."),
        (&format!("{output}done"), "wrong-answer extra-output 50000 150000: The output goes on after the last answer: its line 150000 is \"done\"."),
    ]);
}

#[test]
fn any_reading_takes_a_table_that_is_too_ambiguous_to_solve() {
    let mut sums = [0; 13];
    let mut table = (1..=12).map(|product| format!("P{product} ")).collect::<String>() + "Totals\n";
    for seller in 0..50 {
        let mut row: Vec<u32> =
            (0..12).map(|at| [1, 11, 111][(at * at + seller * at) % 7 % 3]).collect();
        row.push(row.iter().sum());
        sums.iter_mut().zip(&row).for_each(|(sum, number)| *sum += number);
        table += &format!("Al {}\n", spaced(&row));
    }
    table += &format!("TP {}\n", spaced(&sums));
    let input = format!("1\n{}", table.replace(' ', ""));
    assert!(workings::solve(Report, &input).unwrap_err().message.contains("too ambiguous"));
    assert_eq!(verdict(Report, &input, &table, true), Verdict::Accepted);
    assert_eq!(verdict(Report, &input, &table.replace("P1 ", "p1 "), true), Verdict::WrongAnswer);
}

/// An input of five cases, with each case's output.
fn five_cases() -> impl Strategy<Value = (Problem, String, Vec<String>)> {
    (select(Problem::ALL), any::<u32>(), 3..7_usize).prop_map(|(problem, seed, size)| {
        let input = generated(problem, "random", seed, size, 5);
        let answer = |case_number| {
            let options = AlternativesOptions { case_number, limit: 1 };
            alternatives(problem, &input, &options).unwrap().answers.remove(0)
        };
        let answers = (1..=5).map(answer).collect();
        (problem, input, answers)
    })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_skipped_case_is_named((problem, input, mut answers) in five_cases(), skipped in 0..5_usize) {
        answers.remove(skipped);
        let judgement = check(problem, &input, &answers.concat(), &CheckOptions::default())?;
        prop_assert_eq!(judgement.reason, Some("missing-output"));
        // Where neighbours share an answer, skipping either leaves the same output.
        let named = judgement.case_number.unwrap() - 1;
        prop_assert!(named == skipped || problem == Permutation && named > skipped, "{judgement:?}");
        let solved = workings::solve(problem, &input)?;
        let lines: Vec<_> = solved.lines().collect();
        for case in skipped..named {
            let mut kept = lines.clone();
            kept[case] = answers[case].trim_end();
            prop_assert_eq!(verdict(problem, &input, &kept.join("\n"), false), Verdict::Accepted);
        }
    }

    #[test]
    fn a_debug_line_is_pointed_at(
        (problem, input, answers) in five_cases(),
        at: Index,
        debug in select(&["here", "n = 3", "-7", "i=0 j=1 ok=true", "90 91 92"][..]),
    ) {
        let output = answers.concat();
        let mut lines: Vec<_> = output.lines().collect();
        let at = at.index(lines.len() + 1);
        lines.insert(at, debug);
        let judgement = check(problem, &input, &lines.join("\n"), &CheckOptions::default())?;
        prop_assert_eq!((judgement.reason, judgement.line), (Some("extra-output"), Some(at + 1)));
    }
}
