//! The ledger of a food chain, from which any moment of it can be read.

use serde::Serialize;
use tsify::Tsify;

use super::Ecosystem;
use super::parse::Case;
use super::step::{Count, EcosystemEvent as Event};
use crate::registry::erased::{EVERY_STEP, listen};

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(tag = "problem", rename = "ecosystem")]
pub struct EcosystemPicture {
    pub species: Vec<SpeciesLedger>,
}

/// One species, from its input line to its balance.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
pub struct SpeciesLedger {
    pub line: usize,
    pub population: Count,
    pub fed: Count,
    pub starved: Count,
    pub eaten: Count,
    pub survivors: Count,
    /// Its nonzero needs, by ascending prey.
    pub diet: Vec<Meal>,
}

/// One prey on one species' turn.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Meal {
    pub prey: usize,
    pub need: Count,
    pub enough_for: Count,
    /// How many of the prey are alive after the turn.
    pub left: Count,
}

pub fn picture(case: &Case, lines: &[usize]) -> EcosystemPicture {
    let mut ledgers: Vec<SpeciesLedger> = Vec::new();
    let mut next_meal = 0;
    let _ = listen::<Ecosystem>(case, EVERY_STEP, &mut |_, event| match event {
        Event::Turn { species, population, prey_count } => {
            let (line, diet) = (lines[species], Vec::with_capacity(prey_count));
            ledgers.push(SpeciesLedger { line, population, diet, ..SpeciesLedger::default() });
        }
        Event::Prey { species, prey, need, stock, enough_for, .. } => {
            ledgers[species - 1].diet.push(Meal { prey, need, enough_for, left: stock });
        }
        Event::Feed { species, fed, starved, .. } => {
            let ledger = &mut ledgers[species - 1];
            (ledger.fed, ledger.starved, next_meal) = (fed, starved, 0);
        }
        Event::Eat { species, left, .. } => {
            ledgers[species - 1].diet[next_meal].left = left;
            next_meal += 1;
        }
        Event::Balance { species, eaten, survivors, .. } => {
            let ledger = &mut ledgers[species - 1];
            (ledger.eaten, ledger.survivors) = (eaten, survivors);
        }
    });
    EcosystemPicture { species: ledgers }
}
