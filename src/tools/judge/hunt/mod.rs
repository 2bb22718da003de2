//! The hunt for the smallest input that breaks a solution, as a state machine with no I/O.
//!
//! This file is what a caller sees. [`stages`] has the course that a hunt takes:
//!
//! ```text
//! Searching ─ a time-out ──────> Timing ─ growth explains it ──────────────────> Over
//!     │                            │ it doesn't
//!     └────── any other failure ───┴──> Shrinking ─> Confirming, for a time-out ─> Over
//! ```

mod clock;
mod schedule;
mod shrink;
mod stages;
mod sweep;
mod terms;

use super::check::CheckOptions;
use super::prepare::prepare;
use super::referee::{Failure, Referee, hold_to_limit};
use super::run::Run;
use crate::registry::Problem;
use crate::text::error::InputError;
use crate::tools::generate::Blueprints;
use crate::tools::solve::solve;
pub use clock::Clock;
pub use schedule::Schedule;
use stages::Stage;
pub use terms::{HuntOptions, HuntResult, Phase, Progress};

/// A hunt in progress. Run the solution on [`Hunt::input`] and [`Hunt::record`] the run, until
/// there is no input left or you have had enough.
///
/// ```
/// use workings::{Ending, Hunt, HuntOptions, Problem, Run};
///
/// let mut hunt = Hunt::new(Problem::Permutation, &HuntOptions::default());
/// while hunt.input().is_some() {
///     hunt.record(Run::new(Ending::Finished, "1 2 3\n"));
/// }
/// assert!(hunt.result().failure.is_some());
/// ```
pub struct Hunt {
    options: HuntOptions,
    referee: Referee,
    schedule: Schedule,
    /// Only a hunt that knows its time limit has one.
    clock: Option<Clock>,
    stage: Stage,
    /// Cases to time if the failing input's own times show no growth.
    steadier: Option<Blueprints>,
    pending: Option<Candidate>,
    /// Kept up to date, except that [`Hunt::result`] fills in `stopped` and `forgiven`.
    result: HuntResult,
}

/// An input to run.
struct Candidate {
    text: String,
    /// Missing for an input that came as text.
    cases: Option<Blueprints>,
}

impl From<Blueprints> for Candidate {
    fn from(cases: Blueprints) -> Self {
        Self { text: cases.text(), cases: Some(cases) }
    }
}

impl Hunt {
    /// Starts a hunt.
    pub fn new(problem: Problem, options: &HuntOptions) -> Self {
        let mut hunt = Self::idle(problem, options);
        hunt.advance();
        hunt
    }

    /// Starts a hunt that tries `input`, as a judge would write it, before its own inputs. An input
    /// past the contest limits is judged but not shrunk. Fails if `input` has no answer.
    pub fn starting_from(
        problem: Problem,
        input: &str,
        options: &HuntOptions,
    ) -> Result<Self, InputError> {
        solve(problem, input)?;
        let pending = Some(Candidate { text: prepare(problem, input).input, cases: None });
        Ok(Self { pending, ..Self::idle(problem, options) })
    }

    /// Starts from a test that has failed twice.
    pub(super) fn after(
        failure: Failure,
        steadier: Option<Blueprints>,
        referee: Referee,
        seed: u32,
        clock: Clock,
    ) -> Self {
        let options = HuntOptions { seed, runs: 0, ..HuntOptions::default() };
        let mut hunt = Self { clock: Some(clock), ..Self::idle(referee.problem, &options) };
        (hunt.referee, hunt.steadier) = (referee, steadier);
        hunt.start_from(failure, None);
        hunt.advance();
        hunt
    }

    fn idle(problem: Problem, options: &HuntOptions) -> Self {
        Self {
            options: options.clone(),
            schedule: Schedule::new(problem, options.seed, options.runs),
            referee: Referee::new(problem, &CheckOptions { any_reading: options.any_reading }),
            clock: options.time_limit.map(Clock::new),
            stage: Stage::Searching,
            steadier: None,
            pending: None,
            result: HuntResult { seed: options.seed, ..HuntResult::default() },
        }
    }

    /// The input to run the solution on, or `None` when the hunt is over. An input that has failed
    /// comes again.
    pub fn input(&self) -> Option<&str> {
        self.pending.as_ref().map(|candidate| candidate.text.as_str())
    }

    /// The seconds to allow the next run, if the hunt has a time limit. After a failure this is
    /// often less than that limit, but no verdict rests on a shorter limit alone.
    pub fn time_limit(&self) -> Option<f64> {
        self.clock.as_ref().map(|clock| self.limit_in_stage(clock))
    }

    /// Takes the run on [`Hunt::input`]. Returns whether that input is the new best failure.
    pub fn record(&mut self, mut run: Run) -> bool {
        let Some(candidate) = self.pending.take() else { return false };
        if let Some(limit) = self.time_limit() {
            hold_to_limit(&mut run, limit);
        }
        self.result.runs += 1;
        if let Some(clock) = &mut self.clock {
            clock.note(&run);
        }
        self.charge(&run);
        let seconds = run.seconds.unwrap_or(0.0);
        let ruling = self.referee.rule(&candidate.text, run);
        let is_best = self.apply_ruling(ruling, candidate, seconds);
        self.advance();
        is_best
    }

    /// How far the hunt has come.
    pub fn progress(&self) -> Progress {
        let phase = match (&self.stage, &self.result.failure) {
            (Stage::Timing(_), _) => Phase::Timing,
            (_, Some(_)) => Phase::Shrinking,
            (_, None) => Phase::Searching,
        };
        Progress { phase, runs: self.result.runs }
    }

    /// The result so far.
    pub fn result(&self) -> HuntResult {
        let (stopped, forgiven) = (self.pending.is_some(), self.referee.forgiven);
        HuntResult { stopped, forgiven, ..self.result.clone() }
    }
}
