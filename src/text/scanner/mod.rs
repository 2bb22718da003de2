//! The one scanner. Like a judge's `scanf` it reads items, not lines.
//!
//! [`blocks`] reads runs of short numbers 64 bytes at a time and stops at anything else. The code
//! here then takes one item, so it alone decides what is accepted and how a refusal is worded.

mod blocks;
mod layout;
mod row;

use std::fmt::Arguments;
use std::ops::RangeInclusive;

use crate::text::error::{Read, Refusal};
use crate::text::words::quote;
use crate::text::{self, Item};
use layout::Layout;
pub use row::Row;

pub struct Scanner<'a> {
    text: &'a str,
    /// Where the last item read ends.
    position: usize,
    /// Present only on a second reading, after the first has failed.
    layout: Option<Layout>,
    /// Whether the reading stopped at an item that is no number, wherever it might stand.
    met_non_number: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, position: 0, layout: None, met_non_number: false }
    }

    /// A scanner that also compares rows with lines, for [`Self::line_to_blame`].
    pub fn watching_layout(text: &'a str) -> Self {
        Self { layout: Some(Layout::default()), ..Self::new(text) }
    }

    /// The refusal of a line of the wrong length, if one made the reading fail at `offset`.
    pub fn line_to_blame(self, offset: usize) -> Option<Box<Refusal>> {
        self.layout?.culprit(offset, self.met_non_number)
    }

    /// The text from its start to the end of the last item read.
    pub fn read_so_far(&self) -> &'a str {
        &self.text[..self.position]
    }

    pub fn peek(&self) -> Option<Item<'a>> {
        Item::after(self.text, self.position)
    }

    pub fn item(&mut self) -> Option<Item<'a>> {
        self.peek().inspect(|item| self.position = item.end())
    }

    /// Whether the last item read ends at `offset`, and another follows on its line.
    pub fn line_goes_on_from(&self, offset: usize) -> bool {
        offset == self.position
            && self.peek().is_some_and(|item| item.offset < text::line_end(self.text, offset))
    }

    /// Where the next item starts.
    pub fn offset(&self) -> usize {
        let start = blocks::skip_blanks(self.text.as_bytes(), self.position);
        if self.text.as_bytes().get(start).is_some_and(u8::is_ascii_graphic) {
            return start;
        }
        self.text.len() - self.text[start..].trim_start_matches(text::is_blank).len()
    }

    /// Item `index` of a row that was read from `row_offset`.
    pub fn item_in_row(&self, row_offset: usize, index: usize) -> Item<'a> {
        text::items(self.text, row_offset).nth(index).expect("the row has been read")
    }

    /// The refusal of an input that stops where `expected` should come.
    pub fn ended(&self, expected: impl Into<String>) -> Box<Refusal> {
        let found = if self.position == 0 { "an empty input" } else { "the end of the input" };
        Refusal::new(self.position, expected, found)
    }

    /// Reads a count, which has a line to itself in a tidy input.
    pub fn count(&mut self, what: Arguments, allowed: RangeInclusive<usize>) -> Read<usize> {
        self.watch(what, None);
        let allowed = *allowed.start() as u64..=*allowed.end() as u64;
        Ok(self.number(what, &allowed)? as usize)
    }

    /// Reads the row that `what` names. The caller checks each number against `allowed`, in a pass
    /// that it makes anyway; here that range only words a refusal.
    pub fn row(
        &mut self,
        what: Arguments,
        length: usize,
        allowed: RangeInclusive<u64>,
    ) -> Read<Row> {
        self.watch(what, Some(length));
        self.rest_of_row(what, 0, length, &allowed)
    }

    /// Reads a row of any numbers, and returns the first apart from the others.
    pub fn headed_row(&mut self, what: Arguments, length: usize) -> Read<(u64, Row)> {
        self.watch(what, Some(length));
        let any = 0..=u64::MAX;
        let head = self.number(format_args!("number 1 of {length} for {what}"), &any)?;
        Ok((head, self.rest_of_row(what, 1, length, &any)?))
    }

    fn watch(&mut self, what: Arguments, row: Option<usize>) {
        if let Some(layout) = &mut self.layout {
            layout.compare(self.text, self.position, row, what);
        }
    }

    fn rest_of_row(
        &mut self,
        what: Arguments,
        done: usize,
        length: usize,
        allowed: &RangeInclusive<u64>,
    ) -> Read<Row> {
        let (mut row, mut filled) = (Row::zeros(length - done), 0);
        loop {
            let rest = &mut row.clamped_mut()[filled..];
            filled += blocks::read(self.text.as_bytes(), &mut self.position, rest);
            if done + filled == length {
                return Ok(row.trimmed());
            }
            let what = format_args!("number {} of {length} for {what}", done + filled + 1);
            row.set(filled, self.number(what, allowed)?);
            filled += 1;
        }
    }

    fn number(&mut self, what: Arguments, allowed: &RangeInclusive<u64>) -> Read<u64> {
        if let Some((number, end)) = blocks::read_one(self.text.as_bytes(), self.position)
            && allowed.contains(&number)
        {
            self.position = end;
            return Ok(number);
        }
        let Some(item) = self.item() else { return Err(self.ended(what.to_string())) };
        match item.text.parse() {
            Ok(number) if allowed.contains(&number) => Ok(number),
            _ => {
                let digits = item.text.strip_prefix('+').unwrap_or(item.text);
                self.met_non_number = !digits.bytes().all(|byte| byte.is_ascii_digit());
                Err(not_in_range(item, what, allowed))
            }
        }
    }
}

/// The refusal of an item that should be a number in `allowed`.
pub fn not_in_range(item: Item, what: Arguments, allowed: &RangeInclusive<u64>) -> Box<Refusal> {
    let expected = format!("{what} (a whole number from {} to {})", allowed.start(), allowed.end());
    let starts_with_digit = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
    let hint = if item.text.strip_prefix(['-', '−']).is_some_and(starts_with_digit) {
        Some("A number can't be negative.")
    } else if starts_with_digit(item.text) && item.text.contains([',', ';', '.']) {
        Some("Write digits only, with no commas or points, and put spaces between numbers.")
    } else {
        encoding_hint(item.text)
    };
    Refusal::new(item.offset, expected, quote(item.text)).hint(hint)
}

/// Names the cause when `item` shows signs of a file that was decoded wrongly.
pub fn encoding_hint(item: &str) -> Option<&'static str> {
    item.contains(['\0', char::REPLACEMENT_CHARACTER])
        .then_some("The file seems to be in another encoding: save it as UTF-8.")
}
