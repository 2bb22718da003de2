//! A window on the steps that a solver takes for one case.

use serde::Serialize;
use tsify::Tsify;

use crate::registry::erased::{read_case, read_cases};
use crate::registry::{Action, Picture, Problem};
use crate::rules::recorder::Place;
use crate::text::error::{Error, InputError};
use crate::tools::solve::no_such_case;

/// Which steps [`trace`] returns.
#[derive(Clone, Debug)]
pub struct TraceOptions {
    /// The case, from 1.
    pub case_number: usize,
    /// The first step, from 1.
    pub from: usize,
    /// The most steps.
    pub limit: usize,
    /// Whether to include the scene, which is the same for every window.
    pub scene: bool,
}

impl Default for TraceOptions {
    fn default() -> Self {
        Self { case_number: 1, from: 1, limit: 1000, scene: true }
    }
}

/// A window on one case's steps.
#[derive(Clone, Debug, Serialize, Tsify)]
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
    /// Its `kind` and the figures behind the sentence, to be read through `Serialize`.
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
    /// The parsed case and what became of it, to be read through `Serialize`.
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

/// Traces one case. A case with no answer is no failure here: see [`Trace::error`].
pub fn trace(problem: Problem, input: &str, options: &TraceOptions) -> Result<Trace, Error> {
    if options.from == 0 {
        return Err(Error::Argument("There is no step 0: steps count from 1.".into()));
    }
    let (case, cases) = read_case(problem, input, options.case_number)?;
    let mut trace = Trace { cases, total: 0, steps: Vec::new(), scene: None, error: None };
    let case = match case {
        Some(case) => case,
        None if cases == 0 && options.case_number == 1 => return Ok(trace),
        None => return Err(no_such_case(options.case_number, cases)),
    };
    let wanted = options.from..options.from.saturating_add(options.limit);
    let (total, ending) = case.steps(input, wanted, &mut trace.steps);
    trace.total = total;
    trace.error = ending.err().map(|refusal| refusal.locate(input));
    if options.scene {
        let outline = case.outline();
        let lines = if trace.error.is_some() { 0 } else { outline.writers.len() };
        trace.scene = Some(Scene {
            output_steps: (0..lines).map(|line| outline.line_step(line)).collect(),
            folds: outline.into_folds(),
            picture: case.picture(input),
        });
    }
    Ok(trace)
}

/// A step of one case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct StepAddress {
    /// The case, from 1.
    pub case_number: usize,
    /// The step, from 1.
    pub step: usize,
}

/// Finds the step that decides `line` (from 1) of the output. A blank line has none.
pub fn deciding_step(
    problem: Problem,
    input: &str,
    line: usize,
) -> Result<Option<StepAddress>, InputError> {
    let (mut first_line, mut address) = (1, None);
    read_cases(problem, input, &mut |case_number, case| {
        if let Some(within) = line.checked_sub(first_line) {
            let mut output = String::new();
            case.print(&mut output)?;
            let lines = output.lines().count();
            if within < lines {
                address = Some(StepAddress { case_number, step: case.outline().line_step(within) });
            }
            first_line += lines + problem.engine().separator().len();
        }
        Ok(())
    })?;
    Ok(address)
}

/// A summary of a whole trace, gathered without keeping its steps.
#[derive(Default)]
pub struct Outline {
    /// For each line of output and each of its items, the last step that wrote it.
    writers: Vec<Vec<usize>>,
    folds: Vec<Fold>,
}

impl Outline {
    /// A shorter run is quicker to read than to unfold.
    const SHORTEST_FOLD: usize = 5;
    /// Keeps the scene small for a search of millions of steps.
    const MOST_FOLDS: usize = 10_000;

    pub fn add(
        &mut self,
        step: usize,
        routine: Option<&'static str>,
        dead_end: bool,
        writes: Option<Place>,
    ) {
        if let Some(Place { line, item }) = writes {
            self.writers.resize(self.writers.len().max(line + 1), Vec::new());
            let items = &mut self.writers[line];
            items.resize(items.len().max(item + 1), step);
            items[item] = step;
        }
        let Some(label) = routine else { return };
        match self.folds.last_mut() {
            Some(run) if run.last + 1 == step && run.label == label => run.last = step,
            _ => {
                self.drop_short_run();
                if self.folds.len() < Self::MOST_FOLDS {
                    self.folds.push(Fold { first: step, last: step, label, dead_end });
                }
            }
        }
    }

    /// The step that decides `place`. A heading, which no step writes, belongs to the first.
    pub fn step(&self, place: Place) -> usize {
        let items = self.writers.get(place.line);
        items.and_then(|items| items.get(place.item).or(items.last())).copied().unwrap_or(1)
    }

    fn line_step(&self, line: usize) -> usize {
        self.step(Place { line, item: usize::MAX })
    }

    fn drop_short_run(&mut self) {
        self.folds.pop_if(|run| run.last - run.first + 1 < Self::SHORTEST_FOLD);
    }

    fn into_folds(mut self) -> Vec<Fold> {
        self.drop_short_run();
        self.folds
    }
}
