//! What can go wrong: the input, or the arguments beside it.

use serde::Serialize;
use tsify::Tsify;

use crate::text::words::{listed, quote};
use crate::text::{Item, Position, utf16_length};

/// Input that is malformed, past a limit or without an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify, thiserror::Error)]
#[error("line {line}, column {column}: {message}")]
#[serde(rename_all = "camelCase")]
#[tsify(rename = "InputErrorFields")]
#[non_exhaustive]
pub struct InputError {
    /// The line, from 1.
    pub line: usize,
    /// The column, from 1, in UTF-16 units.
    pub column: usize,
    /// The length of the text at fault, in the units of `column`. It is 0 where something is missing.
    pub length: usize,
    /// What should stand there.
    pub expected: String,
    /// What stands there instead.
    pub found: String,
    /// A sentence with `expected` and `found`, and a hint if the cause is a common one.
    pub message: String,
    /// The case at fault, from 1, if the fault lies in a case.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub case_number: Option<usize>,
}

/// The error of a function that takes options as well as input.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input is at fault.
    #[error(transparent)]
    Input(#[from] InputError),
    /// An argument is at fault. The text names the valid choices.
    #[error("{0}")]
    Argument(String),
}

/// The one of `choices` that has this name. Each is a `what`.
pub(crate) fn named<'a, T>(
    what: &str,
    name: &str,
    choices: &'a [T],
    name_of: fn(&T) -> &str,
) -> Result<&'a T, Error> {
    choices.iter().find(|choice| name_of(choice) == name).ok_or_else(|| {
        let names = listed(choices.iter().map(name_of), ", ");
        Error::Argument(format!("There is no {what} {}. Choose from {names}.", quote(name)))
    })
}

/// An [`InputError`] that knows only its byte offset, so that nothing counts lines until needed.
#[derive(Debug)]
pub(crate) struct Refusal {
    pub offset: usize,
    /// Where the text at fault ends, if that is not the end of the item at `offset`.
    pub end: Option<usize>,
    pub case_number: Option<usize>,
    expected: String,
    found: String,
    hints: String,
}

/// Boxed, so that the results on the hot path stay small.
pub(crate) type Read<T> = Result<T, Box<Refusal>>;

impl Refusal {
    #[cold]
    pub fn new(offset: usize, expected: impl Into<String>, found: impl Into<String>) -> Box<Self> {
        Box::new(Self {
            offset,
            end: None,
            case_number: None,
            expected: expected.into(),
            found: found.into(),
            hints: String::new(),
        })
    }

    /// Adds a sentence on the likely cause, when there is one.
    pub fn hint<'a>(mut self: Box<Self>, hint: impl Into<Option<&'a str>>) -> Box<Self> {
        if let Some(hint) = hint.into() {
            self.hints.push(' ');
            self.hints.push_str(hint);
        }
        self
    }

    pub fn in_case(mut self: Box<Self>, number: usize) -> Box<Self> {
        self.case_number = Some(number);
        self
    }

    pub fn locate(self, text: &str) -> InputError {
        let Position { line, column } = Position::of(text, self.offset);
        let item = Item::after(text, self.offset).filter(|item| item.offset == self.offset);
        let end = self.end.or(item.map(|item| item.end())).unwrap_or(self.offset);
        let length = utf16_length(&text[self.offset..end]);
        let Self { expected, found, hints, case_number, .. } = self;
        let message = format!("Expected {expected}, found {found}.{hints}");
        InputError { line, column, length, expected, found, message, case_number }
    }
}
