//! A case: `n`, then `n` rows, each a permutation of 1 … n − 1.

use wide::bytemuck::cast_slice;
use wide::u16x8;

use super::MAX_N;
use crate::text::error::{Read, Refusal};
use crate::text::scanner::{Row, Scanner, not_in_range};

pub struct Case {
    pub offset: usize,
    pub n: usize,
    pub row_offsets: Vec<usize>,
    pub rows: Vec<Row>,
}

impl Case {
    pub fn row(&self, index: usize) -> &[u16] {
        self.rows[index].clamped()
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u16]> {
        self.rows.iter().map(Row::clamped)
    }

    pub fn column_sums(&self) -> Vec<u32> {
        let mut sums = vec![0; self.n - 1];
        // This many rows can be added up without overflowing 16 bits.
        for rows in self.rows.chunks(usize::from(u16::MAX) / self.n) {
            let mut partial = vec![u16x8::ZERO; sums.len().div_ceil(8)];
            for row in rows {
                partial.iter_mut().zip(row.vectors()).for_each(|(sum, values)| *sum += values);
            }
            let partial: &[u16] = cast_slice(&partial);
            sums.iter_mut().zip(partial).for_each(|(sum, &part)| *sum += u32::from(part));
        }
        sums
    }
}

pub fn parse(scanner: &mut Scanner, number: usize) -> Read<Case> {
    let offset = scanner.offset();
    let n = scanner.count(format_args!("n for case {number}"), 1..=MAX_N)?;
    let (mut rows, mut row_offsets) = (Vec::new(), Vec::new());
    let mut seen = vec![0; n];
    for number in 1..=n {
        // For n = 1 the only row is empty, so it has no offset of its own in the input.
        let row_offset = if n == 1 { offset } else { scanner.offset() };
        let row = scanner.row(format_args!("row {number}"), n - 1, 1..=n as u64 - 1)?;
        if !is_permutation(row.clamped(), &mut seen) {
            return Err(misfit(scanner, row_offset, number, &row));
        }
        rows.push(row);
        row_offsets.push(row_offset);
    }
    Ok(Case { offset, n, row_offsets, rows })
}

/// Whether `row` holds each of 1 to its length. `seen` is scratch space, one longer than the row.
fn is_permutation(row: &[u16], seen: &mut [u8]) -> bool {
    seen.fill(0);
    for &value in row {
        let Some(seen) = seen.get_mut(usize::from(value)) else { return false };
        *seen = 1;
    }
    !seen[1..].contains(&0)
}

/// The refusal of the first number in `row` that is out of range or a repeat.
#[cold]
fn misfit(scanner: &Scanner, offset: usize, number: usize, row: &Row) -> Box<Refusal> {
    let values = row.clamped();
    let length = values.len();
    let in_range = |index: usize| (1..=length).contains(&values[index].into());
    let index = (0..length)
        .find(|&index| !in_range(index) || values[..index].contains(&values[index]))
        .expect("the row is no permutation");
    let item = scanner.item_in_row(offset, index);
    if in_range(index) {
        let expected = format!("each of 1 to {length} once in row {number}");
        Refusal::new(item.offset, expected, format!("{} twice", values[index]))
    } else {
        let what = format_args!("number {} of {length} for row {number}", index + 1);
        not_in_range(item, what, &(1..=length as u64))
    }
}
