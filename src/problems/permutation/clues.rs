//! How people get Permutation wrong, and what they would notice about its rows.
//!
//! Nearly everyone puts a value back into one row and tests the candidate. A test that is too loose
//! shows in the wrong answers that it lets through. A search that leaves candidates out shows in
//! which cases get no answer, so those faults are features.

use super::Permutation;
use super::parse::Case;
use super::rows::{pair, positions, without};
use crate::rules::{Clues, Reply, Rewrite, Rules};
use crate::text::words::push_line;

pub fn examine(case: &Case, reply: &Reply, clues: &mut Clues) {
    let mut answers = Vec::new();
    let _ = Permutation::solutions(case, usize::MAX, |it| answers.push(it.values));
    add_wrong_answers(case, &answers, reply, clues);
    add_features(case, &answers, clues);
    clues.rewrites.push(unlowered(&answers[0]));
    clues.methods = &["rows-in-order", "rows-in-place-order"];
}

#[rustfmt::skip]
fn add_wrong_answers(case: &Case, answers: &[Vec<u16>], reply: &Reply, clues: &mut Clues) {
    let n = case.n;
    let given: Vec<u16> = reply.items.iter().filter_map(|item| item.parse().ok()).collect();
    let is_answer = |values: Vec<u16>| reply.matches(answers.contains(&values));
    let is_permutation = given.len() == n && (1..=n as u16).all(|value| given.contains(&value));
    let values = if is_permutation { &*given } else { &[] };
    let (made, places) = (deletions(values), positions(values));
    let paired = case.rows().zip(pair(case, values).0);
    let missed: Vec<_> = paired.filter_map(|(row, at)| at.is_none().then_some(row)).collect();
    let makes_no_stray = is_permutation && made.iter().all(|it| case.rows().any(|row| row == it));
    let is_set = makes_no_stray || missed.iter().all(|row| made.iter().any(|it| it == row));
    let is_end_candidate = |(value, at): (usize, usize)| {
        reply.shows(is_permutation && usize::from(given[at]) == value && made[at] == case.row(0))
    };
    clues.add_misreadings(&[
        ("inverse", "Places and values are swapped.",
            "give the place of each value. The output is p itself: the value in each place.",
            &[is_answer(places.iter().map(|&place| place as u16 + 1).collect())]),
        ("counts-from-zero", "The values are 0 to n − 1.",
            "have every value one too low. The values of p are 1 to n.",
            &[is_answer(given.iter().map(|value| value.saturating_add(1)).collect())]),
        ("backwards", "The values are in reverse order.", "are p from its end to its start.",
            &[is_answer(given.iter().rev().copied().collect())]),
    ]);
    clues.add_symptoms(&[
        ("always-sorted", "The answer doesn't depend on the rows.",
            "are just 1 to n in order, whatever the rows are.",
            &[reply.shows(is_permutation && given.is_sorted())]),
        ("end-candidate", "The answer depends on the first row alone.",
            "are just the first row with 1 or n put back at one end. That is the first or the last \
             candidate of a search, as if every candidate passed its test, or none did.",
            &[(1, 0), (1, n - 1), (n, 0), (n, n - 1)].map(is_end_candidate)),
        ("rows-as-a-set", "Equal rows are miscounted.",
            "would fit if it didn't matter how often a row appears. Two values can give the same \
             row, and it then counts twice.",
            &[reply.shows(is_set)]),
        ("one-row-unchecked", "One row doesn't match.",
            "are permutations that give all the rows but one. There is a row for each of the n \
             values, and every one has to match.",
            &[reply.shows(missed.len() == 1)]),
        ("some-rows-only", "Only some of the rows match.",
            "are permutations that give some of the rows, but not all. The answer gives all n \
             rows, number for number.",
            &[reply.shows(missed.len() < n)]),
        ("repeated-value", "The answer is not a permutation.",
            "have a value twice, where p has each of 1 to n once. In a row, every value past the \
             lost one is one lower than in p.",
            &[reply.shows(given.len() == n && (1..n).any(|at| given[..at].contains(&given[at])))]),
    ]);
}

#[rustfmt::skip]
fn add_features(case: &Case, answers: &[Vec<u16>], clues: &mut Clues) {
    let n = case.n;
    let made: Vec<_> = answers.iter().map(|answer| deletions(answer)).collect();
    let ways = || answers.iter().zip(&made);
    // Whether `test` holds for every value and place, from 1, whose removal can give `row`.
    let lost = |row: usize, test: &dyn Fn(usize, usize) -> bool| ways().all(|(answer, made)| {
        (0..n).all(|at| made[at] != case.row(row) || test(answer[at].into(), at + 1))
    });
    let is_ordered = |by_value: bool| ways().any(|(answer, made)| {
        let row_for = |at: usize| if by_value { usize::from(answer[at]) - 1 } else { at };
        (0..n).all(|at| made[at] == case.row(row_for(at)))
    });
    let is_repeat = |index: &usize| case.rows().take(*index).any(|row| row == case.row(*index));
    let repeats = (0..n).filter(is_repeat).count();
    let stands = |value: usize, at: usize| answers.iter().all(|it| usize::from(it[at]) == value);
    let any_place = "A row has n − 1 numbers, but its lost value can have stood in any of n places.";
    let any_value = "A row's numbers end at n − 1, but it can have lost any value from 1 to n.";
    let shuffled = "The rows are shuffled, so a row's place says nothing about which value it lost.";
    clues.add_features(&[
        ("never-last", lost(0, &|_, place| place == n),
            "the value that the first row lost can only go at its end", any_place),
        ("never-first", lost(0, &|_, place| place == 1),
            "the value that the first row lost can only go at its start", any_place),
        ("never-n", lost(0, &|value, _| value == n), "the first row can only have lost n", any_value),
        ("never-one", lost(0, &|value, _| value == 1), "the first row can only have lost 1", any_value),
        ("never-last-or-n", lost(0, &|value, place| value == n || place == n),
            "the first row has lost n, or a value at its end",
            "A row has n − 1 numbers, but there are n values and n places to try."),
        ("last-row-never-last", lost(n - 1, &|_, place| place == n),
            "the value that the last row lost can only go at its end", any_place),
        ("last-row-never-n", lost(n - 1, &|value, _| value == n),
            "the last row can only have lost n", any_value),
        ("only-n", lost(0, &|value, _| value < n), "the first row has lost a value other than n",
            "A row can have lost any value v, and its numbers from v on are then one too low."),
        ("only-one", lost(0, &|value, _| value > 1), "the first row has lost a value other than 1", ""),
        ("only-first", lost(0, &|_, place| place > 1), "the first row hasn't lost the start of p", ""),
        ("only-last", lost(0, &|_, place| place < n), "the first row hasn't lost the end of p", ""),
        ("only-one-first", lost(0, &|value, place| value > 1 || place > 1),
            "p isn't just the first row with 1 put back at its start",
            "That is a search's first candidate. It looks as if no later one got a fresh test."),
        ("rows-in-order", !is_ordered(true),
            "the rows aren't in the order of the values that they lost", shuffled),
        ("rows-in-place-order", !is_ordered(false),
            "the rows aren't in the order of the places that they lost", shuffled),
        ("equal-rows", repeats > 0, "two rows are equal", ""),
        ("all-rows-equal", repeats == n - 1, "all the rows are equal", ""),
        ("unequal-rows", repeats < n - 1, "the rows aren't all equal", ""),
        ("first-rows-equal", is_repeat(&1), "the first two rows are equal", ""),
        ("two-answers", answers.len() > 1, "two permutations fit the rows", "Either is right."),
        ("largest-first", stands(n, 0), "the largest value comes first in p", ""),
        ("largest-last", stands(n, n - 1), "the largest value comes last in p", ""),
        ("one-first", stands(1, 0), "p starts with 1", ""),
        ("one-last", stands(1, n - 1), "p ends with 1", ""),
        ("smallest-n", n == 3, "n is 3", ""),
        ("odd-n", n % 2 == 1, "n is odd", ""),
        ("even-n", n.is_multiple_of(2), "n is even", ""),
        ("two-digits", n > 10, "n is 11 or more, so that a row has a number of two digits",
            "That is how it looks when numbers are read, joined or compared a digit at a time, or \
             when there is room for only ten."),
    ]);
    clues.add_amounts(&[("large-n", n as u64, "a large n", "n = {}")]);
}

/// The rows of `values` with no value lowered. The one that lacks n is first, since it is the same
/// either way, and so a search that starts from it reaches the answer.
fn unlowered(values: &[u16]) -> Rewrite {
    let mut input = format!("1\n{}\n", values.len());
    for removed in (1..=values.len() as u16).rev() {
        push_line(&mut input, values.iter().copied().filter(|&value| value != removed));
    }
    let sentence = "It finds the answer if it is given rows in which the larger values are not \
                    lowered. In the real rows they are: 4 1 3 2 without 3 is 3 1 2.";
    let summary = "Only unlowered rows get their answer.";
    Rewrite { id: "never-lowers", summary, sentence, input }
}

/// The row that removing each of `values` gives.
fn deletions(values: &[u16]) -> Vec<Vec<u16>> {
    (0..values.len()).map(|position| without(values, position)).collect()
}
