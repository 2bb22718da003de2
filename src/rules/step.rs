//! What a problem says about its solver's steps: about each one, and about them all.

use serde::Serialize;
use tsify::Tsify;

/// Where a step belongs, and what sort of step it is.
#[derive(Clone, Copy, Default)]
pub struct Mark {
    /// The row of the case that it works on, as an index into `Rules::row_offsets`.
    pub row: usize,
    /// The line of the method's pseudocode that it carries out, from 1.
    pub code_line: usize,
    /// Whether it rules something out.
    pub is_dead_end: bool,
    /// Whether an exercise that has this step is worth setting.
    pub is_twist: bool,
    /// For a routine step, what to call a run of them.
    pub routine: Option<&'static str>,
}

impl Mark {
    pub fn new(row: usize, code_line: usize) -> Self {
        Self { row, code_line, ..Self::default() }
    }

    pub fn dead_end(self) -> Self {
        Self { is_dead_end: true, ..self }
    }

    pub fn twist(self) -> Self {
        Self { is_twist: true, ..self }
    }

    pub fn routine(self, label: &'static str) -> Self {
        Self { routine: Some(label), ..self }
    }
}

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

/// Runs the solver up to its first solution, and shows each step with its number to an observer,
/// which says whether it needs the tries that follow.
pub type Replay<'a, Event> = &'a mut dyn FnMut(&mut dyn FnMut(usize, Event) -> bool);

/// What a problem puts in an overview.
pub struct Digest<Working> {
    /// What the working comes to, in a sentence or two.
    pub summary: String,
    /// What a case past the contest's sizes has no room for, as a sentence.
    pub left_out: Option<String>,
    pub working: Working,
}
