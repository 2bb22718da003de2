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
    /// The answers to offer as buttons.
    pub choices: Vec<String>,
    /// How many numbers to take typed. With none, the answer is one of `choices`.
    pub numbers: usize,
}

impl Question {
    /// A question whose answer is typed as numbers.
    pub(crate) fn new(text: String, answer: impl ToString, hint: impl Into<String>) -> Self {
        let answer = answer.to_string();
        let numbers = answer.split(' ').count();
        Self { text, answer, hint: hint.into(), choices: Vec::new(), numbers }
    }

    /// A question that is answered with a button.
    pub(crate) fn among(choices: Vec<String>, text: String, answer: &str, hint: &str) -> Self {
        Self { choices, numbers: 0, ..Self::new(text, answer, hint) }
    }
}
