//! Text as people bring it: its items, its lines and its invisible characters.

pub mod error;
pub mod scanner;
pub mod words;

use std::ops::Range;

/// Characters that copying from a web page leaves at an item's edge.
pub fn is_zero_width(character: char) -> bool {
    matches!(character, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}

pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || is_zero_width(character)
}

/// Whether a character can be seen, which blanks, control and formatting characters can't.
pub fn is_visible(character: char) -> bool {
    let formats = matches!(
        character,
        '\u{AD}' | '\u{61C}' | '\u{180E}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}'
            | '\u{FFF9}'..='\u{FFFB}' | '\u{E0000}'..='\u{E007F}'
    );
    !(formats || is_blank(character) || character.is_control())
}

/// A run of characters between blanks.
#[derive(Clone, Copy, Debug)]
pub struct Item<'a> {
    pub offset: usize,
    pub text: &'a str,
}

impl<'a> Item<'a> {
    /// The first item at or after `offset`.
    pub fn after(text: &'a str, offset: usize) -> Option<Self> {
        let rest = text[offset..].trim_start_matches(is_blank);
        // Most items are plain ASCII, which needs no decoding.
        let plain = rest.bytes().take_while(u8::is_ascii_graphic).count();
        let length = rest[plain..].find(char::is_whitespace).map_or(rest.len(), |at| plain + at);
        (length > 0).then(|| Self {
            offset: text.len() - rest.len(),
            text: rest[..length].trim_end_matches(is_zero_width),
        })
    }

    pub fn end(&self) -> usize {
        self.offset + self.text.len()
    }
}

/// The items of `text` from `offset` on.
pub fn items(text: &str, offset: usize) -> impl Iterator<Item = Item<'_>> {
    std::iter::successors(Item::after(text, offset), |item| Item::after(text, item.end()))
}

/// Where the line that holds `offset` ends, before its line break.
pub fn line_end(text: &str, offset: usize) -> usize {
    let rest = text.as_bytes()[offset..].iter();
    offset + rest.take_while(|byte| !matches!(byte, b'\n' | b'\r')).count()
}

/// The offsets at which lines start within `span`, after an LF, a CRLF or a CR.
pub fn line_starts(text: &str, span: Range<usize>) -> impl Iterator<Item = usize> {
    let bytes = text.as_bytes();
    let ends_line = |&at: &usize| match bytes[at] {
        b'\n' => true,
        b'\r' => bytes.get(at + 1) != Some(&b'\n'),
        _ => false,
    };
    span.filter(ends_line).map(|at| at + 1)
}

pub fn without_byte_order_mark(text: &str) -> &str {
    text.strip_prefix('\u{FEFF}').unwrap_or(text)
}

/// The length that JavaScript gives `text`.
pub fn utf16_length(text: &str) -> usize {
    text.chars().map(char::len_utf16).sum()
}

/// A line and a column, counted as a browser's text area counts them.
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl Position {
    pub fn of(text: &str, offset: usize) -> Self {
        let (line, start) =
            line_starts(text, 0..offset).fold((1, 0), |(line, _), start| (line + 1, start));
        let column = 1 + utf16_length(&text[start..offset]);
        Self { line, column }
    }
}
