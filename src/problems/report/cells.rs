//! A table's numbers, and how they are written.

use wide::bytemuck::cast;
use wide::{u16x8, u16x16};

use super::MAX_PRODUCTS;
use crate::text::words::push_number;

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
    let mut sums = Vector::ZERO;
    for (name, quantities) in sellers {
        write_row(out, gap, name, &quantities[..products]);
        sums += to_vector(quantities);
    }
    write_row(out, gap, "TP", &to_cells(sums)[..products]);
}

fn write_row(out: &mut String, gap: &str, name: &str, cells: &[u16]) {
    let (mut line, mut end) = ([0; 8 * (MAX_PRODUCTS + 2)], 0);
    for number in cells.iter().map(|&cell| cell.into()).chain([sum_of(cells)]) {
        // Copying a fixed number of bytes is fast. The surplus bytes are overwritten by the next
        // copy.
        line[end] = b' ';
        end += gap.len();
        let (digits, length) = spell(number);
        line[end..end + 8].copy_from_slice(&digits);
        end += length;
    }
    line[end] = b'\n';
    out.push_str(name);
    out.push_str(str::from_utf8(&line[..=end]).expect("digits are ASCII"));
}

/// The digits of a number below 10^8, and how many there are.
///
/// `itoa` branches on the length, which in a report is anyone's guess. Here one word is cut into
/// two fours, four pairs and eight digits, by multiplications that stand for divisions.
fn spell(number: u32) -> ([u8; 8], usize) {
    let fours = u64::from(number / 10_000) | u64::from(number % 10_000) << 32;
    let hundreds = (fours * 10_486) >> 20 & 0x0000_007F_0000_007F;
    let pairs = hundreds | (fours - 100 * hundreds) << 16;
    let tens = (pairs * 103) >> 10 & 0x000F_000F_000F_000F;
    let digits = tens | (pairs - 10 * tens) << 8;
    let leading_zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
    let text = (digits | u64::from_le_bytes([b'0'; 8])) >> (8 * leading_zeros);
    (text.to_le_bytes(), 8 - leading_zeros)
}

#[cfg(test)]
mod tests {
    #[test]
    fn spells_every_number_that_a_table_can_hold() {
        for number in (0..=12 * 50 * 999).chain([99_999_999]) {
            let (digits, length) = super::spell(number);
            assert_eq!(&digits[..length], number.to_string().as_bytes());
        }
    }
}
