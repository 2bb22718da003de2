//! An output as lines of items.

use crate::text::{Item, items, line_starts};

/// The lines of an output that aren't blank.
pub struct Output<'a> {
    text: &'a str,
    pub lines: Vec<Vec<&'a str>>,
    /// The number in the text of each of `lines`.
    numbers: Vec<usize>,
    /// Every item, in order.
    pub items: Vec<Item<'a>>,
}

impl<'a> Output<'a> {
    /// Stops after `most_items`, so that a flood of output takes no flood of memory.
    pub fn read(text: &'a str, most_items: usize) -> Self {
        let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
        let mut output = Self { text, lines: Vec::new(), numbers: Vec::new(), items: Vec::new() };
        let mut number = 1;
        for item in items(text, 0).take(most_items) {
            output.items.push(item);
            let breaks = output.gap_before(output.items.len() - 1).breaks;
            number += breaks;
            match output.lines.last_mut() {
                Some(line) if breaks == 0 => line.push(item.text),
                _ => {
                    output.lines.push(vec![item.text]);
                    output.numbers.push(number);
                }
            }
        }
        output
    }

    /// The number of line `index`, or of the last line if the output ends before it.
    pub fn line_number(&self, index: usize) -> usize {
        self.numbers.get(index).or(self.numbers.last()).copied().unwrap_or(1)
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

    /// This output's items, in lines as long as `model`'s. Both have as many items.
    pub fn regrouped_like(&self, model: &Output) -> Vec<Vec<&'a str>> {
        let mut items = self.items.iter().map(|item| item.text);
        model.lines.iter().map(|line| items.by_ref().take(line.len()).collect()).collect()
    }

    pub fn gap_before(&self, index: usize) -> Gap<'a> {
        let start = index.checked_sub(1).map_or(0, |previous| self.items[previous].end());
        let end = self.items[index].offset;
        let (breaks, line_start) =
            line_starts(self.text, start..end).fold((0, start), |(count, _), at| (count + 1, at));
        Gap { breaks, blanks: &self.text[line_start..end] }
    }
}

/// What stands before an item, less the blanks at the ends of lines, which never matter.
#[derive(PartialEq, Eq)]
pub struct Gap<'a> {
    pub breaks: usize,
    pub blanks: &'a str,
}
