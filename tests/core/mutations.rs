//! Damaged inputs and outputs never panic, and every position lies inside the text.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use workings::{
    AlternativesOptions, CheckOptions, Error, Method, Problem, TraceOptions, Verdict, alternatives,
    check, problems, solve, trace, validate,
};

use crate::{generated, seeded};

const PIECES: &[&str] = &[
    "",
    "",
    "",
    "0",
    "1",
    "2",
    "3",
    "9",
    "11",
    " ",
    " ",
    "\n",
    "\n",
    "\r",
    "\r\n",
    "\t",
    "-",
    "+",
    ",",
    "P",
    "TP",
    "Totals",
    "P1",
    "x",
    "é",
    "𝒜",
    "\0",
    "\u{A0}",
    "\u{200B}",
    "\u{FEFF}",
    "\u{2028}",
    "4000",
    "65535",
    "4294967297",
    "18446744073709551615",
    "18446744073709551616",
    "Data Set 2:",
    "170141183460469231731687303715884105727",
    "-170141183460469231731687303715884105728",
];

type Edit = (Index, usize, &'static str);

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let removed = prop_oneof![4 => 0..2_usize, 1 => 0..30_usize];
    prop::collection::vec((any::<Index>(), removed, select(PIECES)), 1..4)
}

fn mutated(text: &str, edits: &[Edit]) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    for (at, removed, piece) in edits {
        let start = at.index(characters.len() + 1);
        characters.splice(start..(start + removed).min(characters.len()), piece.chars());
    }
    characters.into_iter().collect()
}

fn valid_input(problem: Problem) -> impl Strategy<Value = String> {
    let shapes = problems().into_iter().find(|it| it.id == problem).unwrap().shapes;
    (select(shapes), any::<u32>(), 1..8_usize, 1..4_usize).prop_map(
        move |(shape, seed, size, cases)| generated(problem, shape.name, seed, size, cases),
    )
}

fn assert_inside(text: &str, line: usize, column: usize, message: &str) {
    let text = text.replace("\r\n", "\n");
    let width = text.split(['\n', '\r']).nth(line - 1).unwrap().encode_utf16().count();
    assert!((1..=width + 1).contains(&column), "{line}:{column}");
    assert!(message.chars().count() < 400 && !message.contains(char::is_control), "{message}");
}

fn exercise_parser(problem: Problem, input: &str) {
    let solved = solve(problem, input);
    let findings = validate(problem, input);
    findings.iter().for_each(|it| assert_inside(input, it.line, it.column, &it.message));
    let traced = trace(problem, input, &TraceOptions::default());
    let listed = alternatives(problem, input, &AlternativesOptions::default());
    let decided = Method::new(problem, None).unwrap().deciding_step(input, 1);
    match solved {
        Ok(output) => {
            assert_eq!(traced.unwrap().error, None);
            assert!(output.is_empty() || output.starts_with(&listed.unwrap().answers[0]));
            assert_eq!(decided.unwrap().is_some(), !output.is_empty());
        }
        Err(error) => {
            assert_eq!((findings[0].line, &findings[0].message), (error.line, &error.message));
            assert!(traced.err().is_none_or(|other| other == Error::Input(error)));
        }
    }
}

fn exercise_checker(problem: Problem, input: &str, edits: &[Edit]) {
    let right = solve(problem, input).unwrap();
    let output = mutated(&right, edits);
    let judgement = check(problem, input, &output, &CheckOptions::default()).unwrap();
    let items = |text: &str| -> Vec<String> {
        let bare = text.split_whitespace().map(|it| it.trim_matches(['\u{200B}', '\u{FEFF}']));
        bare.filter(|item| !item.is_empty()).map(String::from).collect()
    };
    // Only a permutation of up to four values can be right and differ from the solver's.
    let may_differ = problem == Problem::Permutation && right.lines().any(|line| line.len() < 8);
    let is_wrong = judgement.verdict == Verdict::WrongAnswer;
    assert!(is_wrong == (items(&output) != items(&right)) || may_differ && !is_wrong, "{output:?}");
    assert_inside(&output, judgement.line.unwrap_or(1), 1, &judgement.message);
    if let (Some(case_number), Some(from)) = (judgement.case_number, judgement.step) {
        let options = TraceOptions { case_number, from, limit: 1, scene: false };
        assert_eq!(trace(problem, input, &options).unwrap().steps.len(), 1);
    }
}

macro_rules! for_each_problem {
    ($($module:ident: $problem:expr),*) => {$(
        mod $module {
            use super::*;

            proptest! {
                #![proptest_config(seeded(4000))]

                #[test]
                fn damaged_input(input in valid_input($problem), edits in edits()) {
                    exercise_parser($problem, &mutated(&input, &edits));
                }

                #[test]
                fn damaged_output(input in valid_input($problem), edits in edits()) {
                    exercise_checker($problem, &input, &edits);
                }
            }
        }
    )*};
}

for_each_problem!(ecosystem: Problem::Ecosystem, permutation: Problem::Permutation, report: Problem::Report);
