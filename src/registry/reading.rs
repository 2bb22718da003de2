//! Reads an input case by case, and finds the cause when it is refused.

use super::{Case, Problem};
use crate::text::Item;
use crate::text::error::{InputError, Read, Refusal};
use crate::text::scanner::Scanner;
use crate::text::words::{counted, quote};

/// The longest input, in bytes of UTF-8.
pub const MAX_INPUT_BYTES: usize = 128 << 20;
pub const MAX_CASES: usize = 1_000_000;

type Visit<'input, 'state> = dyn FnMut(usize, Box<dyn Case + 'input>) -> Read<()> + 'state;

/// Hands each case to `visit` with its number, and returns how many there are.
pub fn read_cases<'a>(
    problem: Problem,
    input: &'a str,
    visit: &mut Visit<'a, '_>,
) -> Result<usize, InputError> {
    let (count, failure) = read_past_failure(problem, input, visit)?;
    failure.map_or(Ok(count), Err)
}

/// Returns the count of cases with the first failure of `visit`, unless the input is malformed.
///
/// After that failure the rest is still read, because a malformed input is the deeper cause.
pub fn read_past_failure<'a>(
    problem: Problem,
    input: &'a str,
    visit: &mut Visit<'a, '_>,
) -> Result<(usize, Option<InputError>), InputError> {
    if input.len() > MAX_INPUT_BYTES {
        return Err(too_long());
    }
    let mut failure = None;
    let read = read_all(problem, &mut Scanner::new(input), &mut |number, case| {
        if failure.is_none() {
            failure = visit(number, case).err().map(|refusal| refusal.in_case(number));
        }
    });
    let count = read.map_err(|refusal| diagnose(problem, input, refusal).locate(input))?;
    Ok((count, failure.map(|refusal| refusal.locate(input))))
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

/// The one problem for which `input` is well formed, whether or not it has an answer. There is none
/// if several problems read it, as all of them read `0`.
pub fn detect(input: &str) -> Option<Problem> {
    let reads = |problem: &Problem| {
        input.len() <= MAX_INPUT_BYTES
            && read_all(*problem, &mut Scanner::new(input), &mut |_, _| {}).is_ok()
    };
    let mut readers = Problem::ALL.iter().copied().filter(reads);
    readers.next().filter(|_| readers.next().is_none())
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
            let expected = format!("{noun} {number} of the {count} declared");
            return Err(scanner.ended(expected).in_case(number));
        }
        visit(number, problem.parse(scanner, number).map_err(|it| it.in_case(number))?);
    }
    let Some(extra) = scanner.peek() else { return Ok(count) };
    let expected = format!("the input to end after the {} declared", counted(count, noun));
    Err(Refusal::new(extra.offset, expected, format!("more data, {}", quote(extra.text))))
}

/// Reads a refused input again to find the cause behind the place where it broke down.
#[cold]
fn diagnose(problem: Problem, input: &str, mut refusal: Box<Refusal>) -> Box<Refusal> {
    let mut scanner = Scanner::watching_layout(input);
    let mut ends = Vec::new();
    let _ = read_all(problem, &mut scanner, &mut |_, case| ends.push(case.end()));
    if let Some(line) = scanner.line_to_blame(refusal.offset) {
        // That line may stand in an earlier case than the one where the reading broke down.
        let number = 1 + ends.partition_point(|&end| end <= line.offset);
        refusal = line.in_case(number);
    }

    if lacks_only_its_count(problem, input) {
        let noun = problem.facts().case_noun;
        let hint = format!("If this is one {noun}, its count is missing: put a line with 1 first.");
        refusal.case_number = None;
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
    let Ok(case) = problem.parse(&mut scanner, 1) else { return false };
    let rows = case.lines();
    let lines = input.split(['\n', '\r']).filter(|line| Item::after(line, 0).is_some());
    scanner.peek().is_none() && rows.is_sorted_by(usize::lt) && rows.len() == lines.count()
}
