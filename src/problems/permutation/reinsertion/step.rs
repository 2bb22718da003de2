//! The steps of reinsertion, their sentences and their questions.

#![allow(missing_docs, reason = "a type's or a variant's comment covers its plain fields")]

use serde::Serialize;
use tsify::Tsify;

use super::super::parse::Case;
use super::{CONTEST_N, LARGEST_TIED};
use crate::rules::{Event, MethodInfo};
use crate::text::words::{counted, listed};

pub const METHOD: MethodInfo = MethodInfo {
    id: "reinsertion",
    title: "Reinsertion",
    code: &[
        "base = the first row",
        "for each value, and each place:",
        "  p = base, with numbers ≥ value raised,",
        "      and value put in that place",
        "  left = all the input's rows",
        "  for each number of p, remove it:",
        "    if that row is left: cross it off",
        "    else: drop p, and try the next",
        "  p fits: print it, and stop",
        "if n ≤ 4: try all, print the smallest fit",
    ],
};

/// A candidate, made by putting `value` back into the first row at `place`.
#[derive(Clone, Debug, Serialize, Tsify)]
#[non_exhaustive]
pub struct Guess {
    pub value: u16,
    pub place: usize,
    /// The whole candidate.
    pub values: Vec<u16>,
}

/// A candidate without the value at `position`.
#[derive(Clone, Debug, Serialize, Tsify)]
#[non_exhaustive]
pub struct Deletion {
    pub position: usize,
    pub removed: u16,
    /// The row that is left, once the larger values are lowered.
    pub gives: Vec<u16>,
    /// The input's rows that the candidate has crossed off, this deletion's last if it met one.
    pub met: Vec<usize>,
}

/// A step of reinsertion. Places, positions and rows count from 1.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ReinsertionEvent {
    /// The first row is taken as the one to put a value back into.
    Base,
    /// A candidate is made.
    Reinsert {
        #[serde(flatten)]
        guess: Guess,
    },
    /// A deletion is among the rows that are left.
    Meet {
        #[serde(flatten)]
        guess: Guess,
        #[serde(flatten)]
        deletion: Deletion,
    },
    /// A deletion is not among the rows that are left.
    Miss {
        #[serde(flatten)]
        guess: Guess,
        #[serde(flatten)]
        deletion: Deletion,
    },
    /// Every row is crossed off.
    Fit {
        #[serde(flatten)]
        guess: Guess,
        met: Vec<usize>,
    },
    /// Up to n = 4, the smallest of the `fitting` different candidates is the answer.
    Smallest { values: Vec<u16>, fitting: usize },
    /// The case is past the contest's size.
    TooLarge,
}

impl ReinsertionEvent {
    pub(in super::super) fn narrate(&self, case: &Case) -> String {
        let n = case.n;
        match self {
            Self::Base => format!(
                "Row 1 lost one of {} from one of {}, so try putting each value back in each place.",
                counted(n, "value"),
                counted(n, "place")
            ),
            Self::Reinsert { guess: Guess { value, place, values } } => {
                let raising = if usize::from(*value) == n {
                    "nothing has to rise".into()
                } else {
                    format!("add one to each number that was {value} or more")
                };
                format!(
                    "Put {value} in place {place} of row 1, and {raising}: {}.",
                    listed(values, " ")
                )
            }
            Self::Meet { deletion, .. } => {
                format!("{}, which is row {}: cross it off.", deletion.narrate(), self.row())
            }
            Self::Miss { deletion, .. } => {
                let is_used_up = deletion.met.iter().any(|row| case.row(row - 1) == deletion.gives);
                let why = if is_used_up { "has no more of" } else { "lacks" };
                format!("{}, which the input {why}: drop this candidate.", deletion.narrate())
            }
            Self::Fit { guess, .. } => {
                let ending = if n > LARGEST_TIED {
                    "is the answer"
                } else {
                    "fits; with so few values a smaller one may fit too, so go on"
                };
                format!("Every row is crossed off, so {} {ending}.", listed(&guess.values, " "))
            }
            Self::Smallest { values, fitting: 1 } => {
                format!("No other permutation fits, so {} is the answer.", listed(values, " "))
            }
            Self::Smallest { values, fitting } => format!(
                "{fitting} permutations fit, and the smallest, {}, is the answer.",
                listed(values, " ")
            ),
            Self::TooLarge => format!(
                "Reinsertion stops at the contest's n = {}, so use column sums for n = {n}.",
                CONTEST_N.end()
            ),
        }
    }
}

impl Deletion {
    fn narrate(&self) -> String {
        format!("Removing {} gives {}", self.removed, listed(&self.gives, " "))
    }
}

impl Event for ReinsertionEvent {
    fn row(&self) -> usize {
        match self {
            Self::Base | Self::Reinsert { .. } => 1,
            Self::Meet { deletion, .. } => deletion.met[deletion.position - 1],
            Self::Miss { .. } | Self::Fit { .. } | Self::Smallest { .. } | Self::TooLarge => 0,
        }
    }

    fn code_line(&self) -> usize {
        match self {
            Self::Base | Self::TooLarge => 1,
            Self::Reinsert { .. } => 3,
            Self::Meet { .. } => 7,
            Self::Miss { .. } => 8,
            Self::Fit { .. } => 9,
            Self::Smallest { .. } => 10,
        }
    }

    fn is_dead_end(&self) -> bool {
        matches!(self, Self::Miss { .. } | Self::TooLarge)
    }

    /// Candidates fail all the time, so an exercise needs one that fails after some deletions
    /// matched.
    fn is_twist(&self) -> bool {
        matches!(self, Self::Miss { deletion, .. } if deletion.position > 1)
    }

    fn routine(&self) -> Option<&'static str> {
        matches!(self, Self::Meet { .. }).then_some("rows crossed off")
    }
}
