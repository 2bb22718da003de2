//! What each stage of a hunt runs, what it makes of a run, and which stage comes after it.

use std::mem::replace;

use super::shrink::Shrinker;
use super::sweep::Sweep;
use super::{Candidate, Clock, Hunt};
use crate::tools::generate::Blueprints;
use crate::tools::judge::referee::{Failure, Ruling};
use crate::tools::judge::run::{Ending, Run};

/// A smaller input may take this many times as long as the failure that it comes from.
const SLOWER_WHEN_SHRUNK: f64 = 2.0;

pub enum Stage {
    /// Tries the schedule's inputs, from small to large, until a failure repeats.
    Searching,
    /// Tells a slow solution from a stuck one. A slow one is not shrunk, since how its time grows
    /// explains more than a smaller input would.
    Timing(Sweep),
    /// Looks for a smaller input that fails in the same way.
    Shrinking(Shrinking),
    /// Gives the smallest time-out the full limit, because the shrinking gave it only a short one.
    Confirming,
    Over,
}

pub struct Shrinking {
    shrinker: Shrinker,
    runs_left: usize,
    time_outs_left: usize,
    /// Only runs that hit a limit, or that shrink a time-out, use this up.
    seconds_left: f64,
    /// The smallest time-out so far, if it has been seen only under a short limit.
    unconfirmed: Option<String>,
}

impl Shrinking {
    fn has_time_left(&self) -> bool {
        self.time_outs_left > 0 && self.seconds_left > 0.0
    }

    fn can_go_on(&self) -> bool {
        self.runs_left > 0 && self.has_time_left()
    }
}

impl Hunt {
    /// The seconds to allow the next run.
    pub(super) fn limit_in_stage(&self, clock: &Clock) -> f64 {
        match (&self.stage, &self.result.failure) {
            (Stage::Timing(sweep), _) => sweep.time_limit(clock),
            // Growth has been ruled out, so a smaller input ends at once unless it is stuck too.
            (Stage::Shrinking(_), Some(best)) if best.is_time_out() => clock.short_limit(0.0),
            (Stage::Shrinking(_), Some(Failure { run: Run { seconds: Some(best), .. }, .. })) => {
                clock.short_limit(SLOWER_WHEN_SHRUNK * best)
            }
            _ => clock.limit,
        }
    }

    /// Counts `run` against the stage's budget of runs and seconds.
    pub(super) fn charge(&mut self, run: &Run) {
        let seconds = self.clock.as_ref().map_or(0.0, |clock| clock.cost(run));
        match &mut self.stage {
            Stage::Timing(sweep) => sweep.seconds_left -= seconds,
            Stage::Shrinking(shrinking) => {
                shrinking.runs_left -= 1;
                shrinking.time_outs_left -= usize::from(run.ending == Ending::TimedOut);
                if run.ran_short() || self.result.failure.as_ref().is_some_and(Failure::is_time_out)
                {
                    shrinking.seconds_left -= seconds;
                }
            }
            _ => {}
        }
    }

    /// Acts on the ruling on a run that took `seconds`. Returns whether there is a new best failure.
    pub(super) fn apply_ruling(
        &mut self,
        ruling: Ruling,
        candidate: Candidate,
        seconds: f64,
    ) -> bool {
        match (ruling, &mut self.stage) {
            (Ruling::Doubtful, _) => return self.handle_first_failure(candidate),
            (Ruling::Failed(failure), stage) => {
                match (stage, candidate.cases) {
                    (Stage::Shrinking(shrinking), Some(cases)) if !failure.is_unsteady() => {
                        shrinking.shrinker.accept(cases);
                        self.result.failure = Some(*failure);
                    }
                    (_, cases) => self.start_from(*failure, cases),
                }
                return true;
            }
            (Ruling::Passed, Stage::Timing(sweep)) => sweep.passed(seconds),
            // It timed out only under the short limit, so the larger failure is kept.
            (Ruling::Passed, Stage::Confirming) => self.result.out_of_patience = true,
            (Ruling::Unjudgeable(run), Stage::Searching) => {
                (self.result.unjudgeable, self.stage) = (Some(run), Stage::Over);
            }
            // A failure that has repeated stands, even if smaller inputs can't be judged.
            (Ruling::Passed | Ruling::Unjudgeable(_), _) => {}
        }
        false
    }

    /// Has `candidate` run again after its first failure, unless the stage can do without that.
    /// Returns whether it is the new best failure.
    fn handle_first_failure(&mut self, candidate: Candidate) -> bool {
        let suspect = self.referee.suspect.take().expect("a doubtful run leaves a suspect");
        let is_like_best = self.result.failure.as_ref().is_some_and(|best| best.is_like(&suspect));
        match &mut self.stage {
            Stage::Timing(sweep) if suspect.run.ran_short() => {
                sweep.cut_off(suspect.run.seconds.unwrap_or(0.0));
            }
            // A different kind of failure may be another bug, so the shrinking doesn't follow it.
            Stage::Shrinking(_) | Stage::Confirming if !is_like_best => {}
            // A time-out is slow to repeat, so only the smallest is, when the shrinking is over.
            Stage::Shrinking(shrinking) if suspect.is_time_out() && self.clock.is_some() => {
                shrinking.shrinker.accept(candidate.cases.expect("a shrinker makes blueprints"));
                shrinking.unconfirmed = Some(candidate.text);
            }
            Stage::Shrinking(shrinking) if !shrinking.can_go_on() => {}
            // The run under the short limit was the first, so this one is the repeat.
            Stage::Confirming => {
                self.result.failure = Some(*suspect);
                return true;
            }
            _ => (self.referee.suspect, self.pending) = (Some(suspect), Some(candidate)),
        }
        false
    }

    /// Makes a new kind of failure the best, and starts the stage that suits it.
    pub(super) fn start_from(&mut self, failure: Failure, cases: Option<Blueprints>) {
        let (problem, failure) = (self.referee.problem, self.result.failure.insert(failure));
        self.stage = Stage::Over;
        // With an unsteady program, a pass says nothing about an input, so shrinking can't work.
        if failure.is_unsteady() || self.options.shrink_runs == 0 {
            return;
        }
        let Some(cases) = cases.or_else(|| Blueprints::read(problem, &failure.input)) else {
            return;
        };
        let clock = self.clock.as_ref().filter(|_| failure.is_time_out());
        match clock.and_then(|clock| Sweep::below(&cases, problem, clock)) {
            Some(sweep) => self.stage = Stage::Timing(sweep),
            None => self.start_shrinking(cases),
        }
    }

    fn start_shrinking(&mut self, cases: Blueprints) {
        self.stage = Stage::Shrinking(Shrinking {
            shrinker: Shrinker::new(cases, &mut self.schedule),
            runs_left: self.options.shrink_runs,
            time_outs_left: self.options.shrink_timeouts,
            seconds_left: self.clock.as_ref().map_or(f64::INFINITY, Clock::shrinking_share),
            unconfirmed: None,
        });
    }

    /// Finds the next input, going on to later stages as earlier ones run out of inputs.
    pub(super) fn advance(&mut self) {
        while self.pending.is_none() && !matches!(self.stage, Stage::Over) {
            match self.next_in_stage() {
                Some(cases) => self.pending = Some(cases.into()),
                None => self.end_stage(),
            }
        }
    }

    fn next_in_stage(&mut self) -> Option<Blueprints> {
        let clock = self.clock.as_ref();
        match &mut self.stage {
            Stage::Searching => self.schedule.next(clock.is_some_and(Clock::is_search_slow)),
            Stage::Timing(sweep) => sweep.next(clock?),
            Stage::Shrinking(shrinking) if shrinking.can_go_on() => {
                shrinking.shrinker.next(&mut self.schedule)
            }
            _ => None,
        }
    }

    fn steadier_sweep(&mut self) -> Option<Sweep> {
        Sweep::below(&self.steadier.take()?, self.referee.problem, self.clock.as_ref()?)
    }

    fn end_stage(&mut self) {
        match replace(&mut self.stage, Stage::Over) {
            Stage::Timing(sweep) => {
                let growth = self.clock.as_ref().and_then(|clock| sweep.growth(clock));
                match (growth, &mut self.result.failure) {
                    (Some(growth), Some(failure)) => {
                        failure.judgement.message.clone_from(&growth.sentence);
                        failure.growth = Some(growth);
                    }
                    _ => match self.steadier_sweep() {
                        Some(again) => self.stage = Stage::Timing(again),
                        None => self.start_shrinking(sweep.heavy),
                    },
                }
            }
            Stage::Shrinking(shrinking) => {
                self.result.out_of_patience = !shrinking.has_time_left();
                if let Some(text) = shrinking.unconfirmed {
                    self.pending = Some(Candidate { text, cases: None });
                    self.stage = Stage::Confirming;
                }
            }
            _ => {}
        }
    }
}
