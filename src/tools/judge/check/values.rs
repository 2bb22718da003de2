//! Explains an output that has the right count of items, and a wrong value among them.

use std::iter::zip;

use super::diff::Diff;
use super::output::{Output, look_alike};
use crate::registry::Details;
use crate::rules::{Mistake, is_placeholder};
use crate::text::words::capitalized;
use crate::tools::judge::verdict::{Judgement, Verdict};

/// `None` if the output has too much or too little somewhere.
pub fn explain(diff: &Diff) -> Option<Judgement> {
    let Diff { expected, given, .. } = diff;
    let regrouped = Output::regroup(&mut given.lines.iter().flatten().copied(), &expected.lines);
    // The count of items can be right although one line has too many and another too few.
    let is_shifted = given.lines.len() == regrouped.len() && given.lines != regrouped;
    if given.item_count() != expected.item_count() || is_shifted {
        return None;
    }
    diff.cases.iter().enumerate().find_map(|(index, (_, lines))| {
        let mistake = diff.judge_case(index, &regrouped[lines.clone()]).err()?;
        Some(wrong_value(diff, index, &regrouped, mistake))
    })
}

/// `regrouped` is the given items in lines as long as the expected ones.
fn wrong_value(diff: &Diff, index: usize, regrouped: &[Vec<&str>], mistake: Mistake) -> Judgement {
    let Diff { expected, given, .. } = diff;
    let first_difference = |line: usize| {
        let differs = zip(&expected.lines[line], &regrouped[line]).position(|(a, b)| a != b)?;
        Some(expected.first_item_of(line) + differs)
    };
    // A line can be at fault and yet be right, as a sum is when the numbers above it are wrong.
    let (start, line) = (diff.start_of(index), diff.start_of(index) + mistake.line);
    let wrong_item = first_difference(line).or(first_difference(start + mistake.first_wrong.line));
    let blamed_item = expected.first_item_of(line) + mistake.first_wrong.item;

    let mut message = format!("{}: {}", capitalized(&diff.name_of(index)), mistake.message);
    let tie = mistake.is_only_a_tie.then(|| message.clone());
    if tie.is_some() {
        message += " For a judge that takes any reading, use anyReading (--any-reading).";
    }
    let mut judgement = Judgement {
        case_number: Some(diff.number_of(index)),
        line: Some(given.line_number(given.line_of_item(blamed_item))),
        offset: wrong_item.map(|item| given.offset_of(item)),
        details: Details::of(mistake.detail),
        evidence: mistake.evidence.map(|evidence| *evidence),
        tie,
        ..Judgement::new(Verdict::WrongAnswer, Some(mistake.reason), message)
    };
    // No step of the solver explains a line in the wrong format.
    let is_no_answer =
        regrouped[line].len() > 1 && regrouped[line].iter().all(|it| is_placeholder(it));
    if is_no_answer || look_alike(&expected.lines[line], &regrouped[line]) {
        diff.cite_steps(index, mistake.first_wrong, &regrouped[line], &mut judgement);
    }
    judgement
}
