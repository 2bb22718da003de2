//! The steps of column sums, their sentences and their questions.

#![allow(missing_docs, reason = "a type's or a variant's comment covers its plain fields")]

use serde::Serialize;
use tsify::Tsify;

use crate::rules::{Event, MethodInfo};
use crate::text::words::{counted, listed};

pub const METHOD: MethodInfo = MethodInfo {
    id: "column-sums",
    title: "Column sums",
    code: &[
        "m = the median of column 1",
        "for p₁ in m, m + 1:",
        "  for each column j:",
        "    rest = its sum − the cells showing pⱼ",
        "    pⱼ₊₁ = the unused value that gives rest",
        "    if there is none: try the next p₁",
        "  for each value of p:",
        "    remove it, and cross off the equal row",
        "    if there is none: try the next p₁",
        "  print p, and stop",
    ],
};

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

/// A step of column sums. A `candidate` is named by its first value; all else counts from 1.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ColumnSumsEvent {
    /// The first column narrows down the first value.
    Median { median: u16, candidates: Vec<u16> },
    /// One first value is tried.
    Candidate { candidate: u16 },
    /// A column gives the next value.
    #[serde(rename_all = "camelCase")]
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
}

impl ColumnSumsEvent {
    pub(in super::super) fn narrate(&self, n: usize) -> String {
        match self {
            Self::Median { .. } if n == 1 => "With n = 1, the only value is 1.".into(),
            Self::Median { median, .. } => format!(
                "Every row that keeps p₁ starts with p₁ or, lowered, with p₁ − 1; column 1 has \
                 median {median}, so p₁ is {median} or {}.",
                median + 1
            ),
            Self::Candidate { candidate } => format!("Suppose that p starts with {candidate}."),
            Self::Value { column, value, smaller_before } => format!(
                "{}, and only {value} fits: {} × {value} − {smaller_before} lowered = {}.",
                column.narrate(n),
                column.column,
                column.rest
            ),
            Self::Stuck { column } => format!(
                "{}, and no unused value fits, so p can't start with {}.",
                column.narrate(n),
                column.candidate
            ),
            Self::Explain { removed, row, .. } => {
                format!("Removing {removed} and lowering each larger value gives row {row}.")
            }
            Self::Unexplained { candidate, removed, gives, .. } => format!(
                "Removing {removed} gives {}, and no such row is left: p can't start with \
                 {candidate}.",
                listed(gives, " ")
            ),
            Self::Found { candidate } => format!(
                "Every row is explained once, so the permutation that starts with {candidate} is \
                 the answer."
            ),
        }
    }
}

impl Column {
    /// How many cells of the column show the value at its own position.
    pub(in super::super) fn unmoved_cells(&self, n: usize) -> usize {
        n - self.column as usize
    }

    fn narrate(&self, n: usize) -> String {
        let Self { column, sum, previous, smaller_after, known, rest, .. } = *self;
        let unmoved = self.unmoved_cells(n);
        format!(
            "Column {column} sums to {sum}, of which {} = {previous} in {} adds {unmoved} × \
             {previous} − {smaller_after} lowered = {known}; that leaves {} for {} in {}",
            name(column),
            counted(unmoved, "cell"),
            rest.to_string().replace('-', "−"),
            name(column + 1),
            counted(column as usize, "cell"),
        )
    }
}

/// `p₁₂` for position 12.
pub fn name(position: i32) -> String {
    let subscript = |digit: char| char::from_u32('₀' as u32 + digit.to_digit(10)?);
    "p".chars().chain(position.to_string().chars().filter_map(subscript)).collect()
}

impl Event for ColumnSumsEvent {
    fn row(&self) -> usize {
        // A column runs through every row, so it belongs to the line of `n`.
        if let Self::Explain { row, .. } = *self { row } else { 0 }
    }

    fn code_line(&self) -> usize {
        match self {
            Self::Median { .. } => 1,
            Self::Candidate { .. } => 2,
            Self::Value { .. } => 5,
            Self::Stuck { .. } => 6,
            Self::Explain { .. } => 8,
            Self::Unexplained { .. } => 9,
            Self::Found { .. } => 10,
        }
    }

    fn is_dead_end(&self) -> bool {
        matches!(self, Self::Stuck { .. } | Self::Unexplained { .. })
    }

    fn routine(&self) -> Option<&'static str> {
        match self {
            Self::Value { .. } => Some("values from column sums"),
            Self::Explain { .. } => Some("rows explained"),
            _ => None,
        }
    }
}
