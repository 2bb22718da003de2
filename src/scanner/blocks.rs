//! The scanner's fast path: plain numbers between ASCII blanks, 64 bytes at a time.
//!
//! A few SIMD comparisons turn a block into a bit mask of its digits. The edges of the mask's runs
//! are the numbers' edges, and three multiplications turn up to eight digits into a value, so no
//! branch depends on how long a number is.
//!
//! ```text
//! block    1 2 _ 7 _ 3 0 5 _
//! digits   1 1 0 1 0 1 1 1 0
//! starts   1 0 0 1 0 1 0 0 0
//! ends     0 0 1 0 1 0 0 0 1
//! ```

use wide::u8x16;

const BLOCK: usize = 64;
/// The most digits that fit a word. A block is followed by one word, so that no load leaves it.
const WORD: usize = 8;

/// Reads numbers from `position` until `numbers` is full or something comes that isn't plain: a
/// sign, a long number, an odd blank, the end of the text. Returns how many it read.
pub fn read(bytes: &[u8], position: &mut usize, numbers: &mut [u64]) -> usize {
    let mut filled = 0;
    while let Some(window) = bytes[*position..].first_chunk() {
        let (count, used) = read_block(window, &mut numbers[filled..]);
        filled += count;
        *position += used;
        if count == 0 || filled == numbers.len() {
            break;
        }
    }
    filled
}

/// Returns how many numbers it read, and where the last of them ends.
fn read_block(window: &[u8; BLOCK + WORD], numbers: &mut [u64]) -> (usize, usize) {
    let (digits, blanks) = classify(window);
    let odd = !(digits | blanks);
    let before_first_odd = odd.wrapping_sub(1) & !odd;
    let mut starts = digits & !(digits << 1);
    let mut ends = blanks & (digits << 1) & before_first_odd;

    let count = numbers.len().min(ends.count_ones() as usize);
    let mut used = 0;
    for (index, number) in numbers[..count].iter_mut().enumerate() {
        let start = starts.trailing_zeros() as usize % BLOCK;
        let end = ends.trailing_zeros() as usize;
        if end - start > WORD {
            return (index, used);
        }
        let word = window[start..].first_chunk().expect("a word follows the block");
        *number = value_of(*word, end - start);
        used = end;
        starts &= starts - 1;
        ends &= ends - 1;
    }
    (count, used)
}

/// Bit masks of the block's digits and of its blanks.
fn classify(window: &[u8; BLOCK + WORD]) -> (u64, u64) {
    let (mut digits, mut blanks) = (0, 0);
    for (index, &chunk) in window.as_chunks::<16>().0.iter().enumerate() {
        let bytes = u8x16::from_array(chunk);
        let within = |first: u8, last: u8| {
            let distance = bytes - u8x16::splat(first);
            distance.min(u8x16::splat(last - first)).simd_eq(distance)
        };
        let blank = within(b'\t', b'\r') | bytes.simd_eq(u8x16::splat(b' '));
        digits |= u64::from(within(b'0', b'9').to_bitmask()) << (16 * index);
        blanks |= u64::from(blank.to_bitmask()) << (16 * index);
    }
    (digits, blanks)
}

/// The value of the first `length` digits of `word`: digits join into pairs, fours, then eight.
fn value_of(word: [u8; WORD], length: usize) -> u64 {
    let digits = (u64::from_le_bytes(word) << (8 * (WORD - length))) & 0x0F0F_0F0F_0F0F_0F0F;
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use crate::text::items;

    fn piece() -> impl Strategy<Value = String> {
        prop_oneof![
            40 => "[0-9]{1,4}[ \t\r\n]{1,2}",
            10 => "[0-9]{5,8} ",
            1 => "[0-9]{9,70} ",
            1 => " {60,70}",
            1 => "[-+,/:x\u{0}\u{8}\u{b}\u{c}\u{e}\u{1f}\u{a0}\u{200b}é]",
        ]
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 3000,
            rng_seed: RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn reads_what_the_plain_path_reads(
            pieces in prop::collection::vec(piece(), 0..90),
            wanted in 0..90_usize,
        ) {
            let text = pieces.concat();
            let (mut numbers, mut position) = (vec![0; wanted], 0);
            let count = super::read(text.as_bytes(), &mut position, &mut numbers);

            let plain: Vec<_> = items(&text, 0).take(count).collect();
            let values: Vec<u64> = plain.iter().map(|item| item.text.parse().unwrap()).collect();
            prop_assert_eq!(&numbers[..count], values);
            prop_assert_eq!(position, plain.last().map_or(0, |item| item.end()));
        }
    }

    #[test]
    fn takes_plain_numbers_without_help() {
        let text = "12345678 0\r\n42\t".repeat(40);
        let mut numbers = [0; 90];
        assert_eq!(super::read(text.as_bytes(), &mut 0, &mut numbers), 90);
        assert_eq!(numbers[87..], [12_345_678, 0, 42]);
    }
}
