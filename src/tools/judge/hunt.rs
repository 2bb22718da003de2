//! The hunt for the smallest input that breaks a solution, as a state machine with no I/O.

use serde::Serialize;
use tsify::Tsify;

use super::check::{CheckOptions, check};
use super::schedule::Schedule;
use super::shrink::Shrinker;
use super::verdict::{Judgement, Verdict};
use crate::registry::Problem;
use crate::tools::generate::Draft;
use crate::tools::solve::solve;

/// How far a hunt goes.
#[derive(Clone, Debug)]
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
}

impl Default for HuntOptions {
    fn default() -> Self {
        Self {
            seed: 1,
            runs: 1000,
            shrink_runs: 2000,
            shrink_timeouts: usize::MAX,
            any_reading: false,
        }
    }
}

/// How one run of a solution ended.
#[derive(Clone, Debug)]
pub enum Outcome {
    /// It finished and printed this.
    Output(String),
    /// It crashed, as this says.
    RuntimeError(String),
    /// It was stopped for taking too long, as this says.
    TimeLimit(String),
}

/// What a hunt is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// Nothing has failed yet.
    Searching,
    /// Something has, and smaller inputs are being tried.
    Shrinking,
}

/// How far a hunt has come.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[non_exhaustive]
pub struct Progress {
    /// What it is doing.
    pub phase: Phase,
    /// The runs so far, in both phases.
    pub runs: usize,
}

/// An input on which the solution fails.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Failure {
    /// Valid and within the contest limits.
    pub input: String,
    /// What `solve` prints for it.
    pub expected: String,
    /// What the solution printed; empty if it didn't finish.
    pub output: String,
    /// Why that is a failure.
    #[serde(flatten)]
    pub judgement: Judgement,
}

/// What a hunt found. No failure is no proof: it says only that `runs` inputs passed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct HuntResult {
    /// The seed that repeats it.
    pub seed: u32,
    /// How often the solution ran, in both phases.
    pub runs: usize,
    /// Whether it was stopped before its end.
    pub stopped: bool,
    /// The smallest failure found.
    pub failure: Option<Failure>,
}

/// A hunt in progress. Run the solution on [`Hunt::input`] and [`Hunt::report`] how it went, until
/// there is no input left or you have had enough. [`hunt`] is that loop.
pub struct Hunt {
    problem: Problem,
    options: HuntOptions,
    schedule: Schedule,
    pending: Option<(Draft, String)>,
    shrinking: Option<(Shrinker, Failure)>,
    runs: usize,
}

impl Hunt {
    /// Starts a hunt.
    pub fn new(problem: Problem, options: &HuntOptions) -> Self {
        let schedule = Schedule::new(problem, options.seed, options.runs);
        let options = options.clone();
        let mut hunt = Self { problem, options, schedule, pending: None, shrinking: None, runs: 0 };
        hunt.advance();
        hunt
    }

    /// The input to run the solution on, or `None` when the hunt is over.
    pub fn input(&self) -> Option<&str> {
        self.pending.as_ref().map(|(_, text)| text.as_str())
    }

    /// Takes the outcome for [`Hunt::input`]. Returns whether it is the new best failure.
    pub fn report(&mut self, outcome: Outcome) -> bool {
        let Some((draft, input)) = self.pending.take() else { return false };
        self.runs += 1;
        if self.shrinking.is_some() {
            self.options.shrink_runs -= 1;
            self.options.shrink_timeouts -= usize::from(matches!(outcome, Outcome::TimeLimit(_)));
        }
        let kind = |failure: &Failure| (failure.judgement.verdict, failure.judgement.reason);
        let is_best = match (self.failure_of(input, outcome), &mut self.shrinking) {
            (Some(failure), None) => {
                self.shrinking = Some((Shrinker::new(draft, &mut self.schedule), failure));
                true
            }
            (Some(failure), Some((shrinker, best))) if kind(&failure) == kind(best) => {
                shrinker.accept(draft);
                *best = failure;
                true
            }
            _ => false,
        };
        self.advance();
        is_best
    }

    /// How far the hunt has come.
    pub fn progress(&self) -> Progress {
        let phase = if self.shrinking.is_some() { Phase::Shrinking } else { Phase::Searching };
        Progress { phase, runs: self.runs }
    }

    /// The result so far.
    pub fn result(&self) -> HuntResult {
        HuntResult {
            seed: self.options.seed,
            runs: self.runs,
            stopped: self.pending.is_some(),
            failure: self.shrinking.as_ref().map(|(_, failure)| failure.clone()),
        }
    }

    fn advance(&mut self) {
        let has_budget = self.options.shrink_runs > 0 && self.options.shrink_timeouts > 0;
        self.pending = match &mut self.shrinking {
            Some((shrinker, _)) if has_budget => shrinker.next(&mut self.schedule),
            Some(_) => None,
            None => self.schedule.next().map(|draft| {
                let text = draft.text();
                (draft, text)
            }),
        };
    }

    fn failure_of(&self, input: String, outcome: Outcome) -> Option<Failure> {
        const VALID: &str = "a hunt's inputs have answers";
        let unfinished = |verdict, reason, message| {
            (String::new(), Judgement::new(verdict, Some(reason), message))
        };
        let (output, judgement) = match outcome {
            Outcome::Output(output) => {
                let options = CheckOptions { any_reading: self.options.any_reading };
                let judgement = check(self.problem, &input, &output, &options).expect(VALID);
                (output, judgement)
            }
            Outcome::RuntimeError(message) => unfinished(Verdict::RuntimeError, "crash", message),
            Outcome::TimeLimit(message) => unfinished(Verdict::TimeLimit, "timeout", message),
        };
        (judgement.verdict != Verdict::Accepted).then(|| {
            let expected = solve(self.problem, &input).expect(VALID);
            Failure { input, expected, output, judgement }
        })
    }
}

/// Runs `solution` on inputs from small to large, and shrinks the first that it fails on.
///
/// ```
/// use workings::{HuntOptions, Outcome, Problem, hunt};
///
/// let always_sorted = |_: &str| Outcome::Output("1 2 3\n".into());
/// let result = hunt(Problem::Permutation, always_sorted, &HuntOptions::default());
/// assert!(result.failure.is_some());
/// ```
pub fn hunt(
    problem: Problem,
    mut solution: impl FnMut(&str) -> Outcome,
    options: &HuntOptions,
) -> HuntResult {
    let mut hunt = Hunt::new(problem, options);
    while let Some(input) = hunt.input() {
        let outcome = solution(input);
        hunt.report(outcome);
    }
    hunt.result()
}
