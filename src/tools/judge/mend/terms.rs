//! What a caller tells the search for a change, and what the search tells the caller.

use serde::Serialize;
use tsify::Tsify;

use super::languages::Language;

/// How a [`Mend`](super::Mend) searches. Start from the default, and set its fields.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct MendOptions {
    /// The seed of the suite and the fresh inputs; a hunt's default if none.
    pub seed: Option<u32>,
    /// Accepts any reading of a report that satisfies the sums.
    pub any_reading: bool,
    /// The seconds that a run may take; the problem's own limit if none.
    pub time_limit: Option<f64>,
    /// Recognised from the source if none.
    pub language: Option<Language>,
    /// Whether the caller can compile a [`Build::Draft`].
    pub drafts: bool,
}

/// One of the three programs that the caller keeps at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Build {
    /// The source as it was given.
    Original,
    /// Many changes in C, C++, Java or Rust, to be compiled without optimising. Its runs need
    /// [`Mend::choice`](super::Mend::choice) in the environment variable `WORKINGS_CHANGE`.
    Draft,
    /// The source with one change, to be compiled as the original was.
    Changed,
}

/// A change that makes the program pass. The line is the finding, and the change only its evidence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Change {
    /// From 1.
    pub line: usize,
    /// The whole line as it is.
    pub from: String,
    /// The whole line with the change.
    pub to: String,
    /// Names the line, and says how many inputs the changed program passed.
    pub sentence: String,
}

/// What the search has found so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct MendResult {
    /// On up to three lines, likeliest first.
    pub changes: Vec<Change>,
    /// How many changes have been tried.
    pub tried: usize,
    /// How many have not.
    pub untried: usize,
    /// Whether the search has not come to its end.
    pub stopped: bool,
    /// What to say if there are no changes: `None of 412 small changes mends it.`
    pub ruled_out: String,
    /// The same for a program in which a checked run has found no undefined behaviour.
    pub ruled_out_if_clean: String,
}
