//! Reads an input case by case, and hides each problem's types from the code that all share.

use std::marker::PhantomData;
use std::ops::{ControlFlow, Range};

use crate::registry::{Picture, Problem};
use crate::rules::recorder::{Event, Listener, Silent};
use crate::rules::{Breach, Rules};
use crate::text::error::{InputError, Read, Refusal};
use crate::text::scanner::Scanner;
use crate::text::words::{counted, quote};
use crate::text::{Item, lines_of};
use crate::tools::generate::Blueprint;
use crate::tools::judge::Mistake;
use crate::tools::trace::{Outline, Step};

/// The longest input, in bytes of UTF-8.
pub const MAX_INPUT_BYTES: usize = 128 << 20;
pub const MAX_CASES: usize = 1_000_000;

/// A problem's parser.
pub trait Engine {
    fn parse<'a>(&self, scanner: &mut Scanner<'a>, number: usize) -> Read<Box<dyn Case + 'a>>;

    /// What stands between two cases' output.
    fn separator(&self) -> &'static str;
}

/// A well-formed case of any problem.
pub trait Case {
    /// The line on which each row starts, the case's first line included.
    fn lines(&self, input: &str) -> Vec<usize>;

    /// Appends the smallest answer's output.
    fn print(&self, out: &mut String) -> Read<()>;

    /// Collects the output of the smallest answers, until `answers` holds `most`.
    fn answers(&self, most: usize, answers: &mut Vec<String>) -> Read<()>;

    /// Collects the `wanted` steps. Returns how many there are in all, and how the search ended.
    fn steps(&self, input: &str, wanted: Range<usize>, steps: &mut Vec<Step>) -> (usize, Read<()>);

    fn outline(&self) -> Outline;

    fn picture(&self, input: &str) -> Picture;

    fn breaches(&self) -> Vec<Breach>;

    fn blueprint(&self) -> Read<Box<dyn Blueprint>>;

    fn judge(&self, expected: &[Vec<&str>], given: &[Vec<&str>], any: bool) -> Result<(), Mistake>;
}

type Visit<'input, 'state> = dyn FnMut(usize, Box<dyn Case + 'input>) -> Read<()> + 'state;

/// Hands each case to `visit` with its number, and returns how many there are.
///
/// After `visit` has failed the rest is still read: a malformed input is the deeper cause.
pub fn read_cases<'a>(
    problem: Problem,
    input: &'a str,
    visit: &mut Visit<'a, '_>,
) -> Result<usize, InputError> {
    if input.len() > MAX_INPUT_BYTES {
        return Err(too_long());
    }
    let mut visited = Ok(());
    let read = read_all(problem, &mut Scanner::new(input), &mut |number, case| {
        if visited.is_ok() {
            visited = visit(number, case);
        }
    });
    let count = read.map_err(|refusal| diagnose(problem, input, refusal));
    count.and_then(|count| visited.map(|()| count)).map_err(|refusal| refusal.locate(input))
}

/// Reads the whole input and keeps case `wanted`. Returns it with the count of cases.
pub fn read_case(
    problem: Problem,
    input: &str,
    wanted: usize,
) -> Result<(Option<Box<dyn Case + '_>>, usize), InputError> {
    let mut kept = None;
    let count = read_cases(problem, input, &mut |number, case| {
        if number == wanted {
            kept = Some(case);
        }
        Ok(())
    })?;
    Ok((kept, count))
}

pub fn too_long() -> InputError {
    let expected = format!("an input of at most {} MiB", MAX_INPUT_BYTES >> 20);
    Refusal::new(0, expected, "a longer one").locate("")
}

fn read_all<'a>(
    problem: Problem,
    scanner: &mut Scanner<'a>,
    visit: &mut dyn FnMut(usize, Box<dyn Case + 'a>),
) -> Read<usize> {
    let noun = problem.facts().case_noun;
    let count = scanner.count(format_args!("the count of {noun}s"), 0..=MAX_CASES)?;
    for number in 1..=count {
        if scanner.peek().is_none() {
            return Err(scanner.ended(format!("{noun} {number} of the {count} declared")));
        }
        visit(number, problem.engine().parse(scanner, number)?);
    }
    let Some(extra) = scanner.peek() else { return Ok(count) };
    let expected = format!("the input to end after the {} declared", counted(count, noun));
    Err(Refusal::new(extra.offset, expected, format!("more data, {}", quote(extra.text))))
}

/// Reads a refused input again to find the cause behind the place where it broke down.
#[cold]
fn diagnose(problem: Problem, input: &str, refusal: Box<Refusal>) -> Box<Refusal> {
    let mut scanner = Scanner::watching_layout(input);
    let _ = read_all(problem, &mut scanner, &mut |_, _| {});
    let refusal = scanner.blame(refusal);

    if lacks_only_its_count(problem, input) {
        let noun = problem.facts().case_noun;
        let hint = format!("If this is one {noun}, its count is missing: put a line with 1 first.");
        return refusal.hint(&*hint);
    }
    refusal
}

/// Whether the input is one case, a row to a line, with no count of 1 before it.
///
/// A cut-off input can have as many numbers as some case by chance, but not in the same lines.
fn lacks_only_its_count(problem: Problem, input: &str) -> bool {
    let mut scanner = Scanner::new(input);
    if scanner.peek().is_some_and(|first| first.text.parse() == Ok(1_u64)) {
        return false;
    }
    let Ok(case) = problem.engine().parse(&mut scanner, 1) else { return false };
    let rows = case.lines(input);
    let lines = input.split(['\n', '\r']).filter(|line| Item::after(line, 0).is_some());
    scanner.peek().is_none() && rows.is_sorted_by(usize::lt) && rows.len() == lines.count()
}

/// Solves up to the first answer, passing each step in `wanted` to `hear`.
pub fn listen<R: Rules>(
    case: &R::Case<'_>,
    wanted: Range<usize>,
    hear: &mut dyn FnMut(usize, R::Event),
) -> (usize, Read<()>) {
    let mut listener = Listener::new(wanted, hear);
    let ending = R::solve(case, &mut listener, &mut |_| ControlFlow::Break(()));
    (listener.total, ending)
}

pub const EVERY_STEP: Range<usize> = 1..usize::MAX;

impl<R: Rules + 'static> Engine for PhantomData<R> {
    fn parse<'a>(&self, scanner: &mut Scanner<'a>, number: usize) -> Read<Box<dyn Case + 'a>> {
        Ok(Box::new(Parsed::<R> { case: R::parse(scanner, number)?, number }))
    }

    fn separator(&self) -> &'static str {
        R::SEPARATOR
    }
}

struct Parsed<'a, R: Rules> {
    case: R::Case<'a>,
    number: usize,
}

impl<R: Rules> Case for Parsed<'_, R> {
    fn lines(&self, input: &str) -> Vec<usize> {
        lines_of(input, R::row_offsets(&self.case))
    }

    fn print(&self, out: &mut String) -> Read<()> {
        R::solve(&self.case, &mut Silent, &mut |answer| {
            R::print(&self.case, &answer, self.number, out);
            ControlFlow::Break(())
        })
    }

    fn answers(&self, most: usize, answers: &mut Vec<String>) -> Read<()> {
        R::solve(&self.case, &mut Silent, &mut |answer| {
            let mut output = String::new();
            R::print(&self.case, &answer, self.number, &mut output);
            answers.push(output);
            if answers.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    }

    fn steps(&self, input: &str, wanted: Range<usize>, steps: &mut Vec<Step>) -> (usize, Read<()>) {
        let lines = self.lines(input);
        listen::<R>(&self.case, wanted, &mut |_, event| {
            steps.push(Step {
                text: R::narrate(&self.case, &event),
                line: lines[event.row()],
                dead_end: event.is_dead_end(),
                action: event.into(),
            });
        })
    }

    fn outline(&self) -> Outline {
        let mut outline = Outline::default();
        let _ = listen::<R>(&self.case, EVERY_STEP, &mut |step, event| {
            outline.add(step, event.routine(), event.is_dead_end(), event.writes());
        });
        outline
    }

    fn picture(&self, input: &str) -> Picture {
        R::picture(&self.case, &self.lines(input))
    }

    fn breaches(&self) -> Vec<Breach> {
        R::breaches(&self.case)
    }

    fn blueprint(&self) -> Read<Box<dyn Blueprint>> {
        let mut blueprint = None;
        R::solve(&self.case, &mut Silent, &mut |answer| {
            blueprint = Some(R::blueprint(&self.case, &answer));
            ControlFlow::Break(())
        })?;
        Ok(blueprint.expect("a solver that succeeds has found an answer"))
    }

    fn judge(&self, expected: &[Vec<&str>], given: &[Vec<&str>], any: bool) -> Result<(), Mistake> {
        R::judge(&self.case, expected, given, any)
    }
}
