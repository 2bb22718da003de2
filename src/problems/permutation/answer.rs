//! What either method ends on: a permutation, or the refusal of rows that none gives.

use serde::Serialize;
use tsify::Tsify;

use super::parse::Case;
use crate::text::error::Refusal;

/// The hidden permutation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct PermutationAnswer(pub Vec<u16>);

/// A permutation, with the order in which its deletions stand in the input.
#[derive(Clone)]
pub struct Solution {
    pub values: Vec<u16>,
    /// For each row, the value whose removal gives it.
    pub removed: Vec<u16>,
}

#[cold]
pub fn no_permutation(case: &Case) -> Box<Refusal> {
    let expected = format!("the {0} deletions of one permutation of 1 to {0}", case.n);
    Refusal::new(case.offset, expected, "rows that no permutation gives")
}
