//! Tables on which a solver with one slip finds another reading before the right one.
//!
//! Chance almost never makes one. Each comment gives the false reading, with totals after the bar.
//! A solver can be lenient in one place and strict in the others, so each place has its own trap.

/// Each seller's quantities.
pub type Trap = &'static [&'static [u16]];

pub const LEADING_ZERO: &[Trap] = &[
    // A lone seller's zero stands in the TP line too.
    &[&[10, 12, 0]],  // 1 01 20 | 22
    &[&[12, 10]],     // 1 21 | 022
    &[&[91, 10, 10]], // 9 1 101 | 0111
    // The zero is in a seller's line alone: these fool a solver that writes out its column sums
    // and compares them with the TP line as text.
    &[&[111, 10], &[11, 101]],     // 11 110 | 121 and 111 01 | 112
    &[&[11, 100, 0], &[1, 10, 0]], // 1 110 00 | 111 and 11 0 0 | 11
    &[&[11, 100], &[1, 10]],       // 1 110 | 0111 and 11 0 | 11
    // The zero is in the TP line alone.
    &[&[101, 0, 2], &[0, 1, 8]], // TP 1 01 110 | 112
    &[&[11, 1], &[0, 99]],       // TP 1 110 | 0111
];

pub const FOUR_DIGITS: &[Trap] = &[
    &[&[193, 119]],                    // 1 9311 | 9312
    &[&[20, 92, 20, 99]],              // 2 0 9220 9 | 9231
    &[&[110, 0, 0, 911]],              // 1 1000 9 11 | 1021, just over the limit
    &[&[911, 9, 10], &[100, 21, 910]], // 9 11 910 | 930 and 1002 19 10 | 1031
];

/// Ties where the other reading comes first for a solver that searches in another order.
pub const SEARCH_ORDER: &[Trap] = &[
    &[&[1, 0, 1, 995]],                  // The shortest total first: 10 19 9 59 | 97
    &[&[9, 5, 11, 10, 19]],              // The longest total first: 951 1 1 0 1 | 954
    &[&[10, 101, 2]],                    // From the right: 101 0 12 | 113
    &[&[1, 10, 1], &[11, 1, 0]],         // The TP line first: 11 0 1 | 12 and 1 1 10 | 12
    &[&[0, 1, 10, 9], &[101, 0, 19, 2]], // By columns: 0 11 0 9 | 20 and 10 101 9 2 | 122
];
