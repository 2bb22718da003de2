//! What a caller tells a hunt, and what the hunt tells the caller.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::tools::judge::{Failure, Run};

/// How far a hunt goes.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct HuntOptions {
    /// The same seed gives the same hunt.
    pub seed: u32,
    /// How many inputs to try in search of a failure.
    pub runs: usize,
    /// The most runs to spend on shrinking it.
    pub shrink_runs: usize,
    /// The most time-outs to sit through while shrinking, for a runner where they are slow.
    pub shrink_timeouts: usize,
    /// Accepts any reading of a report that satisfies the sums.
    pub any_reading: bool,
    /// The seconds that a run may take. With this and each run's `seconds`, the hunt tells a slow
    /// solution from a stuck one, and keeps its waiting short.
    pub time_limit: Option<f64>,
}

impl Default for HuntOptions {
    fn default() -> Self {
        Self {
            seed: 1,
            runs: 1000,
            shrink_runs: 2000,
            shrink_timeouts: usize::MAX,
            any_reading: false,
            time_limit: None,
        }
    }
}

/// What a hunt is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// Nothing has failed yet.
    Searching,
    /// The solution timed out, and is being timed on lighter inputs.
    Timing,
    /// Something has failed, and smaller inputs are being tried.
    Shrinking,
}

/// How far a hunt has come.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[non_exhaustive]
pub struct Progress {
    /// What it is doing.
    pub phase: Phase,
    /// The runs so far, in all phases.
    pub runs: usize,
}

/// What a hunt found. No failure is no proof: it says only that `runs` inputs passed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct HuntResult {
    /// The seed that repeats it.
    pub seed: u32,
    /// How often the solution ran, in all phases and with every repeat.
    pub runs: usize,
    /// Whether it was stopped before its end.
    pub stopped: bool,
    /// The smallest failure found.
    pub failure: Option<Failure>,
    /// The run that could not be judged, which ended the search with no failure.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unjudgeable: Option<Run>,
    /// How many runs ran out of time or memory on an input that passed when it was run again.
    #[serde(skip_serializing_if = "is_default")]
    #[tsify(optional)]
    pub forgiven: usize,
    /// Whether slow runs cut the shrinking short, so that a smaller input may fail too.
    #[serde(skip_serializing_if = "is_default")]
    #[tsify(optional)]
    pub out_of_patience: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
