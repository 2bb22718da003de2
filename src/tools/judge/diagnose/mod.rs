//! Finds out by experiment why a solution fails, as a state machine with no I/O.
//!
//! If no case of the failing input fails alone, the fault lies [`between`] the cases. Otherwise the
//! solution is run on a [`sample`] of small cases, each run a [`probe`], and [`conclude`] looks for a
//! misreading or a condition that they bear out. One that fails nearly all also gets a [`rewrite`].
//!
//! The experiments are `async` functions, so that they read from top to bottom. They wait for
//! nothing but the next run, and [`Diagnoser::record`] resumes them.

mod between;
mod conclude;
mod form;
mod lab;
mod probe;
mod rewrite;
mod sample;

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use serde::Serialize;
use tsify::Tsify;

use super::check::CheckOptions;
use super::referee::hold_to_limit;
use super::run::Run;
use crate::registry::Problem;
use crate::text::error::InputError;
use crate::tools::generate::Blueprints;
use crate::tools::solve::solve;
use lab::{Attempt, Hatch, Lab, Request};

/// What is wrong with a solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The same for two solutions with the same mistake.
    pub id: &'static str,
    /// Which experiment found it.
    pub kind: DiagnosisKind,
    /// What to tell the solution's author.
    pub sentence: String,
    /// The mistake in brief, in the same words for every solution with this id.
    pub summary: String,
    /// An input that shows the mistake.
    pub failing: String,
    /// What the solution printed for `failing`.
    pub output: String,
    /// An input that the solution passed, as like `failing` as could be found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub passing: Option<String>,
    /// Whether it describes another method, which no slip on one line could be. If a small change
    /// mends the solution, the likeness was chance.
    #[serde(skip)]
    pub is_of_method: bool,
}

/// The kinds of [`Diagnosis`], from the strongest to the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DiagnosisKind {
    /// Each case passes alone, and they fail together.
    BetweenCases,
    /// A known way of getting the problem wrong accounts for the wrong outputs.
    Misreading,
    /// One feature of an input divides the runs that failed from the others.
    Condition,
}

impl DiagnosisKind {
    fn of(self, id: &'static str, summary: &str, sentence: &str, example: &Attempt) -> Diagnosis {
        let (kind, summary, sentence) = (self, summary.into(), sentence.trim_end().into());
        let (failing, output) = (example.input.clone(), example.output.clone());
        Diagnosis {
            id,
            kind,
            sentence,
            summary,
            failing,
            output,
            passing: None,
            is_of_method: false,
        }
    }
}

/// A diagnosis in progress. Run the solution on [`Diagnoser::input`] and [`Diagnoser::record`] the
/// run, until there is no input left. That takes at most 300 runs.
///
/// ```
/// use workings::{CheckOptions, Diagnoser, Ending, Problem, Run, solve};
///
/// let numbered_wrongly = |input: &str| solve(Problem::Ecosystem, input).unwrap().replace("2:", "1:");
/// let failing = "2\n1\n5\n1\n7\n";
/// let mut diagnoser = Diagnoser::new(Problem::Ecosystem, failing, 1, &CheckOptions::default())?;
/// while let Some(input) = diagnoser.input() {
///     diagnoser.record(Run::new(Ending::Finished, numbered_wrongly(input)));
/// }
/// assert_eq!(diagnoser.diagnosis().unwrap().id, "same-heading");
/// # Ok::<(), workings::InputError>(())
/// ```
pub struct Diagnoser {
    experiments: Pin<Box<dyn Future<Output = Option<Diagnosis>>>>,
    hatch: Rc<Hatch>,
    pending: Option<Request>,
    time_limit: Option<f64>,
    runs: usize,
    diagnosis: Option<Diagnosis>,
}

impl Diagnoser {
    /// Starts from an `input` that the solution fails on. Fails if that input has no answer. One
    /// past the contest limits gets no diagnosis.
    pub fn new(
        problem: Problem,
        input: &str,
        seed: u32,
        options: &CheckOptions,
    ) -> Result<Self, InputError> {
        solve(problem, input)?;
        let hatch = Rc::new(Hatch::default());
        let lab = Lab::new(problem, options.clone(), hatch.clone());
        let experiments = Box::pin(experiment(lab, Blueprints::read(problem, input), seed));
        let mut diagnoser =
            Self { experiments, hatch, pending: None, time_limit: None, runs: 0, diagnosis: None };
        diagnoser.resume();
        Ok(diagnoser)
    }

    /// Says how many seconds a run may take.
    #[must_use]
    pub fn with_time_limit(self, seconds: f64) -> Self {
        Self { time_limit: Some(seconds), ..self }
    }

    /// The input to run the solution on, or `None` when the diagnosis is over.
    pub fn input(&self) -> Option<&str> {
        self.pending.as_ref().map(|request| request.input.as_str())
    }

    /// The seconds to allow the next run, if there is a time limit. Most runs get less than that.
    pub fn time_limit(&self) -> Option<f64> {
        Some(self.time_limit?.min(self.pending.as_ref()?.seconds))
    }

    /// Takes the run on [`Diagnoser::input`]. With its `seconds`, a slow solution gets fewer runs.
    pub fn record(&mut self, mut run: Run) {
        if let Some(limit) = self.time_limit() {
            hold_to_limit(&mut run, limit);
        }
        if self.pending.is_some() {
            self.runs += 1;
            self.hatch.run.set(Some(run));
            self.resume();
        }
    }

    /// How many runs it has taken.
    pub fn runs(&self) -> usize {
        self.runs
    }

    /// What the runs bear out, if anything, once the diagnosis is over.
    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        self.diagnosis.as_ref()
    }

    fn resume(&mut self) {
        let context = &mut Context::from_waker(Waker::noop());
        if let Poll::Ready(diagnosis) = self.experiments.as_mut().poll(context) {
            self.diagnosis = diagnosis;
        }
        self.pending = self.hatch.request.take();
    }
}

async fn experiment(mut lab: Lab, input: Option<Blueprints>, seed: u32) -> Option<Diagnosis> {
    let case = match between::isolate(&mut lab, input?).await? {
        between::Isolated::Case(case) => case,
        between::Isolated::Together(diagnosis) => return Some(diagnosis),
    };
    let probes = sample::probes(&mut lab, case, seed).await;
    if !conclude::is_settled(&probes)
        && let Some(diagnosis) = rewrite::find(&mut lab, &probes).await
    {
        return Some(diagnosis);
    }
    conclude::from(&probes)
}
