//! A permutation's deletions, and their exact comparison with the input's rows.

use super::parse::Case;

/// Puts into `row` what is left of `values` without the one at `position`.
pub fn delete(values: &[u16], position: usize, row: &mut Vec<u16>) {
    let removed = values[position];
    let lower = |&value: &u16| value - u16::from(value > removed);
    row.clear();
    row.extend(values[..position].iter().map(lower));
    row.extend(values[position + 1..].iter().map(lower));
}

/// Where each of 1 … n stands in `values`.
pub fn positions(values: &[u16]) -> Vec<usize> {
    let mut positions = vec![0; values.len()];
    for (position, &value) in values.iter().enumerate() {
        positions[usize::from(value) - 1] = position;
    }
    positions
}

/// The input's rows that no deletion has explained yet.
pub struct Unexplained<'a> {
    case: &'a Case,
    weights: Vec<u16>,
    /// Each row's fingerprint in the high half and its index in the low, ascending.
    rows: Vec<u64>,
}

impl<'a> Unexplained<'a> {
    pub fn new(case: &'a Case) -> Self {
        // Any scattered weights will do, as a fingerprint only says where to look.
        let weight = |column: u32| (column.pow(2).wrapping_mul(0x9E37_79B9) >> 16) as u16 | 1;
        let weights: Vec<u16> = (1..case.n as u32).map(weight).collect();
        let mut rows: Vec<u64> =
            case.rows().zip(0..).map(|(row, index)| fingerprint(row, &weights) | index).collect();
        rows.sort_unstable();
        Self { case, weights, rows }
    }

    /// Crosses off the first row equal to `row`, and returns its index.
    pub fn take(&mut self, row: &[u16]) -> Option<usize> {
        let wanted = fingerprint(row, &self.weights);
        let start = self.rows.partition_point(|&entry| entry < wanted);
        let mut alike = self.rows[start..].iter().take_while(|&&entry| entry >> 32 == wanted >> 32);
        let at = start + alike.position(|&entry| same(self.case.row(index_of(entry)), row))?;
        Some(index_of(self.rows.remove(at)))
    }

    /// The index of the first row left.
    pub fn first(&self) -> Option<usize> {
        self.rows.iter().map(|&entry| index_of(entry)).min()
    }
}

fn fingerprint(row: &[u16], weights: &[u16]) -> u64 {
    let terms = row.iter().zip(weights).map(|(&value, &by)| u32::from(value) * u32::from(by));
    u64::from(terms.fold(0, u32::wrapping_add)) << 32
}

fn index_of(entry: u64) -> usize {
    entry as u32 as usize
}

/// `==` without the early exit, so that it is vectorised: wasm's `memcmp` goes byte by byte.
fn same(left: &[u16], right: &[u16]) -> bool {
    left.iter().zip(right).fold(0, |difference, (left, right)| difference | (left ^ right)) == 0
}
