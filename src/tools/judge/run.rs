//! How one run of a solution went, in the one shape that every runner reports.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::text::words::seconds;

/// Why a run is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ending {
    /// The program came to its end.
    Finished,
    /// It ended with an error.
    Crashed,
    /// It was stopped for taking too long.
    TimedOut,
    /// It was stopped for printing too much.
    Flooded,
    /// It was stopped for using too much memory.
    OutOfMemory,
    /// The runner can't do what a judge would do with it, which is no fault of the program's.
    Unjudgeable,
}

/// One run of a solution on one input.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, Tsify)]
#[non_exhaustive]
pub struct Run {
    /// Why it is over.
    pub ending: Ending,
    /// What the program printed, or the start of that if it was stopped.
    pub output: String,
    /// Why it did not finish.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// The line of the source at which it stopped, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// How long it took. This must be a number, not NaN.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<f64>,
    /// What it wrote to standard error.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stderr: Option<String>,
}

impl Eq for Run {}

impl Run {
    /// A run of which nothing else is known. Set the other fields afterwards.
    pub fn new(ending: Ending, output: impl Into<String>) -> Self {
        let output = output.into();
        Self { ending, output, message: None, line: None, seconds: None, stderr: None }
    }

    /// Whether it ran short of time or memory, which a busy machine can cause.
    pub(super) fn ran_short(&self) -> bool {
        matches!(self.ending, Ending::TimedOut | Ending::OutOfMemory)
    }

    /// Applies a time limit. Not every runner can stop a program in time, so a run that finished
    /// late has timed out too.
    pub(super) fn hold_to(&mut self, limit: f64) {
        if self.ending == Ending::Finished && self.seconds.is_some_and(|taken| taken > limit) {
            self.ending = Ending::TimedOut;
            self.message = Some(format!("The program took more than {}.", seconds(limit)));
        }
        if self.ending == Ending::TimedOut && limit.is_finite() {
            self.seconds.get_or_insert(limit);
        }
    }
}
