//! A data set: `n`, then for species `i` its population and `i − 1` amounts.

use super::MAX_SPECIES;
use super::diet::{Diet, Need};
use crate::error::Read;
use crate::scanner::Scanner;

pub struct Case {
    pub offset: usize,
    pub species: Vec<Species>,
}

pub struct Species {
    pub offset: usize,
    pub population: u64,
    pub diet: Diet,
}

pub fn parse(scanner: &mut Scanner, number: usize) -> Read<Case> {
    let offset = scanner.offset();
    let count = scanner
        .count(format_args!("the count of species in data set {number}"), 1..=MAX_SPECIES)?;
    // A row is one longer than the last that was read, so this much is enough even if `count` lies.
    let longest = count.min(scanner.room() + 1);
    let (mut row, mut scratch) = (vec![0; longest], vec![Need::default(); longest]);
    let mut species = Vec::with_capacity(longest);
    for length in 1..=count {
        let offset = scanner.offset();
        scanner.row(format_args!("species {length}"), 0..=u64::MAX, &mut row[..length])?;
        let diet = Diet::new(&row[1..length], &mut scratch);
        species.push(Species { offset, population: row[0], diet });
    }
    Ok(Case { offset, species })
}
