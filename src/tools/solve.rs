//! The answers: the smallest of every case, or all of one.

use serde::Serialize;
use tsify::Tsify;

use crate::registry::{Answer, Problem, read_case, read_cases};
use crate::text::error::{Error, InputError};
use crate::text::words::counted;

/// Solves every case of `input` and returns the output text.
///
/// ```
/// use workings::{Problem, solve};
///
/// let output = solve(Problem::Report, "1\nP1P2Totals\nAna12315\nTP12315\n")?;
/// assert_eq!(output, "P1 P2 Totals\nAna 12 3 15\nTP 12 3 15\n");
/// # Ok::<(), workings::InputError>(())
/// ```
pub fn solve(problem: Problem, input: &str) -> Result<String, InputError> {
    // Room for most outputs, since each move of a growing one touches fresh pages.
    let mut output = String::with_capacity(2 * input.len().min(1 << 18));
    read_cases(problem, input, &mut |number, case| {
        if number > 1 {
            output.push_str(problem.facts().separator);
        }
        case.print(&mut output)
    })?;
    output.shrink_to_fit();
    Ok(output)
}

/// Solves every case of `input` and returns each answer as data.
///
/// ```
/// use workings::{Answer, Problem, answers};
///
/// let answers = answers(Problem::Report, "1\nP1P2Totals\nAna12315\nTP12315\n")?;
/// let Answer::Report(table) = &answers[0] else { unreachable!() };
/// assert_eq!(table.sellers[0].quantities, [12, 3]);
/// # Ok::<(), workings::InputError>(())
/// ```
pub fn answers(problem: Problem, input: &str) -> Result<Vec<Answer>, InputError> {
    let mut answers = Vec::new();
    read_cases(problem, input, &mut |_, case| case.answer().map(|answer| answers.push(answer)))?;
    Ok(answers)
}

/// Which case [`alternatives`] looks at, and how far.
#[derive(Clone, Debug)]
pub struct AlternativesOptions {
    /// The case, from 1.
    pub case_number: usize,
    /// The most answers to return.
    pub limit: usize,
}

impl Default for AlternativesOptions {
    fn default() -> Self {
        Self { case_number: 1, limit: 20 }
    }
}

/// The valid answers to one case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Alternatives {
    /// Each as output text, smallest first.
    pub answers: Vec<String>,
    /// Whether there is certainly no other.
    pub complete: bool,
}

/// Lists the valid answers to one case.
pub fn alternatives(
    problem: Problem,
    input: &str,
    options: &AlternativesOptions,
) -> Result<Alternatives, Error> {
    let (case, cases) = read_case(problem, input, options.case_number)?;
    let case = case.ok_or_else(|| no_such_case(options.case_number, cases))?;
    // One more than asked for shows whether the list is complete.
    let (mut answers, is_finished) = case.outputs(options.limit.saturating_add(1))?;
    let complete = is_finished && answers.len() <= options.limit;
    answers.truncate(options.limit);
    Ok(Alternatives { answers, complete })
}

pub(crate) fn no_such_case(wanted: usize, cases: usize) -> Error {
    let choices = if cases > 0 { format!(" Choose from 1 to {cases}.") } else { String::new() };
    let has = counted(cases, "case");
    Error::Argument(format!("There is no case {wanted}: the input has {has}.{choices}"))
}
