//! Judges one data set's output.

use super::parse::Case;
use super::solve::census;
use crate::rules::{Mistake, Silent, Slot, reasons};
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
        let message = format!(
            "Species {species} should end with {right}, but the output has {}.",
            quote(wrong)
        );
        return Err(Mistake::new(NOT_A_NUMBER, place, message));
    };
    let direction = if wrong > right { "many" } else { "few" };
    let message = format!(
        "Species {species} should end with {right}, but the output has {wrong}, which is {} too \
         {direction}. {}",
        right.abs_diff(wrong),
        fate(case, species),
    );
    Err(Mistake::new(WRONG_POPULATION, place, message))
}

fn fate(case: &Case, species: usize) -> String {
    let (census, index) = (census(case, &mut Silent), species - 1);
    let (start, fed) = (case.species[index].population, census.fed[index]);
    let (starved, eaten) = (start - fed, fed - census.alive[index]);
    format!("It starts with {start}, and should lose {starved} to hunger and {eaten} to predators.")
}
