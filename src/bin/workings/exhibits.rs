//! The texts that show a failure and its explanation, on a terminal and in a student's note alike.

use itertools::Itertools;
use workings::{
    Change, Diagnosis, DiagnosisKind, Failure, Judgement, Lesson, Method, Problem, TraceOptions,
};

use crate::{arguments, excerpt};

/// The verdict and why, then the line of `output` at fault and the solver's step that decides it.
pub fn of_judgement(judgement: &Judgement, problem: Problem, input: &str, output: &str) -> String {
    let verdict = format!("{}: {}", judgement.verdict, excerpt::printable(&judgement.message));
    let line = judgement.line.and_then(|number| excerpt::line(output, number));
    let parts = [Some(verdict), line, deciding_step(judgement, problem, input)];
    parts.into_iter().flatten().join("\n")
}

fn deciding_step(judgement: &Judgement, problem: Problem, input: &str) -> Option<String> {
    let (case_number, Lesson { method, step, .. }) = (judgement.case_number?, judgement.lesson?);
    let options = TraceOptions { case_number, from: step, limit: 1, scene: false };
    let trace = Method::new(problem, Some(method)).ok()?.trace(input, &options).ok()?;
    // A trace follows the first method unless it is told another.
    let is_default = arguments::info(problem).methods[0].id == method;
    let by = if is_default { String::new() } else { format!(" by {method}") };
    Some(format!(
        "Step {step} in the trace of case {case_number}{by}: {}",
        trace.steps.first()?.text
    ))
}

/// The texts to show under a diagnosis, with their titles. The failure's own are shown anyway.
pub fn of_diagnosis(diagnosis: &Diagnosis, failure: &Failure) -> Vec<(&'static str, String)> {
    let mut texts = Vec::new();
    if diagnosis.failing != failure.input {
        texts.push(("It fails on", diagnosis.failing.clone()));
        texts.push(("There it prints", excerpt::block(&diagnosis.output, 20)));
    }
    if diagnosis.kind == DiagnosisKind::Condition {
        texts.extend(diagnosis.passing.clone().map(|input| ("It passes on", input)));
    }
    texts
}

/// The changed lines, from the first. One that is put in has no number.
pub fn of_change(change: &Change) -> String {
    let changes = [change].into_iter().chain(&change.also).sorted_by_key(|change| change.line);
    let shown = changes.flat_map(|Change { line, to, .. }| {
        let (number, plus) = (line.to_string(), format!("{:>1$}", "+", line.to_string().len()));
        let labels = [number].into_iter().chain(std::iter::repeat(plus));
        labels.zip(to.split('\n')).map(|(label, text)| excerpt::numbered(label, text) + "\n")
    });
    shown.collect()
}
