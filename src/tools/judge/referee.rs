//! Decides when a failure is believed. Hunts and scores both follow this one policy.
//!
//! | First run | Second run | Ruling |
//! |---|---|---|
//! | out of time or memory | passes | forgiven, since the machine may have been busy |
//! | out of time or memory | the same | failed |
//! | out of time or memory | wrong or crashed | counts as a new first run |
//! | wrong or crashed | passes | failed as unsteady |
//! | wrong or crashed | fails | failed |

use serde::Serialize;
use tsify::Tsify;

use super::check::{CheckOptions, check};
use super::growth::Growth;
use super::run::{Ending, Run};
use super::verdict::{Judgement, Verdict};
use crate::registry::Problem;
use crate::rules::reasons;
use crate::text::words::seconds;
use crate::tools::solve::solve;

reasons! {
    CRASH = "crash",
    FLOODED = "flooded",
    OUT_OF_MEMORY = "out-of-memory",
    TIMEOUT = "timeout",
    UNSTEADY = "unsteady",
}

/// An input on which the solution fails.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Failure {
    /// Valid, and within the contest limits unless the caller supplied it.
    pub input: String,
    /// What `solve` prints for it.
    pub expected: String,
    /// What the solution printed; only the start of that if it didn't finish.
    pub output: String,
    /// Why that is a failure.
    #[serde(flatten)]
    pub judgement: Judgement,
    /// The run that failed.
    pub run: Run,
    /// How its time grows, if the solution is right on smaller inputs and merely too slow.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub growth: Option<Growth>,
}

impl Failure {
    /// Takes another run that failed in the same way, for its own words and time.
    pub fn set_run(&mut self, run: Run) {
        if let Some(message) = run.message.clone().filter(|_| run.ending != Ending::Finished) {
            self.judgement.message = message;
        }
        (self.output, self.run) = (run.output.clone(), run);
    }

    pub(super) fn is_like(&self, other: &Self) -> bool {
        let kind = |failure: &Self| (failure.judgement.verdict, failure.judgement.reason);
        kind(self) == kind(other)
    }

    pub(super) fn is_time_out(&self) -> bool {
        self.judgement.verdict == Verdict::TimeLimit
    }

    pub(super) fn is_unsteady(&self) -> bool {
        self.judgement.reason == Some(UNSTEADY.code())
    }

    fn into_unsteady(mut self) -> Self {
        let Judgement { reason, message, tie, .. } = &mut self.judgement;
        *reason = Some(UNSTEADY.code());
        *message = format!(
            "The program is unsteady: it failed on this input, then passed on it. Look for a \
             variable that is never set, an index out of range, or chance. When it failed: {}",
            tie.take().as_ref().unwrap_or(message)
        );
        self
    }
}

/// What a run means for its input.
pub enum Ruling {
    Passed,
    /// It failed, and [`Referee::suspect`] says how. The same input has to be run again.
    Doubtful,
    Failed(Box<Failure>),
    Unjudgeable(Run),
}

#[derive(Clone)]
pub struct Referee {
    pub problem: Problem,
    options: CheckOptions,
    /// The failure that waits for its second run.
    pub suspect: Option<Box<Failure>>,
    /// How many runs ran out of time or memory on an input that then passed.
    pub forgiven: usize,
}

impl Referee {
    pub fn new(problem: Problem, options: &CheckOptions) -> Self {
        Self { problem, options: options.clone(), suspect: None, forgiven: 0 }
    }

    /// Rules on a run of `input`, which has an answer.
    pub fn rule(&mut self, input: &str, run: Run) -> Ruling {
        let suspect = self.suspect.take();
        if run.ending == Ending::Unjudgeable {
            return Ruling::Unjudgeable(run);
        }
        match (suspect, self.failure_of(input, run)) {
            (None, None) => Ruling::Passed,
            (Some(first), None) if first.run.ran_short() => {
                self.forgiven += 1;
                Ruling::Passed
            }
            (Some(first), None) => Ruling::Failed(Box::new(first.into_unsteady())),
            (Some(first), Some(second)) if !first.run.ran_short() || second.run.ran_short() => {
                Ruling::Failed(first)
            }
            (_, failure) => {
                self.suspect = failure;
                Ruling::Doubtful
            }
        }
    }

    fn failure_of(&self, input: &str, run: Run) -> Option<Box<Failure>> {
        const VALID: &str = "only inputs with an answer are run";
        let stopped = |verdict, reason, message: &str| {
            Judgement::new(verdict, Some(reason), run.message.as_deref().unwrap_or(message).into())
        };
        let judgement = match run.ending {
            Ending::Finished => {
                check(self.problem, input, &run.output, &self.options).expect(VALID)
            }
            Ending::TimedOut => stopped(Verdict::TimeLimit, TIMEOUT, "The program took too long."),
            Ending::Flooded => {
                stopped(Verdict::RuntimeError, FLOODED, "The program printed too much.")
            }
            Ending::OutOfMemory => {
                stopped(Verdict::RuntimeError, OUT_OF_MEMORY, "The program ran out of memory.")
            }
            _ => stopped(Verdict::RuntimeError, CRASH, "The program crashed."),
        };
        (judgement.verdict != Verdict::Accepted).then(|| {
            let (expected, output) = (solve(self.problem, input).expect(VALID), run.output.clone());
            Box::new(Failure {
                input: input.into(),
                expected,
                output,
                judgement,
                run,
                growth: None,
            })
        })
    }
}

/// Applies a time limit to a run. Not every runner can stop a program in time, so a run that
/// finished late has timed out too.
pub fn hold_to_limit(run: &mut Run, limit: f64) {
    if run.ending == Ending::Finished && run.seconds.is_some_and(|taken| taken > limit) {
        run.ending = Ending::TimedOut;
        run.message = Some(format!("The program took more than {}.", seconds(limit)));
    }
    if run.ending == Ending::TimedOut {
        run.seconds.get_or_insert(limit);
    }
}
