//! Short pieces of somebody else's text, made safe to show on a terminal.

use unicode_width::UnicodeWidthStr;

/// The most characters shown on either side of a caret.
const REACH: usize = 32;
/// The most characters shown of any other line.
const WIDEST: usize = 160;

/// Line `number` of `text` around `column`, which is in UTF-16 units, and a caret under that.
pub fn with_caret(text: &str, number: usize, column: usize) -> String {
    let line = lines(text).nth(number - 1).unwrap_or_default();
    let mut units = 0;
    let at_column = |character: char| {
        units += character.len_utf16();
        units >= column
    };
    let (before, after) = line.split_at(line.find(at_column).unwrap_or(line.len()));
    let (before, after) = (end_of(before, REACH), start_of(after, REACH));
    let shown = format!("  {number} | {before}{after}");
    let (gutter, indent) = (" ".repeat(number.to_string().len()), " ".repeat(before.width()));
    format!("{}\n  {gutter} | {indent}^", shown.trim_end())
}

/// The start of line `number` of `text`, if there is anything on it.
pub fn line(text: &str, number: usize) -> Option<String> {
    let line = lines(text).nth(number - 1).filter(|line| !line.trim().is_empty())?;
    Some(numbered(number, line))
}

/// The start of `line`, after its number.
pub fn numbered(number: impl std::fmt::Display, line: &str) -> String {
    format!("  {number} | {}", start_of(line, WIDEST))
}

/// The lines of `text`, or its first and last ones if it has more than `most`.
pub fn block(text: &str, most: usize) -> String {
    let mut lines: Vec<_> = lines(text).collect();
    if lines.len() > most {
        lines.splice(most / 2..lines.len() - most / 2, ["…"]);
    }
    lines.iter().map(|line| start_of(line, WIDEST) + "\n").collect()
}

/// Whether [`block`] shows all of `text`.
pub fn fits(text: &str, most: usize) -> bool {
    lines(text).count() <= most && lines(text).all(|line| line.chars().count() <= WIDEST)
}

/// A line for each row, with the cells of a column under one another.
pub fn columns(rows: Vec<Vec<String>>) -> String {
    let width = |at: usize| rows.iter().filter_map(|row| Some(row.get(at)?.width())).max();
    let widths: Vec<_> = (0..).map_while(width).collect();
    let padded =
        |(cell, width): (&String, &usize)| cell.clone() + &" ".repeat(width - cell.width() + 2);
    let lines = rows.iter().map(|row| String::from_iter(row.iter().zip(&widths).map(padded)));
    lines.map(|line| line.trim_end().to_owned() + "\n").collect()
}

/// Lines as the crate counts them: a lone CR ends one too.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split_terminator('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}

fn start_of(line: &str, most: usize) -> String {
    match line.char_indices().nth(most) {
        Some((cut, _)) => printable(&line[..cut]) + "…",
        None => printable(line),
    }
}

fn end_of(line: &str, most: usize) -> String {
    match line.char_indices().nth_back(most - 1) {
        Some((cut @ 1.., _)) => format!("…{}", printable(&line[cut..])),
        _ => printable(line),
    }
}

/// Replaces what would move the cursor, restyle the terminal or turn the line's direction.
pub fn printable(text: &str) -> String {
    let replace = |character| match character {
        '\t' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if char::is_control(character) => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(replace).collect()
}
