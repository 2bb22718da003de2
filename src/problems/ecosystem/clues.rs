//! How people get Ecosystem wrong, and what they would notice about a food web.

use std::iter::zip;

use super::parse::Case;
use super::shrink::FoodWeb;
use super::slips::{Slip, Slip::*, feed};
use crate::rules::{Clues, Fit, Reply};

/// The id, the sentence and the variants of each misreading.
#[rustfmt::skip]
const MISREADINGS: &[(&str, &str, &[Slip])] = &[
    ("starving-eat",
        "The program lets members that starve eat as well. A member that can't have its whole diet \
         eats nothing at all.",
        &[AllEat, EachPreyFeedsWhomItCan, AllEatUntilShort, OneMoreEats, OneMoreEatsUntilShort,
            ShortPreyIsFinished]),
    ("prey-taken-early",
        "The program takes from one prey before it knows whether the others are enough, so members \
         that go on to starve have already eaten. A member eats its whole diet or nothing at all.",
        &[TakesEarly, OneMoreTakesEarly]),
    ("starving-survive",
        "The program keeps members alive that found too little to eat. Those that can't have their \
         whole diet starve.",
        &[StarvingSurvive, StarvingSurviveAndEat]),
    ("all-or-none",
        "The program starves a whole species when there isn't enough for all its members. As many \
         members eat as can have their whole diet, and only the others starve.",
        &[AllOrNone]),
    ("stale-prey",
        "The program counts prey that has already starved or been eaten. A species feeds on what \
         is alive at the moment of its turn.",
        &[CountsStartingPrey, CountsEatenPrey]),
    ("wrong-meal",
        "The program doesn't take from the prey what is eaten. Every member that eats takes its \
         whole need from each of its prey.",
        &[TakesNothing, ForgetsWhatItTook, TakesOneMeal, TakesOneMealIfAnyEat, TakesOneEach,
            TakesOnlyScarcest]),
    ("unneeded-prey",
        "The program starves members over prey that they don't need. A need of 0 is always met, \
         even if that prey has died out or the diet has nothing else.",
        &[NeedsEveryPreyAlive, NeedsSomeDiet, NeedsSomeDietAfterFirst]),
    ("extinct-prey-skipped",
        "The program lets members live although a prey that they need has died out. A member \
         starves unless it can have its whole diet.",
        &[SkipsExtinctPrey, TakesZeroForNoLimit]),
    ("part-of-a-meal",
        "The program feeds a member for which only part of a meal is left. A member eats only if \
         it can have its whole diet.",
        &[RoundsUp, RoundsToNearest]),
    ("exact-fit",
        "The program starves a member for which there is exactly enough. A member eats if its diet \
         is there, even if nothing is left afterwards.",
        &[WantsLeftovers]),
    ("not-the-scarcest",
        "The program doesn't go by the scarcest prey when it works out how many members eat. Each \
         member needs all of its prey, so every one of them sets a limit.",
        &[FirstPrey, LastPrey, FirstShortPrey, LastShortPrey, RichestPrey, FewestPrey,
            StopsAtNeedOfZero]),
    ("population-grows",
        "The program feeds more members than a species has when there is food to spare. Members \
         eat or starve, and none is born.",
        &[IgnoresPopulation]),
    ("order-of-turns",
        "The program lets the last species eat first. The species take their turns from 1 to n.",
        &[LastSpeciesFirst]),
];

pub fn examine(case: &Case, reply: &Reply, clues: &mut Clues) {
    let web = FoodWeb::of(case).0;
    let right = feed(&web, Flawless).alive;
    let last_items = &reply.items[reply.items.len().saturating_sub(web.len())..];
    let given: Vec<i64> = last_items.iter().filter_map(|item| item.parse().ok()).collect();

    for &(id, sentence, variants) in MISREADINGS {
        for &slip in variants {
            clues.misreading(id, sentence, &[fit(&web, slip, &right, &given, reply)]);
        }
    }
    clues.output_format(reply.shows(given == right));
    add_features(&web, clues);
}

fn fit(web: &[Vec<u64>], slip: Slip, right: &[i64], given: &[i64], reply: &Reply) -> Fit {
    let census = feed(web, slip);
    // Some programs stop a population at 0, and others let it go below.
    let agrees = |(&given, &alive): (&i64, &i64)| given == alive || given == alive.max(0);
    if given.len() != right.len() {
        Fit::Refuted
    } else if zip(given, &census.alive).all(agrees) {
        reply.shows(given != right)
    } else if census.has_eaten_from_debt && given.iter().any(|&count| count < 0) {
        // What comes of dividing a negative population depends on the language.
        Fit::Allowed
    } else {
        Fit::Refuted
    }
}

fn add_features(web: &[Vec<u64>], clues: &mut Clues) {
    let (mut alive, mut has) = (Vec::new(), Has::default());
    for row in web {
        let (population, diet) = (row[0], &row[1..]);
        let (mut prey, mut short_prey) = (0, 0);
        for (&need, &stock) in zip(diet, &alive) {
            let demand = need.saturating_mul(population);
            prey += u64::from(need > 0);
            short_prey += u64::from(demand > stock);
            has.zero_need |= need == 0;
            has.unneeded_extinct_prey |= need == 0 && stock == 0;
            has.extinct_prey |= need > 0 && stock == 0;
            has.exact_fit |= demand > 0 && demand == stock;
            has.product = has.product.max(demand);
            has.need = has.need.max(need);
        }
        has.empty_diet |= prey == 0 && !diet.is_empty();
        has.empty_species |= population == 0;
        has.short_prey = has.short_prey.max(short_prey);
        has.prey = has.prey.max(prey);
        has.population = has.population.max(population);
        FoodWeb::feed(&mut alive, row);
    }
    clues.feature("zero-need", "a diet has a need of 0", has.zero_need);
    clues.feature("empty-diet", "a species after the first needs nothing", has.empty_diet);
    clues.feature("empty-species", "a species starts with no members", has.empty_species);
    clues.feature("extinct-prey", "a species needs a prey that is extinct", has.extinct_prey);
    let phrase = "a species needs 0 of a prey that is extinct";
    clues.feature("unneeded-extinct-prey", phrase, has.unneeded_extinct_prey);
    clues.feature("dies-out", "a species ends with no members", alive.contains(&0));
    clues.feature("starvation", "some members starve", has.short_prey > 0);
    clues.feature("two-short-prey", "a species is short of two of its prey", has.short_prey > 1);
    clues.feature("just-enough", "a prey is exactly enough for a species", has.exact_fit);
    clues.feature("one-species", "there is only one species", web.len() == 1);
    let phrase = "a population times a need is past 2³¹ − 1, the most that a 32-bit int holds";
    clues.hazard("large-product", phrase, has.product > i32::MAX as u64);
    let phrase = "a population is past 2²⁴, beyond which a 32-bit float skips whole numbers";
    clues.hazard("float-population", phrase, has.population > 1 << 24);
    clues.amount("many-species", "the number of species is past", web.len() as u64);
    clues.amount("many-prey", "the number of prey in a diet is past", has.prey);
    clues.amount("large-population", "a population is past", has.population);
    clues.amount("large-need", "a need is past", has.need);
    let survivors = alive.into_iter().max().unwrap_or(0);
    clues.amount("large-answer", "a final population is past", survivors);
}

/// What turns up in a food web while its species feed. Each number is the largest of its kind.
#[derive(Default)]
struct Has {
    zero_need: bool,
    empty_diet: bool,
    empty_species: bool,
    extinct_prey: bool,
    unneeded_extinct_prey: bool,
    exact_fit: bool,
    short_prey: u64,
    prey: u64,
    population: u64,
    need: u64,
    product: u64,
}
