//! From a verdict to its explanation. Every shell drives this one pipeline.
//!
//! ```text
//! failure ─▶ diagnosis ─▶ likely changes ─▶ checked run ─▶ other changes ─▶ one account
//! ```
//!
//! Each stage adds to the evidence, and the [`account`] weighs all of it, since a later stage can
//! overrule an earlier one.

mod account;
mod stages;

use std::rc::Rc;

use serde::Deserialize;

use super::mend::{Language, Subject};
use super::referee::Failure;
use super::run::Run;
use super::shell::{Reply, Request, Shell, Task};
use crate::registry::Problem;
use crate::text::error::InputError;
use crate::tools::solve::solve;
pub use account::{Account, Remark, Stage};
use stages::Pipeline;

/// What to find out.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase", rename_all_fields = "camelCase")]
pub enum Goal {
    /// Only what the outputs look like.
    Diagnosis,
    /// Only a change that mends the source.
    Change,
    /// All that can be told of the failure that this run ended in.
    Everything {
        /// The run on the failing input.
        run: Run,
        /// Whether the program is right on smaller inputs, and merely too slow.
        is_only_slow: bool,
        /// Whether it passed the same input at another try.
        is_unsteady: bool,
    },
}

impl From<&Failure> for Goal {
    fn from(failure: &Failure) -> Self {
        let (run, is_only_slow) = (failure.run.clone(), failure.growth.is_some());
        Self::Everything { run, is_only_slow, is_unsteady: failure.is_unsteady() }
    }
}

/// What an [`Explainer`] has to go on.
#[derive(Clone, Default)]
pub struct ExplainOptions {
    /// The seed of the inputs that it tries.
    pub seed: u32,
    /// Accepts any reading of a report that satisfies the sums.
    pub any_reading: bool,
    /// The seconds that a run may take. Without it, only a diagnosis has no limit.
    pub time_limit: Option<f64>,
    /// The program's main file. Without it, no change is tried.
    pub source: Option<String>,
    /// Recognised from the source if none.
    pub language: Option<Language>,
    /// Whether the caller can compile a [`Build::Schema`](super::Build::Schema).
    pub has_schemas: bool,
}

/// An explanation in progress. Answer each request until there is none, or you have had enough.
///
/// ```
/// use workings::{Ending, ExplainOptions, Explainer, Goal, Problem, Reply, Request, Run, solve};
///
/// let numbered_wrongly = |input: &str| solve(Problem::Ecosystem, input).unwrap().replace("2:", "1:");
/// let (failing, options) = ("2\n1\n5\n1\n7\n", ExplainOptions::default());
/// let mut explainer = Explainer::new(Problem::Ecosystem, failing, Goal::Diagnosis, options)?;
/// while let Some(Request::Run { input, .. }) = explainer.request() {
///     explainer.reply(Reply::Ran(Run::new(Ending::Finished, numbered_wrongly(&input))));
/// }
/// assert_eq!(explainer.account().diagnosis.unwrap().id, "same-heading");
/// # Ok::<(), workings::InputError>(())
/// ```
pub struct Explainer {
    pub(crate) task: Task,
    pipeline: Rc<Pipeline>,
}

impl Explainer {
    /// Starts from an `input` that the program fails on. Fails if that input has no answer.
    pub fn new(
        problem: Problem,
        input: &str,
        goal: Goal,
        options: ExplainOptions,
    ) -> Result<Self, InputError> {
        solve(problem, input)?;
        let ExplainOptions { seed, any_reading, time_limit, source, language, has_schemas } =
            options;
        let usual_limit = match goal {
            Goal::Diagnosis => f64::INFINITY,
            _ => problem.facts().recipes.time_limit(),
        };
        let shell = Shell::new(problem, any_reading, seed, time_limit.unwrap_or(usual_limit));
        // The page and the command time a mutant by its work. A caller of `mend` may use the clock,
        // which a busy machine throws off, so it gets more.
        let margin = if matches!(goal, Goal::Change) { 0.05 } else { 0.015 };
        let subject = source.map(|source| {
            let language = language.unwrap_or_else(|| Language::of(&source));
            Subject { source, language, has_schemas, margin }
        });
        let (evidence, inputs) = Default::default();
        let pipeline = Rc::new(Pipeline { shell: shell.clone(), evidence, inputs });
        Ok(Self {
            task: Task::start(shell, pipeline.clone().work(input.into(), goal, subject)),
            pipeline,
        })
    }

    /// What is needed next, or `None` when the explanation is over.
    pub fn request(&self) -> Option<Request> {
        self.task.request.clone()
    }

    /// Takes the answer to that request.
    pub fn reply(&mut self, reply: Reply) {
        self.task.reply(reply);
    }

    /// Tries no further change, and goes on with the other stages.
    pub fn hurry(&self) {
        self.pipeline.shell.is_hurried.set(true);
    }

    /// Ends the explanation where it is.
    pub fn stop(&mut self) {
        if self.task.request.take().is_some() {
            self.pipeline.evidence.is_stopped.set(true);
        }
    }

    /// What is being done.
    pub fn stage(&self) -> Stage {
        let evidence = &self.pipeline.evidence;
        match evidence.stage.get() {
            _ if self.task.request.is_none() => Stage::Over,
            Stage::Searching if evidence.search.borrow().repair.is_some() => Stage::Proving,
            stage => stage,
        }
    }

    /// What there is to tell so far.
    pub fn account(&self) -> Account {
        self.pipeline.evidence.weigh(self.stage())
    }
}
