//! A line's digits, in a form that gives the value of any stretch of them without a loop.
//!
//! The search reads each stretch many times, and a loop of one to three turns is mispredicted
//! about every other time.
//!
//! ```text
//! digits      4   0    7    2
//! prefixes  0   4   40  407  4072      the last two digits are 4072 − 40 × 100 = 72
//! ```

use super::MAX_PRODUCTS;

/// The count of digits in the largest grand total, 12 × 50 × 999.
pub const LONGEST_NUMBER: usize = 6;
const LONGEST_LINE: usize = (MAX_PRODUCTS + 1) * LONGEST_NUMBER;

/// The value of each prefix of a line. Long prefixes overflow and wrap around, but the value worked
/// out for a short stretch is still exact.
pub struct Prefixes {
    values: [u32; LONGEST_LINE + 1],
    length: usize,
}

impl Prefixes {
    /// Keeps only the start of a line that is too long to have a split.
    pub fn of(digits: &[u8]) -> Self {
        let (mut values, mut value) = ([0; _], 0_u32);
        for (prefix, digit) in values[1..].iter_mut().zip(digits) {
            value = value.wrapping_mul(10).wrapping_add((digit - b'0').into());
            *prefix = value;
        }
        Self { values, length: digits.len().min(LONGEST_LINE) }
    }

    pub fn digits(&self) -> Digits<'_> {
        Digits(&self.values[..=self.length])
    }
}

/// A stretch of a line, as the prefixes from its start to its end.
#[derive(Clone, Copy)]
pub struct Digits<'a>(&'a [u32]);

impl Digits<'_> {
    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.len() - 1
    }

    #[inline(always)]
    pub fn split_at(self, length: usize) -> (Self, Self) {
        (Self(&self.0[..length + 1]), Self(&self.0[length..]))
    }

    /// The number that at most [`LONGEST_NUMBER`] digits spell.
    #[inline(always)]
    pub fn value(self) -> u32 {
        const SCALE: [u32; LONGEST_NUMBER + 1] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000];
        self.0[self.len()].wrapping_sub(self.0[0].wrapping_mul(SCALE[self.len()]))
    }

    #[inline(always)]
    pub fn has_leading_zero(self) -> bool {
        const LEAST: [u32; LONGEST_NUMBER + 1] = [0, 0, 10, 100, 1000, 10_000, 100_000];
        self.value() < LEAST[self.len()]
    }
}
