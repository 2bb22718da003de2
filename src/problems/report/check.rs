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
    let mistake_on = |line: usize, (reason, message): Flaw| Mistake {
        line,
        ..Mistake::new(reason, Slot::line(first_wrong), message)
    };

    if given[1..].iter().flat_map(|line| &line[1..]).all(|item| is_placeholder(item))
        && expected[first_wrong][1..] != given[first_wrong][1..]
    {
        let found = quote(&given[first_wrong].join(" "));
        let message =
            format!("The program gave no answer, though there is one: it printed {found}.");
        return Err(mistake_on(first_wrong, (CHANGED_DIGITS, message)));
    }
    table_in(case, &given[1..]).map_err(|(line, flaw)| mistake_on(line, flaw))?;
    let message = format!(
        "Every sum holds, but the statement asks for the smallest reading: {} can have {}, which comes before \
         {}.",
        excerpt(given[first_wrong][0]),
        listed(&expected[first_wrong][1..], " "),
        listed(&given[first_wrong][1..], " "),
    );
    Err(Mistake { is_only_a_tie: true, ..mistake_on(first_wrong, (NOT_SMALLEST, message)) })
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
    let quantities = |numbers: Vec<u64>| {
        from_fn(|column| numbers[..case.products].get(column).map_or(0, |&it| it as u16))
    };
    Some(table_in(case, &lines).ok()?.into_iter().map(quantities).collect())
}

/// Each seller's numbers in the `lines` after the heading, or else the line at fault and its flaw.
fn table_in(case: &Case, lines: &[Vec<&str>]) -> Result<Vec<Vec<u64>>, (usize, Flaw)> {
    let mut table = Vec::new();
    for (line, (row, given)) in (1..).zip(zip(&case.rows, lines)) {
        let is_seller = line < case.rows.len();
        table.push(numbers_in(row, given, is_seller).map_err(|flaw| (line, flaw))?);
    }
    let totals = table.pop().expect("a report has a TP line");
    for (column, &claimed) in totals[..case.products].iter().enumerate() {
        let sum: u64 = table.iter().map(|seller| seller[column]).sum();
        if sum != claimed {
            let product = column + 1;
            let message =
                format!("Column P{product} adds up to {sum}, but the TP line has {claimed}.");
            return Err((case.rows.len(), (COLUMN_SUM, message)));
        }
    }
    Ok(table)
}

/// The numbers on one line of the output, if they are a split of `row` that adds up.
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
            return Err((
                LEADING_ZERO,
                format!("{name}'s {} has a leading zero, which no number may have.", excerpt(item)),
            ));
        }
        let number = plain_number(item).unwrap_or(u64::MAX);
        if is_seller && numbers.len() + 1 < items.len() && number > MAX_QUANTITY.into() {
            let message =
                format!("{name}'s quantity {} is over the limit of {MAX_QUANTITY}.", excerpt(item));
            return Err((QUANTITY_TOO_LARGE, message));
        }
        numbers.push(number);
    }
    let last = numbers.len() - 1;
    let sum = numbers[..last].iter().fold(0, |sum, &number| number.saturating_add(sum));
    if sum != numbers[last] {
        let total = excerpt(items[last]);
        return Err((ROW_SUM, format!("{name}'s numbers add up to {sum}, not to {total}.")));
    }
    Ok(numbers)
}
