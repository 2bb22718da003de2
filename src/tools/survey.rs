//! Everything that an editor shows about an input, from one reading of it.

use serde::Serialize;
use tsify::Tsify;

use super::judge::{Finding, Inspector};
use crate::registry::{Problem, read_past_failure};
use crate::text::error::InputError;

/// What `solve` and `validate` say about an input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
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

/// Solves and validates `input`, parsing and solving each case once.
pub fn survey(problem: Problem, input: &str) -> Survey {
    let (mut output, mut inspector) = (String::new(), Inspector::default());
    let read = read_past_failure(problem, input, &mut |number, case| {
        if number > 1 {
            output.push_str(problem.engine().separator());
        }
        inspector.inspect(&*case, Some(&mut output))
    });
    match read {
        Ok((cases, None)) => {
            let findings = inspector.findings(problem, input, cases);
            Survey { output: Some(output), cases, findings, error: None }
        }
        Ok((cases, Some(unsolved))) => Survey::refused(cases, unsolved),
        Err(malformed) => Survey::refused(0, malformed),
    }
}
