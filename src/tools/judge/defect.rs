//! The words for what a checked run finds in a program. Each shell decodes its own compiler's
//! reports, and all of them say the same thing.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::check::{CheckOptions, check};
use crate::registry::Problem;
use crate::text::error::{Error, InputError};
use crate::tools::solve::solve;

macro_rules! defects {
    ($($name:ident $code:literal $sentence:literal,)*) => {
        /// A kind of thing that goes wrong at one line. In its sentence, each `{}` takes a value,
        /// and `{type}` the name of a type.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, Tsify)]
        #[non_exhaustive]
        pub enum DefectKind {
            $(#[doc = concat!("`", $sentence, "`")] #[serde(rename = $code)] $name,)*
        }

        const DEFECTS: &[(DefectKind, &str, &str)] = &[$((DefectKind::$name, $code, $sentence)),*];
    };
}

// Undefined behaviour comes first, up to `InputFile`.
defects! {
    Sum "sum" "{} + {} doesn't fit in {type}.",
    Difference "difference" "{} − {} doesn't fit in {type}.",
    Product "product" "{} × {} doesn't fit in {type}.",
    Quotient "quotient" "{} / {} doesn't fit in {type}.",
    Negation "negation" "−({}) doesn't fit in {type}.",
    Conversion "conversion" "{} doesn't fit in {type}.",
    Shift "shift" "{} << {} doesn't fit in {type}.",
    LongShift "long-shift" "A shift by {} is past the {} bits of {type}.",
    NegativeShift "negative-shift" "A shift by {}, which is negative.",
    DivisionByZero "division-by-zero" "A number is divided by zero.",
    ZerosOfZero "zeros-of-zero" "The leading or trailing zeros of 0 are undefined.",
    ArrayIndex "array-index" "Index {} in an array of {}.",
    ContainerIndex "container-index" "Index {} in a container of {}.",
    StrayIndex "stray-index" "An index or a pointer is outside its array.",
    EmptyContainer "empty-container" "An item is taken from an empty container.",
    PastTheEnd "past-the-end" "An iterator is used at the end, where there is no item.",
    NegativeLength "negative-length" "An array of length {}.",
    NullPointer "null-pointer" "A null pointer is followed.",
    Dangling "dangling" "Memory is used after its life has ended.",
    Unset "unset" "The variable {} is used before it has a value.",
    MissingReturn "missing-return" "This function ends without returning a value.",
    InputFile "input-file" "The program reads the file {} in place of standard input. A judge has no such file.",
    OutputFile "output-file" "The program prints to the file {}, and a judge reads only standard output.",
    StackOverflow "stack-overflow" "The stack overflows. Does the recursion end?",
    Crash "crash" "The program crashes here.",
    StillRunning "still-running" "The program was still running here.",
    LongLoop "long-loop" "This loop was still going after {} iterations.",
    BusyLoop "busy-loop" "The program was spending its time in this loop.",
    BusyRecursion "busy-recursion" "The program was spending its time in this recursion.",
}

impl DefectKind {
    /// Whether it is undefined behaviour, after which a program may do anything, or nothing.
    pub(super) fn is_undefined(self) -> bool {
        (self as usize) < Self::InputFile as usize
    }
}

impl FromStr for DefectKind {
    type Err = Error;

    fn from_str(code: &str) -> Result<Self, Error> {
        let found = DEFECTS.iter().find(|(_, known, _)| *known == code);
        found
            .map(|&(kind, ..)| kind)
            .ok_or_else(|| Error::Argument(format!("No defect is a {code}.")))
    }
}

/// What a checked run found.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Defect {
    /// What went wrong.
    pub kind: DefectKind,
    /// What its sentence takes, in order.
    #[serde(default)]
    pub values: Vec<String>,
    /// Whether it came after the wrong value was printed, and so can't be its cause.
    #[serde(skip)]
    pub is_second: bool,
}

impl Defect {
    /// A defect that may be the cause of the failure.
    pub fn new(kind: DefectKind, values: Vec<String>) -> Self {
        Self { kind, values, is_second: false }
    }

    /// Sets [`Defect::is_second`]. The failing run finished with `output`, and the checked run had
    /// `printed` this much when it met the defect.
    pub fn place(
        &mut self,
        problem: Problem,
        input: &str,
        output: &str,
        printed: &str,
        options: &CheckOptions,
    ) -> Result<(), InputError> {
        let line = check(problem, input, output, options)?.line;
        let expected = solve(problem, input)?;
        self.is_second =
            line.is_some_and(|line| holds_wrong_line(printed, output, &expected, line));
        Ok(())
    }

    /// What to tell the program's author.
    pub fn sentence(&self) -> String {
        let mut sentence = String::new();
        let mut rest = DEFECTS[self.kind as usize].2;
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
        if self.is_second {
            sentence += " That is a second fault: the wrong value had been printed before it.";
        }
        sentence
    }
}

/// Whether `printed` already has the whole `line` of `output` that the checker blames. A line that
/// is right as far as it goes doesn't count, since the defect may be what cut the output short.
fn holds_wrong_line(printed: &str, output: &str, expected: &str, line: usize) -> bool {
    let has_items = |line: &&str| !line.trim().is_empty();
    let Some(wrong) = output.lines().nth(line - 1).filter(has_items) else { return false };
    let place = output.lines().take(line - 1).filter(has_items).count();
    let mut right = expected.lines().filter(has_items).nth(place).unwrap_or("").split_whitespace();
    printed.lines().nth(line - 1).map(str::trim) == Some(wrong.trim())
        && !wrong.split_whitespace().all(|item| right.next() == Some(item))
}
