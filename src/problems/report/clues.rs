//! How people get Report wrong, and what they would notice about a table.
//!
//! A rule that a program doesn't check shows in the tables that it prints. A rule that it has made
//! up shows in which reports get no answer.

use std::iter::zip;
use std::ops::ControlFlow;

use super::MAX_QUANTITY;
use super::cells::Cells;
use super::parse::Case;
use super::solve::solve;
use crate::rules::{Clues, Fit, Reply, Silent, plain_number};

/// The numbers of each line, its total included. The last line is `TP`.
type Table = Vec<Vec<u64>>;

/// The rules that a printed table can break, as bits of a set.
const LEADING_ZERO: u8 = 1;
const OVER_LIMIT: u8 = 2;
const ROW_SUM: u8 = 4;
const COLUMN_SUM: u8 = 8;
const ANYTHING_ELSE: u8 = 16;

pub fn examine(case: &Case, reply: &Reply, clues: &mut Clues) {
    let mut smallest = Vec::new();
    let _ = solve(case, &mut Silent, &mut |reading| {
        smallest = table_of(&reading, case.products);
        ControlFlow::Break(())
    });
    let is_sound = add_wrong_tables(case, &smallest, reply, clues);
    add_lost_answers(case, &smallest, reply, is_sound, clues);
    add_features(case, &smallest, clues);
}

/// Returns whether the reply is a table in which every rule holds, but perhaps the tie rule.
fn add_wrong_tables(case: &Case, smallest: &Table, reply: &Reply, clues: &mut Clues) -> bool {
    let (width, items) = (case.products + 2, &reply.items);
    let (body, header) = (width * case.rows.len(), case.products + 1);
    let (given, broken) = read_table(case, &items[items.len().saturating_sub(body)..]);
    let is_one_table = items.len() == header + body;
    let is_sound = is_one_table && broken == 0;
    // A program that skips a check may also search in any order, and so miss the smallest reading.
    let skips = |rule: u8| match reply.shows(is_one_table && broken == rule) {
        Fit::Refuted if is_sound && given != *smallest => Fit::Allowed,
        fit => fit,
    };
    clues.misreading(
        "not-smallest",
        "The program prints a reading in which every sum holds, but not always the smallest. Of \
         several readings, the one to print has the smaller number where they first differ.",
        &[reply.shows(is_sound && given != *smallest)],
    );
    clues.misreading(
        "leading-zero",
        "The program reads numbers that start with 0, such as 01. No number has a leading zero, \
         be it a quantity or a sum.",
        &[skips(LEADING_ZERO)],
    );
    clues.misreading(
        "quantity-over-999",
        "The program reads quantities of more than three digits. A quantity is 0 to 999, and only \
         a sum may be larger.",
        &[skips(OVER_LIMIT)],
    );
    clues.misreading(
        "rows-unchecked",
        "The program prints lines whose total isn't the sum of their numbers. Every line has to \
         add up, the TP line too.",
        &[skips(ROW_SUM)],
    );
    clues.misreading(
        "columns-unchecked",
        "The program prints lines that add up, in columns that don't add up to the input's TP \
         line. A line can often be split in several ways, and only the columns tell which is meant.",
        &[skips(COLUMN_SUM)],
    );
    let has_several = items.len() >= 2 * body;
    let starts_soundly = has_several && read_table(case, &items[header..][..body]).1 == 0;
    clues.misreading(
        "several-readings",
        "The program prints every reading that it finds. A report is printed once, in its \
         smallest reading.",
        &[reply.shows(starts_soundly && broken == 0)],
    );
    clues.output_format(reply.shows(!has_several && broken == 0 && given == *smallest));
    is_sound
}

fn add_lost_answers(case: &Case, right: &Table, reply: &Reply, is_sound: bool, clues: &mut Clues) {
    // A search in another order may come upon another reading, which is then no evidence.
    let misses = |is_lost: bool| match reply.misses(is_lost) {
        _ if is_sound && !reply.is_right => Fit::Allowed,
        fit => fit,
    };
    let (sellers, totals) = right.split_at(right.len() - 1);
    let has_zero = |lines: &[Vec<u64>]| lines.iter().any(|line| line.contains(&0));
    clues.misreading(
        "zero-refused",
        "The program goes wrong whenever a number is 0. A leading zero is not allowed, but zero \
         itself is, and is written 0.",
        &[misses(has_zero(sellers)), misses(has_zero(totals))],
    );
    let splits = splits(case.rows[sellers.len()].digits, case.products, 4);
    clues.misreading(
        "one-split-of-totals",
        "The program reads the TP line in one way only, and goes wrong when another is meant. \
         Like a seller's line, it can add up in several ways.",
        &[misses(splits.first() != totals.first()), misses(splits.last() != totals.first())],
    );
    let named = |test: fn(&str) -> bool| misses(case.sellers().iter().any(|it| test(it.name)));
    clues.misreading(
        "name-like-totals",
        "The program takes a seller whose name is a little like TP for the last line. Only a line \
         that starts with TP, both in capitals, ends a report.",
        &[
            named(|name| name.starts_with('T')),
            named(|name| name.as_bytes().windows(2).any(|pair| pair == b"TP")),
            named(|name| name.get(..2).is_some_and(|start| start.eq_ignore_ascii_case("TP"))),
        ],
    );
    clues.misreading(
        "name-like-header",
        "The program takes a seller whose name is a little like the header for a header. P and \
         Totals are names like any other.",
        &[named(|name| name.starts_with('P')), named(|name| name.ends_with("Totals"))],
    );
}

fn add_features(case: &Case, right: &Table, clues: &mut Clues) {
    let (sellers, products) = (case.sellers(), case.products);
    let (mut quantity, mut total, mut name, mut digits, mut ways) = (0, 0, 0, 0, 0);
    let (mut is_first, mut is_last, mut has_namesake, mut has_idler) = (true, true, false, false);
    for (index, (seller, line)) in zip(sellers, right).enumerate() {
        let splits = splits(seller.digits, products, 3);
        is_first &= splits.first() == Some(line);
        is_last &= splits.last() == Some(line);
        has_namesake |= sellers[..index].iter().any(|other| other.name == seller.name);
        has_idler |= line[products] == 0;
        quantity = quantity.max(largest(&line[..products]));
        total = total.max(line[products]);
        name = name.max(seller.name.len() as u64);
        digits = digits.max(seller.digits.len() as u64);
        ways = ways.max(splits.len() as u64);
    }
    let totals = &right[sellers.len()];
    let named = |test: fn(&[u8]) -> bool| sellers.iter().any(|it| test(it.name.as_bytes()));
    clues.feature("same-name", "two sellers share a name", has_namesake);
    let is_unsorted = sellers.windows(2).any(|pair| pair[0].name > pair[1].name);
    clues.feature("unsorted-names", "the sellers aren't in alphabetical order", is_unsorted);
    let has_small_start = named(|name| name[0].is_ascii_lowercase());
    clues.feature("small-initial", "a name starts with a small letter", has_small_start);
    let has_inner_capital = named(|name| name[1..].iter().any(u8::is_ascii_uppercase));
    clues.feature("inner-capital", "a name has a capital after its start", has_inner_capital);
    clues.feature("one-letter", "a name has only one letter", named(|name| name.len() == 1));
    clues.feature("sold-nothing", "a seller has sold nothing", has_idler);
    clues.feature("one-product", "there is only one product", products == 1);
    clues.feature("one-seller", "there is only one seller", sellers.len() == 1);
    clues.feature("large-column", "a column sum is past 999", largest(&totals[..products]) > 999);
    clues.feature("large-total", "a seller's total is past 999", total > 999);
    clues.feature("large-grand-total", "the grand total is past 999", totals[products] > 999);
    clues.feature("huge-grand-total", "the grand total is past 9,999", totals[products] > 9999);
    let phrase = "a search has to step back, as a line's smallest split that adds up isn't meant";
    clues.feature("step-back", phrase, !is_first);
    let phrase = "a search has to step back, as a line's largest split that adds up isn't meant";
    clues.feature("step-back-from-largest", phrase, !is_last);
    clues.amount("many-splits", "the number of ways in which a line adds up is past", ways);
    clues.amount("many-sellers", "the number of sellers is past", sellers.len() as u64);
    clues.amount("many-products", "the number of products is past", products as u64);
    clues.amount("large-quantity", "a quantity is past", quantity);
    clues.amount("long-name", "the number of letters in a name is past", name);
    let digits = digits.max(case.rows[sellers.len()].digits.len() as u64);
    clues.amount("many-digits", "the number of digits in a line is past", digits);
}

fn largest(numbers: &[u64]) -> u64 {
    numbers.iter().copied().max().unwrap_or(0)
}

fn table_of(reading: &[Cells], products: usize) -> Table {
    let mut table = vec![vec![0; products + 1]; reading.len() + 1];
    for (seller, cells) in reading.iter().enumerate() {
        for line in [seller, reading.len()] {
            for (product, &quantity) in cells[..products].iter().enumerate() {
                table[line][product] += u64::from(quantity);
                table[line][products] += u64::from(quantity);
            }
        }
    }
    table
}

/// The table that `items` spell after the header, and the rules that it breaks.
fn read_table(case: &Case, items: &[&str]) -> (Table, u8) {
    let (products, mut table, mut broken) = (case.products, Table::new(), 0);
    let mut lines = items.chunks_exact(products + 2);
    let mut sums = vec![0; products];
    for (index, row) in case.rows.iter().enumerate() {
        let Some([name, items @ ..]) = lines.next() else { return (table, ANYTHING_ELSE) };
        let numbers: Vec<u64> =
            items.iter().map(|item| item.parse().unwrap_or(u32::MAX).into()).collect();
        if *name != row.name || !items.concat().bytes().all(|byte| byte.is_ascii_digit()) {
            return (table, ANYTHING_ELSE);
        }
        let (is_seller, quantities) = (index < case.sellers().len(), &numbers[..products]);
        let is_plain = items.iter().all(|item| plain_number(item).is_some());
        let mut note = |rule: u8, is_broken: bool| broken |= if is_broken { rule } else { 0 };
        match (is_plain && items.concat() == row.digits, spell(items, row.digits)) {
            (true, _) => {}
            (_, true) => note(LEADING_ZERO, true),
            // A program that never reads the TP line prints its own sums there.
            _ => note(if is_seller { ANYTHING_ELSE } else { COLUMN_SUM }, true),
        }
        note(OVER_LIMIT, is_seller && largest(quantities) > MAX_QUANTITY.into());
        note(ROW_SUM, quantities.iter().sum::<u64>() != numbers[products]);
        note(COLUMN_SUM, !is_seller && quantities != sums);
        zip(&mut sums, quantities).for_each(|(sum, quantity)| *sum += quantity);
        table.push(numbers);
    }
    (table, broken)
}

/// Whether `items` spell `digits`, once the leading zeros that printing drops are put back.
fn spell(items: &[&str], digits: &str) -> bool {
    let [item, rest @ ..] = items else { return digits.is_empty() };
    digits.strip_prefix(item).is_some_and(|digits| spell(rest, digits))
        || digits.strip_prefix('0').is_some_and(|digits| spell(items, digits))
}

/// The ways to cut `digits` into `count` numbers of up to `longest` digits and their sum, ascending.
pub fn splits(digits: &str, count: usize, longest: usize) -> Table {
    fn cut(digits: &str, count: usize, longest: usize, line: &mut Vec<u64>, found: &mut Table) {
        if line.len() == count {
            let sum = line.iter().sum();
            if plain_number(digits) == Some(sum) {
                found.push([line, &[sum][..]].concat());
            }
            return;
        }
        for length in 1..=longest.min(digits.len()) {
            line.push(match plain_number(&digits[..length]) {
                Some(number) => number,
                None => return,
            });
            cut(&digits[length..], count, longest, line, found);
            line.pop();
        }
    }
    let mut found = Table::new();
    cut(digits, count, longest, &mut Vec::new(), &mut found);
    found
}
