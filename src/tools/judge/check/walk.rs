//! Follows an output item by item, to see whether its values and its layout are right.

use std::iter::zip;

use super::CheckOptions;
use super::output::{Gap, Output};
use crate::registry::Case;
use crate::rules::reasons;
use crate::text::words::quote;
use crate::text::{Item, Position, is_blank, items, utf16_length, without_byte_order_mark};
use crate::tools::judge::verdict::{Judgement, Verdict};

reasons! {
    BLANK_LINES = "blank-lines",
    LINE_BREAKS = "line-breaks",
    SPACING = "spacing",
}

pub struct Walk<'a> {
    output: &'a str,
    options: &'a CheckOptions,
    /// The end of the last item that was passed.
    pub offset: usize,
    /// Whether a value was wrong or missing.
    pub is_wrong: bool,
    /// The verdict for the first fault in layout, which counts only if every value is right.
    pub layout_fault: Option<Judgement>,
}

impl<'a> Walk<'a> {
    pub fn new(output: &'a str, options: &'a CheckOptions) -> Self {
        let offset = output.len() - without_byte_order_mark(output).len();
        Self { output, options, offset, is_wrong: false, layout_fault: None }
    }

    pub fn is_at_line_end(&self) -> bool {
        let rest = self.output[self.offset..].trim_start_matches([' ', '\t']);
        rest.is_empty() || rest.starts_with(['\n', '\r'])
    }

    /// Passes as many items as `right` has. That is the right output for case `number`, from the
    /// end of the previous case's last item to the end of its own.
    pub fn pass(&mut self, case: &dyn Case, number: usize, right: &str) {
        let start = self.offset;
        if self.output[start..].strip_prefix(right).is_some_and(|it| it.starts_with(['\n', ' '])) {
            self.offset += right.len();
            return;
        }
        let (mut right_end, mut differs) = (0, false);
        for (wanted, given) in zip(items(right, 0), items(self.output, start)) {
            differs |= wanted.text != given.text;
            if !self.is_wrong && self.layout_fault.is_none() {
                self.compare_gap(&Gap::before(wanted, right, right_end), given, number);
            }
            (right_end, self.offset) = (wanted.end(), given.end());
        }
        self.is_wrong |= right_end < right.len();
        if differs && !self.is_wrong {
            let expected = Output::read(right).lines;
            let mut given = items(self.output, start).map(|item| item.text);
            let given = Output::regroup(&mut given, &expected);
            self.is_wrong = self.options.judge(case, &expected, &given).is_err();
        }
    }

    fn compare_gap(&mut self, wanted: &Gap, item: Item, case_number: usize) {
        let given = Gap::before(item, self.output, self.offset);
        if given == *wanted {
            return;
        }
        let is_first = self.output[..self.offset].chars().all(is_blank);
        let (reason, fault) = match (wanted.breaks, given.breaks) {
            (wanted, given) if wanted == given => (SPACING, "the spacing is off"),
            (_, 0) => (LINE_BREAKS, "a line break is missing"),
            (0, _) if !is_first => (LINE_BREAKS, "there is a line break too many"),
            (wanted, given) if wanted > given => (BLANK_LINES, "a blank line is missing"),
            _ => (BLANK_LINES, "there is a blank line too many"),
        };
        let (line, value) = (Position::of(self.output, item.offset).line, quote(item.text));
        let message = format!(
            "Every value is right, but {fault} before {value} on line {line} of the output."
        );
        self.layout_fault = Some(Judgement {
            case_number: Some(case_number),
            line: Some(line),
            offset: Some(utf16_length(&self.output[..item.offset])),
            ..Judgement::new(Verdict::PresentationError, Some(reason), message)
        });
    }
}
