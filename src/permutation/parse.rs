//! A case: `n`, then `n` rows, each a permutation of 1 … n − 1.

use super::MAX_N;
use crate::error::{Read, Refusal};
use crate::scanner::{Scanner, not_in_range};

pub struct Case {
    pub offset: usize,
    pub n: usize,
    pub row_offsets: Vec<usize>,
    /// The rows, one after another.
    cells: Vec<u16>,
}

impl Case {
    pub fn row(&self, index: usize) -> &[u16] {
        &self.cells[index * (self.n - 1)..][..self.n - 1]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u16]> {
        (0..self.n).map(|index| self.row(index))
    }

    pub fn column_sums(&self) -> Vec<u32> {
        let mut sums = vec![0; self.n - 1];
        for row in self.rows() {
            sums.iter_mut().zip(row).for_each(|(sum, &value)| *sum += u32::from(value));
        }
        sums
    }
}

pub fn parse(scanner: &mut Scanner, number: usize) -> Read<Case> {
    let offset = scanner.offset();
    let n = scanner.count(format_args!("n for case {number}"), 1..=MAX_N)?;
    let mut cells = Vec::with_capacity((n * (n - 1)).min(scanner.room()));
    let mut row_offsets = Vec::new();
    let mut row = vec![0; n - 1];
    let mut last_row_with = vec![0_u16; n - 1];
    for row_number in 1..=n as u16 {
        // The one row of n = 1 is empty, and so has no place of its own.
        let row_offset = if n == 1 { offset } else { scanner.offset() };
        scanner.row(format_args!("row {row_number}"), 1..=n as u64 - 1, &mut row)?;
        for (index, &value) in row.iter().enumerate() {
            let slot = usize::try_from(value.wrapping_sub(1)).unwrap_or(usize::MAX);
            match last_row_with.get_mut(slot) {
                Some(last) if *last != row_number => *last = row_number,
                _ => return Err(misfit(scanner, row_offset, row_number, &row, index)),
            }
        }
        cells.extend(row.iter().map(|&value| value as u16));
        row_offsets.push(row_offset);
    }
    Ok(Case { offset, n, row_offsets, cells })
}

/// The refusal of `row[index]`, which is out of range or a repeat.
#[cold]
fn misfit(
    scanner: &Scanner,
    offset: usize,
    number: u16,
    row: &[u64],
    index: usize,
) -> Box<Refusal> {
    let item = scanner.item_in_row(offset, index);
    let (value, length) = (row[index], row.len() as u64);
    if (1..=length).contains(&value) {
        let expected = format!("each of 1 to {length} once in row {number}");
        Refusal::new(item.offset, expected, format!("{value} twice"))
    } else {
        let what = format_args!("number {} of {length} for row {number}", index + 1);
        not_in_range(item, what, &(1..=length))
    }
}
