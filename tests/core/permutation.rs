use std::collections::BTreeMap;

use proptest::prelude::*;
use workings::Problem::Permutation;
use workings::{Method, TraceOptions, solve};

use crate::{all_answers, generated, seeded, spaced, steps_of_kind, traced, traced_by};

/// In ascending order.
fn permutations(n: usize) -> Vec<Vec<usize>> {
    if n == 0 {
        return vec![Vec::new()];
    }
    let rests = permutations(n - 1);
    let starting_with = |first: usize| {
        rests.iter().map(move |rest| {
            let raised = rest.iter().map(|&value| value + usize::from(value >= first));
            [first].into_iter().chain(raised).collect()
        })
    };
    (1..=n).flat_map(starting_with).collect()
}

fn without(values: &[usize], removed: usize) -> Vec<usize> {
    let kept = values.iter().filter(|&&value| value != removed);
    kept.map(|&value| value - usize::from(value > removed)).collect()
}

fn sorted_rows(values: &[usize]) -> Vec<Vec<usize>> {
    let mut rows: Vec<_> = (1..=values.len()).map(|removed| without(values, removed)).collect();
    rows.sort();
    rows
}

fn input_of(rows: &[Vec<usize>]) -> String {
    let lines: String = rows.iter().map(|row| spaced(row) + "\n").collect();
    format!("1\n{}\n{lines}", rows.len())
}

/// Each set of rows with every permutation that gives it, as output.
fn answers_by_rows(n: usize) -> BTreeMap<Vec<Vec<usize>>, Vec<String>> {
    let mut answers = BTreeMap::<_, Vec<_>>::new();
    for values in permutations(n) {
        answers.entry(sorted_rows(&values)).or_default().push(spaced(&values) + "\n");
    }
    answers
}

#[test]
fn finds_every_permutation_to_7_with_its_ties() {
    for (rows, answers) in (1..=7).flat_map(answers_by_rows) {
        let input = input_of(&rows);
        assert_eq!(solve(Permutation, &input).unwrap(), answers[0]);
        assert_eq!(all_answers(Permutation, &input), answers);
    }
}

#[test]
fn rows_with_one_replaced_are_solved_only_if_a_permutation_gives_them() {
    let answers = answers_by_rows(5);
    let mut caught_only_by_verifying = 0;
    for rows in answers.keys() {
        for (index, other) in
            (0..5).flat_map(|at| permutations(4).into_iter().map(move |it| (at, it)))
        {
            let mut rows = rows.clone();
            rows[index] = other;
            let input = input_of(&rows);
            rows.sort();
            assert_eq!(
                solve(Permutation, &input).ok().as_ref(),
                answers.get(&rows).map(|it| &it[0])
            );
            caught_only_by_verifying +=
                steps_of_kind(&traced(Permutation, &input), "unexplained").count();
        }
    }
    assert!(caught_only_by_verifying > 0);
}

#[test]
fn the_right_column_sums_are_not_enough() {
    // Two rows trade their last two columns.
    let mut rows = sorted_rows(&[2, 1, 3, 5, 4]);
    assert_eq!((&rows[0], &rows[2]), (&vec![1, 2, 4, 3], &vec![2, 1, 3, 4]));
    (rows[0], rows[2]) = (vec![1, 2, 3, 4], vec![2, 1, 4, 3]);
    let trace = traced(Permutation, &input_of(&rows));
    assert!(steps_of_kind(&trace, "unexplained").count() > 0);
    assert_eq!(trace["error"]["line"], 2);
}

#[test]
fn solves_the_product_limit() {
    let values: Vec<usize> = (1..=4000).map(|position| position * 1237 % 4001).collect();
    let rows: Vec<_> = values.iter().map(|&removed| without(&values, removed)).collect();
    assert_eq!(solve(Permutation, &input_of(&rows)).unwrap(), spaced(&values) + "\n");
}

fn numbers(value: &serde_json::Value) -> Vec<usize> {
    serde_json::from_value(value.clone()).unwrap()
}

/// The output that reinsertion's last step stands on.
fn reinserted(input: &str) -> Option<String> {
    let trace = traced_by(Permutation, "reinsertion", input);
    let last = trace["steps"].as_array().unwrap().last().unwrap();
    trace["error"].is_null().then(|| spaced(&numbers(&last["values"])) + "\n")
}

#[test]
fn reinsertion_ends_on_the_smallest_answer_whichever_row_is_first() {
    for (mut rows, answers) in (1..=5).flat_map(answers_by_rows) {
        for _ in 0..rows.len() {
            rows.rotate_left(1);
            let input = input_of(&rows);
            assert_eq!(reinserted(&input).as_ref(), Some(&answers[0]));
            let scene = &traced_by(Permutation, "reinsertion", &input)["scene"];
            assert_eq!(scene["hasAlternatives"], answers.len() > 1);
        }
    }
}

#[test]
fn reinsertion_refuses_what_solve_refuses() {
    let input = "1\n4\n1 2 3\n3 2 1\n1 2 3\n3 2 1\n";
    let error = &traced_by(Permutation, "reinsertion", input)["error"];
    assert_eq!(error["message"], solve(Permutation, input).unwrap_err().message);
}

#[test]
fn reinsertion_takes_the_contests_size_and_no_more() {
    let method = Method::new(Permutation, Some("reinsertion")).unwrap();
    let options = TraceOptions { limit: 1, ..TraceOptions::default() };
    let input = generated(Permutation, "random", 1, 300, 1);
    let total = method.trace(&input, &options).unwrap().total;
    let last = method.trace(&input, &TraceOptions { from: total, ..options.clone() }).unwrap();
    let values = numbers(&serde_json::to_value(&last.steps[0]).unwrap()["values"]);
    assert_eq!(spaced(&values) + "\n", solve(Permutation, &input).unwrap());
    // The early exit leaves about two steps for each of the n² candidates.
    assert!(total < 3 * 300 * 300, "{total}");

    let refused = method.trace(&generated(Permutation, "random", 1, 301, 1), &options).unwrap();
    assert_eq!(
        refused.error.unwrap().message,
        "Expected an n of at most 300 for reinsertion, found 301. Column sums solves larger cases."
    );
}

#[test]
fn reinsertion_shows_true_deletions_and_stops_a_candidate_at_its_first_miss() {
    for seed in 0..20 {
        let input = generated(Permutation, "runs", seed, 7, 1);
        let row_on = |line: usize| input.lines().nth(line - 1).unwrap();
        let trace = traced_by(Permutation, "reinsertion", &input);
        for pair in trace["steps"].as_array().unwrap().windows(2) {
            let (before, step) = (&pair[0], &pair[1]);
            let (values, number) =
                (numbers(&step["values"]), |name| step[name].as_u64().unwrap() as usize);
            assert_eq!(spaced(&without(&values, number("value"))), row_on(3));
            assert_eq!(values[number("place") - 1], number("value"));
            assert_eq!(
                step["kind"] == "reinsert",
                before["kind"] == "miss" || before["kind"] == "base"
            );
            if step["gives"].is_array() {
                assert_eq!(numbers(&step["gives"]), without(&values, number("removed")));
                let mut left = (3..10).filter(|line| !numbers(&step["met"]).contains(&(line - 2)));
                let gives = spaced(&numbers(&step["gives"]));
                match step["kind"] == "meet" {
                    true => assert_eq!(row_on(number("line")), gives),
                    false => assert!(left.all(|line| row_on(line) != gives)),
                }
            }
        }
    }
}

fn shuffled_cases() -> impl Strategy<Value = (Vec<usize>, Vec<Vec<usize>>)> {
    let values = (5..70_usize).prop_flat_map(|n| Just((1..=n).collect::<Vec<_>>()).prop_shuffle());
    values.prop_flat_map(|values| (Just(values.clone()), Just(sorted_rows(&values)).prop_shuffle()))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn steps_rebuild_the_hidden_permutation((values, rows) in shuffled_cases()) {
        let input = input_of(&rows);
        prop_assert_eq!(solve(Permutation, &input)?, spaced(&values) + "\n");

        let trace = traced(Permutation, &input);
        let of_winner = |kind| steps_of_kind(&trace, kind).filter(|it| it["candidate"] == values[0]);
        let number = |value: &serde_json::Value| value.as_u64().unwrap() as usize;
        let grown: Vec<_> = of_winner("value").map(|step| number(&step["value"])).collect();
        prop_assert_eq!(grown, &values[1..]);
        prop_assert_eq!(of_winner("explain").count(), values.len());
        for step in of_winner("explain") {
            prop_assert_eq!(&rows[number(&step["line"]) - 3], &without(&values, number(&step["removed"])));
        }
    }
}
