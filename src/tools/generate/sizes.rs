//! The sizes and counts of cases that hunts and suites try.

use std::ops::RangeInclusive;

use crate::registry::Problem;

/// Most of a hunt's runs go to the sizes up to this one.
pub const SMALL: usize = 10;
/// Every size up to this one is tried, because a solution can be wrong at 7 and right at 6 and 8.
const MEDIUM: usize = 100;
/// The most cases in an ordinary input, which is within every contest's limit.
pub const SEVERAL_CASES: usize = 10;

/// The most cases in an input of small ones.
pub fn many_cases(problem: Problem) -> usize {
    100.min(*problem.facts().contest_cases.end())
}

/// Every size up to [`MEDIUM`], and the largest. Between them, only the sizes next to a power of
/// two or a round number, because arrays and number types end there.
pub fn telling_sizes(sizes: RangeInclusive<usize>) -> impl Iterator<Item = usize> {
    let largest = *sizes.end();
    let is_edge = |size: usize| size.is_power_of_two() || size.is_multiple_of(50);
    sizes
        .filter(move |&size| size <= MEDIUM || size == largest || (size - 1..size + 2).any(is_edge))
}
