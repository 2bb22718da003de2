//! A hunt's time budget, divided so that a slow solution gets its verdict in about half a minute.
//!
//! That half minute holds a search, two time-outs (a failure has to repeat), and then either the
//! timing or the shrinking. A long time limit stretches it, because no stage may be left out.

use super::run::{Ending, Run};

/// The budget for all the runs of a slow solution. The caller's own work adds a few seconds.
const VERDICT_SECONDS: f64 = 25.0;
/// The share of the timing. It lets the last run take some seconds, far above any noise.
const TIMING_SECONDS: f64 = 9.0;
/// Shrinking gets this much even if the budget is spent. It is enough for a dozen short time-outs.
const LEAST_SHRINKING_SECONDS: f64 = 4.0;
/// Shrinking never gets more than this, since its later steps gain little.
const MOST_SHRINKING_SECONDS: f64 = 9.0;

/// Until a run has finished, a program is taken to start as slowly as a Java program does.
const ASSUMED_STARTUP_SECONDS: f64 = 0.2;
/// A short limit allows for a start that is this many times slower than the fastest one.
const SLOW_START: f64 = 4.0;
/// It also allows this long for a pause that is not the program's doing.
const PAUSE_SECONDS: f64 = 0.2;

/// Adds up what runs report. It never looks at a real clock.
#[derive(Clone, Copy, Default)]
pub struct Clock {
    /// The seconds that one run may take, which may be infinite.
    pub limit: f64,
    pub runs: usize,
    pub time_outs: usize,
    /// The seconds of all runs, less their start-up. If that counted, a program that starts slowly
    /// would use up a stage's share in a few runs.
    pub worked: f64,
    /// The same for the runs that ran out of time or memory.
    pub lost: f64,
    spent: f64,
    fastest: Option<f64>,
}

impl Clock {
    pub fn new(limit: f64) -> Self {
        Self { limit, ..Self::default() }
    }

    pub fn after(mut self, run: &Run) -> Self {
        let (seconds, has_timed_out) = (run.seconds.unwrap_or(0.0), run.ending == Ending::TimedOut);
        if run.ending == Ending::Finished && self.fastest.is_none_or(|fastest| seconds < fastest) {
            self.fastest = Some(seconds);
        }
        let work = if has_timed_out { seconds } else { (seconds - self.startup()).max(0.0) };
        self.runs += 1;
        self.time_outs += usize::from(has_timed_out);
        self.spent += seconds;
        self.worked += work;
        self.lost += if run.ran_short() { work } else { 0.0 };
        self
    }

    /// About how long the program takes to start, judging by its fastest run.
    pub fn startup(&self) -> f64 {
        self.fastest.unwrap_or(ASSUMED_STARTUP_SECONDS)
    }

    /// Whether the search has used its share, and should try its heaviest input next. That share is
    /// what the later stages leave, but at least as long as one time-out.
    pub fn is_search_slow(&self) -> bool {
        let two_time_outs = 2.0 * self.limit;
        self.spent > (VERDICT_SECONDS - two_time_outs - TIMING_SECONDS).max(self.limit)
    }

    /// Timing always gets its whole share. Otherwise the slowest programs, which have spent the
    /// budget by then, would never be told how their time grows.
    pub fn timing_share(&self) -> f64 {
        TIMING_SECONDS.max(self.limit)
    }

    /// The shrinking has the time that is left, less one run to confirm its result.
    pub fn shrinking_share(&self) -> f64 {
        let left = VERDICT_SECONDS - self.spent - self.limit;
        left.clamp(LEAST_SHRINKING_SECONDS, MOST_SHRINKING_SECONDS)
    }

    /// A time limit for a run that should take at most `seconds`, with a margin for a slow start
    /// and a busy machine. It is in whole tenths of a second, because messages quote it.
    pub fn short_limit(&self, seconds: f64) -> f64 {
        let allowed = SLOW_START * self.startup() + seconds + PAUSE_SECONDS;
        ((10.0 * allowed).ceil() / 10.0).min(self.limit)
    }
}
