//! A table's numbers, and how they are written.

use wide::bytemuck::cast;
use wide::{u16x8, u16x16};

use super::MAX_PRODUCTS;
use crate::words::push_number;

/// A number for each product, then zeros. Even a column's sum fits: 50 × 999 < 2^16.
pub type Cells = [u16; MAX_PRODUCTS];

/// [`Cells`] for SIMD: the first eight, then the last eight. Those in the middle stand twice,
/// which does no harm to arithmetic that keeps each to itself.
pub type Vector = u16x16;

#[inline(always)]
pub fn to_vector(cells: &Cells) -> Vector {
    let eight = |cells: Option<&[u16; 8]>| u16x8::from_array(*cells.expect("there are twelve"));
    cast([eight(cells.first_chunk()), eight(cells.last_chunk())])
}

pub fn to_cells(vector: Vector) -> Cells {
    let (mut cells, lanes) = (Cells::default(), vector.to_array());
    cells[..8].copy_from_slice(&lanes[..8]);
    cells[MAX_PRODUCTS - 8..].copy_from_slice(&lanes[8..]);
    cells
}

/// Combines two rows cell by cell.
pub fn zip_cells(left: &Cells, right: &Cells, combine: impl Fn(u16, u16) -> u16) -> Cells {
    std::array::from_fn(|column| combine(left[column], right[column]))
}

pub fn sum_of(cells: &[u16]) -> u32 {
    cells.iter().map(|&cell| u32::from(cell)).sum()
}

/// Appends a whole table: as output when `gap` is a space, as input when it is empty.
pub fn write_table<'a>(
    out: &mut String,
    gap: &str,
    products: usize,
    sellers: impl Iterator<Item = (&'a str, &'a Cells)>,
) {
    for product in 1..=products {
        out.push('P');
        push_number(out, product);
        out.push_str(gap);
    }
    out.push_str("Totals\n");
    let mut write_row = |name: &str, cells: &Cells| {
        out.push_str(name);
        for number in cells[..products].iter().map(|&cell| cell.into()).chain([sum_of(cells)]) {
            out.push_str(gap);
            push_number(out, number);
        }
        out.push('\n');
    };
    let mut sums = Cells::default();
    for (name, quantities) in sellers {
        write_row(name, quantities);
        sums = zip_cells(&sums, quantities, |sum, quantity| sum + quantity);
    }
    write_row("TP", &sums);
}
