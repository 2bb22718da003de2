//! What a learner is asked about a report, and small reports to ask it on.

use super::cells::Cells;
use super::parse::Case;
use super::shrink::Table;
use super::step::ReportEvent as Event;
use crate::rules::{Dice, Question};
use crate::text::words::{excerpt, listed};

/// A seller can have dozens of splits that fail alike, so only the first few are asked about.
const ASKED_SPLITS: usize = 2;

/// Asks which column rules a split out. A split that is taken gets the same question.
pub fn question(case: &Case, event: &Event) -> Option<Question> {
    let (at, numbers, answer) = match event {
        Event::Choose { at, numbers, .. } => (at, numbers, "no".into()),
        Event::DeadEnd { at, numbers, miss } if at.path.last() < Some(&ASKED_SPLITS) => {
            (at, numbers, format!("P{}", miss.column))
        }
        _ => return None,
    };
    let name = excerpt(case.rows[at.path.len() - 1].name);
    let text = format!(
        "Try {} for {name}, aiming at the column sums {}. Does a column rule that out? Name the \
         first that does, or say no.",
        listed(numbers, " "),
        listed(&at.target, " ")
    );
    let next = if at.path.len() < case.sellers().len() {
        "To each, add the least and the most that the sellers below can give that column. Does \
         the aim lie between?"
    } else {
        "No seller is left, so each must equal its aim."
    };
    let hint = format!("With this split the columns stand at {}. {next}", listed(&at.sums, " "));
    Some(Question::new(text, answer, hint))
}

/// Three sellers whose lines each have two splits, as 2 27 and 22 7 have the same digits and sum.
pub fn exercise(dice: &mut Dice) -> Table {
    let seller = |name: &str| {
        let (twice, last) = (dice.number(1..=4) as u16, dice.number(1..=9) as u16);
        let mut cells = Cells::default();
        cells[..2].copy_from_slice(&dice.pick(&[[twice, 10 * twice + last], [11 * twice, last]]));
        (name.into(), cells)
    };
    Table { products: 2, sellers: ["Ana", "Bo", "Cy"].map(seller).into() }
}
