//! Has the solution run, judges the run, and keeps to the budgets of runs and of time.

use std::rc::Rc;

use crate::tools::generate::Blueprints;
use crate::tools::judge::check::MISSING_OUTPUT;
use crate::tools::judge::shell::{Build, Shell};
use crate::tools::judge::{Ending, Judgement, Run, Verdict, check};

const MOST_RUNS: usize = 300;
/// The budget is in runs, so that every language gets as many. Time only guards against a slow
/// solution: these seconds in all after the first run, beyond what each run takes to start.
const PATIENCE: f64 = 3.0;
/// The most seconds of a run that count as its start.
const LONGEST_START: f64 = 0.2;
/// After the first run, a run may take this many seconds and [`SLACK`] times as long as the fastest.
const GRACE: f64 = 0.25;
const SLACK: f64 = 3.0;
/// A solution that is stopped this often before it has ever ended is not worth waiting for.
const MOST_STOPS: usize = 4;

/// An input, and what the solution made of it.
pub struct Attempt {
    pub cases: Blueprints,
    pub input: String,
    pub ending: Ending,
    /// What it printed, however it ended.
    pub output: String,
    /// What the checker makes of `output`.
    pub judgement: Judgement,
    /// Whether its crash is Python's for an `input()` with nothing left to read.
    pub has_run_out_of_input: bool,
}

impl Attempt {
    /// Whether it failed by more than being stopped, which may be no fault of the solution's.
    pub fn has_failed(&self) -> bool {
        !self.has_passed() && !matches!(self.ending, Ending::TimedOut | Ending::Unjudgeable)
    }

    pub fn has_passed(&self) -> bool {
        self.ending == Ending::Finished && self.judgement.verdict == Verdict::Accepted
    }

    pub fn lacks_answer(&self) -> bool {
        self.ending == Ending::Finished && self.judgement.reason == Some(MISSING_OUTPUT)
    }
}

pub struct Lab {
    pub shell: Rc<Shell>,
    runs: usize,
    /// The seconds of the fastest run that wasn't stopped.
    fastest: Option<f64>,
    /// What is left of [`PATIENCE`].
    patience: f64,
}

impl Lab {
    pub fn new(shell: Rc<Shell>) -> Self {
        Self { shell, runs: 0, fastest: None, patience: PATIENCE }
    }

    /// Runs the solution on `cases`, unless a budget is spent.
    pub async fn run(&mut self, cases: Blueprints) -> Option<Attempt> {
        let input = cases.text();
        let Run { ending, output, message, stderr, .. } = self.run_on(&input).await?;
        let judgement = check(self.shell.problem, &input, &output, &self.shell.options)
            .expect("a blueprint has an answer");
        let has_run_out_of_input = message.iter().chain(&stderr).any(|it| it.contains("EOFError"));
        Some(Attempt { cases, input, ending, output, judgement, has_run_out_of_input })
    }

    /// Whether the solution, given `rewritten`, prints an answer to `input`.
    pub async fn passes_as(&mut self, rewritten: &str, input: &str) -> Option<bool> {
        self.run_on(rewritten).await.map(|run| self.shell.accepts(input, &run))
    }

    async fn run_on(&mut self, input: &str) -> Option<Run> {
        let allowed = GRACE + SLACK * self.fastest.unwrap_or(LONGEST_START / 4.0);
        // A run is never cut short for the budget's sake, or it would be taken for a stuck one.
        let is_too_slow = self.fastest.map_or(self.runs == MOST_STOPS, |it| it >= self.patience);
        if self.runs == MOST_RUNS || is_too_slow {
            return None;
        }
        let run = self.shell.run(Build::Original, input, (self.runs > 0).then_some(allowed)).await;

        // A time-out of unknown length uses up all patience.
        let has_timed_out = run.ending == Ending::TimedOut;
        let taken = run.seconds.unwrap_or(if has_timed_out { f64::INFINITY } else { 0.0 });
        if !has_timed_out {
            self.fastest = Some(self.fastest.unwrap_or(taken).min(taken));
        }
        if self.runs > 0 {
            // A busy machine makes runs of the same work differ, so twice the fastest is free.
            let start = (2.0 * self.fastest.unwrap_or(0.0)).min(LONGEST_START);
            self.patience -= (taken - start).max(0.0);
        }
        self.runs += 1;
        Some(run)
    }
}
