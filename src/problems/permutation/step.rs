//! The steps of rebuilding a permutation, and their sentences.

#![allow(missing_docs, reason = "a type's or a variant's comment covers its plain fields")]

use serde::Serialize;
use tsify::Tsify;

use crate::rules::{Event, MethodInfo};
use crate::text::words::listed;

pub(super) const METHODS: &[MethodInfo] = &[MethodInfo {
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
}];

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

/// A step of Permutation. A `candidate` is named by its first value; all else counts from 1.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PermutationEvent {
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

impl PermutationEvent {
    pub(super) fn narrate(&self, n: usize) -> String {
        match self {
            Self::Median { .. } if n == 1 => "With n = 1, the only value is 1.".into(),
            Self::Median { median, .. } => format!(
                "All rows but one start with p₁ or p₁ − 1, and column 1 has median {median}, so \
                 p₁ is {median} or {}.",
                median + 1
            ),
            Self::Candidate { candidate } => format!("Suppose that p starts with {candidate}."),
            Self::Value { column, value, .. } => format!(
                "{}, which only {} = {value} supplies.",
                column.narrate(),
                name(column.column + 1)
            ),
            Self::Stuck { column } => format!(
                "{}, which no unused value supplies: p can't start with {}.",
                column.narrate(),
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
    fn narrate(&self) -> String {
        let Self { column, sum, previous, known, rest, .. } = self;
        let name = name(*column);
        format!(
            "Column {column} sums to {sum}; {name} = {previous} accounts for {known}, leaving {rest}"
        )
    }
}

/// `p₁₂` for position 12.
fn name(position: i32) -> String {
    let subscript = |digit: char| char::from_u32('₀' as u32 + digit.to_digit(10)?);
    "p".chars().chain(position.to_string().chars().filter_map(subscript)).collect()
}

impl Event for PermutationEvent {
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
