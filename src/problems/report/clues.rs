//! How people get Report wrong, and what they would notice about a table.
//!
//! A rule that a program doesn't check shows in the tables that it prints. A rule that it has made
//! up shows in which reports get no answer, so those faults are features.

use std::array::from_fn;
use std::iter::zip;

use super::Report;
use super::cells::{Cells, sum_of};
use super::check::{COLUMN_SUM, NOT_SMALLEST, QUANTITY_TOO_LARGE, ROW_SUM};
use super::parse::{Case, Row};
use super::split::{ColumnSums, Quantities, splits};
use crate::rules::{Clues, Reason, Reply, Rules, plain_number};
use crate::text::words::quote;

pub fn examine(case: &Case, reply: &Reply, clues: &mut Clues) {
    add_wrong_tables(case, reply, clues);
    let _ = Report::solutions(case, 1, |smallest| add_features(case, &smallest, clues));
}

#[rustfmt::skip]
fn add_wrong_tables(case: &Case, reply: &Reply, clues: &mut Clues) {
    let breaks = |rule: Reason| reply.shows(reply.reason == Some(rule));
    let body = reply.items.get(case.products + 1..).unwrap_or_default();
    let lines = body.chunks_exact(case.products + 2);
    let padded = zip(lines, &case.rows).find(|(line, row)| needs_leading_zero(&line[1..], row));
    if let Some((line, row)) = padded {
        let (printed, given) = (line.join(" "), [row.name, row.digits].concat());
        clues.example = format!("{} for {}", quote(&printed), quote(&given));
    }
    clues.add_misreadings(&[
        ("not-smallest", "The tie rule is missed.",
            "are readings in which every sum holds, but not the smallest. Of several readings, the \
             one to print has the smaller number where they first differ.",
            &[breaks(NOT_SMALLEST)]),
        ("leading-zero", "A number has a leading zero.",
            "have a line that fits only if a number starts with an extra 0, such as {}. No \
             quantity or sum has a leading zero, and zero itself is a single 0.",
            &[reply.shows(padded.is_some())]),
        ("quantity-over-999", "A quantity is too large.",
            "have a quantity of more than three digits. A quantity is 0 to 999, and only a sum may \
             be larger.",
            &[breaks(QUANTITY_TOO_LARGE)]),
    ]);
    clues.add_symptoms(&[
        ("columns-unchecked", "The columns don't add up.",
            "have lines that add up, in columns that don't add up to the input's TP line.",
            &[breaks(COLUMN_SUM)]),
        ("rows-unchecked", "A line doesn't add up.",
            "have a line whose total isn't the sum of its numbers. Every line has to add up, the \
             TP line too.",
            &[breaks(ROW_SUM)]),
    ]);
}

#[rustfmt::skip]
fn add_features(case: &Case, lines: &[Cells], clues: &mut Clues) {
    let (sellers, products) = (case.sellers(), case.products);
    let totals: Cells = from_fn(|column| lines.iter().map(|line| line[column]).sum());
    let ways: Vec<_> = sellers.iter().map(|it| splits(it.digits, products, &Quantities(products))).collect();
    let any_sums = ColumnSums::new(products, &Cells::default(), &Cells::default().map(|_| 9999));
    let ways_of_totals = splits(case.rows[sellers.len()].digits, products, &any_sums);
    let quantity = largest(lines.iter().flatten().map(|&it| it.into()));
    let total = largest(lines.iter().map(|line| sum_of(line).into()));
    let (column, grand_total) = (largest(totals.map(u64::from)), u64::from(sum_of(&totals)));
    let longest = |text: fn(&Row) -> usize| largest(case.rows.iter().map(|row| text(row) as u64));
    let named = |test: fn(&[u8]) -> bool| sellers.iter().any(|it| test(it.name.as_bytes()));
    let is_namesake = |at: usize| sellers[..at].iter().any(|other| other.name == sellers[at].name);

    let zero = "A leading zero is not allowed, but zero itself is, and is written 0.";
    let sums = "Only a quantity stops at 999, and a sum may be larger.";
    let last_line = "Only a line that starts with TP, both in capitals, ends a report.";
    let header = "P and Totals are names like any other.";
    let one_way = "Like a seller's line, it has to be tried in each of its splits.";
    let step_back = "A search has to try each split in turn, and undo all that a failed one changed \
                     before it tries the next.";
    clues.add_features(&[
        ("zero-refused", lines.iter().any(|line| line[..products].contains(&0)), "a quantity is 0", zero),
        ("zero-column", totals[..products].contains(&0), "a column sum is 0", zero),
        ("sold-nothing", lines.iter().any(|line| sum_of(line) == 0), "a seller's total is 0", zero),
        ("two-digits", quantity > 9, "a quantity has more than one digit",
            "A quantity has one to three. A search has to try each length in turn, and undo a \
             choice that failed before it tries the next."),
        ("large-column", column > 999, "a column sum is past 999", sums),
        ("large-total", total > 999, "a seller's total is past 999", sums),
        ("large-grand-total", grand_total > 999, "the grand total is past 999", sums),
        ("step-back", zip(&ways, lines).any(|(ways, line)| ways.first() != Some(line)),
            "a line has several splits that add up and the first isn't the one meant", step_back),
        ("step-back-from-largest", zip(&ways, lines).any(|(ways, line)| ways.last() != Some(line)),
            "a line has several splits that add up and the last isn't the one meant", step_back),
        ("first-split-of-totals", ways_of_totals.first() != Some(&totals),
            "the TP line has several splits that add up and the first isn't the one meant", one_way),
        ("last-split-of-totals", ways_of_totals.last() != Some(&totals),
            "the TP line has several splits that add up and the last isn't the one meant", one_way),
        ("name-starts-t", named(|name| name[0] == b'T'), "a name starts with T", last_line),
        ("name-half-tp", named(|name| name[0] == b'T' || name.get(1) == Some(&b'P')),
            "a name has T as its first letter or P as its second", last_line),
        ("name-second-p", named(|name| name.get(1) == Some(&b'P')),
            "a name has P as its second letter", last_line),
        ("name-holds-tp", named(|name| name.windows(2).any(|pair| pair == b"TP")),
            "a name has TP inside it", last_line),
        ("name-small-tp", named(|name| name.to_ascii_uppercase().starts_with(b"TP")),
            "a name starts with tp, tP or Tp", last_line),
        ("name-starts-p", named(|name| name[0] == b'P'), "a name starts with P", header),
        ("name-like-header", named(|name| name.ends_with(b"Totals")), "a name ends in Totals", header),
        ("same-name", (0..sellers.len()).any(is_namesake), "two sellers share a name",
            "They are still two sellers, with a line each."),
        ("unsorted-names", !sellers.is_sorted_by_key(|seller| seller.name),
            "the sellers aren't in alphabetical order", "The output keeps the input's order."),
        ("small-initial", named(|name| name[0].is_ascii_lowercase()),
            "a name starts with a small letter", ""),
        ("inner-capital", named(|name| name[1..].iter().any(u8::is_ascii_uppercase)),
            "a name has a capital after its start", ""),
        ("one-letter", named(|name| name.len() == 1), "a name has only one letter", ""),
        ("one-product", products == 1, "there is only one product", ""),
        ("one-seller", sellers.len() == 1, "there is only one seller", ""),
    ]);
    clues.add_amounts(&[
        ("many-splits", largest(ways.iter().map(|ways| ways.len() as u64)),
            "a line that adds up in many ways", "a line that adds up in {} ways"),
        ("many-sellers", sellers.len() as u64, "many sellers", "{} sellers"),
        ("many-products", products as u64, "many products", "{} products"),
        ("large-quantity", quantity, "a large quantity", "a quantity of {}"),
        ("long-total", total, "a large total", "a seller's total of {}"),
        ("long-grand-total", grand_total, "a large grand total", "a grand total of {}"),
        ("long-name", longest(|row| row.name.len()), "a long name", "a name of {} letters"),
        ("many-digits", longest(|row| row.digits.len()), "many digits", "a line of {} digits"),
        ("long-line", longest(|row| row.name.len() + row.digits.len()), "a long line",
            "a line of {} characters"),
    ]);
}

fn largest(numbers: impl IntoIterator<Item = u64>) -> u64 {
    numbers.into_iter().max().unwrap_or(0)
}

/// Whether `items` add up, and fit the row's digits only if one of them has a leading zero.
fn needs_leading_zero(items: &[&str], row: &Row) -> bool {
    let numbers: Vec<u64> =
        items.iter().filter_map(|it| it.parse::<u32>().ok()).map(u64::from).collect();
    let adds_up =
        numbers.split_last().is_some_and(|(&total, rest)| total == rest.iter().sum::<u64>());
    let is_plain =
        items.concat() == row.digits && items.iter().all(|it| plain_number(it).is_some());
    adds_up && !is_plain && spell(items, row.digits)
}

/// Whether `items` spell `digits`, once the leading zeros that printing drops are put back.
fn spell(items: &[&str], digits: &str) -> bool {
    let [item, rest @ ..] = items else { return digits.is_empty() };
    digits.strip_prefix(item).is_some_and(|digits| spell(rest, digits))
        || digits.strip_prefix('0').is_some_and(|digits| spell(items, digits))
}
