//! A permutation's deletions, and their exact comparison with the input's rows.

use wide::bytemuck::{cast, cast_slice_mut};
use wide::{i16x8, i32x4, u16x8};

use super::parse::Case;
use crate::text::scanner::Row;

/// Puts into `row` what is left of `values` without the one at `position`.
pub fn delete(values: &[u16], position: usize, row: &mut Vec<u16>) {
    let removed = u16x8::splat(values[position]);
    row.clear();
    row.extend_from_slice(&values[..position]);
    row.extend_from_slice(&values[position + 1..]);
    row.extend([0; 7]);
    for eight in row.as_chunks_mut().0 {
        let values = u16x8::from_array(*eight);
        // A SIMD comparison gives −1 where it holds, so adding it lowers the larger values by one.
        *eight = (values + cast::<_, u16x8>(values.cast_signed().simd_gt(removed.cast_signed())))
            .to_array();
    }
    row.truncate(values.len() - 1);
}

/// What [`delete`] leaves, in a row of its own.
pub fn without(values: &[u16], position: usize) -> Vec<u16> {
    let mut row = Vec::new();
    delete(values, position, &mut row);
    row
}

/// Where each of 1 … n stands in `values`.
pub fn positions(values: &[u16]) -> Vec<usize> {
    let mut positions = vec![0; values.len()];
    for (position, &value) in values.iter().enumerate() {
        positions[usize::from(value) - 1] = position;
    }
    positions
}

/// For each input row, the position in `values` whose removal gives it, if one does. Then the
/// strays: the positions whose removal gives no row that is left.
pub fn pair(case: &Case, values: &[u16]) -> (Vec<Option<usize>>, Vec<usize>) {
    let (mut position_for, mut strays) = (vec![None; case.n], Vec::new());
    let (mut unexplained, mut row) = (Unexplained::new(case), Vec::new());
    for position in 0..values.len() {
        delete(values, position, &mut row);
        match unexplained.take(&row) {
            Some(index) => position_for[index] = Some(position),
            None => strays.push(position),
        }
    }
    (position_for, strays)
}

/// The input's rows that no deletion has explained yet.
#[derive(Clone)]
pub struct Unexplained<'a> {
    case: &'a Case,
    weights: Vec<i16x8>,
    /// The row being looked for, in the form of the input's.
    wanted: Vec<u16x8>,
    /// Each row's fingerprint in the high half and its index in the low, ascending.
    rows: Vec<u64>,
}

impl<'a> Unexplained<'a> {
    pub fn new(case: &'a Case) -> Self {
        // Any scattered weights will do, as a fingerprint only says where to look.
        let wanted = vec![u16x8::ZERO; (case.n - 1).div_ceil(8)];
        let mut weights = vec![i16x8::ZERO; wanted.len()];
        for (column, weight) in (1_u32..).zip(cast_slice_mut::<_, i16>(&mut weights)) {
            *weight = (column.pow(2).wrapping_mul(0x9E37_79B9) >> 16) as i16 | 1;
        }
        let entry = |(row, index): (&Row, u64)| fingerprint(row.vectors(), &weights) | index;
        let mut rows: Vec<u64> = case.rows.iter().zip(0..).map(entry).collect();
        rows.sort_unstable();
        Self { case, weights, wanted, rows }
    }

    /// Crosses off the first row equal to `row`, and returns its index.
    pub fn take(&mut self, row: &[u16]) -> Option<usize> {
        cast_slice_mut(&mut self.wanted)[..row.len()].copy_from_slice(row);
        let print = fingerprint(&self.wanted, &self.weights);
        let start = self.rows.partition_point(|&entry| entry < print);
        let mut alike = self.rows[start..].iter().take_while(|&&entry| entry >> 32 == print >> 32);
        let is_equal = |&entry: &u64| same(self.case.rows[index_of(entry)].vectors(), &self.wanted);
        let at = start + alike.position(is_equal)?;
        Some(index_of(self.rows.remove(at)))
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }
}

fn fingerprint(row: &[u16x8], weights: &[i16x8]) -> u64 {
    let terms = row.iter().zip(weights).map(|(values, &by)| values.cast_signed().dot(by));
    (terms.fold(i32x4::ZERO, |sum, term| sum + term).reduce_add() as u64) << 32
}

fn index_of(entry: u64) -> usize {
    entry as u32 as usize
}

/// `==` without the early exit, which costs more than it saves on rows that are nearly always equal.
fn same(left: &[u16x8], right: &[u16x8]) -> bool {
    let differences = left.iter().zip(right).map(|(&left, &right)| left ^ right);
    differences.fold(u16x8::ZERO, |any, difference| any | difference) == u16x8::ZERO
}
