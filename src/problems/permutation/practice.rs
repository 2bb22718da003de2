//! What a learner is asked about either method.

use super::column_sums::step::{Column, ColumnSumsEvent, name};
use super::parse::Case;
use super::reinsertion::step::{Deletion, Guess, ReinsertionEvent};
use super::step::PermutationEvent;
use crate::rules::{Event, Question};
use crate::text::words::{counted, listed};

/// Nobody compares longer rows by eye, so a larger case gets no questions about whole rows.
pub const LONGEST_ASKED: usize = 16;
/// Most candidates fail in the same way, so only one for each value is asked about from its start.
/// In the first two places a value would give the same first rows to look for.
const ASKED_PLACE: usize = 3;
/// The deletion whose row is asked for, or the next if this one only undoes the reinsertion.
const ASKED_DELETION: usize = 3;

pub fn question(case: &Case, event: &PermutationEvent) -> Option<Question> {
    match event {
        PermutationEvent::ColumnSums(event) => on_column_sums(case, event),
        PermutationEvent::Reinsertion(_) if case.n > LONGEST_ASKED => None,
        PermutationEvent::Reinsertion(event) => on_reinsertion(case, event),
    }
}

fn on_column_sums(case: &Case, event: &ColumnSumsEvent) -> Option<Question> {
    match *event {
        ColumnSumsEvent::Value { column, value, .. } => Some(next_value(column, case.n, value)),
        ColumnSumsEvent::Stuck { column } => Some(next_value(column, case.n, "no")),
        ColumnSumsEvent::Explain { removed: removed @ 1, row, .. } => {
            is_row_left(removed, "the candidate", case.row(row - 1), true)
        }
        ColumnSumsEvent::Unexplained { removed, ref gives, .. } => {
            is_row_left(removed, "the candidate", gives, false)
        }
        _ => None,
    }
}

fn on_reinsertion(case: &Case, event: &ReinsertionEvent) -> Option<Question> {
    match event {
        ReinsertionEvent::Reinsert { guess } if guess.place == ASKED_PLACE => {
            Some(candidate(case, guess))
        }
        // Few wrong candidates get this far, and the answer still has several rows to choose from.
        ReinsertionEvent::Meet { guess, deletion }
            if deletion.position == ASKED_DELETION + usize::from(guess.place == ASKED_DELETION)
                && deletion.position < case.n =>
        {
            Some(row_left_by(deletion, guess))
        }
        // Removing the value that was just put back gives row 1, as the screen shows.
        ReinsertionEvent::Meet { guess, deletion } | ReinsertionEvent::Miss { guess, deletion }
            if deletion.position == 2 && guess.place > 2
                || (deletion.position, guess.place) == (1, ASKED_PLACE) =>
        {
            let values = listed(&guess.values, " ");
            is_row_left(deletion.removed, &values, &deletion.gives, !event.is_dead_end())
        }
        _ => None,
    }
}

fn next_value(step: Column, n: usize, answer: impl ToString) -> Question {
    let Column { column, sum, previous, known, .. } = step;
    let (shown, next) = (name(column), name(column + 1));
    let text = format!(
        "Column {column} sums to {sum}, and {shown} = {previous} adds {known} of that in {}. \
         The rest comes from {next}, in {}. What is {next}? Choose no if no unused value fits.",
        counted(step.unmoved_cells(n), "cell"),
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

fn is_row_left(removed: u16, from: &str, gives: &[u16], is_left: bool) -> Option<Question> {
    (gives.len() < LONGEST_ASKED).then(|| {
        let text = format!(
            "Removing {removed} from {from} gives {}. Is that among the input's rows that are not \
             yet crossed off?",
            listed(gives, " ")
        );
        let hint = "Look at the rows that start with the same value, and compare them to the end. \
                    A row that is crossed off can't be used again.";
        let choices = vec!["yes".into(), "no".into()];
        Question::among(choices, text, if is_left { "yes" } else { "no" }, hint)
    })
}
