//! Food webs aimed at the ways that solutions go wrong.

use super::shrink::FoodWeb;
use super::{BILLION, CONTEST_SPECIES, MAX_SPECIES};
use crate::rules::{Blueprint, Dice, Group, Recipes, Scale, Shape};

pub const RECIPES: Recipes = Recipes {
    shapes: SHAPES,
    contest_sizes: 1..=CONTEST_SPECIES,
    product_sizes: 1..=MAX_SPECIES,
    groups: &[
        Group { name: "small", largest: 5, points: 30 },
        Group { name: "medium", largest: 25, points: 30 },
        Group { name: "large", largest: CONTEST_SPECIES, points: 40 },
    ],
    is_light: |web| web.most_digits() <= 3,
    contest_seconds: None,
    scale: Scale {
        symbol: "p",
        meaning: "the largest population",
        least: 1000,
        light: 5000,
        largest: BILLION,
        stride: 1,
        shape: "full-diets",
    },
    tiny_cases,
    fixed_test: None,
    exercise: super::practice::exercise,
    probe: random,
};

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new("random", 8, random,
        "A pyramid with a few prey for each species, where some eat and some starve."),
    Shape::new("tiny", 3, tiny,
        "Populations to 9 and needs to 3, small enough to work by hand."),
    Shape::new("chain", 6, chain,
        "Each species eats only the one before it, so a shortage passes up the chain.").heavy(),
    Shape::new("shared-prey", 6, shared_prey,
        "All feed on the first two species, so the order of turns matters."),
    Shape::new("zero-diets", 6, zero_diets,
        "Needs of 0 beside extinct prey, which must neither divide nor starve anyone."),
    Shape::new("exact-fit", 5, |dice, size| tight(dice, size, 0),
        "Each species finds exactly enough of one prey."),
    Shape::new("one-short", 5, |dice, size| tight(dice, size, 1),
        "Each species finds one animal too few, so exactly one member starves."),
    Shape::new("overflow", 5, overflow,
        "Numbers to 10^9 whose products pass 32 bits.").heavy(),
    Shape::new("full-diets", 6, full_diets,
        "The last two species need some of every other, which makes the longest lines.").heavy(),
    Shape::new("largest", CONTEST_SPECIES, largest,
        "100 species with populations from 1 to 10^9, and many needs from 1 to 9.").heavy(),
    Shape::new("billions", 4, billions,
        "10^9 and 10^9 - 1 side by side, which defeat an epsilon and a too small infinity.").heavy(),
    Shape::new("huge-numbers", 4, huge_numbers,
        "Numbers to 2^64 - 1, past what a contest would use. Hunts and suites leave it out.")
        .unfair(),
];

/// Given the populations that are alive, sets the next species' population and diet. Both start as
/// zeros.
type Fill<'a> = &'a mut dyn FnMut(&[u64], &mut u64, &mut [u64]);

/// Builds a web a species at a time.
fn grow(size: usize, fill: Fill) -> Box<dyn Blueprint> {
    let (mut alive, mut rows) = (Vec::new(), Vec::new());
    for index in 0..size {
        let mut row = vec![0; index + 1];
        let (population, diet) = row.split_at_mut(1);
        fill(&alive, &mut population[0], diet);
        FoodWeb::feed(&mut alive, &row);
        rows.push(row);
    }
    Box::new(FoodWeb(rows))
}

/// A number from 1 to `10^most_digits`, each length as likely as any other.
fn any_magnitude(dice: &mut Dice, most_digits: u64) -> u64 {
    let digits = dice.number(1..=most_digits) as u32;
    dice.number(1..=10_u64.pow(digits))
}

/// Every web of one or two species with numbers to 2.
fn tiny_cases(_: &mut Dice) -> Vec<Box<dyn Blueprint>> {
    let singles = (0..3).map(|population| vec![vec![population]]);
    let pairs = (0..27).map(|code| vec![vec![code / 9], vec![code / 3 % 3, code % 3]]);
    singles.chain(pairs).map(|rows| Box::new(FoodWeb(rows)) as _).collect()
}

fn tiny(dice: &mut Dice, size: usize) -> Box<dyn Blueprint> {
    grow(size, &mut |_, population, diet| {
        *population = dice.number(0..=9);
        diet.fill_with(|| dice.pick(&[0, 0, 0, 1, 1, 2, 3]));
    })
}

fn random(dice: &mut Dice, size: usize) -> Box<dyn Blueprint> {
    grow(size, &mut |alive, population, diet| {
        *population = dice.number(1..=(2000 / (alive.len() as u64 + 1).pow(2)).max(30));
        for _ in 0..dice.count(0..=3).min(diet.len()) {
            diet[dice.index(alive.len())] = dice.number(1..=6);
        }
    })
}

fn chain(dice: &mut Dice, size: usize) -> Box<dyn Blueprint> {
    grow(size, &mut |alive, population, diet| {
        let stock = alive.last().copied().unwrap_or(5000);
        let need = if stock > 10 { dice.number(1..=4) } else { 1 };
        *population = dice.number(stock / need / 2 + 1..=stock / need + 9);
        diet.last_mut().into_iter().for_each(|last| *last = need);
    })
}

fn shared_prey(dice: &mut Dice, size: usize) -> Box<dyn Blueprint> {
    grow(size, &mut |alive, population, diet| {
        if alive.len() < 2 {
            *population = dice.number(5 * size as u64..=25 * size as u64);
        } else {
            *population = dice.number(1..=20);
            diet[..2].fill_with(|| dice.number(0..=4));
        }
    })
}

fn zero_diets(dice: &mut Dice, size: usize) -> Box<dyn Blueprint> {
    grow(size, &mut |alive, population, diet| {
        let dies_out = alive.is_empty() || dice.one_in(4);
        *population = if dies_out { 0 } else { dice.number(1..=30) };
        for (need, &stock) in diet.iter_mut().zip(alive) {
            if dice.one_in(if stock == 0 { 4 * size } else { size.min(3) }) {
                *need = dice.number(1..=2);
            }
        }
    })
}

/// Each species needs `missing` more of one prey than is alive.
fn tight(dice: &mut Dice, size: usize, missing: u64) -> Box<dyn Blueprint> {
    // Floating point goes wrong only for some needs, so the first can be of any size.
    let mut first_need = None;
    grow(size, &mut |alive, population, diet| {
        let Some((prey, stock)) = alive.iter().enumerate().rfind(|(_, stock)| **stock > 0) else {
            let need = *first_need.insert(any_magnitude(dice, 8));
            *population = need * any_magnitude(dice, 8).min(BILLION / need) - missing;
            return;
        };
        let wanted = stock + missing;
        let needs: Vec<u64> = (1..=12).filter(|&need| wanted.is_multiple_of(need)).collect();
        diet[prey] = first_need.take().unwrap_or(dice.pick(&needs));
        *population = wanted / diet[prey];
    })
}

fn overflow(dice: &mut Dice, size: usize) -> Box<dyn Blueprint> {
    // Products of these wrap around to 0, to a small number or to a negative one.
    const WRAPPING: &[u64] = &[1 << 16, (1 << 16) + 1, 46_341, 1 << 29, BILLION, BILLION - 1];
    grow(size, &mut |alive, population, diet| {
        *population = if dice.one_in(2) { dice.pick(WRAPPING) } else { dice.number(1..=BILLION) };
        for _ in 0..diet.len().min(2) {
            let need = if dice.one_in(3) { dice.pick(WRAPPING) } else { any_magnitude(dice, 6) };
            diet[dice.index(alive.len())] = need;
        }
    })
}

fn full_diets(dice: &mut Dice, size: usize) -> Box<dyn Blueprint> {
    let greatest_need = dice.pick(&[9, 100_000, BILLION]);
    grow(size, &mut |alive, population, diet| {
        *population = dice.number(BILLION / 2..=BILLION);
        if alive.len() + 2 >= size {
            diet.fill_with(|| dice.number(1..=greatest_need));
        }
    })
}

fn largest(dice: &mut Dice, size: usize) -> Box<dyn Blueprint> {
    grow(size, &mut |alive, population, diet| {
        *population = any_magnitude(dice, 9);
        // Only plentiful species are prey. Otherwise every later species would simply starve.
        let plenty = any_magnitude(dice, 5);
        for (need, &stock) in diet.iter_mut().zip(alive) {
            if stock >= plenty && dice.number(1..=10) <= 3 {
                *need = dice.number(1..=9);
            }
        }
    })
}

/// Every second species eats the one before it, and the others eat nothing.
fn billions(dice: &mut Dice, size: usize) -> Box<dyn Blueprint> {
    grow(size, &mut |alive, population, diet| {
        *population = dice.pick(&[BILLION, BILLION, BILLION - 1]);
        if alive.len() % 2 == 1 {
            diet[alive.len() - 1] = dice.pick(&[1, 1, BILLION, BILLION, BILLION - 1]);
        }
    })
}

fn huge_numbers(dice: &mut Dice, size: usize) -> Box<dyn Blueprint> {
    grow(size, &mut |_, population, diet| {
        *population = u64::MAX - dice.number(0..=u64::MAX >> 1);
        diet.fill_with(|| if dice.one_in(2) { 0 } else { any_magnitude(dice, 12) });
    })
}
