//! The species take their turns.

use super::answer::Count;
use super::parse::Case;
use super::step::EcosystemEvent as Event;
use crate::rules::{Recorder, Slot};

/// How many members of each species have eaten, and how many are left, after every turn.
pub struct Census {
    pub fed: Vec<u64>,
    pub alive: Vec<u64>,
}

/// Takes time linear in the nonzero diet entries.
pub fn census<R: Recorder<Event>>(case: &Case, recorder: &mut R) -> Census {
    let mut alive: Vec<u64> = Vec::with_capacity(case.species.len());
    let mut fed_of = Vec::with_capacity(case.species.len());
    for (species, eater) in (1..).zip(&case.species) {
        let population = Count(eater.population);
        let prey_count = || eater.diet.nonzero().count();
        recorder.record(|| Event::Turn { species, population, prey_count: prey_count() });

        let (mut fed, mut limit) = (eater.population, None);
        for (prey, need) in eater.diet.nonzero() {
            let stock = alive[prey];
            if !is_enough(stock, fed, need) {
                (fed, limit) = (stock / need, Some(prey + 1));
            }
            recorder.record(|| Event::Prey {
                species,
                prey: prey + 1,
                need: Count(need),
                stock: Count(stock),
                enough_for: Count(stock / need),
                fed_so_far: Count(fed),
                limit,
            });
        }
        let starved = Count(eater.population - fed);
        recorder.record(|| Event::Feed { species, fed: Count(fed), starved, limit });
        // The heading is line 0 of the output, so a species' line is its number.
        recorder.decides(Slot::line(species));

        // If all members starve, a step still says that each prey is left alone, because solutions
        // often get that wrong.
        if fed > 0 || (eater.population > 0 && !R::IS_SILENT) {
            for (prey, need) in eater.diet.nonzero() {
                // No overflow: `fed` is at most `alive[prey] / need`.
                let eaten = fed * need;
                alive[prey] -= eaten;
                recorder.record(|| Event::Eat {
                    species,
                    prey: prey + 1,
                    fed: Count(fed),
                    need: Count(need),
                    eaten: Count(eaten),
                    left: Count(alive[prey]),
                    limit,
                });
                // A meal that takes nothing still counts as deciding the prey's population, since a
                // wrong solution may take something here.
                recorder.decides(Slot::line(prey + 1));
            }
        }
        alive.push(fed);
        fed_of.push(fed);
    }

    for (index, species) in case.species.iter().enumerate() {
        recorder.record(|| Event::Balance {
            species: index + 1,
            start: Count(species.population),
            starved: Count(species.population - fed_of[index]),
            eaten: Count(fed_of[index] - alive[index]),
            survivors: Count(alive[index]),
        });
    }
    Census { fed: fed_of, alive }
}

/// Whether `stock` covers `need` for each of `members`. Multiplies where it safely can, since
/// dividing is several times slower.
fn is_enough(stock: u64, members: u64, need: u64) -> bool {
    if (members | need) >> 32 == 0 { members * need <= stock } else { members <= stock / need }
}
