//! The rows, and how far each candidate got.

use serde::Serialize;
use tsify::Tsify;

use super::Permutation;
use super::parse::Case;
use super::step::PermutationEvent as Event;
use crate::registry::erased::{EVERY_STEP, listen};

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(tag = "problem", rename = "permutation")]
pub struct PermutationPicture {
    pub n: usize,
    pub rows: Vec<Vec<u16>>,
    /// The input line of each row.
    pub lines: Vec<usize>,
    pub sums: Vec<u32>,
    pub attempts: Vec<Attempt>,
}

/// One candidate that was tried.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Attempt {
    /// Its values, as far as the columns gave them.
    pub values: Vec<u16>,
    /// The row (from 1) explained by removing 1, by removing 2, and so on as far as it held.
    pub explains: Vec<usize>,
}

pub fn picture(case: &Case, lines: &[usize]) -> PermutationPicture {
    let mut attempts: Vec<Attempt> = Vec::new();
    let _ = listen::<Permutation>(case, EVERY_STEP, &mut |_, event| match (
        event,
        attempts.last_mut(),
    ) {
        (Event::Candidate { candidate }, _) => {
            attempts.push(Attempt { values: vec![candidate], explains: Vec::new() });
        }
        (Event::Value { value, .. }, Some(attempt)) => attempt.values.push(value),
        (Event::Explain { row, .. }, Some(attempt)) => attempt.explains.push(row),
        _ => {}
    });
    PermutationPicture {
        n: case.n,
        rows: case.rows().map(Vec::from).collect(),
        lines: lines[1..].to_vec(),
        sums: case.column_sums(),
        attempts,
    }
}
