//! Small pieces of sentences and of output.

use std::fmt::{Display, Write};

use crate::text::is_visible;

/// The most characters of a user's text that a message repeats.
const EXCERPT: usize = 32;

/// The start of a user's text, with invisible characters spelled out.
pub fn excerpt(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        if shown.chars().count() >= EXCERPT {
            shown.push('…');
            break;
        } else if character == ' ' || is_visible(character) {
            shown.push(character);
        } else {
            let _ = write!(shown, "<U+{:04X}>", u32::from(character));
        }
    }
    shown
}

pub fn quote(text: &str) -> String {
    format!("\"{}\"", excerpt(text))
}

/// The text as the start of a sentence.
pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// `1 seller`, `2 sellers`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `1,000,000`.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `1 second`, `0.25 seconds`. It goes by whole milliseconds, because the standard way to print a
/// float would add several kilobytes to the package.
pub fn seconds(time: f64) -> String {
    let milliseconds = (time * 1000.0).round() as u64;
    let digits = format!("{}.{:03}", milliseconds / 1000, milliseconds % 1000);
    let number = digits.trim_end_matches('0').trim_end_matches('.');
    format!("{number} second{}", if milliseconds == 1000 { "" } else { "s" })
}

/// The values with `separator` between them, cut short where a sentence would get too long.
pub fn listed<T: Display>(values: impl IntoIterator<Item = T>, separator: &str) -> String {
    const MOST: usize = 16;
    let mut text = String::new();
    for (index, value) in values.into_iter().enumerate() {
        if index > 0 {
            text.push_str(separator);
        }
        if index == MOST {
            text.push('…');
            break;
        }
        let _ = write!(text, "{value}");
    }
    text
}

pub fn push_number(out: &mut String, number: impl itoa::Integer) {
    out.push_str(itoa::Buffer::new().format(number));
}

/// Appends the numbers as one line.
pub fn push_line<T: itoa::Integer>(out: &mut String, numbers: impl IntoIterator<Item = T>) {
    for (index, number) in numbers.into_iter().enumerate() {
        if index > 0 {
            out.push(' ');
        }
        push_number(out, number);
    }
    out.push('\n');
}
