//! Reinsertion: put a value back into one row, and see whether the result gives all the rows.
//!
//! The first row lost some value from some place, so there are n² candidates. Making all of one
//! candidate's deletions costs n², but nearly every candidate is dropped at its first. That early
//! exit brings the cost from n⁴ down to about n³.
//!
//! ```text
//! rows  2 1 3 / 1 2 3 / 2 3 1 / 2 1 3
//! a 1 in place 1 of 2 1 3 makes 1 3 2 4, which gives 1 2 3 twice, and the input has it once
//! a 2 in place 1 makes 2 3 1 4, whose deletions are exactly those rows
//! ```

use std::collections::BTreeMap;

use super::CONTEST_N;
use super::answer::{Solution, no_permutation};
use super::parse::Case;
use super::rows::{Unexplained, delete};
use super::step::{Deletion, Guess, PermutationEvent as Event};
use crate::rules::{Found, MethodInfo, Recorder, Slot};
use crate::text::error::{Read, Refusal};

pub const METHOD: MethodInfo = MethodInfo {
    id: "reinsertion",
    title: "Reinsertion",
    code: &[
        "base = the first row",
        "for each value, and each place:",
        "  p = base, with numbers ≥ value raised,",
        "      and value put in that place",
        "  left = all the input's rows",
        "  for each number of p, remove it:",
        "    if that row is left: cross it off",
        "    else: drop p, and try the next",
        "  p fits: print it, and stop",
        "if n ≤ 4: try all, print the smallest fit",
    ],
};

/// From five values on, no two permutations give the same rows.
pub const LARGEST_TIED: usize = 4;
/// Nearly every candidate is dropped within this many deletions. One that lasts longer is rare
/// enough to be recorded for every listener, and not as one try among thousands.
const EARLY_DELETIONS: usize = 3;

/// Finds the permutations that give the rows, smallest first.
pub fn solve(case: &Case, recorder: &mut impl Recorder<Event>, found: Found<Solution>) -> Read<()> {
    if case.n > *CONTEST_N.end() {
        recorder.record(|| Event::TooLarge);
        return Err(too_large(case));
    }
    recorder.record(|| Event::Base);
    let all_rows = Unexplained::new(case);
    let mut rows = all_rows.clone();
    let mut fitting = BTreeMap::new();
    let mut guess = Guess { value: 0, place: 0, values: Vec::new() };
    let mut gives = Vec::new();
    let guesses = (1..=case.n as u16).flat_map(|value| (1..=case.n).map(move |at| (value, at)));
    for (value, place) in guesses {
        (guess.value, guess.place) = (value, place);
        if place == 1 {
            guess.values = with_first(value, case.row(0));
        } else {
            guess.values.swap(place - 2, place - 1);
        }
        recorder.record_try(|| Event::Reinsert { guess: guess.clone() });
        if rows.len() < case.n {
            rows = all_rows.clone();
        }
        if let Some(removed) = cross_off(&guess, &mut rows, &mut gives, recorder) {
            fitting.insert(guess.values.clone(), removed);
            if case.n > LARGEST_TIED {
                break;
            }
        }
    }

    let Some(smallest) = fitting.keys().next() else { return Err(no_permutation(case)) };
    if case.n <= LARGEST_TIED {
        recorder.record(|| Event::Smallest { values: smallest.clone(), fitting: fitting.len() });
    }
    recorder.decides(Slot::line(0));
    let _ =
        fitting.into_iter().try_for_each(|(values, removed)| found(Solution { values, removed }));
    Ok(())
}

/// Undoes a deletion from the first place: raises each number that is at least `value`.
fn with_first(value: u16, row: &[u16]) -> Vec<u16> {
    [value].into_iter().chain(row.iter().map(|&it| it + u16::from(it >= value))).collect()
}

/// Crosses each deletion off `rows`, and gives up at the first that isn't there. Returns the value
/// removed for each row. `gives` is scratch space.
fn cross_off(
    guess: &Guess,
    rows: &mut Unexplained,
    gives: &mut Vec<u16>,
    recorder: &mut impl Recorder<Event>,
) -> Option<Vec<u16>> {
    let mut met = Vec::new();
    for position in 1..=guess.values.len() {
        delete(&guess.values, position - 1, gives);
        let row = rows.take(gives);
        met.extend(row.map(|index| index + 1));
        let event = || {
            let (guess, gives, met) = (guess.clone(), gives.clone(), met.clone());
            let deletion = Deletion { position, removed: guess.values[position - 1], gives, met };
            match row {
                Some(_) => Event::Meet { guess, deletion },
                None => Event::Miss { guess, deletion },
            }
        };
        if row.is_none() && position > EARLY_DELETIONS {
            recorder.record(event);
        } else {
            recorder.record_try(event);
        }
        row?;
    }
    recorder.record(|| Event::Fit { guess: guess.clone(), met: met.clone() });

    let mut removed_for = vec![0; met.len()];
    met.iter().zip(&guess.values).for_each(|(row, &value)| removed_for[row - 1] = value);
    Some(removed_for)
}

#[cold]
fn too_large(case: &Case) -> Box<Refusal> {
    let expected = format!("an n of at most {} for reinsertion", CONTEST_N.end());
    Refusal::new(case.offset, expected, case.n.to_string()).hint("Column sums solves larger cases.")
}
