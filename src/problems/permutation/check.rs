//! Judges one permutation. Any that gives the rows is right.

use std::iter::zip;

use serde::Serialize;
use tsify::Tsify;

use super::parse::Case;
use super::rows::{Unexplained, delete};
use crate::rules::{Evidence, EvidenceRow, Mistake, Slot, is_placeholder, plain_number, reasons};
use crate::text::words::{listed, quote};

reasons! {
    NOT_A_PERMUTATION = "not-a-permutation",
    WRONG_ROWS = "wrong-rows",
}

/// The largest `n` whose rows are worth showing side by side.
const LARGEST_COMPARED: usize = 300;

/// An input row beside a row that the judged answer gives: an equal one, if it gives one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Comparison {
    /// The input's row.
    pub input: Vec<u16>,
    /// The answer's row.
    pub given: Vec<u16>,
    /// The value removed from the answer to give it.
    pub removed: u16,
}

pub fn judge(case: &Case, expected: &[Vec<&str>], given: &[Vec<&str>]) -> Result<(), Mistake> {
    let (expected, given) = (&expected[0], &given[0]);
    let Some(item) = expected.iter().zip(given).position(|(right, given)| right != given) else {
        return Ok(());
    };
    let place = Slot { line: 0, item };
    let values = as_permutation(given).map_err(|it| Mistake::new(NOT_A_PERMUTATION, place, it))?;

    let mut unexplained = Unexplained::new(case);
    let (mut row, mut strays) = (Vec::new(), Vec::new());
    let mut position_for = vec![None; case.n];
    for position in 0..case.n {
        delete(&values, position, &mut row);
        match unexplained.take(&row) {
            Some(index) => position_for[index] = Some(position),
            None => strays.push(position),
        }
    }
    let Some(missed) = unexplained.first() else { return Ok(()) };

    delete(&values, strays[0], &mut row);
    let message = format!(
        "{} doesn't give the input's rows. Removing {} and lowering the larger values gives {}, \
         which the input {}. Row {} of the input, {}, is left over.",
        listed(&values, " "),
        values[strays[0]],
        listed(&row, " "),
        lack_of(case, &row),
        missed + 1,
        listed(case.row(missed), " "),
    );
    let mut mistake = Mistake::new(WRONG_ROWS, place, message);
    mistake.evidence = Some(Box::new(lacking_deletion(case, &values, strays[0], &position_for)));
    if case.n <= LARGEST_COMPARED {
        mistake.detail = Some(Box::new(compare(case, &values, &position_for, strays)));
    }
    Err(mistake)
}

/// The rest of "a row that the input …", for a row that an answer gives once too often.
fn lack_of(case: &Case, deletion: &[u16]) -> &'static str {
    if case.rows().any(|row| row == deletion) { "has too few of" } else { "lacks" }
}

fn as_permutation(given: &[&str]) -> Result<Vec<u16>, String> {
    let n = given.len();
    if given.iter().all(|item| is_placeholder(item)) {
        let found = quote(&given.join(" "));
        return Err(format!(
            "The program gave no answer, though there is one: it printed {found}."
        ));
    }
    let (mut values, mut seen) = (Vec::new(), vec![false; n + 1]);
    for (position, item) in (1..).zip(given) {
        let Some(value) = plain_number(item).filter(|value| (1..=n as u64).contains(value)) else {
            let found = quote(item);
            return Err(format!(
                "The answer has {found} in place {position}, but its values should be 1 to {n}."
            ));
        };
        if std::mem::replace(&mut seen[value as usize], true) {
            return Err(format!(
                "The answer has {value} twice, so it is not a permutation of 1 to {n}."
            ));
        }
        values.push(value as u16);
    }
    Ok(values)
}

/// The answer, its deletion at `position`, and the most similar of the rows that it doesn't give.
fn lacking_deletion(
    case: &Case,
    values: &[u16],
    position: usize,
    position_for: &[Option<usize>],
) -> Evidence {
    let (removed, mut deletion) = (values[position], Vec::new());
    delete(values, position, &mut deletion);
    let distance = |&index: &usize| zip(case.row(index), &deletion).filter(|(a, b)| a != b).count();
    let missed = (0..case.n).filter(|&index| position_for[index].is_none());
    let nearest = missed.min_by_key(distance).expect("a row is missed for every stray");
    let differences: Vec<_> =
        (0..deletion.len()).filter(|&at| deletion[at] != case.row(nearest)[at]).collect();

    let row = |label: String, values: &[u16], marked: Vec<usize>| EvidenceRow {
        label,
        values: values.iter().map(|&value| value.into()).collect(),
        marked,
    };
    let lack = lack_of(case, &deletion);
    Evidence {
        caption: format!("Removing {removed} from the answer gives a row that the input {lack}."),
        rows: vec![
            row("The answer".into(), values, vec![position]),
            row(format!("Without {removed}"), &deletion, differences.clone()),
            row(format!("Nearest row left (row {})", nearest + 1), case.row(nearest), differences),
        ],
    }
}

/// Sets a deletion beside each input row: the equal one, or else one of the `strays`.
fn compare(
    case: &Case,
    values: &[u16],
    position_for: &[Option<usize>],
    strays: Vec<usize>,
) -> Vec<Comparison> {
    let mut strays = strays.into_iter();
    let beside = |(input, position): (&[u16], &Option<usize>)| {
        let position = position.or_else(|| strays.next()).expect("a stray for every row missed");
        let mut given = Vec::new();
        delete(values, position, &mut given);
        Comparison { input: input.to_vec(), given, removed: values[position] }
    };
    case.rows().zip(position_for).map(beside).collect()
}
