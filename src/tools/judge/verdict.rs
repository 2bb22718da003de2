//! What the judge says.

use std::fmt;

use serde::Serialize;
use tsify::Tsify;

use crate::registry::Details;
use crate::rules::{Evidence, Reason};

/// The outcome of judging. The last two judge a run, so `check` never gives them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// The output is right.
    Accepted,
    /// The items are right, and the blanks between them are not.
    PresentationError,
    /// The output is wrong.
    #[default]
    WrongAnswer,
    /// The solution crashed.
    RuntimeError,
    /// The solution took too long.
    TimeLimit,
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(formatter)
    }
}

/// A verdict with its explanation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Judgement {
    /// The outcome.
    pub verdict: Verdict,
    /// A short code for the kind of mistake.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// The explanation, in the problem's terms.
    pub message: String,
    /// The case at fault, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub case_number: Option<usize>,
    /// The line of the judged output, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// Where the first wrong value starts in the judged output, or where a missing one should. It
    /// counts UTF-16 units from 0, as a JavaScript string does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offset: Option<usize>,
    /// The step of that case that decides the first wrong or missing value, as `trace` counts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<usize>,
    /// That step in the method to learn first, unless the case is too large to follow by it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lesson: Option<Lesson>,
    /// What only this problem has to say.
    #[serde(flatten)]
    pub details: Details,
    /// Numbers that show the mistake better than a step of the solver does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Evidence>,
    /// If the output breaks only the tie rule: `message` without its advice to use `anyReading`,
    /// for a caller whose switch has another name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tie: Option<String>,
}

/// The step to show a learner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Lesson {
    /// The id of the method.
    pub method: &'static str,
    /// The step of that method, from 1.
    pub step: usize,
}

impl Judgement {
    pub(crate) fn new(verdict: Verdict, reason: Option<Reason>, message: String) -> Self {
        Self { verdict, reason, message, ..Self::default() }
    }
}
