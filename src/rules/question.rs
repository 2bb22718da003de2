//! What a learner is asked in practice.

use serde::Serialize;
use tsify::Tsify;

/// What to ask a learner before a step is shown. The step's sentence is then the working.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Question {
    /// The question, which can be answered from the picture of the step before.
    pub text: String,
    /// `yes`, `no`, a column such as `P2`, or numbers with a space between them.
    pub answer: String,
    /// What to say after a wrong answer.
    pub hint: String,
}

impl Question {
    pub(crate) fn new(text: String, answer: impl ToString, hint: impl Into<String>) -> Self {
        Self { text, answer: answer.to_string(), hint: hint.into() }
    }
}
