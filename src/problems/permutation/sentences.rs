//! The sentence on each step.

use super::CONTEST_N;
use super::parse::Case;
use super::reinsertion::LARGEST_TIED;
use super::step::{Column, Deletion, Guess, PermutationEvent};
use crate::text::words::{counted, listed};

impl PermutationEvent {
    pub(super) fn narrate(&self, case: &Case) -> String {
        let n = case.n;
        match self {
            Self::Median { .. } if n == 1 => "With n = 1, the only value is 1.".into(),
            Self::Median { median, .. } => format!(
                "Every row that keeps p₁ starts with p₁ or, lowered, with p₁ − 1; column 1 has \
                 median {median}, so p₁ is {median} or {}.",
                median + 1
            ),
            Self::Candidate { candidate } => format!("Suppose that p starts with {candidate}."),
            Self::Value { column, value, smaller_before } => format!(
                "{}, and only {value} fits: {} × {value} − {smaller_before} lowered = {}.",
                column.narrate(n),
                column.column,
                column.rest
            ),
            Self::Stuck { column } => format!(
                "{}, and no unused value fits, so p can't start with {}.",
                column.narrate(n),
                column.candidate
            ),
            Self::Explain { removed, row, .. } => {
                format!("Removing {removed} and lowering each larger value gives row {row}.")
            }
            Self::Unexplained { candidate, removed, gives, .. } => format!(
                "Removing {removed} gives {}, and no such row is left: p can't start with \
                 {candidate}.",
                listed(gives, " ")
            ),
            Self::Found { candidate } => format!(
                "Every row is explained once, so the permutation that starts with {candidate} is \
                 the answer."
            ),

            Self::Base => format!(
                "Row 1 lost one of {} from one of {}, so try putting each value back in each place.",
                counted(n, "value"),
                counted(n, "place")
            ),
            Self::Reinsert { guess: Guess { value, place, values } } => {
                let raising = if usize::from(*value) == n {
                    "nothing has to rise".into()
                } else {
                    format!("add one to each number that was {value} or more")
                };
                format!(
                    "Put {value} in place {place} of row 1, and {raising}: {}.",
                    listed(values, " ")
                )
            }
            Self::Meet { deletion: Deletion { removed, gives, .. }, .. } => format!(
                "Removing {removed} gives {}, which is row {}: cross it off.",
                listed(gives, " "),
                self.mark().row
            ),
            Self::Miss { deletion: Deletion { removed, gives, met, .. }, .. } => {
                let is_used_up = met.iter().any(|row| case.row(row - 1) == gives);
                let why = if is_used_up { "has no more of" } else { "lacks" };
                let row = listed(gives, " ");
                format!(
                    "Removing {removed} gives {row}, which the input {why}: drop this candidate."
                )
            }
            Self::Fit { guess, .. } => {
                let ending = if n > LARGEST_TIED {
                    "is the answer"
                } else {
                    "fits; with so few values a smaller one may fit too, so go on"
                };
                format!("Every row is crossed off, so {} {ending}.", listed(&guess.values, " "))
            }
            Self::Smallest { values, fitting: 1 } => {
                format!("No other permutation fits, so {} is the answer.", listed(values, " "))
            }
            Self::Smallest { values, fitting } => format!(
                "{fitting} permutations fit, and the smallest, {}, is the answer.",
                listed(values, " ")
            ),
            Self::TooLarge => format!(
                "Reinsertion stops at the contest's n = {}, so use column sums for n = {n}.",
                CONTEST_N.end()
            ),
        }
    }
}

impl Column {
    fn narrate(&self, n: usize) -> String {
        let Self { column, sum, previous, smaller_after, known, rest, .. } = *self;
        // So many cells show the value at the column's own position.
        let unmoved = n - column as usize;
        format!(
            "Column {column} sums to {sum}, of which {} = {previous} in {} adds {unmoved} × \
             {previous} − {smaller_after} lowered = {known}; that leaves {} for {} in {}",
            name(column),
            counted(unmoved, "cell"),
            rest.to_string().replace('-', "−"),
            name(column + 1),
            counted(column as usize, "cell"),
        )
    }
}

/// `p₁₂` for position 12.
pub fn name(position: i32) -> String {
    let subscript = |digit: char| char::from_u32('₀' as u32 + digit.to_digit(10)?);
    "p".chars().chain(position.to_string().chars().filter_map(subscript)).collect()
}
