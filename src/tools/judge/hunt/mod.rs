//! The hunt for the smallest input that breaks a solution, as a state machine with no I/O.
//!
//! It searches until a failure repeats, then shrinks that failure. A time-out under a known limit
//! is first timed on lighter inputs, and is shrunk only if growth doesn't explain it.

mod clock;
mod ladder;
mod schedule;
mod shrink;
mod terms;

use std::mem::replace;

use super::check::CheckOptions;
use super::referee::{Failure, Referee, Ruling, hold_to_limit};
use super::run::{Ending, Outcome, Run};
use crate::registry::Problem;
use crate::text::error::InputError;
use crate::tools::generate::Blueprints;
use crate::tools::solve::solve;
pub use clock::Clock;
use ladder::Ladder;
use schedule::Schedule;
use shrink::Shrinker;
pub use terms::{HuntOptions, HuntResult, Phase, Progress};

/// A hunt in progress. Run the solution on [`Hunt::input`] and [`Hunt::record`] the run, until
/// there is no input left or you have had enough. [`hunt`] is that loop.
pub struct Hunt {
    /// `shrink_runs` and `shrink_timeouts` count down as they are spent.
    options: HuntOptions,
    referee: Referee,
    schedule: Schedule,
    /// Only a hunt that knows its time limit has one.
    clock: Option<Clock>,
    stage: Stage,
    pending: Option<Candidate>,
    /// The smallest time-out that has been seen only under a short limit.
    unconfirmed: Option<String>,
    /// Kept up to date, except that [`Hunt::result`] fills in `stopped` and `forgiven`.
    result: HuntResult,
}

enum Stage {
    Searching,
    /// Timing lighter versions of these cases.
    Timing(Ladder, Blueprints),
    Shrinking(Shrinker),
    /// Running the unconfirmed time-out under the full limit.
    Confirming,
    Over,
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
        let check_options = CheckOptions { any_reading: options.any_reading };
        let mut hunt = Self::idle(Referee::new(problem, &check_options), options);
        hunt.advance();
        hunt
    }

    /// Starts a hunt that tries `input` before its own inputs. An input past the contest limits is
    /// judged but not shrunk. Fails if `input` has no answer.
    pub fn starting_from(
        problem: Problem,
        input: &str,
        options: &HuntOptions,
    ) -> Result<Self, InputError> {
        solve(problem, input)?;
        let check_options = CheckOptions { any_reading: options.any_reading };
        let pending = Some(Candidate { text: input.into(), cases: None });
        Ok(Self { pending, ..Self::idle(Referee::new(problem, &check_options), options) })
    }

    /// Starts from a failure that has already repeated.
    pub(super) fn after(failure: Failure, referee: Referee, seed: u32, clock: Clock) -> Self {
        let options = HuntOptions { seed, runs: 0, ..HuntOptions::default() };
        let mut hunt = Self { clock: Some(clock), ..Self::idle(referee, &options) };
        hunt.start_from(failure, None);
        hunt.advance();
        hunt
    }

    fn idle(referee: Referee, options: &HuntOptions) -> Self {
        Self {
            options: options.clone(),
            schedule: Schedule::new(referee.problem, options.seed, options.runs),
            referee,
            clock: None,
            stage: Stage::Searching,
            pending: None,
            unconfirmed: None,
            result: HuntResult {
                seed: options.seed,
                runs: 0,
                stopped: false,
                failure: None,
                unjudgeable: None,
                forgiven: 0,
                out_of_patience: false,
            },
        }
    }

    /// Tells the hunt how many seconds a run may take. With that and each run's `seconds`, it tells
    /// a slow solution from a stuck one, and keeps its waiting short.
    #[must_use]
    pub fn with_time_limit(mut self, seconds: f64) -> Self {
        self.clock.get_or_insert(Clock::new(seconds)).limit = seconds;
        self
    }

    /// The input to run the solution on, or `None` when the hunt is over. An input that has failed
    /// comes again.
    pub fn input(&self) -> Option<&str> {
        self.pending.as_ref().map(|candidate| candidate.text.as_str())
    }

    /// The seconds to allow the next run, if the hunt has a time limit. After a failure this is
    /// often less than that limit, but no verdict rests on a shorter limit alone.
    pub fn time_limit(&self) -> Option<f64> {
        let clock = self.clock.as_ref()?;
        Some(match (&self.stage, &self.result.failure) {
            (Stage::Timing(ladder, _), _) => {
                clock.short_limit((10.0 * ladder.last_seconds()).min(clock.patience))
            }
            (Stage::Shrinking(_), Some(best)) if best.is_time_out() => clock.short_limit(0.0),
            (Stage::Shrinking(_), Some(best)) => {
                clock.short_limit(best.run.seconds.map_or(clock.limit, |seconds| 2.0 * seconds))
            }
            _ => clock.limit,
        })
    }

    /// [`Hunt::record`] for a run of which only the outcome is known.
    pub fn report(&mut self, outcome: Outcome) -> bool {
        self.record(outcome.into())
    }

    /// Takes the run on [`Hunt::input`]. Returns whether that input is the new best failure.
    pub fn record(&mut self, mut run: Run) -> bool {
        let Some(candidate) = self.pending.take() else { return false };
        if let Some(limit) = self.time_limit() {
            hold_to_limit(&mut run, limit);
        }
        self.pay_for(&run);
        let seconds = run.seconds;
        let ruling = self.referee.rule(&candidate.text, run);
        let is_best = matches!(ruling, Ruling::Failed(_));
        match ruling {
            Ruling::Passed => match &mut self.stage {
                Stage::Timing(ladder, _) => ladder.passed(seconds.unwrap_or(0.0)),
                // The short limit misled the shrinking, so the larger failure has to stand.
                Stage::Confirming => self.result.out_of_patience = true,
                _ => {}
            },
            Ruling::Doubtful => return self.consider_suspect(candidate),
            Ruling::Failed(failure) => self.accept(*failure, candidate.cases),
            Ruling::Unjudgeable(run) => {
                // A failure that has repeated stands, whatever happens on smaller inputs.
                if self.result.failure.is_none() {
                    (self.result.unjudgeable, self.stage) = (Some(run), Stage::Over);
                }
            }
        }
        self.advance();
        is_best
    }

    /// How far the hunt has come.
    pub fn progress(&self) -> Progress {
        let phase = if self.result.failure.is_some() { Phase::Shrinking } else { Phase::Searching };
        Progress { phase, runs: self.result.runs, timing: matches!(self.stage, Stage::Timing(..)) }
    }

    /// The result so far.
    pub fn result(&self) -> HuntResult {
        let (stopped, forgiven) = (self.pending.is_some(), self.referee.forgiven);
        HuntResult { stopped, forgiven, ..self.result.clone() }
    }

    /// Charges the run to the budgets of runs and of time.
    fn pay_for(&mut self, run: &Run) {
        let (timed_out, seconds) = (run.ending == Ending::TimedOut, run.seconds.unwrap_or(0.0));
        self.result.runs += 1;
        if let Stage::Shrinking(_) = self.stage {
            self.options.shrink_runs -= 1;
            self.options.shrink_timeouts -= usize::from(timed_out);
        }
        let Some(clock) = &mut self.clock else { return };
        clock.note(seconds, run.ending == Ending::Finished);
        if run.ran_short() || self.result.failure.as_ref().is_some_and(Failure::is_time_out) {
            // The time to start is not counted. Otherwise a program that starts slowly would use up
            // its patience after a few runs.
            clock.patience -= seconds - if timed_out { 0.0 } else { clock.startup().min(seconds) };
        }
    }

    /// Has a first failure on `candidate` run again, unless the stage can do without that. Returns
    /// whether it is the new best failure.
    fn consider_suspect(&mut self, candidate: Candidate) -> bool {
        let suspect = self.referee.suspect.take().expect("a doubtful run leaves a suspect");
        let is_like_best = self.result.failure.as_ref().is_some_and(|best| best.is_like(&suspect));
        let can_go_on = self.can_shrink();
        match &mut self.stage {
            Stage::Timing(ladder, _) if suspect.run.ran_short() => {
                ladder.cut_off(suspect.run.seconds.unwrap_or(0.0));
            }
            // Only the last of these is run again, since each time-out takes so long.
            Stage::Shrinking(shrinker)
                if is_like_best && suspect.is_time_out() && self.clock.is_some() =>
            {
                shrinker.accept(candidate.cases.expect("a shrinker makes blueprints"));
                self.unconfirmed = Some(candidate.text);
            }
            Stage::Shrinking(_) if !is_like_best || !can_go_on => {}
            Stage::Confirming if is_like_best => {
                (self.result.failure, self.stage) = (Some(*suspect), Stage::Over);
                return true;
            }
            Stage::Confirming => {}
            _ => (self.referee.suspect, self.pending) = (Some(suspect), Some(candidate)),
        }
        if self.pending.is_none() {
            self.advance();
        }
        false
    }

    /// Makes a failure that has repeated the best.
    fn accept(&mut self, failure: Failure, cases: Option<Blueprints>) {
        match (&mut self.stage, cases) {
            (Stage::Shrinking(shrinker), Some(cases)) if !failure.is_unsteady() => {
                shrinker.accept(cases);
                self.result.failure = Some(failure);
            }
            (_, cases) => self.start_from(failure, cases),
        }
    }

    /// Chooses the stage that follows a new kind of failure.
    fn start_from(&mut self, failure: Failure, cases: Option<Blueprints>) {
        // With an unsteady program, a pass says nothing about an input, so shrinking can't work.
        let is_final = failure.is_unsteady() || self.options.shrink_runs == 0;
        let (problem, is_time_out) = (self.referee.problem, failure.is_time_out());
        let input = &self.result.failure.insert(failure).input;
        self.stage = Stage::Over;
        if is_final {
            return;
        }
        let Some(cases) = cases.or_else(|| Blueprints::read(problem, input)) else { return };
        if is_time_out
            && let (Some(clock), Some(scale)) = (&mut self.clock, &problem.facts().recipes.scale)
            && let Some(ladder) = Ladder::below(&cases, scale, clock.limit)
        {
            clock.start_stage(0.0);
            self.stage = Stage::Timing(ladder, cases);
        } else {
            self.start_shrinking(cases);
        }
    }

    fn start_shrinking(&mut self, cases: Blueprints) {
        if let Some(clock) = &mut self.clock {
            clock.start_stage(clock.limit);
        }
        self.stage = Stage::Shrinking(Shrinker::new(cases, &mut self.schedule));
    }

    fn has_patience(&self) -> bool {
        self.options.shrink_timeouts > 0 && self.clock.as_ref().is_none_or(|it| it.patience > 0.0)
    }

    fn can_shrink(&self) -> bool {
        self.options.shrink_runs > 0 && self.has_patience()
    }

    /// Finds the next input, going on to later stages as earlier ones run out of inputs.
    fn advance(&mut self) {
        while self.pending.is_none() && !matches!(self.stage, Stage::Over) {
            self.pending = self.next_in_stage().map(Candidate::from);
            if self.pending.is_none() {
                self.end_stage();
            }
        }
    }

    fn next_in_stage(&mut self) -> Option<Blueprints> {
        let can_shrink = self.can_shrink();
        match (&mut self.stage, &self.clock) {
            (Stage::Searching, clock) => {
                self.schedule.next(clock.as_ref().is_some_and(Clock::is_search_slow))
            }
            (Stage::Timing(ladder, heavy), Some(clock)) => {
                ladder.next(heavy, clock.patience.min(clock.limit))
            }
            (Stage::Shrinking(shrinker), _) if can_shrink => shrinker.next(&mut self.schedule),
            _ => None,
        }
    }

    fn end_stage(&mut self) {
        match replace(&mut self.stage, Stage::Over) {
            Stage::Timing(ladder, cases) => {
                let startup = self.clock.as_ref().map_or(0.0, Clock::startup);
                match (ladder.measured.into_growth(startup), &mut self.result.failure) {
                    (Some(growth), Some(failure)) => {
                        failure.judgement.message.clone_from(&growth.sentence);
                        failure.growth = Some(growth);
                    }
                    _ => self.start_shrinking(cases),
                }
            }
            Stage::Shrinking(_) => {
                self.result.out_of_patience = !self.has_patience();
                if let Some(text) = self.unconfirmed.take() {
                    self.pending = Some(Candidate { text, cases: None });
                    self.stage = Stage::Confirming;
                }
            }
            _ => {}
        }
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
