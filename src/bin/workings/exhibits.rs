//! The texts that show a failure and its explanation, for the end of a hunt and for a student's feedback.

use workings::{Change, Diagnosis, DiagnosisKind, Ending, Failure, Growth, Problem, Remark};

use crate::excerpt::{self, Block};
use crate::explanation;
use crate::program::Program;

/// The most lines shown of each text.
const LINES: usize = 40;

pub const INPUT: &str = "Input";

pub struct Exhibits {
    /// Each under its title.
    pub texts: Vec<(&'static str, Block)>,
    pub verdict: String,
}

impl Exhibits {
    pub fn of(failure: &Failure, problem: Problem) -> Self {
        let Failure { input, expected, output, judgement, run, .. } = failure;
        // An input that is merely too large is no use to read.
        let timings = failure.growth.as_ref().map(timings);
        let texts = match &timings {
            Some(timings) => vec![("Timings", timings)],
            None => vec![(INPUT, input), ("Expected output", expected), ("Given output", output)],
        };
        let errors = run.stderr.as_ref().filter(|_| failure.growth.is_none());
        let texts = texts.into_iter().chain(errors.map(|errors| ("Standard error", errors)));
        let mut verdict = explanation::of(judgement, problem, input, output);
        // A program that finished has a message only if it was kept from a file.
        if let Some(denial) = run.message.as_ref().filter(|_| run.ending == Ending::Finished) {
            verdict += &format!("\n{}", excerpt::printable(denial));
        }
        Self {
            texts: texts.map(|(title, text)| (title, excerpt::block(text, LINES))).collect(),
            verdict,
        }
    }
}

/// The inputs to show under a diagnosis, with their titles. The failure's own is shown anyway.
pub fn of_diagnosis(diagnosis: &Diagnosis, failure: &Failure) -> Vec<(&'static str, Block)> {
    let passing = diagnosis.passing.as_ref().filter(|_| diagnosis.kind == DiagnosisKind::Condition);
    if passing.is_none() && diagnosis.failing == failure.input {
        return Vec::new();
    }
    let failing = ("It fails on", excerpt::block(&diagnosis.failing, LINES / 2));
    let passing = passing.map(|input| ("It passes on", excerpt::block(input, LINES / 2)));
    let printed = ("There it prints", excerpt::block(&diagnosis.output, LINES / 2));
    [failing, printed].into_iter().chain(passing).collect()
}

/// A remark, and under it the line of `program` that it speaks of.
pub fn of_remark(Remark { text, line, file, .. }: &Remark, program: &Program) -> String {
    let source = program.text_of(file.as_deref());
    let line = source.zip(*line).and_then(|(source, line)| excerpt::line(source, line));
    line.into_iter().fold(excerpt::printable(text), |text, line| text + "\n" + &line) + "\n"
}

/// The changed lines, from the first. One that is put in has no number.
pub fn of_change(change: &Change) -> String {
    let mut changes: Vec<_> = [change].into_iter().chain(&change.also).collect();
    changes.sort_by_key(|change| change.line);
    let shown = changes.iter().flat_map(|Change { line, to, .. }| {
        let (number, plus) = (line.to_string(), format!("{:>1$}", "+", line.to_string().len()));
        let labels = [number].into_iter().chain(std::iter::repeat(plus));
        labels.zip(to.split('\n')).map(|(label, text)| excerpt::numbered(label, text) + "\n")
    });
    shown.collect()
}

fn timings(Growth { symbol, points, timed_out_at, limit, .. }: &Growth) -> String {
    // A time that rounds to zero tells nothing.
    let measurable = points.iter().skip_while(|point| point.seconds < 0.005);
    let finished = measurable.map(|point| (point.size, format!("{:.2} s", point.seconds)));
    let rows: Vec<_> = finished.chain([(*timed_out_at, format!("over {limit} s"))]).collect();
    let width = rows.iter().map(|(size, _)| size.to_string().len()).max().unwrap_or(0);
    rows.iter().map(|(size, time)| format!("{symbol} = {size:>width$}  {time}\n")).collect()
}
