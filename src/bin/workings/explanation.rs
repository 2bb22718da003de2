//! A judgement in words, for `check` and `hunt`.

use workings::{Judgement, Problem, TraceOptions};

use crate::excerpt;

/// The verdict and why, then the line of `output` at fault and the solver's step that decides it.
pub fn of(judgement: &Judgement, problem: Problem, input: &str, output: &str) -> String {
    let verdict = format!("{}: {}", judgement.verdict, judgement.message);
    let line = judgement.line.and_then(|number| excerpt::line(output, number));
    let parts = [Some(verdict), line, deciding_step(judgement, problem, input)];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

fn deciding_step(judgement: &Judgement, problem: Problem, input: &str) -> Option<String> {
    let (case_number, from) = (judgement.case_number?, judgement.step?);
    let options = TraceOptions { case_number, from, limit: 1, scene: false };
    let step = workings::trace(problem, input, &options).ok()?.steps.pop()?;
    Some(format!("Step {from} in the trace of case {case_number}: {}", step.text))
}
