//! The scanner's fast path: numbers of up to four digits between ASCII blanks, 64 bytes at a time.
//!
//! SIMD works out, for every byte of a block at once, whether a number ends before it and what
//! that number would be. All that is left to do for each number is to pick its value out.
//!
//! ```text
//! block    _  1  2  _  7  _  3  0   5   _
//! ends     0  0  0  1  0  1  0  0   0   1
//! values         1 12     7     3  30 305
//! ```
//!
//! The wasm module is built for size, which unrolls no loop and inlines little. Hence the quarters
//! written out, the `const` vectors and the `inline` marks.

use wide::bytemuck::{cast, cast_ref};
use wide::{u8x16, u16x8};

const LANES: usize = 16;
const BLOCK: usize = 4 * LANES;
const MOST_DIGITS: usize = 4;
const SPACES: u8x16 = u8x16::splat(b' ');

/// A block, after the bytes that its first values look back at.
type Window = [u8; MOST_DIGITS + BLOCK];

/// Reads numbers from `position`, the end of an item, until `numbers` is full or something comes
/// that isn't plain: a sign, a long number, an odd blank, the text's edge. Returns how many it read.
pub fn read(bytes: &[u8], position: &mut usize, numbers: &mut [u16]) -> usize {
    let Some(mut start) = position.checked_sub(MOST_DIGITS) else { return 0 };
    let mut filled = 0;
    while filled < numbers.len()
        && let Some(window) = bytes[start..].first_chunk()
    {
        let mut ends = ends(window);
        let count = (numbers.len() - filled).min(ends.count_ones() as usize);
        if count == 0 {
            break;
        }
        let values = [values(window, 0), values(window, 1), values(window, 2), values(window, 3)];
        let values: &[u16; BLOCK] = cast_ref(&values);
        let mut end = 0;
        for number in &mut numbers[filled..][..count] {
            end = ends.trailing_zeros() as usize % BLOCK;
            *number = values[end];
            ends &= ends - 1;
        }
        filled += count;
        start += end;
    }
    *position = start + MOST_DIGITS;
    filled
}

/// Reads one plain number that is too long for [`read`]. Returns it with its end.
pub fn read_one(bytes: &[u8], position: usize) -> Option<(u64, usize)> {
    /// A number with at most this many digits can't overflow.
    const SAFE_DIGITS: usize = 19;
    let start = skip_blanks(bytes, position);
    let (mut number, mut end) = (0_u64, start);
    while let digit @ 0..10 = bytes.get(end)?.wrapping_sub(b'0') {
        number = number.wrapping_mul(10).wrapping_add(digit.into());
        end += 1;
    }
    (end - start <= SAFE_DIGITS && bytes[end].is_ascii_whitespace()).then_some((number, end))
}

/// Where the ASCII blanks from `position` end.
#[inline(always)]
pub fn skip_blanks(bytes: &[u8], mut position: usize) -> usize {
    while bytes.get(position).is_some_and(u8::is_ascii_whitespace) {
        position += 1;
    }
    position
}

/// A bit for each blank that ends a number, up to the first thing that isn't plain.
#[inline(always)]
fn ends(window: &Window) -> u64 {
    let [a, b, c, d] =
        [classify(window, 0), classify(window, 1), classify(window, 2), classify(window, 3)];
    let (digits, blanks) = (a.0 | b.0 | c.0 | d.0, a.1 | b.1 | c.1 | d.1);
    let fifth_digits = digits & digits << 1 & digits << 2 & digits << 3 & digits << 4;
    let odd = !(digits | blanks) | fifth_digits;
    let before_first_odd = odd.wrapping_sub(1) & !odd;
    blanks & digits << 1 & before_first_odd
}

/// The bits for the digits and for the blanks in one quarter of the block.
#[inline(always)]
fn classify(window: &Window, quarter: usize) -> (u64, u64) {
    let bytes = lanes(window, quarter, 0);
    let bits = |lanes: u8x16| u64::from(lanes.to_bitmask()) << (LANES * quarter);
    let blanks = within::<b'\t', b'\r'>(bytes) | bytes.simd_eq(SPACES);
    (bits(within::<b'0', b'9'>(bytes)), bits(blanks))
}

/// For each byte of a quarter, the number before it. Where none ends, the value means nothing.
#[inline(always)]
fn values(window: &Window, quarter: usize) -> [u16x8; 2] {
    let back = |distance| lanes(window, quarter, distance);
    // Every blank is below '0', so it counts as a leading zero. The digits before a blank belong to
    // another number, and are masked out.
    let digit = |distance| back(distance).saturating_sub(const { u8x16::splat(b'0') });
    let no_blank =
        |distance| cast::<_, u8x16>(back(distance).cast_signed().simd_gt(SPACES.cast_signed()));
    let low = digit(1) + tenfold(digit(2));
    let high = (digit(3) + tenfold(digit(4) & no_blank(3))) & no_blank(2);

    // Side by side the two read as `low + 256 * high`, where `low + 100 * high` is wanted.
    let (left, right) = if cfg!(target_endian = "little") { (low, high) } else { (high, low) };
    let mend = |pairs: u16x8| pairs - (pairs >> 8) * const { u16x8::splat(256 - 100) };
    [mend(cast(left.interleave_low(right))), mend(cast(left.interleave_high(right)))]
}

/// The bytes that stand `distance` before those of a quarter.
#[inline(always)]
fn lanes(window: &Window, quarter: usize, distance: usize) -> u8x16 {
    let bytes = window[MOST_DIGITS + LANES * quarter - distance..].first_chunk();
    u8x16::from_array(*bytes.expect("the lanes lie in the window"))
}

#[inline(always)]
fn within<const FIRST: u8, const LAST: u8>(bytes: u8x16) -> u8x16 {
    let distance = bytes - const { u8x16::splat(FIRST) };
    distance.min(const { u8x16::splat(LAST - FIRST) }).simd_eq(distance)
}

/// There is no multiplication of bytes, so they are multiplied in pairs. The mask keeps a byte that
/// is no digit from carrying into its neighbour.
#[inline(always)]
fn tenfold(digits: u8x16) -> u8x16 {
    let digits = digits & const { u8x16::splat(0x0F) };
    cast(cast::<_, u16x8>(digits) * const { u16x8::splat(10) })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use crate::text::items;

    fn piece() -> impl Strategy<Value = String> {
        prop_oneof![
            100 => "[0-9]{1,4}[ \t\r\n]{1,2}",
            1 => "[0-9]{5,8} ",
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
            first in "[0-9 +\u{a0}\u{200b}\u{3000}]{0,4}[0-9] ",
            pieces in prop::collection::vec(piece(), 0..90),
            wanted in 0..90_usize,
        ) {
            let text = first.clone() + &pieces.concat();
            let start = first.len() - 1;
            let (mut numbers, mut position) = (vec![0; wanted], start);
            let count = super::read(text.as_bytes(), &mut position, &mut numbers);

            let plain: Vec<_> = items(&text, start).take(count).collect();
            let values: Vec<u16> = plain.iter().map(|item| item.text.parse().unwrap()).collect();
            prop_assert_eq!(&numbers[..count], values);
            prop_assert_eq!(position, plain.last().map_or(start, |item| item.end()));
        }

        #[test]
        fn reads_one_as_the_plain_path_does(text in "[ \t\n\u{b}]{0,2}[+]?[0-9]{0,21}[ \r\u{a0}/:]?") {
            let plain = items(&text, 0).next().and_then(|it| Some((it.text.parse().ok()?, it.end())));
            let fast = super::read_one(text.as_bytes(), 0);
            prop_assert!(fast.is_none() || fast == plain);
        }
    }

    #[test]
    fn is_not_swayed_by_the_bytes_it_looks_back_at() {
        for at in 0..3 {
            for byte in 0..=u8::MAX {
                let mut bytes = format!("   9 25 7 301{:64}", "").into_bytes();
                bytes[at] = byte;
                let mut numbers = [0; 3];
                super::read(&bytes, &mut 4, &mut numbers);
                assert_eq!(numbers, [25, 7, 301]);
            }
        }
    }

    #[test]
    fn takes_a_long_number_without_help() {
        assert_eq!(super::read_one(b"7\r\n1000000000 0", 1), Some((1_000_000_000, 13)));
    }

    #[test]
    fn takes_every_short_number_without_help() {
        for blank in [" ", "\t", "\r\n"] {
            let expected: Vec<u16> = (0..10_000).collect();
            let items: String = expected.iter().map(|it| format!("{blank}{it}")).collect();
            let text = format!("9999{items}{:64}", "");
            let mut numbers = vec![0; expected.len()];
            assert_eq!(super::read(text.as_bytes(), &mut 4, &mut numbers), expected.len());
            assert_eq!(numbers, expected);
        }
    }
}
