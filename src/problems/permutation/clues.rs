//! How people get Permutation wrong, and what they would notice about its rows.
//!
//! Nearly everyone puts a value back into one row and tests the candidate. A test that is too loose
//! shows in the wrong answers that it lets through. A search that leaves candidates out shows in
//! which cases get no answer.

use std::ops::ControlFlow;

use super::column_sums;
use super::parse::Case;
use super::rows::{delete, positions};
use crate::rules::{Clues, Fit, Reply, Silent};

pub fn examine(case: &Case, reply: &Reply, clues: &mut Clues) {
    let mut answers = Vec::new();
    let _ = column_sums::solve(case, &mut Silent, &mut |solution| {
        answers.push(solution.values);
        ControlFlow::Continue(())
    });
    add_wrong_answers(case, &answers, reply, clues);
    add_lost_answers(case, &answers, reply, clues);
    add_features(case, &answers, clues);
}

fn add_wrong_answers(case: &Case, answers: &[Vec<u16>], reply: &Reply, clues: &mut Clues) {
    let n = case.n;
    let given: Vec<u16> = reply.items.iter().filter_map(|item| item.parse().ok()).collect();
    let is_answer = |values: &[u16]| answers.iter().any(|answer| answer == values);
    let is_permutation = given.len() == n && (1..=n as u16).all(|value| given.contains(&value));
    let made = if is_permutation && !is_answer(&given) { deletions(&given) } else { Vec::new() };

    let makes_no_stray = !made.is_empty() && made.iter().all(|it| case.rows().any(|row| row == it));
    let makes_every_row = case.rows().all(|row| made.iter().any(|it| it == row));
    clues.misreading(
        "rows-as-a-set",
        "The program compares the rows as a set, and doesn't count how often each \
         appears. Two values can give the same row, and it then counts twice.",
        &[reply.shows(makes_no_stray || makes_every_row)],
    );

    let mut left: Vec<&[u16]> = case.rows().collect();
    for deletion in &made {
        if let Some(index) = left.iter().position(|row| row == deletion) {
            left.swap_remove(index);
        }
    }
    let fit = reply.shows(left.len() == 1);
    clues.misreading(
        "one-row-unchecked",
        "The program accepts a permutation that gives all the rows but one. There is a row for \
         each of the n values, and every one has to match.",
        &[if fit == Fit::Shown && (makes_no_stray || makes_every_row) {
            Fit::Allowed
        } else {
            fit
        }],
    );

    let places = if is_permutation { positions(&given) } else { Vec::new() };
    let inverse: Vec<u16> = places.iter().map(|&place| place as u16 + 1).collect();
    clues.misreading(
        "inverse",
        "The program prints the place of each value. The output is p itself: the value in each \
         place.",
        &[if is_answer(&inverse) { reply.shows(true) } else { Fit::Refuted }],
    );
    let raised: Vec<u16> = given.iter().map(|value| value.saturating_add(1)).collect();
    clues.misreading(
        "counts-from-zero",
        "The program prints every value one too low. The values of p are 1 to n.",
        &[reply.shows(is_answer(&raised))],
    );
    clues.misreading(
        "several-answers",
        "The program prints an answer each time that it finds one. A case gets one line, even if \
         several candidates fit.",
        &[reply.shows(given.len() > n && given.chunks(n).all(is_answer))],
    );
    let has_one_answer = given.len() < 2 * n && is_answer(&given[given.len().saturating_sub(n)..]);
    clues.output_format(reply.shows(has_one_answer));
}

fn add_lost_answers(case: &Case, answers: &[Vec<u16>], reply: &Reply, clues: &mut Clues) {
    let n = case.n;
    let made: Vec<_> = answers.iter().map(|answer| deletions(answer)).collect();
    // A search starts from the first row or from the last, and tries some values in some places.
    let search = |tries: &dyn Fn(usize, usize) -> bool| {
        [0, n - 1].map(|start| {
            let finds = |(answer, made): (&Vec<u16>, &Vec<Vec<u16>>)| {
                (0..n).any(|at| made[at] == case.row(start) && tries(answer[at].into(), at + 1))
            };
            reply.misses(!answers.iter().zip(&made).any(finds))
        })
    };
    clues.misreading(
        "never-last",
        "The program misses the answer when the value that a row lost belongs at its end. A row \
         has n − 1 numbers, but the value can have stood in any of n places.",
        &search(&|_, place| place < n),
    );
    clues.misreading(
        "never-first",
        "The program misses the answer when the value that a row lost belongs at its start. The \
         value can have stood in any of n places.",
        &search(&|_, place| place > 1),
    );
    clues.misreading(
        "never-n",
        "The program misses the answer when the value that a row lost is n. A row's numbers end \
         at n − 1, but it can have lost any value from 1 to n.",
        &search(&|value, _| value < n),
    );
    clues.misreading(
        "never-last-or-n",
        "The program misses the answer when the value that a row lost is n, or belongs at its \
         end. A row has n − 1 numbers, but there are n values and n places to try.",
        &search(&|value, place| value < n && place < n),
    );
    clues.misreading(
        "only-n",
        "The program finds the answer only when the row that it starts from has lost n. A row can \
         have lost any value, and every larger one was then lowered by one.",
        &search(&|value, _| value == n),
    );

    let is_ordered = |by_value: bool| {
        answers.iter().zip(&made).any(|(answer, made)| {
            let row_for = |at: usize| if by_value { usize::from(answer[at]) - 1 } else { at };
            (0..n).all(|at| made[at] == case.row(row_for(at)))
        })
    };
    clues.method(
        "rows-in-order",
        "The program relies on the order of the rows. They are shuffled, so a row's place says \
         nothing about which value it lost.",
        &[
            reply.misses(!is_ordered(true)),
            reply.misses(!is_ordered(false)),
            search(&|value, _| value == 1)[0],
            search(&|_, place| place == 1)[0],
        ],
    );
}

fn add_features(case: &Case, answers: &[Vec<u16>], clues: &mut Clues) {
    let n = case.n;
    let is_repeat = |index: &usize| case.rows().take(*index).any(|row| row == case.row(*index));
    let repeats = (0..n).filter(is_repeat).count();
    let stands = |value: usize, at: usize| answers.iter().all(|it| usize::from(it[at]) == value);
    clues.feature("equal-rows", "two rows are equal", repeats > 0);
    clues.feature("all-rows-equal", "all the rows are equal", repeats == n - 1);
    clues.feature("first-rows-equal", "the first two rows are equal", n > 1 && is_repeat(&1));
    clues.feature("two-answers", "two permutations fit the rows", answers.len() > 1);
    clues.feature("largest-first", "the largest value comes first in p", stands(n, 0));
    clues.feature("largest-last", "the largest value comes last in p", stands(n, n - 1));
    clues.feature("one-first", "p starts with 1", stands(1, 0));
    clues.feature("one-last", "p ends with 1", stands(1, n - 1));
    clues.feature("smallest-n", "n is 3", n == 3);
    clues.feature("odd-n", "n is odd", n % 2 == 1);
    clues.feature("even-n", "n is even", n.is_multiple_of(2));
    clues.amount("large-n", "n is past", n as u64);
}

/// The row that removing each of `values` gives.
fn deletions(values: &[u16]) -> Vec<Vec<u16>> {
    let mut rows = vec![Vec::new(); values.len()];
    rows.iter_mut().enumerate().for_each(|(position, row)| delete(values, position, row));
    rows
}
