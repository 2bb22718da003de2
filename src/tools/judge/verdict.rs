//! What the judge says.

use std::fmt;

use serde::Serialize;
use tsify::Tsify;

use crate::rules::recorder::Place;
use crate::text::words::quote;

/// The outcome of judging. Only a hunt gives the last two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// The output is right.
    Accepted,
    /// The items are right, and the blanks between them are not.
    PresentationError,
    /// The output is wrong.
    WrongAnswer,
    /// The solution crashed.
    RuntimeError,
    /// The solution took too long.
    TimeLimit,
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Accepted => "accepted",
            Self::PresentationError => "presentation-error",
            Self::WrongAnswer => "wrong-answer",
            Self::RuntimeError => "runtime-error",
            Self::TimeLimit => "time-limit",
        })
    }
}

/// A verdict with its explanation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Judgement {
    /// The outcome.
    pub verdict: Verdict,
    /// A short code for the kind of mistake.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<&'static str>,
    /// The explanation, in the problem's terms.
    pub message: String,
    /// The case at fault, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub case_number: Option<usize>,
    /// The line of the judged output, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The step of that case that decides the first wrong value.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<usize>,
    /// For a wrong permutation of up to 300 values, its rows beside the input's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rows: Option<Vec<Comparison>>,
}

impl Judgement {
    pub(crate) fn new(verdict: Verdict, reason: Option<&'static str>, message: String) -> Self {
        Self { verdict, reason, message, case_number: None, line: None, step: None, rows: None }
    }
}

/// An input row beside a row that the judged answer gives: an equal one, if it gives one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Comparison {
    /// The input's row.
    pub input: Vec<u16>,
    /// The answer's row.
    pub given: Vec<u16>,
    /// The value removed from the answer to give it.
    pub removed: u16,
}

/// What is wrong with one case's output.
pub struct Mistake {
    pub reason: &'static str,
    pub message: String,
    /// The line that the message is about, from 0 within the case.
    pub line: usize,
    /// The first value that differs from the solver's.
    pub first_wrong: Place,
    pub rows: Vec<Comparison>,
}

impl Mistake {
    pub fn new(reason: &'static str, first_wrong: Place, message: String) -> Self {
        Self { reason, message, line: first_wrong.line, first_wrong, rows: Vec::new() }
    }

    /// Compares a case's first line, which is fixed text.
    pub fn in_heading(expected: &[&str], given: &[&str]) -> Result<(), Self> {
        if expected == given {
            return Ok(());
        }
        let (expected, given) = (expected.join(" "), quote(&given.join(" ")));
        let message = format!("The heading should be \"{expected}\", not {given}.");
        Err(Self::new("wrong-heading", Place::line(0), message))
    }
}

/// The value of digits with no sign and no leading zero, which is how a judge wants a number.
pub fn plain_number(item: &str) -> Option<u64> {
    let plain = item == "0" || !item.starts_with(['0', '+']);
    item.parse().ok().filter(|_| plain)
}
