//! Reports aimed at the ways that solutions go wrong.

use super::cells::Cells;
use super::parse::parse;
use super::shrink::Table;
use super::traps::{FOUR_DIGITS, LEADING_ZERO, SEARCH_ORDER, Trap};
use super::{CONTEST_PRODUCTS, CONTEST_SELLERS, MAX_SELLERS, Report};
use crate::rules::{Blueprint, Dice, Group, Recipes, Rules, Scale, Shape};
use crate::text::scanner::Scanner;

pub const RECIPES: Recipes = Recipes {
    shapes: SHAPES,
    contest_sizes: 1..=CONTEST_SELLERS,
    product_sizes: 0..=MAX_SELLERS,
    groups: &[
        Group { name: "small", largest: 2, points: 30 },
        Group { name: "medium", largest: 2, points: 30 },
        Group { name: "large", largest: CONTEST_SELLERS, points: 40 },
    ],
    // Every trap fits, and there are under 800 ways to cut such a line.
    is_light: |table| table.most_digits() <= 13,
    contest_seconds: None,
    scale: Scale {
        symbol: "s",
        meaning: "the ways to choose a split for every seller",
        least: 1,
        light: 100,
        largest: 30_u64.pow(CONTEST_SELLERS as u32),
        stride: 1,
        shape: "many-splits",
    },
    tiny_cases,
    fixed_test: None,
    exercise: super::practice::exercise,
    probe: random,
};

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    Shape::new("random", 3, random,
        "Quantities of one to three random digits."),
    Shape::new("tiny", 2, tiny,
        "One or two products and quantities to 12, small enough to work by hand."),
    Shape::new("ties", 2, ties,
        "More than one reading satisfies every sum, so the tie rule decides."),
    Shape::new("ambiguous-rows", 3, |dice, size| Box::new(ambiguous_rows(dice, size)),
        "Rows that add up in several ways, so that the TP line has to choose among them."),
    Shape::new("leading-zero", 2, |dice, size| trapped(LEADING_ZERO, dice, size),
        "Only a leading zero, in a quantity or a total, would give a smaller reading."),
    Shape::new("four-digits", 2, |dice, size| trapped(FOUR_DIGITS, dice, size),
        "Only a quantity over 999 would give a smaller reading."),
    Shape::new("many-splits", 4, many_splits,
        "Rows like 444444444540, with thirty splits each.").heavy(),
    Shape::new("zeros", 3, zeros,
        "All zeros, or nearly."),
    Shape::new("large-sums", 4, large_sums,
        "Quantities near 999, so that sums take four and five digits."),
    Shape::new("names", 4, awkward_names,
        "Names such as T, tp, xTP and Totals, repeated ones and ten-letter ones."),
    Shape::new("largest", 4, largest,
        "A hundred tables of four sellers and five products.").with_cases(100).heavy(),
];

const NAMES: &[&str] =
    &["Ada", "Bruno", "Chen", "Dara", "Emil", "Farah", "Gus", "Hana", "Ildefonsus"];
const AWKWARD_NAMES: &[&str] = &[
    "T",
    "P",
    "tp",
    "Tp",
    "tP",
    "xTP",
    "PT",
    "Totals",
    "PTotals",
    "Tom",
    "TTP",
    "Abcdefghij",
    "toString",
    "z",
];

/// A table whose quantities come from `quantity`.
fn filled(
    dice: &mut Dice,
    sellers: usize,
    products: usize,
    quantity: fn(&mut Dice) -> u64,
) -> Table {
    let mut seller = |_| {
        let mut quantities = Cells::default();
        quantities[..products].fill_with(|| quantity(dice) as u16);
        (dice.pick(NAMES).to_owned(), quantities)
    };
    Table { products, sellers: (0..sellers).map(&mut seller).collect() }
}

/// Adds sellers who sold nothing. They have one split each, so the readings stay the same.
fn padded(mut table: Table, dice: &mut Dice, size: usize) -> Table {
    while table.sellers.len() < size {
        let at = dice.count(0..=table.sellers.len());
        table.sellers.insert(at, (dice.pick(NAMES).to_owned(), Cells::default()));
    }
    table
}

fn any_products(dice: &mut Dice) -> usize {
    dice.count(1..=CONTEST_PRODUCTS)
}

fn any_length(dice: &mut Dice) -> u64 {
    let (least, most) = dice.pick(&[(0, 9), (10, 99), (100, 999)]);
    dice.number(least..=most)
}

/// One seller with one or two products, over the quantities where a length changes.
fn tiny_cases(_: &mut Dice) -> Vec<Box<dyn Blueprint>> {
    const EDGES: [u16; 6] = [0, 1, 10, 11, 100, 999];
    let table = |products: usize, code: usize| {
        let mut quantities = Cells::default();
        quantities[..2].copy_from_slice(&[EDGES[code % 6], EDGES[code / 6]]);
        Box::new(Table { products, sellers: vec![("A".into(), quantities)] }) as _
    };
    (0..6).map(|code| table(1, code)).chain((0..36).map(|code| table(2, code))).collect()
}

fn random(dice: &mut Dice, size: usize) -> Box<dyn Blueprint> {
    let products = any_products(dice);
    Box::new(filled(dice, size, products, any_length))
}

fn largest(dice: &mut Dice, size: usize) -> Box<dyn Blueprint> {
    Box::new(filled(dice, size, CONTEST_PRODUCTS, any_length))
}

fn tiny(dice: &mut Dice, size: usize) -> Box<dyn Blueprint> {
    let products = dice.count(1..=2);
    Box::new(filled(dice, size, products, |dice| dice.number(0..=12)))
}

fn zeros(dice: &mut Dice, size: usize) -> Box<dyn Blueprint> {
    let products = any_products(dice);
    let all: fn(&mut Dice) -> u64 = |_| 0;
    let quantity = dice.pick(&[all, |dice| dice.pick(&[0, 0, 0, 0, 0, 5, 20, 300])]);
    Box::new(filled(dice, size, products, quantity))
}

fn large_sums(dice: &mut Dice, size: usize) -> Box<dyn Blueprint> {
    let products = dice.count(2..=CONTEST_PRODUCTS + 2).min(CONTEST_PRODUCTS);
    let all: fn(&mut Dice) -> u64 = |_| 999;
    let quantity = dice.pick(&[all, |dice| dice.number(900..=999), |dice| dice.number(500..=999)]);
    Box::new(filled(dice, size, products, quantity))
}

fn awkward_names(dice: &mut Dice, size: usize) -> Box<dyn Blueprint> {
    let products = any_products(dice);
    let mut table = filled(dice, size, products, any_length);
    let repeated = dice.pick(AWKWARD_NAMES);
    for (name, _) in &mut table.sellers {
        *name = if dice.one_in(3) { repeated } else { dice.pick(AWKWARD_NAMES) }.into();
    }
    Box::new(table)
}

/// Quantities written with one digit and zeros, which can be cut in many places.
fn ambiguous_rows(dice: &mut Dice, size: usize) -> Table {
    let products = dice.count(2..=CONTEST_PRODUCTS);
    let patterns = |dice: &mut Dice| dice.pick(&[0, 1, 1, 1, 10, 11, 11, 11, 101, 110, 111, 111]);
    let mut table = filled(dice, size.min(CONTEST_SELLERS), products, patterns);
    for (_, quantities) in &mut table.sellers {
        let digit = dice.pick(&[1, 1, 1, 1, 2, 3, 5, 9]);
        *quantities = quantities.map(|pattern| pattern * digit);
    }
    padded(table, dice, size)
}

/// A known tie, or else the first table with ambiguous rows that has a second reading.
fn ties(dice: &mut Dice, size: usize) -> Box<dyn Blueprint> {
    if dice.one_in(2) {
        return trapped(SEARCH_ORDER, dice, size);
    }
    loop {
        let table = ambiguous_rows(dice, size.min(CONTEST_SELLERS));
        if size == 0 || has_second_reading(&table) {
            return Box::new(padded(table, dice, size));
        }
    }
}

fn has_second_reading(table: &Table) -> bool {
    let (mut text, mut readings) = (String::new(), 0);
    table.write(&mut text);
    let case = parse(&mut Scanner::new(&text)).expect("a table writes a well-formed report");
    let _ = Report::solutions(&case, 2, |_| readings += 1);
    readings > 1
}

fn many_splits(dice: &mut Dice, size: usize) -> Box<dyn Blueprint> {
    let mut table = filled(dice, size.min(CONTEST_SELLERS), CONTEST_PRODUCTS, |_| 0);
    for (_, quantities) in &mut table.sellers {
        let digit = dice.number(1..=9) as u16;
        let mut row = [1, 1, 11, 11, 111].map(|pattern| pattern * digit);
        dice.shuffle(&mut row);
        quantities[..CONTEST_PRODUCTS].copy_from_slice(&row);
    }
    Box::new(padded(table, dice, size))
}

fn trapped(traps: &[Trap], dice: &mut Dice, size: usize) -> Box<dyn Blueprint> {
    let fitting: Vec<Trap> = traps.iter().copied().filter(|it| it.len() <= size.max(1)).collect();
    let trap = dice.pick(&fitting);
    let mut table = filled(dice, trap.len().min(size), trap[0].len(), |_| 0);
    for ((_, quantities), row) in table.sellers.iter_mut().zip(trap) {
        quantities[..row.len()].copy_from_slice(row);
    }
    Box::new(padded(table, dice, size))
}
