//! Judges one data set's output.

use std::cell::Cell;

use super::parse::Case;
use super::solve::survivors;
use super::step::EcosystemEvent as Event;
use crate::rules::{Interest, Listener, Mistake, Slot, reasons};
use crate::text::words::quote;

reasons! {
    NOT_A_NUMBER = "not-a-number",
    WRONG_POPULATION = "wrong-population",
}

pub fn judge(case: &Case, expected: &[Vec<&str>], given: &[Vec<&str>]) -> Result<(), Mistake> {
    Mistake::in_heading(&expected[0], &given[0])?;
    let Some(species) = (1..expected.len()).find(|&line| expected[line] != given[line]) else {
        return Ok(());
    };
    let (right, wrong) = (expected[species][0], given[species][0]);
    let place = Slot::line(species);
    let as_number = |text: &str| text.parse::<i128>().ok().filter(|it| it.to_string() == text);
    let (Some(right), Some(wrong)) = (as_number(right), as_number(wrong)) else {
        let message =
            format!("Species {species} ends with {right}, but the output has {}.", quote(wrong));
        return Err(Mistake::new(NOT_A_NUMBER, place, message));
    };
    let direction = if wrong > right { "many" } else { "few" };
    let message = format!(
        "Species {species} ends with {right}, but the output has {wrong}, which is {} too \
         {direction}. {}",
        right.abs_diff(wrong),
        fate(case, species),
    );
    Err(Mistake::new(WRONG_POPULATION, place, message))
}

fn fate(case: &Case, wanted: usize) -> String {
    let mut sentence = String::new();
    let mut hear = |_, event| {
        if let Event::Balance { species, start, starved, eaten, .. } = event
            && species == wanted
        {
            sentence = format!(
                "It starts with {start}, loses {starved} to hunger and {eaten} to predators."
            );
        }
    };
    survivors(case, &mut Listener::new(0..0, &Cell::new(Interest::All), &mut hear));
    sentence
}
