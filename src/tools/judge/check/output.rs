//! A piece of an output, as lines of items.

use std::iter::zip;

use crate::text::words::quote;
use crate::text::{Item, Position, items, line_starts, utf16_length};

/// The lines of a text that aren't blank.
pub struct Output<'a> {
    pub lines: Vec<Vec<&'a str>>,
    /// The number of each of `lines` in the whole output.
    numbers: Vec<usize>,
    /// The whole output, and where this piece of it starts.
    text: &'a str,
    start: usize,
}

impl<'a> Output<'a> {
    pub fn read(text: &'a str) -> Self {
        Self::read_at_most(text, 0, usize::MAX, usize::MAX)
    }

    /// Stops after so many items or lines, so that a flood of output takes no flood of memory.
    pub fn read_at_most(text: &'a str, start: usize, most_items: usize, most_lines: usize) -> Self {
        let mut output = Self { lines: Vec::new(), numbers: Vec::new(), text, start };
        let (mut number, mut end) = (Position::of(text, start).line, start);
        for item in items(text, start).take(most_items) {
            let breaks = Gap::before(item, text, end).breaks;
            (number, end) = (number + breaks, item.end());
            match output.lines.last_mut() {
                Some(line) if breaks == 0 => line.push(item.text),
                _ if output.numbers.len() == most_lines => break,
                _ => {
                    output.lines.push(vec![item.text]);
                    output.numbers.push(number);
                }
            }
        }
        output
    }

    pub fn item_count(&self) -> usize {
        self.first_item_of(self.lines.len())
    }

    /// The number of line `index`, or of the last line if the output ends before it.
    pub fn line_number(&self, index: usize) -> usize {
        let number = self.numbers.get(index).or(self.numbers.last()).copied();
        number.unwrap_or_else(|| Position::of(self.text, self.start).line)
    }

    /// Where item `index` starts in the whole output, in UTF-16 units.
    pub fn offset_of(&self, index: usize) -> usize {
        let item = items(self.text, self.start).nth(index);
        utf16_length(&self.text[..item.map_or(self.text.len(), |item| item.offset)])
    }

    /// Where an item that is missing after the first `count` should start, in UTF-16 units.
    pub fn offset_after(&self, count: usize, on_next_line: bool) -> usize {
        let last = items(self.text, self.start).take(count).last();
        let mut end = last.map_or(self.start, |item| item.end());
        if on_next_line && items(&self.text[..end], 0).next().is_some() {
            end = line_starts(self.text, end..self.text.len()).next().unwrap_or(self.text.len());
        }
        utf16_length(&self.text[..end])
    }

    /// The index of the line that holds item `index`.
    pub fn line_of_item(&self, index: usize) -> usize {
        let mut seen = 0;
        let lines_before = self.lines.iter().take_while(|line| {
            seen += line.len();
            seen <= index
        });
        lines_before.count()
    }

    /// The index of the first item on line `index`.
    pub fn first_item_of(&self, index: usize) -> usize {
        self.lines[..index].iter().map(Vec::len).sum()
    }

    /// Puts `items` into lines as long as those of `model`.
    pub fn regroup(
        items: &mut dyn Iterator<Item = &'a str>,
        model: &[Vec<&str>],
    ) -> Vec<Vec<&'a str>> {
        model.iter().map(|line| items.take(line.len()).collect()).collect()
    }
}

/// What stands before an item, less the blanks at the ends of lines, which never matter.
#[derive(PartialEq, Eq)]
pub struct Gap<'a> {
    pub breaks: usize,
    blanks: &'a str,
}

impl<'a> Gap<'a> {
    /// The gap in `text` from `start` to `item`.
    pub fn before(item: Item, text: &'a str, start: usize) -> Self {
        let starts = line_starts(text, start..item.offset);
        let (breaks, line_start) = starts.fold((0, start), |(count, _), at| (count + 1, at));
        Self { breaks, blanks: &text[line_start..item.offset] }
    }
}

/// Whether two lines have the same words and numbers in the same places, whatever the numbers.
pub fn look_alike(wanted: &[&str], found: &[&str]) -> bool {
    wanted.len() == found.len()
        && zip(wanted, found).all(|(it, other)| it == other || is_number(it) && is_number(other))
}

pub fn is_heading(line: &[&str]) -> bool {
    !line.iter().any(|item| is_number(item))
}

/// The start of a line, for a message.
pub fn show(line: &[&str]) -> String {
    quote(&line[..line.len().min(40)].join(" "))
}

fn is_number(item: &str) -> bool {
    item.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit())
}
