//! Finds where an output has too many or too few lines or items. The cases after that place are
//! shifted, and must not be blamed for it.
//!
//! The cases that are right from the start and from the end are set aside. In between, the first
//! line that doesn't even look like the expected one is the place.

use std::iter::zip;

use super::diff::Diff;
use super::lack::Lack;
use super::output::{is_heading, look_alike, show};
use crate::rules::{Mistake, Reason, reasons};
use crate::text::words::counted;
use crate::tools::judge::verdict::{Judgement, Verdict};

reasons! {
    EXTRA_OUTPUT = "extra-output",
    pub MISSING_OUTPUT = "missing-output",
}

pub fn explain(diff: &Diff) -> Judgement {
    let Diff { expected, given, .. } = diff;
    let line = first_misfit(diff);
    let case = diff.case_of(line);
    let lack = case.and_then(|index| Lack::at(diff, index, line));
    let (reason, message) = match &lack {
        Some(lack) => (MISSING_OUTPUT, lack.message.clone()),
        None => misfit(diff, line),
    };
    let before = given.first_item_of(line.min(given.lines.len()));
    let offset = match (expected.lines.get(line), given.lines.get(line)) {
        (Some(wanted), Some(found)) if !lack.as_ref().is_some_and(|it| it.lacks_the_line) => {
            match zip(wanted, found).take_while(|(wanted, found)| wanted == found).count() {
                right if right == found.len() => given.offset_after(before + right, false),
                right => given.offset_of(before + right),
            }
        }
        (None, _) => given.offset_of(before),
        _ => given.offset_after(before, true),
    };
    let mut judgement = Judgement {
        case_number: case.map(|index| diff.number_of(index)),
        line: Some(given.line_number(line)),
        offset: Some(offset),
        ..Judgement::new(Verdict::WrongAnswer, Some(reason), message)
    };
    if let Some((index, lack)) = case.zip(lack) {
        diff.cite_steps(index, lack.slot, &[], &mut judgement);
    }
    judgement
}

/// Says how given line `line` differs from the expected one, or that one of them is missing.
fn misfit(diff: &Diff, line: usize) -> (Reason, String) {
    let (expected, given) = (&diff.expected.lines, &diff.given.lines);
    let case = diff.case_of(line);
    let name = case.map(|index| diff.name_of(index)).unwrap_or_default();
    let number = diff.given.line_number(line);
    let starts_case = case.is_some_and(|index| diff.start_of(index) == line);
    let more_items = diff.given.item_count() > diff.expected.item_count();
    let lost = counted(expected.len().saturating_sub(given.len()), "line");

    let Some(found) = given.get(line) else {
        let message = format!("The output has {lost} too few, and ends after line {number}.");
        return (MISSING_OUTPUT, message);
    };
    let shown = show(found);
    let Some(wanted) = expected.get(line) else {
        let message =
            format!("The output goes on after the last answer: its line {number} is {shown}.");
        return (EXTRA_OUTPUT, message);
    };
    let (model, has, needs) = (show(wanted), counted(found.len(), "item"), wanted.len());
    if given.len() > expected.len() && more_items {
        let place = if starts_case { "before" } else { "inside" };
        let message = format!(
            "The output has more lines than it should: its line {number}, {shown}, stands {place} \
             {name}. If it is debug output, print it to standard error."
        );
        (EXTRA_OUTPUT, message)
    } else if given.len() < expected.len() && !more_items {
        let message = format!(
            "The output has {lost} too few: its line {number} is {shown}, where {name} needs a \
             line like {model}."
        );
        (MISSING_OUTPUT, message)
    } else if let (Err(mistake), true) = (Mistake::in_heading(wanted, found), is_heading(wanted)) {
        (mistake.reason, format!("Line {number} of the output: {}", mistake.message))
    } else {
        let message = format!(
            "Line {number} of the output, {shown}, has {has}, where {name} needs {needs} as in \
             {model}."
        );
        let is_extra = more_items || found.starts_with(wanted);
        (if is_extra { EXTRA_OUTPUT } else { MISSING_OUTPUT }, message)
    }
}

/// The index of the line at which the two outputs stop running side by side.
fn first_misfit(diff: &Diff) -> usize {
    let (expected, given) = (&diff.expected.lines, &diff.given.lines);
    let common = expected.len().min(given.len());
    let unlike = (0..common).find(|&line| !look_alike(&expected[line], &given[line]));
    if expected.len() == given.len() {
        return (0..common).find(|&line| expected[line].len() != given[line].len()).unwrap_or(0);
    }

    let (cases, start_of) = (diff.cases.len(), |index| diff.start_of(index));
    let Some(first_bad) = diff.first_wrong_case() else { return expected.len() };
    let right_from_end = |&index: &usize| {
        let start = (start_of(index) + given.len()).checked_sub(expected.len());
        start.is_some_and(|start| diff.is_right(index, start))
    };
    let right_tail = (first_bad..cases).rev().take_while(right_from_end).last();
    let tail_start = right_tail.map_or(expected.len(), start_of);

    // If all else is right, the lines were lost or added where the first difference is.
    let differs = (start_of(first_bad)..common).find(|&line| expected[line] != given[line]);
    let lost = expected.len().saturating_sub(given.len());
    let tail_matches = |line: usize| {
        let kept = common.saturating_sub(line);
        expected[expected.len() - kept..] == given[given.len() - kept..]
    };
    match differs {
        _ if start_of(first_bad) + lost >= tail_start => start_of(first_bad),
        _ if diff.later_case_at(first_bad, start_of(first_bad)).is_some() => start_of(first_bad),
        Some(line) if tail_matches(line) => line,
        _ => unlike.unwrap_or(common).min(tail_start),
    }
}
