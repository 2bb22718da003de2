//! The food web, and what became of each species.

use serde::Serialize;
use tsify::Tsify;

use super::CONTEST_SPECIES;
use super::answer::Count;
use super::parse::Case;
use super::step::EcosystemEvent as Event;
use crate::rules::{Digest, Replay};

/// No turn depends on a later one, so the first species make sense without the rest.
const MOST_SPECIES: usize = CONTEST_SPECIES;

/// A food web after every turn. Species count from 1.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
#[non_exhaustive]
pub struct EcosystemWorking {
    pub species: Vec<SpeciesFate>,
    /// Every nonzero need, by eater and then by prey.
    pub links: Vec<FoodLink>,
}

/// One species: `start = starved + eaten + survivors`.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SpeciesFate {
    pub start: Count,
    pub fed: Count,
    pub starved: Count,
    pub eaten: Count,
    pub survivors: Count,
    /// The step that settles how many starve.
    pub feed_step: usize,
    /// The step that settles how many survive.
    pub step: usize,
}

/// One species feeding on another.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct FoodLink {
    pub eater: usize,
    pub prey: usize,
    /// What one member of the eater needs.
    pub need: Count,
    /// How many of the prey were alive before the turn.
    pub stock: Count,
    pub eaten: Count,
    /// Whether this is the prey that held the eater back.
    pub ran_short: bool,
    pub step: usize,
}

pub(super) fn digest(case: &Case, replay: Replay<Event>) -> Digest<EcosystemWorking> {
    let count = case.species.len();
    let mut species = vec![SpeciesFate::default(); count];
    let mut links: Vec<FoodLink> = Vec::new();
    // A turn eats its prey in the order in which it weighed them.
    let mut next_meal = 0;
    let mut hungry = 0;
    replay(&mut |step, event| {
        let eater = event.mark().row;
        let fate = &mut species[eater - 1];
        match event {
            Event::Turn { .. } => next_meal = links.len(),
            Event::Prey { prey, need, stock, .. } if eater <= MOST_SPECIES => {
                let eaten = Count(0);
                links.push(FoodLink { eater, prey, need, stock, eaten, ran_short: false, step });
            }
            Event::Prey { .. } => {}
            Event::Feed { fed, starved, .. } => {
                (fate.fed, fate.starved, fate.feed_step, fate.step) = (fed, starved, step, step);
                hungry += usize::from(starved.0 > 0);
            }
            Event::Eat { prey, eaten, limit, .. } => {
                species[prey - 1].step = step;
                if let Some(link) = links.get_mut(next_meal) {
                    (link.eaten, link.ran_short, link.step) = (eaten, limit == Some(prey), step);
                    next_meal += 1;
                }
            }
            Event::Balance { start, eaten, survivors, .. } => {
                (fate.start, fate.eaten, fate.survivors) = (start, eaten, survivors);
            }
        }
        false
    });
    species.truncate(MOST_SPECIES);
    let summary = format!(
        "Species feed in order, and the prey that feeds the fewest sets how many eat. Food runs \
         short for {hungry} of the {count} species."
    );
    let left_out = (count > MOST_SPECIES).then(|| {
        format!("The species after {MOST_SPECIES} are left out, though what they eat is counted.")
    });
    Digest { summary, left_out, working: EcosystemWorking { species, links } }
}
