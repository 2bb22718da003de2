//! What the judge says.

use std::fmt;

use serde::Serialize;
use tsify::Tsify;

use crate::problems::permutation::Comparison;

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
