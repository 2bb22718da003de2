//! Each line of a report with its splits, and the cuts tried on the way to them.

use serde::Serialize;
use tsify::Tsify;

use super::parse::Case;
use super::step::ReportEvent as Event;

/// More than a line of the contest's size ever takes, and few enough to keep the scene small.
const MOST_TRIES: usize = 400;

/// A report with the splits of its lines.
#[derive(Clone, Debug, Serialize, Tsify)]
#[non_exhaustive]
pub struct ReportPicture {
    pub products: usize,
    /// The sellers, then the `TP` line.
    pub rows: Vec<ReportRow>,
}

/// One line of a report.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ReportRow {
    pub name: String,
    pub digits: String,
    pub line: usize,
    /// The splits that add up, ascending, each ending in its total. If the work limit is reached
    /// before the search can start, only the first 400 are listed.
    pub splits: Vec<Vec<u32>>,
    /// How many splits add up, or 0 if the row is never split to the end.
    pub split_count: usize,
    /// The step at which splitting starts, or 0 if the search ends before this row.
    pub first_step: usize,
    /// The first `reject` and `split` steps, which follow `firstStep` without a gap.
    #[tsify(type = "ReportEvent[]")]
    pub tries: Vec<Event>,
}

impl ReportPicture {
    pub(super) fn of(case: &Case, lines: &[usize]) -> Self {
        let blank_rows = case.rows.iter().zip(&lines[1..]).map(|(row, &line)| ReportRow {
            name: row.name.into(),
            digits: row.digits.into(),
            line,
            ..ReportRow::default()
        });
        Self { products: case.products, rows: blank_rows.collect() }
    }

    /// Returns whether the row being split has room for more tries.
    pub(super) fn draw(&mut self, step: usize, event: &Event) -> bool {
        match *event {
            Event::Line { row } => self.rows[row - 1].first_step = step,
            Event::Reject { row, .. } => return self.rows[row - 1].add_try(event),
            Event::Split { row, ref numbers, total } => {
                let split = numbers.iter().map(|&it| it.into()).chain([total]).collect();
                self.rows[row - 1].splits.push(split);
                return self.rows[row - 1].add_try(event);
            }
            Event::Splits { row, count } => {
                self.rows[row - 1].splits.sort_unstable();
                self.rows[row - 1].split_count = count;
            }
            // No step chooses among these splits, and there can be some 200,000 of them.
            Event::GiveUp if self.rows.last().is_some_and(|totals| totals.split_count == 0) => {
                self.rows.iter_mut().for_each(|row| row.splits.truncate(MOST_TRIES));
            }
            _ => {}
        }
        matches!(event, Event::Line { .. })
    }
}

impl ReportRow {
    fn add_try(&mut self, event: &Event) -> bool {
        if self.tries.len() < MOST_TRIES {
            self.tries.push(event.clone());
        }
        self.tries.len() < MOST_TRIES
    }
}
