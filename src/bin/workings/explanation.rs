//! A judgement in words, for `check` and `hunt`.

use workings::{Judgement, Lesson, Method, Problem, TraceOptions};

use crate::excerpt;

/// The verdict and why, then the line of `output` at fault and the solver's step that decides it.
pub fn of(judgement: &Judgement, problem: Problem, input: &str, output: &str) -> String {
    let verdict = format!("{}: {}", judgement.verdict, judgement.message);
    let line = judgement.line.and_then(|number| excerpt::line(output, number));
    let parts = [Some(verdict), line, deciding_step(judgement, problem, input)];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

fn deciding_step(judgement: &Judgement, problem: Problem, input: &str) -> Option<String> {
    let (case_number, Lesson { method, step: from, .. }) =
        (judgement.case_number?, judgement.lesson?);
    let options = TraceOptions { case_number, from, limit: 1, scene: false };
    let step = Method::new(problem, Some(method)).ok()?.trace(input, &options).ok()?.steps.pop()?;
    // A trace follows the first method unless it is told another.
    let is_default = crate::problem::info(problem).methods[0].id == method;
    let by = if is_default { String::new() } else { format!(" by {method}") };
    Some(format!("Step {from} in the trace of case {case_number}{by}: {}", step.text))
}
