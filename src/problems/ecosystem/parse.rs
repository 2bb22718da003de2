//! A data set: `n`, then for species `i` its population and `i − 1` amounts.

use super::MAX_SPECIES;
use crate::text::error::Read;
use crate::text::scanner::{Row, Scanner};

pub struct Case {
    pub offset: usize,
    pub species: Vec<Species>,
}

pub struct Species {
    pub offset: usize,
    pub population: u64,
    /// What one member must eat of each earlier species.
    pub diet: Row,
}

pub fn parse(scanner: &mut Scanner, number: usize) -> Read<Case> {
    let offset = scanner.offset();
    let count = scanner
        .count(format_args!("the count of species in data set {number}"), 1..=MAX_SPECIES)?;
    let mut species = Vec::new();
    for length in 1..=count {
        let offset = scanner.offset();
        let (population, diet) = scanner.headed_row(format_args!("species {length}"), length)?;
        species.push(Species { offset, population, diet });
    }
    Ok(Case { offset, species })
}
