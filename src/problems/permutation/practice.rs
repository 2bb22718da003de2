//! What a learner is asked about either method.

use super::parse::Case;
use super::sentences::name;
use super::step::{Column, Deletion, Guess, PermutationEvent as Event};
use crate::rules::Question;
use crate::text::words::{counted, listed};

/// Nobody compares longer rows by eye, so a larger case gets no questions about whole rows.
pub const LONGEST_ASKED: usize = 16;
/// Most candidates fail in the same way, so only one for each value is asked about from its start.
/// In the first two places a value would give the same first rows to look for.
const ASKED_PLACE: usize = 3;
/// The deletion whose row is asked for, or the next if this one only undoes the reinsertion.
const ASKED_DELETION: usize = 3;

pub fn question(case: &Case, event: &Event) -> Option<Question> {
    match event {
        Event::Value { column, value, .. } => Some(next_value(column, case.n, value)),
        Event::Stuck { column } => Some(next_value(column, case.n, "no")),
        _ if case.n > LONGEST_ASKED => None,
        Event::Explain { removed: 1, row, .. } => {
            Some(is_row_left(1, "the candidate", case.row(row - 1), "yes"))
        }
        Event::Unexplained { removed, gives, .. } => {
            Some(is_row_left(*removed, "the candidate", gives, "no"))
        }
        Event::Reinsert { guess } if guess.place == ASKED_PLACE => Some(candidate(case, guess)),
        // Few wrong candidates get this far, and the answer still has several rows to choose from.
        Event::Meet { guess, deletion }
            if deletion.position == ASKED_DELETION + usize::from(guess.place == ASKED_DELETION)
                && deletion.position < case.n =>
        {
            Some(row_left_by(deletion, guess))
        }
        // Removing the value that was just put back gives row 1, as the screen shows.
        Event::Meet { guess, deletion } | Event::Miss { guess, deletion }
            if deletion.position == 2 && guess.place > 2
                || (deletion.position, guess.place) == (1, ASKED_PLACE) =>
        {
            let answer = if matches!(event, Event::Meet { .. }) { "yes" } else { "no" };
            let values = listed(&guess.values, " ");
            Some(is_row_left(deletion.removed, &values, &deletion.gives, answer))
        }
        _ => None,
    }
}

fn next_value(step: &Column, n: usize, answer: impl ToString) -> Question {
    let Column { column, sum, previous, known, .. } = *step;
    let (shown, next) = (name(column), name(column + 1));
    let text = format!(
        "Column {column} sums to {sum}, and {shown} = {previous} adds {known} of that in {}. \
         The rest comes from {next}, in {}. What is {next}? Choose no if no unused value fits.",
        counted(n - column as usize, "cell"),
        counted(column as usize, "cell"),
    );
    let hint = format!(
        "Take {known} from {sum}. What is left is {column} × {next}, less one for each earlier \
         value that is smaller than {next}, since removing that value lowers it."
    );
    Question { choices: vec!["no".into()], ..Question::new(text, answer, hint) }
}

fn candidate(case: &Case, Guess { value, place, values }: &Guess) -> Question {
    let base = listed(case.row(0), " ");
    let text = format!("Put {value} back in place {place} of {base}. Which permutation is that?");
    let hint = format!(
        "Removing {value} lowered every larger number. So first add one to each number that is \
         at least {value}, then write {value} in place {place}."
    );
    Question::new(text, listed(values, " "), hint)
}

fn row_left_by(Deletion { removed, gives, .. }: &Deletion, guess: &Guess) -> Question {
    let values = listed(&guess.values, " ");
    let text = format!("Which row does removing {removed} from {values} give?");
    let hint = format!("Strike out {removed}, then lower by one each number larger than that.");
    Question::new(text, listed(gives, " "), hint)
}

fn is_row_left(removed: u16, from: &str, gives: &[u16], answer: &str) -> Question {
    let text = format!(
        "Removing {removed} from {from} gives {}. Is that among the input's rows that are not yet \
         crossed off?",
        listed(gives, " ")
    );
    let hint = "Look at the rows that start with the same value, and compare them to the end. A \
                row that is crossed off can't be used again.";
    Question::among(vec!["yes".into(), "no".into()], text, answer, hint)
}
