//! The steps of splitting and searching a report.

use serde::Serialize;
use tsify::Tsify;

use super::cells::Cells;
use crate::rules::{Mark, MethodInfo};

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
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum ReportEvent {
    /// The header gives the table's size.
    Header { products: usize, sellers: usize },
    /// A row is about to be split.
    Line { row: usize },
    /// No split starts with numbers of these `lengths` and has a total of `totalLength` digits.
    Reject { row: usize, lengths: Vec<usize>, total_length: usize, why: Rejection },
    /// A split adds up.
    Split { row: usize, numbers: Vec<u16>, total: u32 },
    /// A row has been split in every way.
    Splits { row: usize, count: usize },
    /// The last seller on the path takes a split.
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

impl ReportEvent {
    pub(super) fn mark(&self) -> Mark {
        match self {
            Self::Header { .. } => Mark::new(0, 1),
            Self::Line { row } => Mark::new(*row, 2),
            Self::Reject { row, .. } => Mark::new(*row, 3).dead_end().routine("cuts rejected"),
            Self::Splits { row, count: 0 } => Mark::new(*row, 4).dead_end(),
            Self::Split { row, .. } | Self::Splits { row, .. } => Mark::new(*row, 4),
            Self::GiveUp => Mark::new(0, 5).dead_end(),
            Self::Match { at } => Mark::new(at.path.len() + 1, 6),
            Self::DeadEnd { at, .. } => Mark::new(at.path.len(), 8).dead_end().routine("dead ends"),
            Self::Choose { at, .. } => Mark::new(at.path.len(), 9),
            Self::Back { at, .. } => Mark::new(at.path.len(), 10).twist(),
        }
    }
}
