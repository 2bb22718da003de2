//! Finds the line to blame after a reading has failed.
//!
//! A line with a number too few or too many shifts everything after it, and the reading breaks
//! down far from the cause. If the rows stood one to a line up to there, that line is the cause.

use std::fmt::Arguments;

use crate::text::error::Refusal;
use crate::text::words::counted;
use crate::text::{Item, is_blank, items, line_end};

#[derive(Default)]
pub struct Layout {
    first_misfit: Option<Misfit>,
}

/// A line that doesn't hold exactly its row.
struct Misfit {
    refusal: Box<Refusal>,
    line_end: usize,
    is_count: bool,
    /// Whether a later row starts a line again, as when line breaks were merely lost or moved.
    realigned: bool,
}

impl Layout {
    /// Notes that a row of so many numbers, or else a count, is about to be read from `after`.
    pub fn compare(&mut self, text: &str, after: usize, row: Option<usize>, what: Arguments) {
        let (length, is_count) = (row.unwrap_or(1), row.is_none());
        let Some(first) = Item::after(text, after).filter(|_| length > 0) else { return };
        if let Some(misfit) = &mut self.first_misfit {
            misfit.realigned |= text[after..first.offset].contains(['\n', '\r']);
            return;
        }
        let line_end = line_end(text, first.offset);
        let on_line = items(&text[..line_end], first.offset).count();
        if on_line != length {
            let expected = if is_count {
                format!("{what} alone on its line")
            } else {
                format!("{} for {what}", counted(length, "number"))
            };
            let found = format!("a line with {}", counted(on_line, "item"));
            let mut refusal = Refusal::new(first.offset, expected, found);
            refusal.end = Some(text[..line_end].trim_end_matches(is_blank).len());
            // With more than the count of cases on the first line, there is no layout to go by.
            let realigned = after == 0;
            self.first_misfit = Some(Misfit { refusal, line_end, is_count, realigned });
        }
    }

    /// The refusal of the line that made the reading fail at `offset`, if a line did.
    pub fn culprit(self, offset: usize, met_non_number: bool) -> Option<Box<Refusal>> {
        let misfit = self.first_misfit?;
        // A count that shares its line is often just a lost line break. And if the reading failed
        // at a word, a line of the wrong length didn't put it there. In both cases that line is
        // blamed only if no later row fitted its own line.
        let doubtful = misfit.is_count || met_non_number;
        let excused = doubtful && (misfit.realigned || offset <= misfit.line_end);
        (!excused).then_some(misfit.refusal)
    }
}
