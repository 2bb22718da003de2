//! Judges one permutation. Any that gives the rows is right.

use std::iter::zip;

use serde::Serialize;
use tsify::Tsify;

use super::parse::Case;
use super::rows::{pair, without};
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

    let (position_for, strays) = pair(case, &values);
    let missed: Vec<_> = (0..case.n).filter(|&index| position_for[index].is_none()).collect();
    let Some(&stray) = strays.first() else { return Ok(()) };

    let (removed, deletion) = (values[stray], without(&values, stray));
    let lack = if case.rows().any(|row| row == deletion) { "has too few of" } else { "lacks" };
    let message = format!(
        "{} doesn't give the input's rows. Removing {removed} and lowering the larger values gives \
         {}, which the input {lack}. Row {} of the input, {}, is left over.",
        listed(&values, " "),
        listed(&deletion, " "),
        missed[0] + 1,
        listed(case.row(missed[0]), " "),
    );
    let caption = format!("Removing {removed} from the answer gives a row that the input {lack}.");
    let mut mistake = Mistake::new(WRONG_ROWS, place, message);
    let rows = evidence(case, &values, stray, missed);
    mistake.evidence = Some(Box::new(Evidence { caption, rows }));
    if case.n <= LARGEST_COMPARED {
        let mut strays = strays.into_iter();
        let compare = |(input, position): (&[u16], Option<usize>)| {
            let at = position.or_else(|| strays.next()).expect("a stray for every row missed");
            Comparison { input: input.to_vec(), given: without(&values, at), removed: values[at] }
        };
        let rows: Vec<_> = case.rows().zip(position_for).map(compare).collect();
        mistake.detail = Some(Box::new(rows));
    }
    Err(mistake)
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

/// The answer, its deletion at `stray`, and the most similar of the rows that it has `missed`.
fn evidence(case: &Case, values: &[u16], stray: usize, missed: Vec<usize>) -> Vec<EvidenceRow> {
    let deletion = without(values, stray);
    let distance = |&index: &usize| zip(case.row(index), &deletion).filter(|(a, b)| a != b).count();
    let nearest = missed.into_iter().min_by_key(distance).expect("a row is missed for every stray");
    let differences: Vec<_> =
        (0..deletion.len()).filter(|&at| deletion[at] != case.row(nearest)[at]).collect();

    let row = |label: String, values: &[u16], marked: Vec<usize>| EvidenceRow {
        label,
        values: values.iter().map(|&value| value.into()).collect(),
        marked,
    };
    vec![
        row("The answer".into(), values, vec![stray]),
        row(format!("Without {}", values[stray]), &deletion, differences.clone()),
        row(format!("Nearest row left (row {})", nearest + 1), case.row(nearest), differences),
    ]
}
