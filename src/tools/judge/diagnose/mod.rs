//! Finds out by experiment why a solution fails.
//!
//! If no case of the failing input fails alone, the fault lies [`between`] the cases. Otherwise the
//! solution is run on a [`sample`] of small cases, each run a [`probe`], and [`conclude`] looks for a
//! misreading or a condition that they bear out. One that fails nearly all also gets a [`rewrite`].

mod between;
mod conclude;
mod form;
mod lab;
mod probe;
mod rewrite;
mod sample;

use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::shell::Shell;
use crate::tools::generate::Blueprints;
use lab::{Attempt, Lab};

/// What is wrong with a solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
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
        let (passing, is_of_method) = (None, false);
        Diagnosis { id, kind, sentence, summary, failing, output, passing, is_of_method }
    }
}

/// What further runs bear out about a solution that fails on `input`. An input past the contest
/// limits gets no diagnosis.
pub async fn diagnose(shell: &Rc<Shell>, input: &str) -> Option<Diagnosis> {
    let (mut lab, input) = (Lab::new(shell.clone()), Blueprints::read(shell.problem, input));
    let case = match between::isolate(&mut lab, input?).await? {
        between::Isolated::Case(case) => case,
        between::Isolated::Together(diagnosis) => return Some(diagnosis),
    };
    let probes = sample::probes(&mut lab, case).await;
    if !conclude::is_settled(&probes)
        && let Some(diagnosis) = rewrite::find(&mut lab, &probes).await
    {
        return Some(diagnosis);
    }
    conclude::from(&probes)
}
