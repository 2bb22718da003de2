//! The steps of splitting and searching a report.

#![allow(missing_docs, reason = "a type's or a variant's comment covers its plain fields")]

use serde::Serialize;
use tsify::Tsify;

use super::cells::Cells;
use crate::rules::{Event, MethodInfo};

pub(super) const METHODS: &[MethodInfo] = &[MethodInfo {
    id: "split-and-search",
    title: "Split and search",
    code: &[
        "count the products in the header",
        "for each line, cut its digits every way:",
        "  drop a cut that can't make its total",
        "  keep the splits that add up",
        "search(seller), from the first:",
        "  if none is left: print the table, stop",
        "  for each split, smallest first:",
        "    if a column can't meet TP's: skip it",
        "    take it, and search(next seller)",
        "    give it back",
    ],
}];

/// A step of Report. Rows and columns count from 1, and the `TP` line is the last row.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ReportEvent {
    /// The header gives the table's size.
    Header { products: usize, sellers: usize },
    /// A row is about to be split.
    Line { row: usize },
    /// No split starts with numbers of these `lengths` and has a total of `totalLength` digits.
    #[serde(rename_all = "camelCase")]
    Reject { row: usize, lengths: Vec<usize>, total_length: usize, why: Rejection },
    /// A split adds up.
    Split { row: usize, numbers: Vec<u16>, total: u32 },
    /// A row has been split in every way.
    Splits { row: usize, count: usize },
    /// The last seller on the path takes a split.
    #[serde(rename_all = "camelCase")]
    Choose { at: TableState, numbers: Vec<u16>, targets_left: usize },
    /// With that split, no split of the `TP` line could be reached.
    DeadEnd { at: TableState, numbers: Vec<u16>, miss: Miss },
    /// The last seller on the path gives a split back.
    Back { at: TableState, numbers: Vec<u16> },
    /// Every column adds up.
    Match { at: TableState },
    /// The budget is spent.
    GiveUp,
}

/// Why a prefix of a split leads nowhere.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(tag = "reason", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Rejection {
    TotalLeadingZero,
    LeadingZero,
    /// The sellers can't give the last number as a column sum.
    OutOfRange {
        least: u32,
        most: u32,
    },
    SumTooLarge {
        least: u32,
    },
    SumTooSmall {
        most: u32,
    },
}

/// The table as far as it is filled in.
#[derive(Clone, Debug, Serialize, Tsify)]
#[non_exhaustive]
pub struct TableState {
    /// For each seller so far, an index into its `splits` in the scene.
    pub path: Vec<usize>,
    /// Their column sums.
    pub sums: Vec<u16>,
    /// A split of the `TP` line within reach or, at a dead end, the nearest.
    pub target: Vec<u16>,
    /// The least and the most that the later sellers can add to each column.
    #[serde(skip)]
    pub(super) later: [Cells; 2],
}

/// The column that ends a branch.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[non_exhaustive]
pub struct Miss {
    pub column: usize,
    /// Whether the column must come out too large, rather than too small.
    pub over: bool,
    /// The nearest that it can come to the target.
    pub bound: u16,
    pub by: u16,
}

impl Event for ReportEvent {
    fn row(&self) -> usize {
        match self {
            Self::Header { .. } | Self::GiveUp => 0,
            Self::Line { row }
            | Self::Reject { row, .. }
            | Self::Split { row, .. }
            | Self::Splits { row, .. } => *row,
            Self::Choose { at, .. } | Self::DeadEnd { at, .. } | Self::Back { at, .. } => {
                at.path.len()
            }
            Self::Match { at } => at.path.len() + 1,
        }
    }

    fn code_line(&self) -> usize {
        match self {
            Self::Header { .. } => 1,
            Self::Line { .. } => 2,
            Self::Reject { .. } => 3,
            Self::Split { .. } | Self::Splits { .. } => 4,
            Self::GiveUp => 5,
            Self::Match { .. } => 6,
            Self::DeadEnd { .. } => 8,
            Self::Choose { .. } => 9,
            Self::Back { .. } => 10,
        }
    }

    fn is_dead_end(&self) -> bool {
        matches!(
            self,
            Self::Reject { .. }
                | Self::Splits { count: 0, .. }
                | Self::DeadEnd { .. }
                | Self::GiveUp
        )
    }

    fn is_twist(&self) -> bool {
        matches!(self, Self::Back { .. })
    }

    fn routine(&self) -> Option<&'static str> {
        match self {
            Self::Reject { .. } => Some("cuts rejected"),
            Self::DeadEnd { .. } => Some("dead ends"),
            _ => None,
        }
    }
}
