//! Tells when a case got no answer, as happens when a program's search finds nothing.
//!
//! Such a program prints nothing, a heading alone, or a word such as "-1". An answer in the wrong
//! format must not be taken for that.

use super::diff::Diff;
use super::output::{is_heading, show};
use crate::rules::Slot;
use crate::text::words::counted;

/// The first wrong case of an output, which lacks all or some of its answer.
pub struct Lack {
    /// The value whose step to show. With no answer at all it is the last, which completes one.
    pub slot: Slot,
    /// Whether a whole line is missing, and not just the values on it.
    pub lacks_the_line: bool,
    pub message: String,
}

impl Lack {
    /// `line` is where the output stops fitting, within case `case`.
    pub fn at(diff: &Diff, case: usize, line: usize) -> Option<Self> {
        let (expected, given) = (&diff.expected.lines, &diff.given.lines);
        let digits = |lines: &[Vec<&str>]| lines.iter().map(|line| digits_in(line)).sum::<usize>();
        let later = diff.later_case_at(case, line);
        // An excerpt of a long output is as long as it should be, however much is lost from it.
        let is_short =
            given.len() <= expected.len() && (later.is_some() || digits(given) < digits(expected));
        // After a wrong case, nothing tells which lines were meant for which case.
        if !is_short || diff.first_wrong_case() != Some(case) {
            return None;
        }
        let (lines, number) = (&diff.cases[case].1, diff.given.line_number(line));
        let mut is_partial = !given[lines.start..line].iter().all(|line| is_heading(line));
        let are_lines_lost = given.len() < expected.len();
        let instead = match (given.get(line), later) {
            (None, _) if given.is_empty() && diff.cases_before == 0 => "it printed nothing".into(),
            (None, _) => format!("the output ends after line {number}"),
            (_, Some(later)) => {
                format!("line {number} of the output goes on to {}", diff.name_of(later))
            }
            (Some(found), None) if is_refusal(found, &expected[line], are_lines_lost) => {
                format!("line {number} of the output is {}", show(found))
            }
            (Some(found), None) if is_cut_short(found, &expected[line]) => {
                is_partial = true;
                let (has, needs) = (counted(found.len(), "item"), expected[line].len());
                format!("line {number} of the output, {}, has {has} of {needs}", show(found))
            }
            _ => return None,
        };
        let (answer, shown) =
            if is_partial { ("complete answer", line) } else { ("answer", lines.end - 1) };
        let name = diff.name_of(case);
        let message = format!("The program gave no {answer} for {name}, which has one: {instead}.");
        let lacks_the_line = line >= given.len() || later.is_some();
        Some(Self { slot: Slot::last(shown - lines.start), lacks_the_line, message })
    }
}

/// Whether `found` is only words, or a lone 0 or -1 after them, where values are wanted.
fn is_refusal(found: &[&str], wanted: &[&str], are_lines_lost: bool) -> bool {
    let words = match found {
        [words @ .., "-1"] => words,
        [words @ .., "0"] if !is_heading(wanted) && found.len() < wanted.len() => words,
        words => words,
    };
    // A heading in other words is a mistake of its own, unless the values are missing too.
    digits_in(words) == 0 && (are_lines_lost || !is_heading(wanted))
}

/// Whether `found` has too few values. With all their digits, it would only lack spaces.
fn is_cut_short(found: &[&str], wanted: &[&str]) -> bool {
    !is_heading(wanted) && found.len() < wanted.len() && digits_in(found) < digits_in(wanted)
}

fn digits_in(line: &[&str]) -> usize {
    line.iter().flat_map(|item| item.bytes()).filter(u8::is_ascii_digit).count()
}
