//! A permutation as a caller gets it.

use serde::Serialize;
use tsify::Tsify;

/// The hidden permutation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct PermutationAnswer(pub Vec<u16>);
