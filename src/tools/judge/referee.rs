//! Decides when a failure is believed. Hunts and scores both follow this one policy.
//!
//! | First run | Second run | Ruling |
//! |---|---|---|
//! | out of time or memory | passes | forgiven, since the machine may have been busy |
//! | out of time or memory | the same | failed |
//! | out of time or memory | wrong or crashed | counts as a new first run |
//! | wrong or crashed | passes | failed as unsteady |
//! | wrong or crashed | fails | failed |

use std::cell::Cell;
use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::check::check;
use super::clock::Clock;
use super::growth::Growth;
use super::run::{Ending, Run};
use super::shell::{Build, Shell};
use super::verdict::{Judgement, Verdict};
use crate::rules::reasons;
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
        self.judgement.reason == Some(UNSTEADY)
    }

    fn into_unsteady(mut self) -> Self {
        let Judgement { reason, message, tie, .. } = &mut self.judgement;
        *reason = Some(UNSTEADY);
        *message = format!(
            "The program is unsteady: it failed on this input, then passed on it. Look for a \
             variable that is never set, an index out of range, or chance. When it failed: {}",
            tie.take().as_ref().unwrap_or(message)
        );
        self
    }
}

/// What came of an input.
pub enum Ruling {
    /// In so many seconds, if the runner says.
    Passed(Option<f64>),
    Failed(Box<Failure>),
    Unjudgeable(Run),
}

pub struct Referee {
    pub shell: Rc<Shell>,
    pub clock: Cell<Clock>,
    /// How many runs ran out of time or memory on an input that then passed.
    pub forgiven: Cell<usize>,
}

impl Referee {
    pub fn new(shell: Rc<Shell>) -> Self {
        Self { clock: Cell::new(Clock::new(shell.time_limit)), shell, forgiven: Cell::new(0) }
    }

    /// Rules on `input`, which has an answer, under the whole time limit.
    pub async fn rule(&self, input: &str) -> Ruling {
        match self.run_once(input, None).await {
            Ruling::Failed(first) => self.repeat(first, None).await,
            ruling => ruling,
        }
    }

    /// Repeats only a mistake, so a failure that ran short of time or memory is not to be believed.
    pub async fn rule_on_mistakes(&self, input: &str, short_limit: Option<f64>) -> Ruling {
        match self.run_once(input, short_limit).await {
            Ruling::Failed(first) if !first.run.ran_short() => {
                self.repeat(first, short_limit).await
            }
            ruling => ruling,
        }
    }

    /// Runs the input of a `first` failure again.
    pub async fn repeat(&self, mut first: Box<Failure>, short_limit: Option<f64>) -> Ruling {
        loop {
            match (first.run.ran_short(), self.run_once(&first.input, short_limit).await) {
                (true, Ruling::Failed(second)) if !second.run.ran_short() => first = second,
                (true, passed @ Ruling::Passed(_)) => {
                    self.forgiven.update(|count| count + 1);
                    return passed;
                }
                (false, Ruling::Passed(_)) => return Ruling::Failed(first.into_unsteady().into()),
                (_, Ruling::Failed(_)) => return Ruling::Failed(first),
                (_, unjudgeable) => return unjudgeable,
            }
        }
    }

    /// A failure that this gives is not yet to be believed.
    pub async fn run_once(&self, input: &str, short_limit: Option<f64>) -> Ruling {
        const VALID: &str = "only inputs with an answer are run";
        let Shell { problem, options, .. } = &*self.shell;
        let run = self.shell.run(Build::Original, input, short_limit).await;
        self.clock.update(|clock| clock.after(&run));
        let stopped = |verdict, reason, message: &str| {
            Judgement::new(verdict, Some(reason), run.message.as_deref().unwrap_or(message).into())
        };
        let error = |reason, message| stopped(Verdict::RuntimeError, reason, message);
        let judgement = match run.ending {
            Ending::Finished => check(*problem, input, &run.output, options).expect(VALID),
            Ending::TimedOut => stopped(Verdict::TimeLimit, TIMEOUT, "The program took too long."),
            Ending::Crashed => error(CRASH, "The program crashed."),
            Ending::Flooded => error(FLOODED, "The program printed too much."),
            Ending::OutOfMemory => error(OUT_OF_MEMORY, "The program ran out of memory."),
            Ending::Unjudgeable => return Ruling::Unjudgeable(run),
        };
        if judgement.verdict == Verdict::Accepted {
            return Ruling::Passed(run.seconds);
        }
        let (expected, output) = (solve(*problem, input).expect(VALID), run.output.clone());
        let input = input.into();
        Ruling::Failed(Box::new(Failure { input, expected, output, judgement, run, growth: None }))
    }
}
