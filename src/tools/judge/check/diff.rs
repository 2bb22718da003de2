//! A piece of an output beside the solver's own, and the comparisons that explanations share.

use std::iter::zip;
use std::ops::Range;

use super::CheckOptions;
use super::output::{Output, is_heading};
use crate::registry::Case;
use crate::rules::{Facts, Mistake, Slot};
use crate::tools::judge::verdict::{Judgement, Lesson};

/// The method to learn first may be slow, and nobody follows it through a case of more lines.
const LONGEST_LESSON: usize = 60;

/// Cases and lines are counted from the start of the piece.
pub struct Diff<'a> {
    pub facts: &'static Facts,
    pub cases_before: usize,
    /// Each case with its part of the expected lines.
    pub cases: Vec<(&'a dyn Case, Range<usize>)>,
    pub expected: Output<'a>,
    pub given: Output<'a>,
    pub options: &'a CheckOptions,
}

impl Diff<'_> {
    /// `given` has as many lines and items as the case should.
    pub fn judge_case(&self, index: usize, given: &[Vec<&str>]) -> Result<(), Mistake> {
        let (case, lines) = &self.cases[index];
        self.options.judge(*case, &self.expected.lines[lines.clone()], given)
    }

    /// The index of the case that expected line `line` belongs to, or of the last case.
    pub fn case_of(&self, line: usize) -> Option<usize> {
        let last = self.cases.len().checked_sub(1)?;
        Some(self.cases.partition_point(|(_, lines)| lines.end <= line).min(last))
    }

    pub fn number_of(&self, index: usize) -> usize {
        self.cases_before + index + 1
    }

    /// `case 2`, `data set 2` or `report 2`.
    pub fn name_of(&self, index: usize) -> String {
        format!("{} {}", self.facts.case_noun, self.number_of(index))
    }

    /// The index of the first expected line of case `index`.
    pub fn start_of(&self, index: usize) -> usize {
        self.cases[index].1.start
    }

    /// Whether the given lines from `start` on are a right answer to case `index`.
    pub fn is_right(&self, index: usize, start: usize) -> bool {
        let expected = &self.expected.lines[self.cases[index].1.clone()];
        self.given.lines.get(start..start + expected.len()).is_some_and(|given| {
            zip(expected, given).all(|(wanted, found)| wanted.len() == found.len())
                && self.judge_case(index, given).is_ok()
        })
    }

    /// The first case that isn't answered rightly in its own place.
    pub fn first_wrong_case(&self) -> Option<usize> {
        (0..self.cases.len()).find(|&index| !self.is_right(index, self.start_of(index)))
    }

    /// The case after case `index` whose answer starts too early, on given line `line`.
    pub fn later_case_at(&self, index: usize, line: usize) -> Option<usize> {
        let (expected, found) = (&self.expected.lines, self.given.lines.get(line)?);
        let lost = expected.len().saturating_sub(self.given.lines.len());
        let has_heading = line > self.start_of(index) && is_heading(found);
        (index + 1..self.cases.len()).find(|&later| {
            let start = self.start_of(later);
            has_heading && *found == expected[start]
                || start <= line + lost && self.is_right(later, line)
        })
    }

    /// Adds the steps that decide `slot` of case `index`, for which the output has the line `given`.
    pub fn cite_steps(&self, index: usize, slot: Slot, given: &[&str], judgement: &mut Judgement) {
        let (case, methods) = (self.cases[index].0, self.facts.methods);
        let step = case.step_for(methods[0].id, slot, None);
        judgement.step = Some(step);
        judgement.lesson = match methods {
            [only] => Some(Lesson { method: only.id, step }),
            [.., last] if case.lines().len() <= LONGEST_LESSON => {
                Some(Lesson { method: last.id, step: case.step_for(last.id, slot, Some(given)) })
            }
            _ => None,
        };
    }
}
