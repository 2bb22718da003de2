//! Traces and overviews, which have the same outer form for every problem.

use serde::Serialize;
use tsify::Tsify;

use super::{Action, Picture, Working};
use crate::rules::{Mark, Question};
use crate::text::error::InputError;

/// A window on one case's steps.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
#[non_exhaustive]
pub struct Trace {
    /// How many cases the input has.
    pub cases: usize,
    /// How many steps the case has.
    pub total: usize,
    /// The steps asked for.
    pub steps: Vec<Step>,
    /// What the picture needs beside a step. Absent if not asked for, or with no cases.
    pub scene: Option<Scene>,
    /// Why the case has no answer, if it has none. The steps then lead up to the dead end.
    #[tsify(type = "InputErrorFields | null")]
    pub error: Option<InputError>,
}

/// What explains one case's answer. Each item in it has the `step` that decides it.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Overview {
    /// What the working comes to, in a sentence or two.
    pub summary: String,
    /// What a case past the contest's sizes has no room for, as a sentence.
    #[tsify(type = "string | null")]
    pub left_out: Option<String>,
    /// Why the case has no answer, if it has none. The working then shows how far it got.
    #[tsify(type = "InputErrorFields | null")]
    pub error: Option<InputError>,
    /// The part that is particular to the problem.
    #[serde(flatten)]
    #[tsify(type = "Working")]
    pub working: Working,
}

/// One thing that the solver did.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Step {
    /// One sentence for a learner.
    pub text: String,
    /// The input line that it works on.
    pub line: usize,
    /// Whether it rules something out.
    pub dead_end: bool,
    #[serde(skip)]
    pub(crate) is_twist: bool,
    /// The line of the method's pseudocode that it carries out, from 1.
    pub code_line: usize,
    /// What to ask a learner first, if the step is worth predicting.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<Question>,
    /// Its kind, and the figures behind the sentence.
    #[serde(flatten)]
    #[tsify(type = "Action")]
    pub action: Action,
}

/// What holds for a whole case. With one step it is enough to draw.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Scene {
    /// The step that decides each line of the case's output.
    pub output_steps: Vec<usize>,
    /// The first runs of routine steps, in order.
    pub folds: Vec<Fold>,
    /// Whether a second answer fits. Unknown if the search for one ran into the work limit.
    #[tsify(type = "boolean | null")]
    pub has_alternatives: Option<bool>,
    /// Whether the case is small enough for a learner to be asked its steps.
    pub can_practise: bool,
    /// The parsed case and what became of it.
    #[serde(flatten)]
    #[tsify(type = "Picture")]
    pub picture: Picture,
}

/// A run of routine steps, which a list may show as one.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Fold {
    /// Its first step.
    pub first: usize,
    /// Its last step.
    pub last: usize,
    /// What the steps are, in the plural.
    pub label: &'static str,
    /// Whether they are dead ends.
    pub dead_end: bool,
}

/// Finds the folds among steps that it sees one by one, in order.
#[derive(Default)]
pub struct Folder(Vec<Fold>);

impl Folder {
    /// A shorter run is quicker to read than to unfold.
    const SHORTEST_FOLD: usize = 5;
    /// Keeps the scene small for a trace of millions of steps.
    const MOST_FOLDS: usize = 10_000;

    pub fn add(&mut self, step: usize, mark: Mark) {
        let Mark { routine: Some(label), is_dead_end: dead_end, .. } = mark else { return };
        match self.0.last_mut() {
            Some(run) if run.last + 1 == step && run.label == label => run.last = step,
            _ => {
                self.drop_short_run();
                if self.0.len() < Self::MOST_FOLDS {
                    self.0.push(Fold { first: step, last: step, label, dead_end });
                }
            }
        }
    }

    pub fn into_folds(mut self) -> Vec<Fold> {
        self.drop_short_run();
        self.0
    }

    fn drop_short_run(&mut self) {
        self.0.pop_if(|run| run.last - run.first + 1 < Self::SHORTEST_FOLD);
    }
}
