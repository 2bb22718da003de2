//! The rows, and how far each candidate got.

use serde::Serialize;
use tsify::Tsify;

use super::parse::Case;
use super::step::PermutationEvent as Event;

/// The input's rows with the sum of each column, and the candidates that those sums gave.
#[derive(Clone, Debug, Serialize, Tsify)]
#[non_exhaustive]
pub struct PermutationPicture {
    pub n: usize,
    pub rows: Vec<Vec<u16>>,
    /// The input line of each row.
    pub lines: Vec<usize>,
    pub sums: Vec<u32>,
    /// Empty for reinsertion, whose steps carry their own candidate.
    pub attempts: Vec<Attempt>,
}

/// One candidate that was tried.
#[derive(Clone, Debug, Serialize, Tsify)]
#[non_exhaustive]
pub struct Attempt {
    /// Its values, as far as the columns gave them.
    pub values: Vec<u16>,
    /// The row (from 1) explained by removing 1, by removing 2, and so on as far as it held.
    pub explains: Vec<usize>,
}

impl PermutationPicture {
    pub(super) fn of(case: &Case, lines: &[usize]) -> Self {
        Self {
            n: case.n,
            rows: case.rows().map(Vec::from).collect(),
            lines: lines[1..].to_vec(),
            sums: case.column_sums(),
            attempts: Vec::new(),
        }
    }

    pub(super) fn draw(&mut self, _: usize, event: &Event) -> bool {
        match (event, self.attempts.last_mut()) {
            (&Event::Candidate { candidate }, _) => {
                self.attempts.push(Attempt { values: vec![candidate], explains: Vec::new() });
            }
            (&Event::Value { value, .. }, Some(attempt)) => attempt.values.push(value),
            (&Event::Explain { row, .. }, Some(attempt)) => attempt.explains.push(row),
            _ => {}
        }
        false
    }
}
