//! A reading as a caller gets it.

use serde::Serialize;
use tsify::Tsify;

use super::cells::{Cells, sum_of};
use super::parse::{Case, Row};

/// A sales table with its numbers apart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ReportAnswer {
    /// The sellers, in the input's order.
    pub sellers: Vec<Seller>,
    /// How many of each product were sold.
    pub column_sums: Vec<u32>,
    /// The grand total.
    pub total: u32,
}

/// One seller's line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Seller {
    /// The name, as the input has it.
    pub name: String,
    /// How many of each product this seller sold.
    pub quantities: Vec<u16>,
    /// Their sum.
    pub total: u32,
}

impl ReportAnswer {
    pub(super) fn of(case: &Case, reading: &[Cells]) -> Self {
        let seller = |(row, cells): (&Row, &Cells)| Seller {
            name: row.name.into(),
            quantities: cells[..case.products].to_vec(),
            total: sum_of(cells),
        };
        let column_sum = |column: usize| reading.iter().map(|it| u32::from(it[column])).sum();
        Self {
            sellers: case.sellers().iter().zip(reading).map(seller).collect(),
            column_sums: (0..case.products).map(column_sum).collect(),
            total: reading.iter().map(|cells| sum_of(cells)).sum(),
        }
    }
}
