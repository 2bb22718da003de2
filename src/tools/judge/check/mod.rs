//! Judges an output by the problem's rules.
//!
//! The output is walked beside the solver's own, one case at a time, which settles the verdict.
//! Only the cases around the first wrong value are kept, and those explain it.

mod diff;
mod excerpt;
mod extent;
mod lack;
mod output;
mod values;
mod walk;

use crate::registry::{Case, Problem, read_cases};
use crate::rules::Mistake;
use crate::text::error::InputError;
use crate::text::items;
use crate::text::words::counted;
use crate::tools::judge::verdict::{Judgement, Verdict};
use excerpt::Excerpt;
pub use extent::MISSING_OUTPUT;
use walk::Walk;

/// How [`check`] judges.
#[derive(Clone, Debug, Default)]
pub struct CheckOptions {
    /// Accepts any reading of a report that satisfies the sums, not just the smallest.
    pub any_reading: bool,
}

impl CheckOptions {
    /// `given` has as many lines and items as `expected`.
    fn judge(
        &self,
        case: &dyn Case,
        expected: &[Vec<&str>],
        given: &[Vec<&str>],
    ) -> Result<(), Mistake> {
        match case.judge(expected, given) {
            Err(mistake) if mistake.is_only_a_tie && self.any_reading => Ok(()),
            judged => judged,
        }
    }
}

/// Judges `output` as an answer to `input`. Fails only if the input has no answer.
pub fn check(
    problem: Problem,
    input: &str,
    output: &str,
    options: &CheckOptions,
) -> Result<Judgement, InputError> {
    let (mut walk, mut excerpt) = (Walk::new(output, options), Excerpt::default());
    let mut right = String::new();
    let cases = read_cases(problem, input, &mut |number, case| {
        right.clear();
        if number > 1 {
            right.push('\n');
            right.push_str(problem.facts().separator);
        }
        // Checking a reading takes a few additions, where finding one may take too long.
        let mut given = items(output, walk.offset).map(|item| item.text);
        if !(options.any_reading && case.print_if_valid(&mut given, &mut right)) {
            case.print(&mut right)?;
        }
        if !walk.is_wrong && (walk.is_at_line_end() || excerpt.is_full()) {
            excerpt.start_at(number, walk.offset);
        }
        walk.pass(&*case, number, right.trim_ascii_end());
        excerpt.add(case, &right);
        Ok(())
    })?;

    let facts = problem.facts();
    if walk.is_wrong || items(output, walk.offset).next().is_some() {
        return Ok(excerpt.explain(output, facts, options));
    }
    Ok(walk.layout_fault.unwrap_or_else(|| {
        let message = format!("The output is right for {}.", counted(cases, facts.case_noun));
        Judgement::new(Verdict::Accepted, None, message)
    }))
}
