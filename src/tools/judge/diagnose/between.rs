//! Finds a case that fails alone, or shows that the cases fail only together.

use super::lab::{Attempt, Lab};
use super::{Diagnosis, DiagnosisKind};
use crate::rules::WRONG_HEADING;
use crate::text::words::capitalized;
use crate::tools::generate::Blueprints;
use crate::tools::judge::{Ending, Judgement, Verdict};

/// How often the cases have to fail together and pass alone, so that chance is no explanation.
const REPEATS: usize = 4;

pub enum Isolated {
    /// The run on a single case that failed, or on any input that timed out.
    Case(Attempt),
    Together(Diagnosis),
}

pub async fn isolate(lab: &mut Lab, input: Blueprints) -> Option<Isolated> {
    let mut together = lab.run(input).await?;
    if together.ending == Ending::TimedOut {
        return Some(Isolated::Case(together));
    }
    if !together.has_failed() {
        return None;
    }

    // Drop ever shorter stretches of cases, for as long as the rest fails.
    let mut length = together.cases.0.len() / 2;
    while length > 0 {
        let mut start = 0;
        while start + length <= together.cases.0.len() && length < together.cases.0.len() {
            let mut fewer = together.cases.clone();
            fewer.0.drain(start..start + length);
            match lab.run(fewer).await? {
                attempt if attempt.has_failed() => together = attempt,
                _ => start += length,
            }
        }
        length /= 2;
    }
    if together.cases.0.len() == 1 {
        return Some(Isolated::Case(together));
    }

    let (mut outputs, mut last) = (String::new(), None);
    for case in &together.cases.0 {
        let alone = lab.run(Blueprints(vec![case.clone()])).await?;
        if !alone.has_passed() {
            return alone.has_failed().then_some(Isolated::Case(alone));
        }
        outputs.push_str(&alone.output);
        last = Some(alone);
    }
    let last = last?;
    for _ in 0..REPEATS {
        let again = lab.run(together.cases.clone()).await?;
        if !again.has_failed() || !lab.run(last.cases.clone()).await?.has_passed() {
            return None;
        }
    }
    Some(Isolated::Together(explain(lab, together, &outputs, last.input)))
}

/// `outputs` is what the solution printed for the cases one by one.
fn explain(lab: &Lab, together: Attempt, outputs: &str, last: String) -> Diagnosis {
    let (noun, count) = (lab.shell.problem.facts().case_noun, together.cases.0.len());
    let Judgement { verdict, reason, case_number, .. } = together.judgement;
    let has_finished = together.ending == Ending::Finished;
    let visible = |text: &str| text.bytes().filter(u8::is_ascii_graphic).collect::<Vec<_>>();
    let is_as_alone = has_finished && visible(&together.output) == visible(outputs);
    let (name, misreading) = (capitalized(noun), DiagnosisKind::Misreading);
    let leftover = "That is how it looks when something is left over from the case before: a value \
                    that isn't reset, or input that wasn't read.";

    // The format is at fault in the first two, and nothing is left over.
    let (id, kind, summary, sentence) = if is_as_alone && reason == Some(WRONG_HEADING) {
        let summary = format!("The program gives every {noun} the heading of the first.");
        let sentence = "The values are right, but the heading's number stays at 1. It counts up.";
        ("same-heading", misreading, summary, sentence.into())
    } else if is_as_alone || verdict == Verdict::PresentationError {
        let summary = format!("The layout between {noun}s is not the statement's.");
        let sentence = format!(
            "Each {noun}'s output is right, but it isn't set off from the next as the statement \
             asks. Every line break counts."
        );
        ("format-between-cases", misreading, summary, sentence)
    } else {
        let sentence = if count > 2 {
            format!(
                "Each of these {count} {noun}s is right on its own, and they fail together, as if \
                 something were left over from one to the next, or there were no room for so many."
            )
        } else if has_finished && outputs.starts_with(together.output.trim_ascii_end()) {
            format!(
                "{name} 2 is right on its own, and gets no answer after {noun} 1, as if the \
                 program stopped too soon or something were left over from the case before."
            )
        } else if has_finished && case_number == Some(1) {
            format!("{name} 1 is right on its own, and wrong when {noun} 2 follows.")
        } else {
            let failure = if has_finished { "wrong" } else { "fails" };
            format!("{name} 2 is right on its own, and {failure} after {noun} 1. {leftover}")
        };
        let summary = format!("One {noun} affects another.");
        ("between-cases", DiagnosisKind::BetweenCases, summary, sentence)
    };
    Diagnosis { passing: Some(last), ..kind.of(id, &summary, &sentence, &together) }
}
