//! The answer beside the input's rows, and the candidates that either method tried on the way.

use serde::Serialize;
use tsify::Tsify;

use super::CONTEST_N;
use super::parse::Case;
use super::reinsertion::LARGEST_TIED;
use super::step::{Column, Deletion, Guess, PermutationEvent as Event};
use crate::rules::{Digest, Replay};
use crate::text::words::counted;

/// Up to this `n`, the rows are given whole and every candidate is listed.
const LARGEST_IN_FULL: usize = 16;
const MOST_ROWS: usize = *CONTEST_N.end();
/// More than the `n²` candidates of a case that is listed in full.
const MOST_CANDIDATES: usize = 300;

/// How a permutation was rebuilt. One of `candidates` and `starts` is filled, by the method.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
#[non_exhaustive]
pub struct PermutationWorking {
    pub n: usize,
    /// The answer or, if there is none, the listed candidate that explained the most rows. It is
    /// empty if none explained any.
    pub values: Vec<u16>,
    /// The step that accepts or drops `values`.
    pub step: usize,
    /// The input's rows, in order.
    pub rows: Vec<ExplainedRow>,
    /// What reinsertion tried. Past n = 16, it lists the fit and the first 300 others that crossed
    /// off three rows or more.
    pub candidates: Vec<Candidate>,
    /// Each first value that column sums tried.
    pub starts: Vec<Start>,
}

/// An input row with the value that it lost.
#[derive(Clone, Debug, Serialize, Tsify)]
#[non_exhaustive]
pub struct ExplainedRow {
    /// Its first 16 numbers.
    pub values: Vec<u16>,
    /// The value whose removal gives it, unless the candidate was dropped first.
    #[tsify(type = "number | null")]
    pub lost: Option<u16>,
    pub step: usize,
}

/// Row 1 with `value` put back at `place`.
#[derive(Clone, Debug, Serialize, Tsify)]
#[non_exhaustive]
pub struct Candidate {
    pub value: u16,
    pub place: usize,
    /// How many rows it crossed off. It fits if that is all of them.
    pub explained: usize,
    pub step: usize,
}

/// A first value, and what the columns made of it.
#[derive(Clone, Debug, Serialize, Tsify)]
#[non_exhaustive]
pub struct Start {
    pub value: u16,
    pub columns: Vec<ColumnValue>,
    /// How many rows it crossed off. It fits if that is all of them.
    pub explained: usize,
    /// The step that accepts or drops it.
    pub step: usize,
}

/// A column's sum, of which the value before adds `known` and the next must add the `rest`.
#[derive(Clone, Debug, Serialize, Tsify)]
#[non_exhaustive]
pub struct ColumnValue {
    pub sum: u32,
    pub known: i32,
    pub rest: i32,
    /// The next value, if an unused one fits.
    #[tsify(type = "number | null")]
    pub value: Option<u16>,
    pub step: usize,
}

/// A row that a candidate crossed off.
struct Crossing {
    row: usize,
    lost: u16,
    step: usize,
}

#[derive(Default)]
struct Builder {
    working: PermutationWorking,
    /// The rows that `working.values` crossed off.
    best: Vec<Crossing>,
    /// The same for the candidate at hand, with the values that the columns have given it.
    crossings: Vec<Crossing>,
    values: Vec<u16>,
    is_too_large: bool,
}

pub(super) fn digest(case: &Case, replay: Replay<Event>) -> Digest<PermutationWorking> {
    let n = case.n;
    let mut builder = Builder::default();
    builder.working.n = n;
    replay(&mut |step, event| {
        builder.add(step, event);
        n <= LARGEST_IN_FULL
    });
    let summary = builder.summary();
    let Builder { mut working, best, .. } = builder;
    let step = working.step;
    let row = |row: &[u16]| row[..row.len().min(LARGEST_IN_FULL)].to_vec();
    let rows = case.rows().take(MOST_ROWS);
    working.rows = rows.map(|it| ExplainedRow { values: row(it), lost: None, step }).collect();
    for Crossing { row, lost, step } in best {
        if let Some(row) = working.rows.get_mut(row - 1) {
            (row.lost, row.step) = (Some(lost), step);
        }
    }
    let left_out =
        (n > MOST_ROWS).then(|| format!("The rows and columns after {MOST_ROWS} are left out."));
    Digest { summary, left_out, working }
}

impl Start {
    fn add(&mut self, step: usize, event: &Event) {
        self.step = step;
        self.explained += usize::from(matches!(event, Event::Explain { .. }));
        let (Column { sum, known, rest, .. }, value) = match *event {
            Event::Value { column, value, .. } => (column, Some(value)),
            Event::Stuck { column } => (column, None),
            _ => return,
        };
        if self.columns.len() < MOST_ROWS {
            self.columns.push(ColumnValue { sum, known, rest, value, step });
        }
    }
}

impl Builder {
    fn add(&mut self, step: usize, event: Event) {
        if let Event::Candidate { candidate: value } = event {
            self.working.starts.push(Start { value, columns: Vec::new(), explained: 0, step });
            self.values = vec![value];
        }
        if let Some(start) = self.working.starts.last_mut() {
            start.add(step, &event);
        }
        match event {
            Event::Value { value, .. } => self.values.push(value),
            Event::Explain { removed: lost, row, .. } => {
                self.crossings.push(Crossing { row, lost, step });
            }
            Event::Stuck { .. } | Event::Unexplained { .. } | Event::Found { .. } => {
                self.close(step);
            }
            Event::Miss { guess, deletion: Deletion { met, .. } } | Event::Fit { guess, met } => {
                self.add_guess(step, guess, &met);
            }
            Event::Base | Event::Smallest { .. } => self.working.step = step,
            Event::TooLarge => (self.is_too_large, self.working.step) = (true, step),
            _ => {}
        }
    }

    fn add_guess(&mut self, step: usize, Guess { value, place, values }: Guess, met: &[usize]) {
        let (n, explained) = (self.working.n, met.len());
        if self.working.candidates.len() < MOST_CANDIDATES || explained == n {
            self.working.candidates.push(Candidate { value, place, explained, step });
        }
        // A candidate's deletions are the steps just before the one that accepts or drops it.
        let crossings = met.iter().zip(&values).zip(step - explained..);
        self.crossings =
            crossings.map(|((&row, &lost), step)| Crossing { row, lost, step }).collect();
        self.values = values;
        self.close(step);
    }

    /// Keeps the candidate at hand if it explains the most rows so far, or fits and is smaller.
    fn close(&mut self, step: usize) {
        let (crossings, working) = (std::mem::take(&mut self.crossings), &mut self.working);
        let is_smaller_fit = crossings.len() == working.n && self.values < working.values;
        if crossings.len() > self.best.len() || is_smaller_fit {
            (self.best, working.step) = (crossings, step);
            working.values = std::mem::take(&mut self.values);
        } else if self.best.is_empty() {
            working.step = step;
        }
    }

    fn summary(&self) -> String {
        let PermutationWorking { n, candidates, .. } = &self.working;
        let rows = counted(*n, "row");
        let rule = "Each candidate puts a value back into row 1, and raises the numbers from that \
                    value up.";
        match candidates.last() {
            _ if self.is_too_large => "This case is too large for reinsertion.".into(),
            _ if self.best.len() < *n => format!("No permutation gives all {rows}."),
            None => "Column 1's median narrows down the first value, and each column's sum gives \
                     the next. The result must then give every row."
                .into(),
            Some(_) if *n <= LARGEST_TIED => {
                format!("{rule} The answer is the smallest that gives every row.")
            }
            Some(Candidate { value, place, .. }) => {
                format!("{rule} Value {value} in place {place} is the first to give all {rows}.")
            }
        }
    }
}
