//! The steps of either method.

use serde::Serialize;
use tsify::Tsify;

use super::column_sums::step::ColumnSumsEvent;
use super::parse::Case;
use super::reinsertion::step::ReinsertionEvent;
use crate::rules::{Event, Question};
use crate::text::words::listed;

/// Nobody compares longer rows by eye, so a larger case gets no questions about whole rows.
pub(super) const LONGEST_ASKED: usize = 16;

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

    pub(super) fn question(&self, case: &Case) -> Option<Question> {
        match self {
            Self::ColumnSums(event) => event.question(case),
            Self::Reinsertion(event) => event.question(case),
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

/// Asks whether a candidate's deletion is among the input's rows.
pub(super) fn is_row_left(removed: u16, gives: &[u16], is_left: bool) -> Option<Question> {
    (gives.len() < LONGEST_ASKED).then(|| {
        let text = format!(
            "Removing {removed} from the candidate gives {}. Is that among the input's rows that \
             are not yet crossed off?",
            listed(gives, " ")
        );
        let hint = "Look at the rows that start with the same value, and compare them to the end. \
                    A row that is crossed off can't be used again.";
        Question::new(text, if is_left { "yes" } else { "no" }, hint)
    })
}
