//! The fields of a judgement that only one problem gives.

use std::any::Any;

use serde::Serialize;
use tsify::Tsify;

use crate::problems::permutation::Comparison;

/// What a problem adds to a judgement. The judge passes it on without looking inside.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Details {
    /// For a wrong permutation of up to 300 values, its rows beside the input's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rows: Option<Vec<Comparison>>,
}

impl Details {
    /// Takes a mistake's `detail`.
    pub(crate) fn of(detail: Option<Box<dyn Any>>) -> Self {
        Self { rows: detail.and_then(|rows| Some(*rows.downcast().ok()?)) }
    }
}
