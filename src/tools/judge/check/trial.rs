//! Explains a wrong output, from the cases at which it goes wrong.

use std::ops::Range;

use super::output::{Output, look_alike};
use super::{CheckOptions, extent};
use crate::registry::Case;
use crate::rules::Mistake;
use crate::text::Position;
use crate::tools::judge::verdict::{Judgement, Verdict};

/// An excerpt takes no more cases once it has this much input or output. Any test of a suite fits.
const MOST_INPUT_BYTES: usize = 4 << 20;
const MOST_OUTPUT_BYTES: usize = 64 << 10;

/// A run of cases with their right output.
#[derive(Default)]
pub struct Excerpt<'a> {
    cases_before: usize,
    /// Where its part of the judged output starts.
    offset: usize,
    /// Each case, with the length of `right` up to its end.
    cases: Vec<(Box<dyn Case + 'a>, usize)>,
    right: String,
    /// Whether later cases had to be left out.
    is_cut: bool,
}

impl<'a> Excerpt<'a> {
    /// Forgets the cases before case `number`, whose output starts at `offset`.
    pub fn start_at(&mut self, number: usize, offset: usize) {
        (self.cases_before, self.offset) = (number - 1, offset);
        self.cases.clear();
        self.right.clear();
    }

    pub fn is_full(&self) -> bool {
        let (Some((first, _)), Some((last, _))) = (self.cases.first(), self.cases.last()) else {
            return false;
        };
        self.right.len() > MOST_OUTPUT_BYTES || last.end() - first.end() > MOST_INPUT_BYTES
    }

    pub fn add(&mut self, case: Box<dyn Case + 'a>, right: &str) {
        self.is_cut = self.is_full();
        if !self.is_cut {
            self.right.push_str(right);
            self.cases.push((case, self.right.len()));
        }
    }

    /// The verdict on `output`, which is known to go wrong within these cases or right after them.
    pub fn explain(&self, output: &str, noun: &'static str, options: &CheckOptions) -> Judgement {
        let (mut cases, mut start, mut lines) = (Vec::new(), 0, 0);
        for (case, end) in &self.cases {
            let count = self.right[start..*end].lines().filter(|line| !line.is_empty()).count();
            cases.push((&**case, lines..lines + count));
            (start, lines) = (*end, lines + count);
        }
        let expected = Output::read(&self.right, 1);
        let given = Output::read_at_most(
            &output[self.offset..],
            Position::of(output, self.offset).line,
            2 * expected.item_count() + 10_000,
            if self.is_cut { lines } else { usize::MAX },
        );
        Trial { noun, cases_before: self.cases_before, cases, expected, given, options }.judge()
    }
}

/// A piece of an output beside the solver's own. Cases and lines are counted from its start.
pub struct Trial<'a> {
    noun: &'static str,
    pub cases_before: usize,
    /// Each case with its part of the expected lines.
    pub cases: Vec<(&'a dyn Case, Range<usize>)>,
    pub expected: Output<'a>,
    pub given: Output<'a>,
    options: &'a CheckOptions,
}

impl Trial<'_> {
    fn judge(&self) -> Judgement {
        if self.given.item_count() != self.expected.item_count() {
            return extent::diagnose(self);
        }
        let mut items = self.given.lines.iter().flatten().copied();
        let regrouped = Output::regroup(&mut items, &self.expected.lines);
        // The count of items can be right although one line has too many and another too few.
        if self.given.lines.len() == regrouped.len() && self.given.lines != regrouped {
            return extent::diagnose(self);
        }
        let wrong_value = self.cases.iter().enumerate().find_map(|(index, (_, lines))| {
            let given = &regrouped[lines.clone()];
            Some(self.wrong_value(index, given, self.judge_case(index, given).err()?))
        });
        wrong_value.expect("with the right count of items, it is a value that is wrong")
    }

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
        format!("{} {}", self.noun, self.number_of(index))
    }

    fn wrong_value(&self, index: usize, given: &[Vec<&str>], mistake: Mistake) -> Judgement {
        let (case, lines) = &self.cases[index];
        let line = lines.start + mistake.line;
        let item = self.expected.first_item_of(line) + mistake.first_wrong.item;
        let mut name = self.name_of(index);
        name[..1].make_ascii_uppercase();
        let mut message = format!("{name}: {}", mistake.message);
        let tie = mistake.is_only_a_tie.then(|| message.clone());
        if tie.is_some() {
            message += " For a judge that takes any reading, use anyReading (--any-reading).";
        }
        // No step of the solver explains a line in the wrong format.
        let has_right_format = look_alike(&self.expected.lines[line], &given[mistake.line]);
        Judgement {
            case_number: Some(self.number_of(index)),
            line: Some(self.given.line_number(self.given.line_of_item(item))),
            step: has_right_format.then(|| case.deciders(None).step(mistake.first_wrong)),
            rows: mistake.detail.and_then(|rows| Some(*rows.downcast().ok()?)),
            evidence: mistake.evidence.map(|evidence| *evidence),
            tie,
            ..Judgement::new(Verdict::WrongAnswer, Some(mistake.reason), message)
        }
    }
}
