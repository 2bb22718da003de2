//! The words for what a checked run finds in a program. Each shell decodes its own compiler's
//! reports, and all of them say the same thing.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::check::{CheckOptions, check};
use crate::registry::Problem;
use crate::text::error::InputError;
use crate::tools::solve::solve;

macro_rules! defects {
    ($($name:ident $sentence:literal,)*) => {
        /// A kind of thing that goes wrong at one line. In its sentence, each `{}` takes a value,
        /// and `{type}` the name of a type.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, Tsify)]
        #[serde(rename_all = "kebab-case")]
        pub enum DefectKind {
            $(#[doc = concat!("`", $sentence, "`")] $name,)*
        }

        const SENTENCES: &[&str] = &[$($sentence),*];
    };
}

// Undefined behaviour comes first, up to `InputFile`.
defects! {
    Sum "{} + {} doesn't fit in {type}.",
    Difference "{} − {} doesn't fit in {type}.",
    Product "{} × {} doesn't fit in {type}.",
    Quotient "{} / {} doesn't fit in {type}.",
    Negation "−({}) doesn't fit in {type}.",
    Conversion "{} doesn't fit in {type}.",
    Shift "{} << {} doesn't fit in {type}.",
    LongShift "A shift by {} is past the {} bits of {type}.",
    NegativeShift "A shift by {}, which is negative.",
    DivisionByZero "A number is divided by zero.",
    ZerosOfZero "The leading or trailing zeros of 0 are undefined.",
    ArrayIndex "Index {} in an array of {}.",
    ContainerIndex "Index {} in a container of {}.",
    StrayIndex "An index or a pointer is outside its array.",
    EmptyContainer "An item is taken from an empty container.",
    PastTheEnd "An iterator is used at the end, where there is no item.",
    NegativeLength "An array of length {}.",
    NullPointer "A null pointer is followed.",
    Dangling "Memory is used after its life has ended.",
    Unset "The variable {} is used before it has a value.",
    MissingReturn "This function ends without returning a value.",
    InputFile "The program reads the file {} in place of standard input. A judge has no such file.",
    OutputFile "The program prints to the file {}, and a judge reads only standard output.",
    StackOverflow "The stack overflows. Does the recursion end?",
    Crash "The program crashes here.",
    StillRunning "The program was still running here.",
    LongLoop "This loop was still going after {} iterations.",
    BusyLoop "The program was spending its time in this loop.",
    BusyRecursion "The program was spending its time in this recursion.",
}

impl DefectKind {
    /// Whether it is undefined behaviour, after which a program may do anything, or nothing.
    pub(super) fn is_undefined(self) -> bool {
        (self as usize) < Self::InputFile as usize
    }
}

/// What a checked run found, at its place in a program.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Defect {
    /// What went wrong.
    pub kind: DefectKind,
    /// What its sentence takes, in order.
    #[serde(default)]
    pub values: Vec<String>,
    /// What the program had printed by then.
    #[serde(default)]
    pub printed: String,
    /// From 1.
    pub line: Option<usize>,
    /// The file that has the line, unless that is the main one.
    pub file: Option<String>,
}

impl Defect {
    /// A defect whose place is yet to be found.
    pub fn new(kind: DefectKind, values: Vec<String>) -> Self {
        Self { kind, values, printed: String::new(), line: None, file: None }
    }

    /// Whether it came after the wrong value in the failing run's `output`, and so can't be its cause.
    pub(crate) fn is_second(
        &self,
        problem: Problem,
        input: &str,
        output: &str,
        options: &CheckOptions,
    ) -> Result<bool, InputError> {
        let Some(line) = check(problem, input, output, options)?.line else { return Ok(false) };
        let has_items = |line: &&str| !line.trim().is_empty();
        let Some(wrong) = output.lines().nth(line - 1).filter(has_items) else { return Ok(false) };
        let place = output.lines().take(line - 1).filter(has_items).count();
        let expected = solve(problem, input)?;
        let mut right =
            expected.lines().filter(has_items).nth(place).unwrap_or("").split_whitespace();
        // A line that is right as far as it goes doesn't count: the defect may have cut it short.
        Ok(self.printed.lines().nth(line - 1).map(str::trim) == Some(wrong.trim())
            && !wrong.split_whitespace().all(|item| right.next() == Some(item)))
    }

    /// What to tell the program's author.
    pub(crate) fn sentence(&self, is_second: bool) -> String {
        let mut sentence = String::new();
        let mut rest = SENTENCES[self.kind as usize];
        for value in &self.values {
            let Some((before, slot)) = rest.split_once('{') else { break };
            sentence += before;
            if slot.starts_with("type") {
                let has_vowel = value.trim_start_matches('_').starts_with(['i', 'u']);
                sentence += if has_vowel { "an " } else { "a " };
            }
            let follows_sign = matches!(before, " + " | " − " | " × " | " / ");
            sentence += &if follows_sign && value.starts_with('-') {
                format!("({value})")
            } else {
                value.clone()
            };
            rest = slot.split_once('}').map_or("", |(_, after)| after);
        }
        sentence += rest;
        if is_second {
            sentence += " That is a second fault: the wrong value had been printed before it.";
        }
        sentence
    }
}
