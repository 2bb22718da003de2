//! Judges one reading: its digits, then its sums, then the tie rule.

use std::array::from_fn;
use std::iter::zip;

use super::MAX_QUANTITY;
use super::cells::Cells;
use super::parse::{Case, Row};
use crate::rules::{Items, Mistake, Reason, Slot, is_placeholder, plain_number, reasons};
use crate::text::words::{excerpt, listed, quote};

reasons! {
    CHANGED_DIGITS = "changed-digits",
    pub COLUMN_SUM = "column-sum",
    LEADING_ZERO = "leading-zero",
    pub NOT_SMALLEST = "not-smallest",
    pub QUANTITY_TOO_LARGE = "quantity-too-large",
    pub ROW_SUM = "row-sum",
    WRONG_NAME = "wrong-name",
}

pub fn judge(case: &Case, expected: &[Vec<&str>], given: &[Vec<&str>]) -> Result<(), Mistake> {
    Mistake::in_heading(&expected[0], &given[0])?;
    let Some(first_wrong) = (1..expected.len()).find(|&line| expected[line] != given[line]) else {
        return Ok(());
    };
    let place = Slot::line(first_wrong);
    if given[1..].iter().flat_map(|line| &line[1..]).all(|item| is_placeholder(item))
        && expected[first_wrong][1..] != given[first_wrong][1..]
    {
        let found = quote(&given[first_wrong].join(" "));
        let message =
            format!("The program gave no answer, though there is one: it printed {found}.");
        return Err(Mistake::new(CHANGED_DIGITS, place, message));
    }
    if let Err((line, (reason, message))) = table_in(case, &given[1..]) {
        return Err(Mistake { line, ..Mistake::new(reason, place, message) });
    }
    let message = format!(
        "Every sum holds, but the statement asks for the smallest reading: {} can have {}, which \
         comes before {}.",
        excerpt(given[first_wrong][0]),
        listed(&expected[first_wrong][1..], " "),
        listed(&given[first_wrong][1..], " "),
    );
    Err(Mistake { is_only_a_tie: true, ..Mistake::new(NOT_SMALLEST, place, message) })
}

/// A reason and its message.
type Flaw = (Reason, String);

/// The reading that `items` start with, if its sums hold. The heading's words are not looked at.
pub fn reading_in(case: &Case, items: Items) -> Option<Vec<Cells>> {
    items.nth(case.products)?;
    let width = case.products + 2;
    let lines: Vec<Vec<_>> = case.rows.iter().map(|_| items.take(width).collect()).collect();
    if lines.iter().any(|line| line.len() < width) {
        return None;
    }
    table_in(case, &lines).ok()
}

/// Each seller's quantities in the `lines` after the heading, or else the line at fault and its flaw.
fn table_in(case: &Case, lines: &[Vec<&str>]) -> Result<Vec<Cells>, (usize, Flaw)> {
    let (mut table, last) = (Vec::new(), case.rows.len());
    for (line, (row, given)) in (1..).zip(zip(case.sellers(), lines)) {
        let numbers = numbers_in(row, given, true).map_err(|flaw| (line, flaw))?;
        table.push(from_fn(|at| numbers.get(at).map_or(0, |&quantity| quantity as u16)));
    }
    let totals = numbers_in(&case.rows[last - 1], &lines[last - 1], false);
    for (product, claimed) in (1..).zip(totals.map_err(|flaw| (last, flaw))?) {
        let sum: u64 = table.iter().map(|seller: &Cells| u64::from(seller[product - 1])).sum();
        if sum != claimed {
            let message =
                format!("Column P{product} adds up to {sum}, but the TP line has {claimed}.");
            return Err((last, (COLUMN_SUM, message)));
        }
    }
    Ok(table)
}

/// The numbers before the total on one line of the output, if the line is a split of `row` that adds up.
fn numbers_in(row: &Row, given: &[&str], is_seller: bool) -> Result<Vec<u64>, Flaw> {
    let (name, items) = (excerpt(row.name), &given[1..]);
    if given[0] != row.name {
        let message = format!("The line should start with {name}, not {}.", quote(given[0]));
        return Err((WRONG_NAME, message));
    }
    if items.concat() != row.digits {
        let message = format!(
            "{name}'s line changes the digits: the input has {}, but the output has {}.",
            excerpt(row.digits),
            quote(&items.join(" "))
        );
        return Err((CHANGED_DIGITS, message));
    }
    let mut numbers = Vec::new();
    for item in items {
        if item.len() > 1 && item.starts_with('0') {
            let message =
                format!("{name}'s {} has a leading zero, which no number may have.", excerpt(item));
            return Err((LEADING_ZERO, message));
        }
        let number = plain_number(item).unwrap_or(u64::MAX);
        if is_seller && numbers.len() + 1 < items.len() && number > MAX_QUANTITY.into() {
            let message =
                format!("{name}'s quantity {} is over the limit of {MAX_QUANTITY}.", excerpt(item));
            return Err((QUANTITY_TOO_LARGE, message));
        }
        numbers.push(number);
    }
    let total = numbers.pop();
    let sum = numbers.iter().fold(0, |sum, &number| number.saturating_add(sum));
    if total != Some(sum) {
        let total = excerpt(items[numbers.len()]);
        return Err((ROW_SUM, format!("{name}'s numbers add up to {sum}, not to {total}.")));
    }
    Ok(numbers)
}
