//! `trace`, against the crate's own function.

use serde_json::Value;
use workings::{Problem, Trace, TraceOptions};

use crate::folder::Folder;

fn whole_trace(problem: Problem, input: &str, case_number: usize) -> Trace {
    let options = TraceOptions { case_number, limit: usize::MAX, ..TraceOptions::default() };
    workings::trace(problem, input, &options).unwrap()
}

#[test]
fn json_is_the_whole_trace_of_the_chosen_case() {
    let folder = Folder::new();
    for &problem in Problem::ALL {
        let ran = folder.run(&format!(
            "workings generate {problem} --cases 3 > in; workings trace {problem} in --case 2 --json"
        ));
        let expected = serde_json::to_value(whole_trace(problem, &folder.read("in"), 2)).unwrap();
        assert_eq!((ran.code, serde_json::from_str::<Value>(&ran.out).unwrap()), (0, expected));
    }
}

#[test]
fn the_method_is_chosen_by_its_id() {
    let folder = Folder::new().with("in", "1\n3\n1 2\n1 2\n2 1\n");
    let method = workings::Method::new(Problem::Permutation, Some("reinsertion")).unwrap();
    let expected = method.trace(&folder.read("in"), &TraceOptions::default()).unwrap();
    let ran = folder.run("workings trace permutation in --method reinsertion --json");
    let given = serde_json::from_str::<Value>(&ran.out).unwrap();
    assert_eq!(given, serde_json::to_value(expected).unwrap());
    assert_ne!(ran.out, folder.run("workings trace permutation in --json").out);
    folder.run("workings trace permutation in --method guess").says(2, "column-sums, reinsertion");
}

#[test]
fn no_step_of_a_long_trace_is_lost_or_repeated() {
    let species = (0..460).map(|prey| format!("1000{}\n", " 1".repeat(prey)));
    let input = format!("1\n460\n{}", species.collect::<String>());
    let steps = whole_trace(Problem::Ecosystem, &input, 1).steps;
    let ran = Folder::new().with("in", input).run("workings trace ecosystem in");
    assert_eq!((ran.code, ran.out.lines().count()), (0, steps.len()));
    for (index, (line, step)) in ran.out.lines().zip(steps).enumerate() {
        assert!(line.trim_start().starts_with(&format!("{} ", index + 1)), "{line}");
        assert!(line.ends_with(&format!("line {}: {}", step.line, step.text)), "{line}");
    }
}

#[test]
fn a_case_with_no_answer_shows_its_search_and_then_the_error() {
    let folder = Folder::new().with("in", "1\nP1Totals\nAna77\nTP88\n");
    let text = folder.run("workings trace report in");
    text.prints(1, &[" x line 4: "]);
    assert!(text.err.starts_with("error: in, line 4, "), "{}", text.err);
    let json = folder.run("workings trace report in --json");
    assert_eq!(json.code, 1);
    assert_eq!(serde_json::from_str::<Value>(&json.out).unwrap()["error"]["line"], 4);
}

#[test]
fn no_cases_give_no_steps() {
    let folder = Folder::new().with("in", "0\n");
    folder.run("workings trace report in").gives("");
    let json: Value =
        serde_json::from_str(&folder.run("workings trace report in --json").out).unwrap();
    assert_eq!(json["steps"], Value::Array(Vec::new()));
}
