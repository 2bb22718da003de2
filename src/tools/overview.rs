//! One case's whole working, to be taken in at a glance.

use serde::Serialize;
use tsify::Tsify;

use super::solve::no_such_case;
use super::trace::Method;
use crate::registry::{Working, read_case};
use crate::text::error::{Error, InputError};

/// What explains one case's answer. Each item in it has the `step` that decides it.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Overview {
    /// What the working comes to, in a sentence or two.
    pub summary: String,
    /// What a case past the contest's sizes has no room for, as a sentence.
    #[tsify(type = "string | null")]
    pub left_out: Option<String>,
    /// Why the case has no answer, if it has none. The working then shows how far it got.
    #[tsify(type = "InputErrorFields | null")]
    pub error: Option<InputError>,
    /// The part that is particular to the problem.
    #[serde(flatten)]
    #[tsify(type = "Working")]
    pub working: Working,
}

impl Method {
    /// Sums up the steps that this method takes for one case, counted from 1.
    pub fn overview(self, input: &str, case_number: usize) -> Result<Overview, Error> {
        let (case, cases) = read_case(self.problem, input, case_number)?;
        let case = case.ok_or_else(|| no_such_case(case_number, cases))?;
        let (digest, ending) = case.overview(self.id);
        Ok(Overview {
            summary: digest.summary,
            left_out: digest.left_out,
            error: ending.err().map(|refusal| refusal.in_case(case_number).locate(input)),
            working: digest.working,
        })
    }
}
