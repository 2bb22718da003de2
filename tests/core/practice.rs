//! Pseudocode, questions and exercises, for every method.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use workings::{Method, MethodInfo, Problem, problems, validate};

use crate::{spaced, steps_of_kind, traced_by};

fn methods() -> impl Iterator<Item = (Problem, &'static MethodInfo)> {
    problems().into_iter().flat_map(|it| it.methods.iter().map(move |method| (it.id, method)))
}

/// Forty exercises, each with its trace.
fn exercises(problem: Problem, id: &str) -> Vec<(String, Value)> {
    let method = Method::new(problem, Some(id)).unwrap();
    let inputs = (0..40).map(|seed| method.exercise(seed));
    inputs.map(|input| (input.clone(), traced_by(problem, id, &input))).collect()
}

fn steps(trace: &Value) -> &[Value] {
    trace["steps"].as_array().unwrap()
}

#[test]
fn exercises_are_proper_short_and_varied() {
    for (problem, method) in methods() {
        let exercises = exercises(problem, method.id);
        for (input, trace) in &exercises {
            assert_eq!(validate(problem, input), []);
            assert!(steps(trace).len() <= 45, "{input}");
        }
        let different: BTreeSet<_> = exercises.iter().map(|(input, _)| input).collect();
        assert!(different.len() > 30, "{}", method.id);
    }
}

#[test]
fn every_exercise_has_its_twist_and_a_question() {
    type IsTwist = fn(&Value) -> bool;
    let twists: [(_, _, IsTwist); _] = [
        (Problem::Ecosystem, "scarcest-prey", |it| {
            it["kind"] == "feed" && it["fed"] != "0" && it["starved"] != "0"
        }),
        (Problem::Permutation, "column-sums", |it| it["deadEnd"] == true),
        (Problem::Permutation, "reinsertion", |it| it["kind"] == "miss" && it["position"] != 1),
        (Problem::Report, "split-and-search", |it| it["kind"] == "back"),
    ];
    for (problem, id, is_twist) in twists {
        for (input, trace) in exercises(problem, id) {
            assert!(steps(&trace).iter().any(is_twist), "{input}");
            assert!(steps(&trace).iter().any(|step| step["question"].is_object()), "{input}");
        }
    }
}

#[test]
fn no_exercise_repeats_itself_or_can_be_passed_by_rote() {
    for (problem, info) in methods() {
        let method = Method::new(problem, Some(info.id)).unwrap();
        let mut runs_of_answers = BTreeMap::new();
        for seed in 0..200 {
            let trace = traced_by(problem, info.id, &method.exercise(seed));
            let asked = steps(&trace).iter().map(|it| &it["question"]).filter(|it| it.is_object());
            let asked: Vec<_> = asked.collect();
            let texts: BTreeSet<_> = asked.iter().map(|it| it["text"].as_str()).collect();
            assert_eq!(texts.len(), asked.len(), "{} with seed {seed}", info.id);
            for pair in asked.windows(2).filter(|pair| pair[1]["numbers"] != 0) {
                assert_ne!(pair[0]["answer"], pair[1]["answer"], "{} with seed {seed}", info.id);
            }
            for question in asked.iter().filter(|it| it["numbers"] == 0) {
                assert!(question["choices"].as_array().unwrap().contains(&question["answer"]));
            }
            let answers: String = asked.iter().map(|it| it["answer"].to_string()).collect();
            *runs_of_answers.entry(answers).or_insert(0) += 1;
        }
        let commonest = runs_of_answers.values().max().unwrap();
        assert!(*commonest <= 40, "{commonest} of {}'s exercises have the same answers", info.id);
        if problem == Problem::Report {
            let with = |column| runs_of_answers.keys().filter(|it| it.contains(column)).count();
            assert!(with("P1") >= 10 && with("P2") >= 10, "{runs_of_answers:?}");
        }
    }
}

#[test]
fn steps_light_a_line_of_their_method_and_are_one_sentence() {
    for (problem, method) in methods() {
        for (_, trace) in exercises(problem, method.id) {
            // The first step has no picture before it to ask over.
            assert!(steps(&trace)[0]["question"].is_null());
            for step in steps(&trace) {
                let line = step["codeLine"].as_u64().unwrap() as usize;
                assert!((1..=method.code.len()).contains(&line));
                let text = step["text"].as_str().unwrap();
                assert!(text.ends_with('.') && !text.contains(". "), "{text}");
            }
        }
    }
}

#[test]
fn a_question_is_answered_by_its_own_step() {
    let listed = |values: &Value| spaced(values.as_array().unwrap());
    let plain = |value: &Value| value.as_str().map_or(value.to_string(), String::from);
    let mut kinds_asked = BTreeSet::new();
    for (problem, method) in methods() {
        for (_, trace) in exercises(problem, method.id) {
            for step in steps(&trace).iter().filter(|step| step["question"].is_object()) {
                let kind = step["kind"].as_str().unwrap();
                let wants_a_row = plain(&step["question"]["text"]).starts_with("Which row");
                let answer = match kind {
                    "prey" => plain(&step["enoughFor"]),
                    "feed" => plain(&step["starved"]),
                    "eat" => plain(&step["left"]),
                    "value" => plain(&step["value"]),
                    "reinsert" => listed(&step["values"]),
                    "meet" if wants_a_row => listed(&step["gives"]),
                    "meet" | "explain" => "yes".into(),
                    "dead-end" => format!("P{}", step["miss"]["column"]),
                    _ => "no".into(),
                };
                assert_eq!(step["question"]["answer"], answer, "{step}");
                kinds_asked.insert(kind.to_owned());
            }
        }
    }
    for kind in ["feed", "meet", "miss", "stuck", "choose", "dead-end"] {
        assert!(kinds_asked.contains(kind), "{kind}");
    }
}

#[test]
fn the_sum_in_a_rejected_cut_is_the_sum_of_the_numbers_shown() {
    let mut bounds = 0;
    for seed in 0..60 {
        let input = crate::generated(Problem::Report, "random", seed, 3, 1);
        let trace = traced_by(Problem::Report, "split-and-search", &input);
        for step in steps_of_kind(&trace, "reject") {
            let text = step["text"].as_str().unwrap();
            let Some((_, sum)) =
                text.split_once("digits only make ").or(text.split_once("digits already make "))
            else {
                continue;
            };
            let (terms, sum) = sum.trim_end_matches('.').split_once(" = ").unwrap();
            let digits =
                trace["scene"]["rows"][step["row"].as_u64().unwrap() as usize - 1]["digits"]
                    .as_str();
            let terms: Vec<_> = terms.split(" + ").collect();
            assert_eq!(step["totalLength"], digits.unwrap().len() - terms.concat().len(), "{text}");
            assert_eq!(
                terms.iter().map(|it| it.parse::<u32>().unwrap()).sum::<u32>().to_string(),
                sum
            );
            bounds += 1;
        }
    }
    assert!(bounds > 100, "{bounds}");
}
