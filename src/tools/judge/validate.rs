//! What a strict judge would object to in an input that `solve` takes.
//!
//! Layout is judged by writing the input afresh and comparing the two, item by item.

use std::iter::zip;

use serde::Serialize;
use tsify::Tsify;

use crate::registry::{Problem, read_past_failure};
use crate::rules::Breach;
use crate::text::error::InputError;
use crate::text::words::quote;
use crate::text::{Position, items};

/// Further breaches are only counted.
const MOST_BREACHES: usize = 20;

/// One objection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Finding {
    /// The line, from 1.
    pub line: usize,
    /// The column, from 1, in UTF-16 units.
    pub column: usize,
    /// What is wrong there.
    pub message: String,
}

/// What `solve` and `validate` say about an input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Survey {
    /// The output, unless there is an error.
    #[tsify(type = "string | null")]
    pub output: Option<String>,
    /// How many cases can be traced, which is none in a malformed input.
    pub cases: usize,
    /// What a strict judge would object to in an input that has no error.
    pub findings: Vec<Finding>,
    /// Why `solve` refuses the input, if it does.
    #[tsify(type = "InputErrorFields | null")]
    pub error: Option<InputError>,
}

impl Survey {
    pub(crate) fn refused(cases: usize, error: InputError) -> Self {
        Self { output: None, cases, findings: Vec::new(), error: Some(error) }
    }
}

/// Lists the first 20 breaches of contest limits, then the first of each kind of fault in layout.
/// For an input that `solve` refuses, it lists that error alone.
pub fn validate(problem: Problem, input: &str) -> Vec<Finding> {
    let Survey { findings, error, .. } = inspect(problem, input, None);
    let Some(InputError { line, column, message, .. }) = error else { return findings };
    vec![Finding { line, column, message }]
}

/// Solves and validates `input`, parsing and solving each case once.
pub fn survey(problem: Problem, input: &str) -> Survey {
    inspect(problem, input, Some(String::new()))
}

/// Writes the output too, if it is given one to write to.
fn inspect(problem: Problem, input: &str, mut output: Option<String>) -> Survey {
    let facts = problem.facts();
    let (mut breaches, mut unlisted, mut tidy) = (Vec::new(), 0, String::new());
    let read = read_past_failure(problem, input, &mut |number, case| {
        breaches.extend(case.breaches());
        unlisted += breaches.len().saturating_sub(MOST_BREACHES);
        breaches.truncate(MOST_BREACHES);
        if let (Some(output), 2..) = (&mut output, number) {
            output.push_str(facts.separator);
        }
        case.blueprint(output.as_mut()).map(|blueprint| blueprint.write(&mut tidy))
    });
    let cases = match read {
        Ok((cases, None)) => cases,
        Ok((cases, Some(unsolved))) => return Survey::refused(cases, unsolved),
        Err(malformed) => return Survey::refused(0, malformed),
    };
    if let (Some(last), 1..) = (breaches.last_mut(), unlisted) {
        last.message += &format!(" The list of breaches stops here, and leaves out {unlisted}.");
    }
    let start = items(input, 0).next().map_or(0, |count| count.offset);
    let what = format!("{}s", facts.case_noun);
    let count = Breach::of_count(start, &what, cases, facts.contest_cases.clone());
    let layout = layout_faults(input, &format!("{cases}\n{tidy}"));

    let locate = |Breach { offset, message }| {
        let Position { line, column } = Position::of(input, offset);
        Finding { line, column, message }
    };
    let findings = count.into_iter().chain(breaches).chain(layout).map(locate).collect();
    Survey { output, cases, findings, error: None }
}

/// The first fault in layout of each kind, and how many more there are like it.
#[derive(Default)]
struct Faults(Vec<(&'static str, Breach, usize)>);

impl Faults {
    fn note(&mut self, offset: usize, fault: &'static str) {
        self.note_as(offset, fault, &|| fault.into());
    }

    fn note_as(&mut self, offset: usize, kind: &'static str, message: &dyn Fn() -> String) {
        match self.0.iter_mut().find(|(known, ..)| *known == kind) {
            Some((.., more)) => *more += 1,
            None => self.0.push((kind, Breach { offset, message: message() }, 0)),
        }
    }

    /// Compares the blanks `input[start..end]` with the tidy ones, `wanted`.
    fn compare_gap(&mut self, input: &str, start: usize, end: usize, wanted: &str) {
        let gap = &input[start..end];
        if gap == wanted {
            return;
        }
        let wanted_breaks = wanted.matches('\n').count();
        let (mut breaks, mut spaces) = (0, 0);
        for (offset, blank) in gap.char_indices().map(|(at, blank)| (start + at, blank)) {
            match blank {
                '\u{FEFF}' if offset == 0 => {
                    self.note(0, "The input starts with a byte order mark")
                }
                '\n' if input[..offset].ends_with('\r') => {}
                '\n' | '\r' => {
                    if blank == '\r' {
                        self.note(offset, "The line ends in CR or CRLF, not LF");
                    }
                    if spaces > 0 {
                        self.note(offset - spaces, "The line ends in a space");
                    }
                    (breaks, spaces) = (breaks + 1, 0);
                    if wanted == " " && breaks == 1 {
                        self.note(offset, "The row should go on, but the line ends");
                    } else if breaks > wanted_breaks {
                        self.note(offset, "The line is blank");
                    }
                }
                ' ' => spaces += 1,
                _ => {
                    spaces = 0;
                    self.note(offset, "There is a tab or an unusual space");
                }
            }
        }
        let at_end = end == input.len();
        if breaks == 0 && wanted_breaks > 0 {
            let fault = if at_end {
                "The last line has no line break"
            } else {
                "A new line should start here"
            };
            self.note(end, fault);
        } else if spaces > usize::from(wanted == " " && breaks == 0) {
            self.note(end - spaces, "There are more spaces than needed");
        }
    }
}

fn layout_faults(input: &str, tidy: &str) -> Vec<Breach> {
    if input == tidy {
        return Vec::new();
    }
    let mut faults = Faults::default();
    let (mut end, mut tidy_end) = (0, 0);
    for (item, wanted) in zip(items(input, 0), items(tidy, 0)) {
        faults.compare_gap(input, end, item.offset, &tidy[tidy_end..wanted.offset]);
        if item.text != wanted.text {
            let message = || format!("{} should be written {}", quote(item.text), wanted.text);
            faults.note_as(item.offset, "spelling", &message);
        }
        (end, tidy_end) = (item.end(), wanted.end());
    }
    faults.compare_gap(input, end, input.len(), &tidy[tidy_end..]);

    let finish = |(_, Breach { offset, message }, more)| {
        let more = if more > 0 { format!(" ({more} more like it)") } else { String::new() };
        Breach { offset, message: format!("{message}{more}.") }
    };
    faults.0.into_iter().map(finish).collect()
}
