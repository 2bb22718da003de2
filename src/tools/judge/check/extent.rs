//! Finds where an output has too much or too little, so that no case is blamed for another's answer.
//!
//! The cases that are right from the start and from the end are set aside. In between, the first
//! line that doesn't even look like the expected one is the place.

use std::cmp::Ordering;
use std::iter::zip;

use super::output::{is_number, look_alike};
use super::trial::Trial;
use crate::rules::{Mistake, reasons};
use crate::text::words::{counted, quote};
use crate::tools::judge::verdict::{Judgement, Verdict};

reasons! {
    EXTRA_OUTPUT = "extra-output",
    MISSING_OUTPUT = "missing-output",
}

pub fn diagnose(trial: &Trial) -> Judgement {
    let (expected, given) = (&trial.expected.lines, &trial.given.lines);
    let line = first_misfit(trial);
    let (wanted, found) = (expected.get(line), given.get(line));
    let case = trial.case_of(line);
    let name = case.map(|index| trial.name_of(index)).unwrap_or_default();
    let number = trial.given.line_number(line);
    let show = |items: &[&str]| quote(&items[..items.len().min(40)].join(" "));
    let starts_case = case.is_some_and(|index| trial.cases[index].1.start == line);
    let more_items = trial.given.item_count() > trial.expected.item_count();

    let (reason, message) = match (wanted, found, given.len().cmp(&expected.len())) {
        (_, None, _) if given.is_empty() && trial.cases_before == 0 => {
            (MISSING_OUTPUT, "The output is empty.".into())
        }
        (_, None, _) => {
            let place = if starts_case { "before" } else { "in the middle of" };
            (MISSING_OUTPUT, format!("The output ends {place} {name}."))
        }
        (None, Some(found), _) => (
            EXTRA_OUTPUT,
            format!("The output goes on after the last answer: line {number} is {}.", show(found)),
        ),
        (Some(_), Some(found), Ordering::Greater) if more_items => (
            EXTRA_OUTPUT,
            format!(
                "The output has more lines than it should: line {number}, {}, stands {} {name}. \
                 Debug output belongs on standard error.",
                show(found),
                if starts_case { "before" } else { "inside" }
            ),
        ),
        (Some(wanted), Some(found), Ordering::Less) if !more_items => (
            MISSING_OUTPUT,
            format!(
                "The output has {} too few: line {number} is {}, where {name} needs a line like {}.",
                counted(expected.len() - given.len(), "line"),
                show(found),
                show(wanted)
            ),
        ),
        (Some(wanted), Some(found), _) => match Mistake::in_heading(wanted, found) {
            Err(mistake) if !wanted.iter().any(|item| is_number(item)) => {
                (mistake.reason, format!("Line {number}: {}", mistake.message))
            }
            _ => (
                if more_items || found.starts_with(wanted) { EXTRA_OUTPUT } else { MISSING_OUTPUT },
                format!(
                    "Line {number}, {}, has {}, where {name} needs {} as in {}.",
                    show(found),
                    counted(found.len(), "item"),
                    wanted.len(),
                    show(wanted)
                ),
            ),
        },
    };
    Judgement {
        case_number: case.map(|index| trial.number_of(index)),
        line: Some(number),
        ..Judgement::new(Verdict::WrongAnswer, Some(reason), message)
    }
}

/// The index of the line at which the two outputs stop running side by side.
fn first_misfit(trial: &Trial) -> usize {
    let (expected, given) = (&trial.expected.lines, &trial.given.lines);
    let common = expected.len().min(given.len());
    let unlike = (0..common).find(|&line| !look_alike(&expected[line], &given[line]));
    if expected.len() == given.len() {
        return (0..common).find(|&line| expected[line].len() != given[line].len()).unwrap_or(0);
    }

    let is_right = |index: usize, start: Option<usize>| {
        let lines = trial.cases[index].1.clone();
        let block = start.and_then(|start| given.get(start..start + lines.len()));
        block.is_some_and(|block| {
            zip(&expected[lines], block).all(|(wanted, found)| wanted.len() == found.len())
                && trial.judge_case(index, block).is_ok()
        })
    };
    let start_of = |index: usize| trial.cases[index].1.start;
    let cases = trial.cases.len();
    let Some(first_bad) = (0..cases).find(|&index| !is_right(index, Some(start_of(index)))) else {
        return expected.len();
    };
    let right_from_end = |&index: &usize| {
        is_right(index, (start_of(index) + given.len()).checked_sub(expected.len()))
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
        Some(line) if tail_matches(line) => line,
        _ => unlike.unwrap_or(common).min(tail_start),
    }
}
