//! The steps of either method.

use serde::Serialize;
use tsify::Tsify;

use super::column_sums::step::ColumnSumsEvent;
use super::parse::Case;
use super::reinsertion::step::ReinsertionEvent;
use crate::rules::Event;

/// A step of Permutation.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(untagged)]
#[non_exhaustive]
pub enum PermutationEvent {
    /// A step of the method `column-sums`.
    ColumnSums(ColumnSumsEvent),
    /// A step of the method `reinsertion`.
    Reinsertion(ReinsertionEvent),
}

impl From<ColumnSumsEvent> for PermutationEvent {
    fn from(event: ColumnSumsEvent) -> Self {
        Self::ColumnSums(event)
    }
}

impl From<ReinsertionEvent> for PermutationEvent {
    fn from(event: ReinsertionEvent) -> Self {
        Self::Reinsertion(event)
    }
}

impl PermutationEvent {
    pub(super) fn narrate(&self, case: &Case) -> String {
        match self {
            Self::ColumnSums(event) => event.narrate(case.n),
            Self::Reinsertion(event) => event.narrate(case),
        }
    }

    fn inner(&self) -> &dyn Event {
        match self {
            Self::ColumnSums(event) => event,
            Self::Reinsertion(event) => event,
        }
    }
}

impl Event for PermutationEvent {
    fn row(&self) -> usize {
        self.inner().row()
    }

    fn code_line(&self) -> usize {
        self.inner().code_line()
    }

    fn is_dead_end(&self) -> bool {
        self.inner().is_dead_end()
    }

    fn is_twist(&self) -> bool {
        self.inner().is_twist()
    }

    fn routine(&self) -> Option<&'static str> {
        self.inner().routine()
    }
}
