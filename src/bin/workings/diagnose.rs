//! Feeds the crate's diagnosis with runs of a real program, for a hunt and for a student's feedback.

use std::time::Duration;

use workings::{CheckOptions, Diagnoser, Diagnosis, DiagnosisKind, Failure, Problem};

use crate::excerpt::{self, Block};
use crate::fault::Fault;
use crate::program::Program;

/// The most lines shown of each input.
const LINES: usize = 20;

/// The mistake behind `failure`, if further runs bear one out.
pub fn explain(
    program: &Program,
    failure: &Failure,
    problem: Problem,
    seed: u32,
    any_reading: bool,
    time_limit: Duration,
) -> Result<Option<Diagnosis>, Fault> {
    // Its timings already say what is wrong with a program that is too slow.
    if failure.growth.is_some() {
        return Ok(None);
    }
    let mut diagnoser =
        Diagnoser::new(problem, &failure.input, seed, &CheckOptions { any_reading })
            .expect("a failure's input has an answer")
            .with_time_limit(time_limit.as_secs_f64());
    while let (Some(input), Some(seconds)) = (diagnoser.input(), diagnoser.time_limit()) {
        let time_limit = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
        diagnoser.record(program.run(input, time_limit)?);
    }
    Ok(diagnoser.diagnosis().cloned())
}

/// The inputs to show under the sentence, with their titles. The failure's own is shown anyway.
pub fn exhibits(diagnosis: &Diagnosis, failure: &Failure) -> Vec<(&'static str, Block)> {
    let passing = diagnosis.passing.as_ref().filter(|_| diagnosis.kind == DiagnosisKind::Condition);
    if passing.is_none() && diagnosis.failing == failure.input {
        return Vec::new();
    }
    let failing = ("It fails on", excerpt::block(&diagnosis.failing, LINES));
    let passing = passing.map(|input| ("It passes on", excerpt::block(input, LINES)));
    [failing].into_iter().chain(passing).collect()
}

/// The lines with which `workings hunt` opens.
pub fn opening(diagnosis: &Diagnosis, failure: &Failure) -> String {
    let mut text = format!("Diagnosis: {}\n\n", diagnosis.sentence);
    for (title, block) in exhibits(diagnosis, failure) {
        let cut = if block.is_whole { "" } else { " (cut short)" };
        text += &format!("{title}{cut}:\n{}\n", block.text);
    }
    text
}
