use std::collections::BTreeMap;

use proptest::prelude::*;
use workings::Problem::Permutation;
use workings::solve;

use crate::{all_answers, seeded, spaced, steps_of_kind, traced};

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
