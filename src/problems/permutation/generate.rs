//! Permutations aimed at the ways that solutions go wrong.

use super::answer::Solution;
use super::rows::positions;
use super::{CONTEST_N, MAX_N};
use crate::rules::{Blueprint, Dice, FixedTest, Group, Recipes, Scale, Shape};

pub const RECIPES: Recipes = Recipes {
    shapes: SHAPES,
    contest_sizes: CONTEST_N,
    product_sizes: 1..=MAX_N,
    groups: &[
        Group { name: "subtask1", largest: 6, points: 13 },
        Group { name: "subtask2", largest: 50, points: 27 },
        Group { name: "subtask3", largest: 300, points: 60 },
    ],
    is_light: |case| case.size() <= 7,
    contest_seconds: Some(4.0),
    scale: Scale {
        symbol: "n",
        meaning: "the count of values",
        least: 3,
        light: 7,
        largest: 300,
        stride: 6,
        shape: "largest",
    },
    tiny_cases,
    fixed_test: Some(FixedTest { name: "two-runs", cases: two_runs }),
    exercise: |dice| random(dice, 5),
    probe: unshuffled,
};

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new("random", 8, random,
        "Any permutation, each as likely as any other."),
    Shape::new("tiny", 3, random,
        "Three values, small enough to work by hand."),
    Shape::new("ties", 4, ties,
        "Rows that two permutations give. From n = 5 none do, so a tie's pattern is stretched."),
    Shape::new("sorted", 8, |dice, n| dealt(ascending(n), dice),
        "1 to n in order: every row is the same."),
    Shape::new("reversed", 8, |dice, n| dealt((1..=n as u16).rev().collect(), dice),
        "n down to 1: every row is the same."),
    Shape::new("runs", 12, runs,
        "Long rising and falling runs, which make equal rows that have to be counted."),
    Shape::new("near-miss", 8, near_miss,
        "Sorted or reversed but for one move, so that a wrong answer gives nearly the same rows."),
    Shape::new("extremes", 8, extremes,
        "1 and n at the ends, where loops stop one short."),
    Shape::new("largest", 300, random,
        "Ten random cases of n = 300, the contest's largest input.").with_cases(10),
];

fn ascending(n: usize) -> Vec<u16> {
    (1..=n as u16).collect()
}

fn shuffled(n: usize, dice: &mut Dice) -> Vec<u16> {
    let mut values = ascending(n);
    dice.shuffle(&mut values);
    values
}

/// The case for `values`, with its rows shuffled.
fn dealt(values: Vec<u16>, dice: &mut Dice) -> Box<dyn Blueprint> {
    let n = values.len();
    let mut removed = shuffled(n, dice);
    // Most solutions rebuild from the first row, and often go wrong when the value that it lacks is
    // at an extreme.
    if dice.one_in(2) {
        let outermost = dice.pick(&[1, n as u16, values[0], values[n - 1]]);
        let row = positions(&removed)[usize::from(outermost) - 1];
        removed.swap(0, row);
    }
    Box::new(Solution { removed, values })
}

/// Every permutation to n = 5.
fn tiny_cases(dice: &mut Dice) -> Vec<Box<dyn Blueprint>> {
    let mut cases = Vec::new();
    for n in *CONTEST_N.start()..=5 {
        for rank in 0..(1..=n).product() {
            // The rank's digits in the factorial base say which unused value comes next.
            let mut unused = ascending(n);
            let next = |left: usize| unused.remove(rank / (1..left).product::<usize>() % left);
            cases.push(dealt((1..=n).rev().map(next).collect(), dice));
        }
    }
    cases
}

/// Two runs, such as `150 … 1 300 … 151`, for a solution that checks only some of the deletions.
///
/// The first row lacks a value of one run. Putting that value into the other run gives a wrong
/// candidate, of which nearly every deletion from that other run is in the input. The cases put
/// that run at either end, with the low or the high values, for the several orders in which
/// a solution may search.
fn two_runs(n: usize) -> Vec<Box<dyn Blueprint>> {
    let mut cases = Vec::new();
    for lacking in [n / 2, 2] {
        for (is_low_lacking, low_count) in [(true, lacking), (false, n - lacking)] {
            let mut low = ascending(n);
            let high = low.split_off(low_count);
            let mut removed = if is_low_lacking { ascending(n) } else { [&*high, &*low].concat() };
            // The last row is like the first, for a solution that starts from there.
            removed.rotate_left(1);
            let rising = [high, low].concat();
            let falling = rising.iter().rev().copied().collect();
            for values in [falling, rising] {
                cases.push(Box::new(Solution { removed: removed.clone(), values }) as _);
            }
        }
    }
    cases
}

fn random(dice: &mut Dice, n: usize) -> Box<dyn Blueprint> {
    dealt(shuffled(n, dice), dice)
}

/// The rows stand in the order of the values removed, or of their places.
fn unshuffled(dice: &mut Dice, n: usize) -> Box<dyn Blueprint> {
    let values = shuffled(n, dice);
    let removed = if dice.one_in(2) { ascending(n) } else { values.clone() };
    Box::new(Solution { removed, values })
}

fn ties(dice: &mut Dice, n: usize) -> Box<dyn Blueprint> {
    match n {
        ..=2 => random(dice, n),
        3 => dealt(dice.pick(&[[1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2]]).to_vec(), dice),
        _ => stretched(&dice.pick(&[[2, 4, 1, 3], [3, 1, 4, 2]]), n, dice),
    }
}

fn runs(dice: &mut Dice, n: usize) -> Box<dyn Blueprint> {
    let pattern = shuffled(dice.count(2..=n.isqrt() + 1).min(n), dice);
    stretched(&pattern, n, dice)
}

/// Widens each value of `pattern` into a rising or falling run, to `n` values in all.
fn stretched(pattern: &[u16], n: usize, dice: &mut Dice) -> Box<dyn Blueprint> {
    let mut lengths = vec![1; pattern.len()];
    (pattern.len()..n).for_each(|_| lengths[dice.index(pattern.len())] += 1);
    let mut values = Vec::new();
    for rank in pattern.iter().map(|&value| usize::from(value) - 1) {
        let (below, start): (u16, _) = (lengths[..rank].iter().sum(), values.len());
        values.extend(below + 1..=below + lengths[rank]);
        if dice.one_in(2) {
            values[start..].reverse();
        }
    }
    dealt(values, dice)
}

fn near_miss(dice: &mut Dice, n: usize) -> Box<dyn Blueprint> {
    let mut values = ascending(n);
    let from = dice.index(n);
    let to = if dice.one_in(2) { (from + 1) % n } else { dice.index(n) };
    let moved = values.remove(from);
    values.insert(to, moved);
    if dice.one_in(2) {
        values.reverse();
    }
    dealt(values, dice)
}

fn extremes(dice: &mut Dice, n: usize) -> Box<dyn Blueprint> {
    let mut values = ascending(n);
    // 1 stays first, or n stays last, or both do. The rest is shuffled.
    let (first, last) = dice.pick(&[(1, n - 1), (0, n - 1), (1, n)]);
    dice.shuffle(&mut values[first.min(last)..last]);
    if dice.one_in(2) {
        values.reverse();
    }
    dealt(values, dice)
}
