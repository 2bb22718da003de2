//! What a problem's checker says about a wrong output.

use std::any::Any;
use std::iter::zip;

use serde::Serialize;
use tsify::Tsify;

use super::{Reason, Slot, reasons};
use crate::text::words::quote;

reasons! {
    pub WRONG_HEADING = "wrong-heading",
    WRONG_VALUE = "wrong-value",
}

/// What is wrong with one case's output.
#[derive(Default)]
pub struct Mistake {
    pub reason: Reason,
    pub message: String,
    /// The line that the message is about, from 0 within the case.
    pub line: usize,
    /// The first value that differs from the solver's.
    pub first_wrong: Slot,
    /// Whether the contest would accept the output, which breaks only a tie rule of ours.
    pub is_only_a_tie: bool,
    /// Data of the problem's own kind that shows the mistake, for a field of the judgement.
    pub detail: Option<Box<dyn Any>>,
    pub evidence: Option<Box<Evidence>>,
}

/// A few rows of numbers that show a mistake.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Evidence {
    /// What the rows show, in a sentence.
    pub caption: String,
    /// From top to bottom.
    pub rows: Vec<EvidenceRow>,
}

/// One row of [`Evidence`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct EvidenceRow {
    /// What the row is.
    pub label: String,
    /// Its numbers.
    pub values: Vec<u64>,
    /// The indices of the values to look at, from 0.
    pub marked: Vec<usize>,
}

impl Mistake {
    pub fn new(reason: Reason, first_wrong: Slot, message: String) -> Self {
        Self { reason, message, line: first_wrong.line, first_wrong, ..Self::default() }
    }

    /// Compares a case's first line, which is fixed text.
    pub fn in_heading(expected: &[&str], given: &[&str]) -> Result<(), Self> {
        if expected == given {
            return Ok(());
        }
        let (expected, given) = (expected.join(" "), quote(&given.join(" ")));
        let message = format!("The heading should be \"{expected}\", not {given}.");
        Err(Self::new(WRONG_HEADING, Slot::line(0), message))
    }

    /// Compares every item, for a problem whose cases have one answer each.
    #[allow(dead_code, reason = "a new problem starts with it")]
    pub fn in_items(expected: &[Vec<&str>], given: &[Vec<&str>]) -> Result<(), Self> {
        for (line, (expected, given)) in zip(expected, given).enumerate() {
            if let Some(item) = zip(expected, given).position(|(right, given)| right != given) {
                let (right, wrong) = (expected[item], quote(given[item]));
                let message = format!("The output has {wrong} where {right} is right.");
                return Err(Self::new(WRONG_VALUE, Slot { line, item }, message));
            }
        }
        Ok(())
    }
}

/// Whether `item` is what a program prints in place of a value that its search never found.
pub fn is_placeholder(item: &str) -> bool {
    matches!(item, "0" | "-1") || !item.contains(|character: char| character.is_ascii_digit())
}

/// The value of digits with no sign and no leading zero, which is how a judge wants a number.
pub fn plain_number(item: &str) -> Option<u64> {
    let plain = item == "0" || !item.starts_with(['0', '+']);
    item.parse().ok().filter(|_| plain)
}
