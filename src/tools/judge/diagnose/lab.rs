//! Has the solution run, judges the run, and keeps to the budgets of runs and of time.

use std::cell::Cell;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

use crate::registry::Problem;
use crate::tools::generate::Blueprints;
use crate::tools::judge::{CheckOptions, Ending, Judgement, Run, Verdict, check};

const MOST_RUNS: usize = 300;
/// The seconds that all runs together may take, beyond the solution's time to start.
const PATIENCE: f64 = 3.0;
/// After the first run, a run may take this many seconds and [`SLACK`] times as long as the first.
const GRACE: f64 = 0.25;
const SLACK: f64 = 3.0;

/// Where the experiments leave a request for the caller, and the caller leaves the run.
#[derive(Default)]
pub struct Hatch {
    pub request: Cell<Option<Request>>,
    pub run: Cell<Option<Run>>,
}

pub struct Request {
    pub input: String,
    /// The most that the run is worth waiting for.
    pub seconds: f64,
}

/// An input, and what the solution made of it.
pub struct Trial {
    pub cases: Blueprints,
    pub input: String,
    pub ending: Ending,
    /// Empty unless it finished.
    pub output: String,
    pub has_passed: bool,
}

impl Trial {
    /// Whether it failed by more than being stopped, which may be no fault of the solution's.
    pub fn has_failed(&self) -> bool {
        !self.has_passed && !matches!(self.ending, Ending::TimedOut | Ending::Unjudgeable)
    }
}

pub struct Lab {
    pub problem: Problem,
    options: CheckOptions,
    hatch: Rc<Hatch>,
    runs: usize,
    /// The seconds to allow each run.
    allowance: f64,
    /// The seconds of the fastest run, which are taken for the time to start.
    startup: Option<f64>,
    /// The seconds of all runs but the first.
    spent: f64,
}

impl Lab {
    pub fn new(problem: Problem, options: CheckOptions, hatch: Rc<Hatch>) -> Self {
        Self {
            problem,
            options,
            hatch,
            runs: 0,
            allowance: f64::INFINITY,
            startup: None,
            spent: 0.0,
        }
    }

    /// Runs the solution on `cases`, unless a budget is spent.
    pub async fn run(&mut self, cases: Blueprints) -> Option<Trial> {
        if self.runs == MOST_RUNS || self.spent > PATIENCE {
            return None;
        }
        let input = cases.text();
        self.hatch.request.set(Some(Request { input: input.clone(), seconds: self.allowance }));
        let run = poll_fn(|_| self.hatch.run.take().map_or(Poll::Pending, Poll::Ready)).await;
        Some(self.enter(cases, input, run))
    }

    fn enter(&mut self, cases: Blueprints, input: String, run: Run) -> Trial {
        let (seconds, has_timed_out) = (run.seconds.unwrap_or(0.0), run.ending == Ending::TimedOut);
        if !has_timed_out {
            self.startup = Some(self.startup.map_or(seconds, |fastest| fastest.min(seconds)));
        }
        // A busy machine makes runs of the same work differ, so twice the time to start is free.
        let startup = self.startup.unwrap_or(0.0);
        match self.runs {
            0 => self.allowance = GRACE + SLACK * startup,
            _ => self.spent += (seconds - 2.0 * startup).max(0.0),
        }
        self.runs += 1;
        let Run { ending, output, .. } = run;
        let output = if ending == Ending::Finished { output } else { String::new() };
        let has_passed = self.judge(&input, &output).verdict == Verdict::Accepted;
        Trial { cases, input, ending, output, has_passed }
    }

    pub fn judge(&self, input: &str, output: &str) -> Judgement {
        check(self.problem, input, output, &self.options).expect("a blueprint has an answer")
    }
}
