//! A row of numbers, kept in about the bytes of its text and ready for SIMD.
//!
//! Nearly every number fits 16 bits. As `u64`s, single digits would take four times their text.

use wide::bytemuck::{cast_slice, cast_slice_mut};
use wide::u16x8;

/// Marks a number that is too large for 16 bits. Its value is the next one in [`Row::large`].
const LARGE: u16 = u16::MAX;

pub struct Row {
    length: usize,
    vectors: Vec<u16x8>,
    large: Vec<u64>,
}

impl Row {
    #[inline]
    pub(super) fn zeros(length: usize) -> Self {
        Self { length, vectors: vec![u16x8::ZERO; length.div_ceil(8)], large: Vec::new() }
    }

    /// The numbers, where `u16::MAX` means that or more.
    #[inline]
    pub fn clamped(&self) -> &[u16] {
        &cast_slice(&self.vectors)[..self.length]
    }

    /// [`Self::clamped`] eight at a time, filled up with zeros.
    pub fn vectors(&self) -> &[u16x8] {
        &self.vectors
    }

    #[inline]
    pub(super) fn clamped_mut(&mut self) -> &mut [u16] {
        &mut cast_slice_mut(&mut self.vectors)[..self.length]
    }

    /// Numbers that need more than 16 bits must be set from left to right.
    pub(super) fn set(&mut self, index: usize, number: u64) {
        self.clamped_mut()[index] = number.min(LARGE.into()) as u16;
        if number >= LARGE.into() {
            self.large.push(number);
        }
    }

    /// Frees the spare capacity, which could otherwise double the memory of the large numbers.
    pub(super) fn trimmed(mut self) -> Self {
        self.large.shrink_to_fit();
        self
    }

    /// The numbers that aren't 0, with their indices. A bit mask finds them, since a test of each
    /// number would be a branch that the processor can't predict.
    #[inline]
    pub fn nonzero(&self) -> impl Iterator<Item = (usize, u64)> {
        let (numbers, mut large) = (self.clamped(), self.large.iter());
        let mut groups = self.vectors.chunks(8).enumerate();
        let (mut first, mut mask) = (0, 0);
        std::iter::from_fn(move || {
            while mask == 0 {
                let (index, group) = groups.next()?;
                (first, mask) = (64 * index, nonzero_mask(group));
            }
            let index = first + mask.trailing_zeros() as usize;
            mask &= mask - 1;
            match numbers[index] {
                LARGE => Some((index, *large.next().expect("every mark has its number"))),
                small => Some((index, small.into())),
            }
        })
    }
}

fn nonzero_mask(group: &[u16x8]) -> u64 {
    let bits = |vector: &u16x8| u64::from(vector.simd_eq(u16x8::ZERO).to_bitmask() ^ 0xFF);
    group.iter().rfold(0, |mask, vector| mask << 8 | bits(vector))
}

#[cfg(test)]
mod tests {
    use super::Row;

    #[test]
    fn gives_back_the_nonzero_numbers_of_any_size() {
        // Gaps of more than a whole mask, and numbers on each side of a mask's edge.
        let numbers = [(0, 65_534), (7, 65_535), (63, 1), (64, u64::MAX), (200, 65_536), (202, 9)];
        let mut row = Row::zeros(203);
        numbers.iter().for_each(|&(index, number)| row.set(index, number));
        assert_eq!(row.nonzero().collect::<Vec<_>>(), numbers);
    }
}
