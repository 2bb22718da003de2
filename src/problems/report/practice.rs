//! What a learner is asked about a report, and small reports to ask it on.

use super::cells::Cells;
use super::parse::Case;
use super::shrink::Table;
use super::step::ReportEvent as Event;
use crate::rules::{Blueprint, Dice, Question};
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
    let before = at.sums.iter().zip(numbers).map(|(sum, number)| sum - number);
    let so_far = match at.path.len() {
        1 => String::new(),
        _ => format!("The sellers above give {}. ", listed(before, " ")),
    };
    let (basis, next) = if at.path.len() < case.sellers().len() {
        let [least, most] = [0, 1].map(|end| listed(&at.later[end][..numbers.len()], " "));
        let basis = format!(
            "The sellers below add at least {least} and at most {most}. By the least and the most \
             alone, does"
        );
        (basis, "To each, add the least and then the most. Does the aim lie between?")
    } else {
        ("Does".into(), "No seller is left, so each must equal its aim.")
    };
    let text = format!(
        "{so_far}Try {} for {name}, aiming at the column sums {}. {basis} a column rule that out? \
         Choose the first that does, or no.",
        listed(numbers, " "),
        listed(&at.target, " ")
    );
    let hint = format!("With this split the columns stand at {}. {next}", listed(&at.sums, " "));
    let columns = (1..=numbers.len()).map(|column| format!("P{column}"));
    Some(Question::among(columns.chain(["no".into()]).collect(), text, &answer, &hint))
}

/// Sellers whose lines each have two splits, as 2 27 and 22 7 have the same digits and sum. That
/// pair stands in either two of three columns, so that either may be the one to rule a split out.
pub fn exercise(dice: &mut Dice) -> Box<dyn Blueprint> {
    let sellers = dice.count(2..=3);
    let seller = |name: &&str| {
        let (twice, last) = (dice.number(1..=4) as u16, dice.number(1..=9) as u16);
        let mut cells = Cells::default();
        cells[..3].fill(dice.number(0..=9) as u16);
        let pair = dice.pick(&[[twice, 10 * twice + last], [11 * twice, last]]);
        cells[dice.count(0..=1)..][..2].copy_from_slice(&pair);
        (String::from(*name), cells)
    };
    let sellers = ["Ana", "Bo", "Cy"][..sellers].iter().map(seller).collect();
    Box::new(Table { products: 3, sellers })
}
