//! The ledger of a food chain, from which any moment of it can be read.

use serde::Serialize;
use tsify::Tsify;

use super::answer::Count;
use super::parse::{Case, Species};
use super::step::EcosystemEvent as Event;

/// Every species, in the order of their turns.
#[derive(Clone, Debug, Serialize, Tsify)]
#[non_exhaustive]
pub struct EcosystemPicture {
    pub species: Vec<SpeciesLedger>,
}

/// One species, from its input line to its balance.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct Meal {
    pub prey: usize,
    pub need: Count,
    pub enough_for: Count,
    /// How many of the prey are alive after the turn.
    pub left: Count,
}

impl EcosystemPicture {
    pub(super) fn of(case: &Case, lines: &[usize]) -> Self {
        let ledger = |(species, &line): (&Species, &usize)| SpeciesLedger {
            line,
            population: Count(species.population),
            ..SpeciesLedger::default()
        };
        Self { species: case.species.iter().zip(&lines[1..]).map(ledger).collect() }
    }

    pub(super) fn draw(&mut self, _: usize, event: &Event) -> bool {
        let ledger = &mut self.species[event.mark().row - 1];
        match *event {
            Event::Turn { prey_count, .. } => ledger.diet.reserve_exact(prey_count),
            Event::Prey { prey, need, stock, enough_for, .. } => {
                ledger.diet.push(Meal { prey, need, enough_for, left: stock });
            }
            Event::Feed { fed, starved, .. } => (ledger.fed, ledger.starved) = (fed, starved),
            Event::Eat { prey, left, .. } => {
                let meal = ledger.diet.partition_point(|meal| meal.prey < prey);
                ledger.diet[meal].left = left;
            }
            Event::Balance { eaten, survivors, .. } => {
                (ledger.eaten, ledger.survivors) = (eaten, survivors);
            }
        }
        false
    }
}
