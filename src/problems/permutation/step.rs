//! The steps of either method.

use serde::Serialize;
use tsify::Tsify;

use crate::rules::Mark;

/// A step of Permutation. Columns, places, positions and rows count from 1.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum PermutationEvent {
    // Column sums, which names a `candidate` by its first value.
    /// The first column narrows down the first value.
    Median { median: u16, candidates: Vec<u16> },
    /// One first value is tried.
    Candidate { candidate: u16 },
    /// A column gives the next value.
    Value {
        #[serde(flatten)]
        column: Column,
        value: u16,
        smaller_before: i32,
    },
    /// No unused value fits a column.
    Stuck {
        #[serde(flatten)]
        column: Column,
    },
    /// Removing a value gives an input row.
    Explain { candidate: u16, removed: u16, position: usize, row: usize },
    /// Removing a value gives a row that the input lacks.
    Unexplained { candidate: u16, removed: u16, position: usize, gives: Vec<u16> },
    /// Every row is explained.
    Found { candidate: u16 },

    // Reinsertion.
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

/// What a column's sum says about the next value.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Column {
    pub candidate: u16,
    pub column: i32,
    pub sum: u32,
    /// The value at this column's position.
    pub previous: i32,
    /// How many later values are smaller than `previous`.
    pub smaller_after: i32,
    /// What `previous` adds to the sum: `(n − column) × previous − smallerAfter`.
    pub known: i32,
    /// What the next value must add: `column × value − smallerBefore`.
    pub rest: i32,
}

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

impl PermutationEvent {
    /// A step that runs through every row belongs to the line of `n`, which is row 0.
    pub(super) fn mark(&self) -> Mark {
        match self {
            Self::Median { .. } => Mark::new(0, 1),
            Self::Candidate { .. } => Mark::new(0, 2),
            Self::Value { .. } => Mark::new(0, 5).routine("values from column sums"),
            Self::Stuck { .. } => Mark::new(0, 6).dead_end().twist(),
            Self::Explain { row, .. } => Mark::new(*row, 8).routine("rows explained"),
            Self::Unexplained { .. } => Mark::new(0, 9).dead_end().twist(),
            Self::Found { .. } => Mark::new(0, 10),

            Self::Base => Mark::new(1, 1),
            Self::Reinsert { .. } => Mark::new(1, 3),
            Self::Meet { deletion, .. } => {
                Mark::new(deletion.met[deletion.position - 1], 7).routine("rows crossed off")
            }
            // Candidates fail all the time, so a twist is one that fails after some rows matched.
            Self::Miss { deletion, .. } if deletion.position == 1 => Mark::new(0, 8).dead_end(),
            Self::Miss { .. } => Mark::new(0, 8).dead_end().twist(),
            Self::Fit { .. } => Mark::new(0, 9),
            Self::Smallest { .. } => Mark::new(0, 10),
            Self::TooLarge => Mark::new(0, 1).dead_end(),
        }
    }
}
