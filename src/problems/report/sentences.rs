//! The sentence on each step. A reader can check its figures against the picture.

use super::parse::Case;
use super::step::{Miss, Rejection, ReportEvent};
use crate::text::words::{counted, excerpt, listed};

impl ReportEvent {
    pub(super) fn narrate(&self, case: &Case) -> String {
        let number = self.mark().row;
        let row = &case.rows[number.max(1) - 1];
        let (name, is_totals) = (excerpt(row.name), number == case.rows.len());
        match self {
            Self::Header { products, sellers } => format!(
                "The table has {} and {}, so each line hides {} numbers, the last being the total.",
                counted(*products, "product"),
                counted(*sellers, "seller"),
                products + 1
            ),
            Self::Line { .. } if is_totals => format!(
                "Split the TP line's {}, keeping to sums that the sellers' splits can give.",
                excerpt(row.digits)
            ),
            Self::Line { .. } => format!(
                "Split {name}'s {}: cut a total off the end, then cut the rest to add up to it.",
                excerpt(row.digits)
            ),
            Self::Reject { lengths, total_length, why, .. } => {
                let (digits, total) = row.digits.split_at(row.digits.len() - total_length);
                rejection(digits, lengths, total, *why, (!is_totals).then_some(case.products))
            }
            Self::Split { numbers, total, .. } => {
                format!("{} = {total}, so that split is kept.", listed(numbers, " + "))
            }
            Self::Splits { count: 0, .. } => {
                format!("No split of {name}'s line is left, so the report has no reading.")
            }
            Self::Splits { count, .. } => {
                format!("{name}'s line has {}.", counted(*count, "possible split"))
            }
            Self::Choose { numbers, targets_left, .. } => format!(
                "Take {} for {name}, which leaves {} of the TP line within reach.",
                listed(numbers, " "),
                counted(*targets_left, "split")
            ),
            Self::DeadEnd { at, numbers, miss: Miss { column, over, bound, by } } => {
                let (limit, side) = if *over { ("least", "over") } else { ("most", "short of") };
                let so_far = at.sums[column - 1];
                let sum = if at.path.len() < case.sellers().len() {
                    let later = bound - so_far;
                    format!(
                        "has {so_far} and the sellers below add at {limit} {later}, making {bound}"
                    )
                } else {
                    format!("comes to {bound}")
                };
                format!(
                    "With {} for {name}, column P{column} {sum}, which is {by} {side} the TP \
                     line's {}.",
                    listed(numbers, " "),
                    at.target[column - 1]
                )
            }
            Self::Back { numbers, .. } => format!(
                "Nothing fits after {} for {name}, so step back and undo it.",
                listed(numbers, " ")
            ),
            Self::Match { at } => format!(
                "The columns add up to {} as on the TP line, and no smaller reading does.",
                listed(&at.sums, " ")
            ),
            Self::GiveUp => "The work limit is reached: this report is too ambiguous.".into(),
        }
    }
}

/// Why `digits` can't start with numbers of these `lengths` and make `total`. A seller's line has so
/// many `quantities`, and the `TP` line has none.
fn rejection(
    digits: &str,
    lengths: &[usize],
    total: &str,
    why: Rejection,
    quantities: Option<usize>,
) -> String {
    let (mut numbers, mut rest) = (Vec::new(), digits);
    for &length in lengths {
        numbers.push(&rest[..length]);
        rest = &rest[length..];
    }
    let (start, last) = (listed(&numbers, " "), numbers.last().unwrap_or(&""));
    let (is_over, sum) = match why {
        Rejection::TotalLeadingZero => {
            return format!("The total can't be {total}, with a leading zero.");
        }
        Rejection::LeadingZero => {
            return format!("No split starts with {start}: {last} has a leading zero.");
        }
        Rejection::OutOfRange { least, most } => {
            let range = if least == most { String::new() } else { format!(" to {most}") };
            let column = numbers.len();
            return format!(
                "Column P{column} can't sum to {last}: the sellers' splits give it {least}{range}."
            );
        }
        Rejection::SumTooLarge { least } => (true, least),
        Rejection::SumTooSmall { most } => (false, most),
    };
    if rest.is_empty() {
        return format!("{} = {sum}, not {total}.", listed(&numbers, " + "));
    }

    let (extreme, only) = if is_over { ("smallest", "already") } else { ("largest", "only") };
    let (claim, columns) = match numbers.len() {
        0 => (format!("The total can't be {total}"), "every column"),
        _ => (format!("Starting with {start} can't make {total}"), "each later column"),
    };
    let Some(quantities) = quantities else {
        return format!(
            "{claim}: with {columns} at the {extreme} sum that the sellers' splits give it, \
             the columns {only} make {sum}."
        );
    };
    let count = quantities - numbers.len();
    let terms = numbers.iter().copied().chain(extremes(count, rest.len(), is_over));
    format!(
        "{claim}: that leaves {} for {}, and even the {extreme} digits {only} make {} = {sum}.",
        counted(rest.len(), "digit"),
        counted(count, "number"),
        listed(terms, " + "),
    )
}

/// The `count` quantities of `digits` digits in all whose sum is the least, or else the most.
fn extremes<'a>(count: usize, digits: usize, least: bool) -> impl Iterator<Item = &'a str> {
    // Every quantity has at least one digit. The remaining digits give the smallest sum when spread
    // evenly, and the largest when they make three-digit numbers.
    let spare = digits - count;
    (0..count).map(move |index| match least {
        true => ["0", "10", "100"][(spare + count - 1 - index) / count],
        false => ["9", "99", "999"][spare.saturating_sub(2 * index).min(2)],
    })
}
