//! What a strict judge would object to in an input that `solve` takes.
//!
//! Layout is judged by writing the input afresh and comparing the two, item by item.

use std::iter::zip;

use serde::Serialize;
use tsify::Tsify;

use crate::registry::{Case, Problem, read_cases};
use crate::rules::Breach;
use crate::text::error::{InputError, Read};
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

/// Lists the first 20 breaches of contest limits, then the first of each kind of fault in layout.
/// For an input that `solve` refuses, it lists that error alone.
pub fn validate(problem: Problem, input: &str) -> Vec<Finding> {
    let mut inspector = Inspector::default();
    match read_cases(problem, input, &mut |_, case| inspector.inspect(&*case, None)) {
        Ok(cases) => inspector.findings(problem, input, cases),
        Err(InputError { line, column, message, .. }) => vec![Finding { line, column, message }],
    }
}

/// Gathers the objections while an input is read.
#[derive(Default)]
pub struct Inspector {
    breaches: Vec<Breach>,
    unlisted_breaches: usize,
    tidy_cases: String,
}

impl Inspector {
    /// This solves the case, so a caller that wants the `output` too can have it appended.
    pub fn inspect(&mut self, case: &dyn Case, output: Option<&mut String>) -> Read<()> {
        self.breaches.extend(case.breaches());
        self.unlisted_breaches += self.breaches.len().saturating_sub(MOST_BREACHES);
        self.breaches.truncate(MOST_BREACHES);
        case.blueprint(output).map(|blueprint| blueprint.write(&mut self.tidy_cases))
    }

    /// The input as a strict judge would write it.
    pub fn tidy_input(&self, cases: usize) -> String {
        format!("{cases}\n{}", self.tidy_cases)
    }

    pub fn findings(mut self, problem: Problem, input: &str, cases: usize) -> Vec<Finding> {
        if let (Some(last), more @ 1..) = (self.breaches.last_mut(), self.unlisted_breaches) {
            last.message += &format!(" The list of breaches stops here, and leaves out {more}.");
        }
        let facts = problem.facts();
        let start = items(input, 0).next().map_or(0, |count| count.offset);
        let what = format!("{}s", facts.case_noun);
        let count = Breach::of_count(start, &what, cases, facts.contest_cases.clone());

        let tidy = self.tidy_input(cases);
        let locate = |Breach { offset, message }| {
            let Position { line, column } = Position::of(input, offset);
            Finding { line, column, message }
        };
        let breaches = count.into_iter().chain(self.breaches);
        breaches.chain(layout_faults(input, &tidy)).map(locate).collect()
    }
}

/// One kind of fault in layout.
struct Fault {
    kind: &'static str,
    first: Breach,
    count: usize,
}

#[derive(Default)]
struct Faults(Vec<Fault>);

impl Faults {
    fn note(&mut self, offset: usize, fault: &'static str) {
        self.note_as(offset, fault, &|| fault.into());
    }

    fn note_as(&mut self, offset: usize, kind: &'static str, message: &dyn Fn() -> String) {
        match self.0.iter_mut().find(|fault| fault.kind == kind) {
            Some(fault) => fault.count += 1,
            None => {
                self.0.push(Fault { kind, first: Breach { offset, message: message() }, count: 1 })
            }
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

    let finish = |Fault { first: Breach { offset, message }, count, .. }| {
        let more = if count > 1 { format!(" ({} more like it)", count - 1) } else { String::new() };
        Breach { offset, message: format!("{message}{more}.") }
    };
    faults.0.into_iter().map(finish).collect()
}
