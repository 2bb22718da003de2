//! What a problem's checker says about a wrong output.

use std::any::Any;

use serde::Serialize;
use tsify::Tsify;

use super::Slot;
use crate::text::words::quote;

/// A code for a kind of mistake. Declare it with [`reasons`], beside the code that gives it.
pub type Reason = &'static str;

/// Declares a constant for each code. TypeScript merges interfaces of one name, so every use of
/// this adds its codes to the package's `Reason` type.
macro_rules! reasons {
    ($($visibility:vis $name:ident = $code:literal,)*) => {
        $($visibility const $name: $crate::rules::Reason = $code;)*

        #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
        const REASONS: &str = concat!("export interface Reasons {", $(" '", $code, "': true;",)* " }");
    };
}

pub(crate) use reasons;

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const REASON: &str = "export type Reason = keyof Reasons;";

reasons! {
    pub WRONG_HEADING = "wrong-heading",
}

/// What is wrong with one case's output.
#[derive(Default)]
pub struct Mistake {
    pub reason: Reason,
    pub message: String,
    /// The line that the message is about, from 0 within the case.
    pub line: usize,
    /// The first value that differs from the solver's.
    pub first_wrong: Slot,
    /// Whether the contest would accept the output, which breaks only a tie rule of ours.
    pub is_only_a_tie: bool,
    /// Data of the problem's own kind that shows the mistake, for a field of the judgement.
    pub detail: Option<Box<dyn Any>>,
    pub evidence: Option<Box<Evidence>>,
}

/// A few rows of numbers that show a mistake.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Evidence {
    /// What the rows show, in a sentence.
    pub caption: String,
    /// From top to bottom.
    pub rows: Vec<EvidenceRow>,
}

/// One row of [`Evidence`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct EvidenceRow {
    /// What the row is.
    pub label: String,
    /// Its numbers.
    pub values: Vec<u64>,
    /// The indices of the values to look at, from 0.
    pub marked: Vec<usize>,
}

impl Mistake {
    pub fn new(reason: Reason, first_wrong: Slot, message: String) -> Self {
        Self { reason, message, line: first_wrong.line, first_wrong, ..Self::default() }
    }

    /// Compares a case's first line, which is fixed text.
    pub fn in_heading(expected: &[&str], given: &[&str]) -> Result<(), Self> {
        if expected == given {
            return Ok(());
        }
        let (expected, given) = (expected.join(" "), quote(&given.join(" ")));
        let message = format!("The heading should be \"{expected}\", not {given}.");
        Err(Self::new(WRONG_HEADING, Slot::line(0), message))
    }
}

/// Whether `item` is what a program prints in place of a value that its search never found.
pub fn is_placeholder(item: &str) -> bool {
    matches!(item, "0" | "-1") || !item.contains(|character: char| character.is_ascii_digit())
}

/// The value of digits with no sign and no leading zero, which is how a judge wants a number.
pub fn plain_number(item: &str) -> Option<u64> {
    let plain = item == "0" || !item.starts_with(['0', '+']);
    item.parse().ok().filter(|_| plain)
}
