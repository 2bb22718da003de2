//! What a learner is asked about a food chain, and small chains to ask it on.

use super::parse::Case;
use super::shrink::FoodWeb;
use super::step::EcosystemEvent as Event;
use crate::rules::{Blueprint, Dice, Question};

/// Asks about the prey that holds a species back, and how many starve. How many eat is not asked,
/// since the step before has just said it.
pub fn question(case: &Case, event: &Event) -> Option<Question> {
    match *event {
        Event::Prey { species, prey, need, stock, enough_for, limit, .. }
            if limit == Some(prey) && need.0 > 1 =>
        {
            let text = format!(
                "Species {prey} has {stock} alive, and each member of species {species} needs \
                 {need} of them. How many members is that enough for?"
            );
            let hint = "Divide, and round down: a member that gets only part of its share starves.";
            Some(Question::new(text, enough_for, hint))
        }
        Event::Feed { species, starved, .. } => {
            let eater = &case.species[species - 1];
            let text = format!("How many of species {species} starve?");
            let hint = format!(
                "A member eats only if it can have its whole diet, so the prey that is enough for \
                 the fewest decides. The rest of its population of {} starve.",
                eater.population
            );
            let has_prey = eater.diet.nonzero().next().is_some();
            (eater.population > 0 && has_prey).then(|| Question::new(text, starved, hint))
        }
        Event::Eat { species, prey, fed, need, left, limit, .. }
            if limit == Some(prey) && fed.0 > 0 =>
        {
            let text = format!("How many of species {prey} are left after species {species} eats?");
            let hint = format!(
                "Only the {fed} that are fed take their {need} each. Those that starve take nothing."
            );
            Some(Question::new(text, left, hint))
        }
        _ => None,
    }
}

/// Four species, each scarcer than its prey, with figures to work out in the head.
pub fn exercise(dice: &mut Dice) -> Box<dyn Blueprint> {
    let populations = [30..=90, 8..=20, 4..=9, 2..=6];
    let rows = populations.into_iter().enumerate().map(|(earlier, population)| {
        let mut row = vec![dice.number(population)];
        // Each species always needs the one just before it, so that it has a prey. Its other needs
        // may be zero.
        row.extend((1..=earlier).map(|prey| dice.number(u64::from(prey == earlier)..=4)));
        row
    });
    Box::new(FoodWeb(rows.collect()))
}
