//! The steps of splitting and searching a report, and their sentences.

#![allow(missing_docs, reason = "a type's or a variant's comment covers its plain fields")]

use serde::Serialize;
use tsify::Tsify;

use super::parse::Case;
use crate::rules::{Event, MethodInfo};
use crate::text::words::{counted, excerpt, listed};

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
    pub(super) fn narrate(&self, case: &Case) -> String {
        let row = &case.rows[self.row().max(1) - 1];
        let (name, is_totals) = (excerpt(row.name), self.row() == case.rows.len());
        match self {
            Self::Header { products, sellers } => format!(
                "The table has {} and {}, so each line hides {} numbers, the last being the total.",
                counted(*products, "product"),
                counted(*sellers, "seller"),
                products + 1
            ),
            Self::Line { .. } if is_totals => format!(
                "Split the TP line's {}, keeping to sums that the sellers' splits can give.",
                excerpt(row.digits)
            ),
            Self::Line { .. } => format!(
                "Split {name}'s {}: cut a total off the end, then cut the rest to add up to it.",
                excerpt(row.digits)
            ),
            Self::Reject { lengths, total_length, why, .. } => {
                why.narrate(row.digits, lengths, *total_length)
            }
            Self::Split { numbers, total, .. } => {
                format!("{} = {total}, so that split is kept.", listed(numbers, " + "))
            }
            Self::Splits { count: 0, .. } => {
                format!("No split of {name}'s line is left, so the report has no reading.")
            }
            Self::Splits { count, .. } => {
                format!("{name}'s line has {}.", counted(*count, "possible split"))
            }
            Self::Choose { numbers, targets_left, .. } => format!(
                "Take {} for {name}, which leaves {} of the TP line within reach.",
                listed(numbers, " "),
                counted(*targets_left, "split")
            ),
            Self::DeadEnd { at, numbers, miss: Miss { column, over, bound, by } } => {
                let (limit, side) = if *over { ("least", "over") } else { ("most", "short of") };
                format!(
                    "With {} for {name}, column P{column} comes to at {limit} {bound}, which is \
                     {by} {side} the TP line's {}.",
                    listed(numbers, " "),
                    at.target[column - 1]
                )
            }
            Self::Back { numbers, .. } => format!(
                "Nothing fits after {} for {name}, so step back and undo it.",
                listed(numbers, " ")
            ),
            Self::Match { at } => format!(
                "The columns add up to {} as on the TP line, and no smaller reading does.",
                listed(&at.sums, " ")
            ),
            Self::GiveUp => "The work limit is reached: this report is too ambiguous.".into(),
        }
    }
}

impl Rejection {
    fn narrate(self, digits: &str, lengths: &[usize], total_length: usize) -> String {
        let (mut rest, total) = digits.split_at(digits.len() - total_length);
        let cut = |&length: &usize| {
            let number;
            (number, rest) = rest.split_at(length);
            number
        };
        let numbers: Vec<&str> = lengths.iter().map(cut).collect();
        let (start, last) = (listed(&numbers, " "), numbers.last().unwrap_or(&""));
        let missed = |limit: &str, sum: u32, side: &str| match (numbers.is_empty(), rest.is_empty())
        {
            (true, _) => format!(
                "The total can't be {total}: the digits before it add up to at {limit} {sum}."
            ),
            (_, true) => format!("{} = {sum}, not {total}.", listed(&numbers, " + ")),
            _ => format!("Starting with {start}, the sum is at {limit} {sum}, {side} {total}."),
        };
        match self {
            Self::TotalLeadingZero => format!("The total can't be {total}, with a leading zero."),
            Self::LeadingZero => {
                format!("No split starts with {start}: {last} has a leading zero.")
            }
            Self::OutOfRange { least, most } => {
                let range = if least == most { String::new() } else { format!(" to {most}") };
                let column = numbers.len();
                format!("Column P{column} can't sum to {last}: the sellers give {least}{range}.")
            }
            Self::SumTooLarge { least } => missed("least", least, "over the total"),
            Self::SumTooSmall { most } => missed("most", most, "short of the total"),
        }
    }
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

    fn routine(&self) -> Option<&'static str> {
        match self {
            Self::Reject { .. } => Some("cuts rejected"),
            Self::DeadEnd { .. } => Some("dead ends"),
            _ => None,
        }
    }
}
