//! The steps that a method takes for one case.

use std::ops::ControlFlow;

use serde::Serialize;
use tsify::Tsify;

use super::solve::no_such_case;
use crate::registry::{Overview, Problem, Step, Trace, read_case, read_cases};
use crate::rules::Slot;
use crate::text::error::{Error, InputError, named};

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

/// Traces one case by the method that `solve` follows. A case with no answer is no failure here:
/// see [`Trace::error`].
pub fn trace(problem: Problem, input: &str, options: &TraceOptions) -> Result<Trace, Error> {
    Method::new(problem, None)?.trace(input, options)
}

/// One of a problem's methods, to trace by.
///
/// ```
/// use workings::{Method, Problem, TraceOptions};
///
/// let method = Method::new(Problem::Permutation, Some("column-sums"))?;
/// let trace = method.trace("1\n3\n1 2\n1 2\n1 2\n", &TraceOptions::default())?;
/// assert_eq!(trace.steps[1].text, "Suppose that p starts with 1.");
/// # Ok::<(), workings::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Method {
    pub(super) problem: Problem,
    pub(super) id: &'static str,
}

impl Method {
    /// The method with this `id` or, given none, the one that `solve` follows.
    pub fn new(problem: Problem, id: Option<&str>) -> Result<Self, Error> {
        let methods = problem.facts().methods;
        let method = named("method", id.unwrap_or(methods[0].id), methods, |method| method.id)?;
        Ok(Self { problem, id: method.id })
    }

    /// Does what [`trace`] does, by this method.
    pub fn trace(self, input: &str, options: &TraceOptions) -> Result<Trace, Error> {
        let mut steps = Vec::new();
        let trace = self.stream(input, options, &mut |step| {
            steps.push(step);
            ControlFlow::Continue(())
        })?;
        Ok(Trace { steps, ..trace })
    }

    /// Hands each step of the window to `visit` and keeps none, so the window can be of any length.
    /// If `visit` breaks off, the result describes the trace only up to that step.
    pub fn stream(
        self,
        input: &str,
        options: &TraceOptions,
        visit: &mut dyn FnMut(Step) -> ControlFlow<()>,
    ) -> Result<Trace, Error> {
        let &TraceOptions { case_number, from, limit, scene } = options;
        if from == 0 {
            return Err(Error::Argument("There is no step 0: steps count from 1.".into()));
        }
        let (case, cases) = read_case(self.problem, input, case_number)?;
        let trace = match case {
            Some(case) => case.trace(self.id, from..from.saturating_add(limit), scene, visit),
            None if cases == 0 && case_number == 1 => Trace::default(),
            None => return Err(no_such_case(case_number, cases)),
        };
        Ok(Trace { cases, ..trace })
    }

    /// Sums up the steps that this method takes for one case, counted from 1.
    pub fn overview(self, input: &str, case_number: usize) -> Result<Overview, Error> {
        let (case, cases) = read_case(self.problem, input, case_number)?;
        Ok(case.ok_or_else(|| no_such_case(case_number, cases))?.overview(self.id))
    }

    /// Finds the step that decides `line` (from 1) of the output. A blank line has none.
    pub fn deciding_step(
        self,
        input: &str,
        line: usize,
    ) -> Result<Option<StepAddress>, InputError> {
        let lines_between = self.problem.facts().separator.matches('\n').count();
        let (mut first_line, mut address) = (1, None);
        read_cases(self.problem, input, &mut |case_number, case| {
            if let Some(within) = line.checked_sub(first_line) {
                let mut output = String::new();
                case.print(&mut output)?;
                let lines = output.lines().count();
                if within < lines {
                    let step = case.step_for(self.id, Slot::last(within), None);
                    address = Some(StepAddress { case_number, step });
                }
                first_line += lines + lines_between;
            }
            Ok(())
        })?;
        Ok(address)
    }
}
