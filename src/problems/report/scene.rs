//! Each line of a report with its splits, and the cuts tried on the way to them.

use serde::Serialize;
use tsify::Tsify;

use super::Report;
use super::parse::Case;
use super::step::ReportEvent as Event;
use crate::registry::erased::{EVERY_STEP, listen};

/// More than a line of the contest's size ever takes, and few enough to keep the scene small.
const MOST_TRIES: usize = 400;

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(tag = "problem", rename = "report")]
pub struct ReportPicture {
    pub products: usize,
    /// The sellers, then the `TP` line.
    pub rows: Vec<ReportRow>,
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReportRow {
    pub name: String,
    pub digits: String,
    pub line: usize,
    /// The splits that add up, ascending, each ending in its total.
    pub splits: Vec<Vec<u32>>,
    /// The step at which splitting starts, or 0 if the search ends before this row.
    pub first_step: usize,
    /// The first `reject` and `split` steps, which follow `firstStep` without a gap.
    #[tsify(type = "ReportEvent[]")]
    pub tries: Vec<Event>,
}

pub fn picture(case: &Case, lines: &[usize]) -> ReportPicture {
    let blank_rows = case.rows.iter().zip(&lines[1..]).map(|(row, &line)| ReportRow {
        name: row.name.into(),
        digits: row.digits.into(),
        line,
        splits: Vec::new(),
        first_step: 0,
        tries: Vec::new(),
    });
    let mut rows: Vec<ReportRow> = blank_rows.collect();
    let _ = listen::<Report>(case, EVERY_STEP, &mut |step, event| {
        match &event {
            Event::Line { row } => rows[row - 1].first_step = step,
            Event::Split { row, numbers, total } => {
                let split: Vec<u32> = numbers.iter().map(|&it| it.into()).chain([*total]).collect();
                let splits = &mut rows[row - 1].splits;
                splits.insert(splits.partition_point(|other| *other < split), split);
            }
            _ => {}
        }
        if let Event::Reject { row, .. } | Event::Split { row, .. } = event
            && rows[row - 1].tries.len() < MOST_TRIES
        {
            rows[row - 1].tries.push(event);
        }
    });
    ReportPicture { products: case.products, rows }
}
