//! Judges an output by the problem's rules: first its extent, then its values, then its layout.

use std::ops::Range;

mod extent;
mod output;

use crate::registry::{Case, Problem, read_cases};
use crate::rules::{Mistake, reasons};
use crate::text::error::InputError;
use crate::text::words::{counted, quote};
use crate::tools::judge::verdict::{Judgement, Verdict};
use output::Output;

reasons! {
    BLANK_LINES = "blank-lines",
    LINE_BREAKS = "line-breaks",
    SPACING = "spacing",
}

/// How [`check`] judges.
#[derive(Clone, Debug, Default)]
pub struct CheckOptions {
    /// Accepts any reading of a report that satisfies the sums, not just the smallest.
    pub any_reading: bool,
}

/// Judges `output` as an answer to `input`. Fails only if the input has no answer.
pub fn check(
    problem: Problem,
    input: &str,
    output: &str,
    options: &CheckOptions,
) -> Result<Judgement, InputError> {
    let (mut cases, mut right, mut lines) = (Vec::new(), String::new(), 0);
    read_cases(problem, input, &mut |number, case| {
        if number > 1 {
            right.push_str(problem.engine().separator());
        }
        let start = right.len();
        case.print(&mut right)?;
        let first_line = lines;
        lines += right[start..].bytes().filter(|&byte| byte == b'\n').count();
        cases.push((case, first_line..lines));
        Ok(())
    })?;
    let expected = Output::read(&right, usize::MAX);
    let given = Output::read(output, 2 * expected.items.len() + 10_000);
    let noun = problem.facts().case_noun;
    Ok(Trial { noun, cases, expected, given, any_reading: options.any_reading }.judge())
}

/// An output beside the solver's own.
pub struct Trial<'a> {
    noun: &'static str,
    /// Each case with its part of the expected lines.
    pub cases: Vec<(Box<dyn Case + 'a>, Range<usize>)>,
    pub expected: Output<'a>,
    pub given: Output<'a>,
    any_reading: bool,
}

impl Trial<'_> {
    fn judge(&self) -> Judgement {
        if self.given.items.len() != self.expected.items.len() {
            return extent::diagnose(self);
        }
        let regrouped = self.given.regrouped_like(&self.expected);
        for (index, (_, lines)) in self.cases.iter().enumerate() {
            if let Err(mistake) = self.judge_case(index, &regrouped[lines.clone()]) {
                // Too much on one line and too little on another can cancel out.
                let shifted =
                    self.given.lines.len() == regrouped.len() && self.given.lines != regrouped;
                return if shifted {
                    extent::diagnose(self)
                } else {
                    self.wrong_value(index, mistake)
                };
            }
        }
        self.wrong_layout().unwrap_or_else(|| {
            let message =
                format!("The output is right for {}.", counted(self.cases.len(), self.noun));
            Judgement::new(Verdict::Accepted, None, message)
        })
    }

    /// `given` has as many lines and items as the case should.
    pub fn judge_case(&self, index: usize, given: &[Vec<&str>]) -> Result<(), Mistake> {
        let (case, lines) = &self.cases[index];
        match case.judge(&self.expected.lines[lines.clone()], given) {
            Err(mistake) if mistake.is_only_a_tie && self.any_reading => Ok(()),
            judged => judged,
        }
    }

    /// The index of the case that expected line `line` belongs to, or of the last case.
    pub fn case_of(&self, line: usize) -> Option<usize> {
        let last = self.cases.len().checked_sub(1)?;
        Some(self.cases.partition_point(|(_, lines)| lines.end <= line).min(last))
    }

    /// `case 2`, `data set 2` or `report 2`.
    pub fn name_of(&self, index: usize) -> String {
        format!("{} {}", self.noun, index + 1)
    }

    fn wrong_value(&self, index: usize, mistake: Mistake) -> Judgement {
        let (case, lines) = &self.cases[index];
        let item =
            self.expected.first_item_of(lines.start + mistake.line) + mistake.first_wrong.item;
        let mut name = self.name_of(index);
        name[..1].make_ascii_uppercase();
        let mut message = format!("{name}: {}", mistake.message);
        let tie = mistake.is_only_a_tie.then(|| message.clone());
        if tie.is_some() {
            message += " For a judge that takes any reading, use anyReading (--any-reading).";
        }
        Judgement {
            case_number: Some(index + 1),
            line: Some(self.given.line_number(self.given.line_of_item(item))),
            step: Some(case.deciders(None).step(mistake.first_wrong)),
            rows: mistake.detail.and_then(|rows| Some(*rows.downcast().ok()?)),
            evidence: mistake.evidence.map(|evidence| *evidence),
            tie,
            ..Judgement::new(Verdict::WrongAnswer, Some(mistake.reason), message)
        }
    }

    fn wrong_layout(&self) -> Option<Judgement> {
        let gaps = |index| (self.expected.gap_before(index), self.given.gap_before(index));
        let index = (0..self.given.items.len()).find(|&index| gaps(index).0 != gaps(index).1)?;
        let (wanted, given) = gaps(index);
        let (reason, fault) = match (wanted.breaks, given.breaks) {
            (wanted, given) if wanted == given => (SPACING, "the spacing is off"),
            (_, 0) => (LINE_BREAKS, "a line break is missing"),
            (0, _) if index > 0 => (LINE_BREAKS, "there is a line break too many"),
            (wanted, given) if wanted > given => (BLANK_LINES, "a blank line is missing"),
            _ => (BLANK_LINES, "there is a blank line too many"),
        };
        let line = self.given.line_number(self.given.line_of_item(index));
        let item = quote(self.given.items[index].text);
        let message = format!("Every value is right, but {fault} before {item} on line {line}.");
        Some(Judgement {
            case_number: self.case_of(self.expected.line_of_item(index)).map(|index| index + 1),
            line: Some(line),
            ..Judgement::new(Verdict::PresentationError, Some(reason), message)
        })
    }
}
