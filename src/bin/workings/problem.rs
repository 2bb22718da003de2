//! Looks up what the crate says of a problem.

use std::time::Duration;

use workings::{Problem, ProblemInfo};

pub fn info(problem: Problem) -> ProblemInfo {
    workings::problems().into_iter().find(|info| info.id == problem).expect("all are listed")
}

/// The limit that the user has `given`, or else the problem's own.
pub fn time_limit(problem: Problem, given: Option<Duration>) -> Duration {
    given.unwrap_or_else(|| Duration::from_secs_f64(info(problem).time_limit))
}
