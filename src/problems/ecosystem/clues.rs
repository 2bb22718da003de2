//! How people get Ecosystem wrong, and what they would notice about a food web.

use std::iter::zip;

use super::parse::Case;
use super::shrink::FoodWeb;
use super::slips::{Slip, Slip::*, feed};
use crate::rules::{Clues, Reply};

/// The id, the summary, the text and the variants of each misreading.
#[rustfmt::skip]
const MISREADINGS: &[(&str, &str, &str, &[Slip])] = &[
    ("no-turns", "The populations never change.",
        "are the populations of the input, as if no species had eaten or starved.",
        &[NoTurns]),
    ("starving-eat", "Too much prey is gone when members starve.",
        "look as if members that starve ate as well. A member that can't have its whole diet eats \
         nothing at all.",
        &[AllEat, EachPreyFeedsWhomItCan, AllEatUntilShort, OneMoreEats, OneMoreEatsUntilShort,
            ShortPreyIsFinished]),
    ("prey-taken-early", "Too much of one prey is gone when a later one is short.",
        "look as if each prey were eaten before the next is counted, even by members that go on to \
         starve. A member eats its whole diet or nothing at all.",
        &[TakesEarly, OneMoreTakesEarly]),
    ("starving-survive", "Nobody dies of hunger.",
        "look as if members that find too little to eat stayed alive. Those that can't have their \
         whole diet starve.",
        &[StarvingSurvive, StarvingSurviveAndEat]),
    ("all-or-none", "A shortage leaves no survivors.",
        "look as if a whole species starved when there isn't enough for all its members. As many \
         members eat as can have their whole diet, and only the others starve.",
        &[AllOrNone]),
    ("stale-prey", "Too many members eat once their prey has dwindled.",
        "look as if prey that has starved or been eaten still counted as food. A species feeds on \
         what is alive at the moment of its turn.",
        &[CountsStartingPrey, CountsEatenPrey]),
    ("counts-too-early", "The counts are not the final ones.",
        "give each species as it is right after its own turn. Later species can still eat its \
         members, so a count is final only after the last turn.",
        &[CountsAtOwnTurn]),
    ("wrong-meal", "The wrong amount of prey is gone.",
        "look as if the right members ate, but the prey didn't lose what they eat. Every member \
         that eats takes its whole need from each of its prey.",
        &[TakesNothing, TakesOneMeal, TakesOneMealIfAnyEat, TakesOneEach, TakesOnlyScarcest,
            TakesNothingIfShort, TakesNothingUnlessShort]),
    ("diet-of-a-species", "One member's diet feeds a whole species.",
        "look as if a diet were what the whole species needs. It is what each member needs, so ten \
         members eat ten times as much.",
        &[DietFeedsAll, DietFeedsAllOrIsWasted]),
    ("eaten-are-safe", "Species that eat are never eaten.",
        "look as if members that have eaten were safe from later species. They can be eaten like \
         any other.",
        &[EatersAreNoFood, EatersAreSpared]),
    ("any-prey", "Too many members eat when one of their prey is short.",
        "look as if any one prey were enough for a member. It needs every prey in its diet.",
        &[EatsPreyInTurn, EatsRichestOnly, RichestPrey]),
    ("unneeded-prey", "A need of 0 makes members starve.",
        "look as if members starved over prey that they don't need. A need of 0 is always met, \
         even if that prey has died out or the diet has nothing else.",
        &[NeedsEveryPreyAlive, NeedsSomeDiet, NeedsSomeDietAfterFirst]),
    ("extinct-prey-skipped", "Members outlive their prey.",
        "look as if members could do without a prey that has died out. A member starves unless it \
         can have its whole diet.",
        &[SkipsExtinctPrey, TakesZeroForNoLimit]),
    ("part-of-a-meal", "One member too many eats.",
        "look as if part of a meal were enough for one more member. A member eats only if it can \
         have its whole diet.",
        &[RoundsUp, RoundsToNearest]),
    ("exact-fit", "One member too few eats.",
        "look as if a member starved when there is exactly enough for it. It eats if its diet is \
         there, even if nothing is left afterwards.",
        &[WantsLeftovers, WantsLeftoversOfAll]),
    ("not-the-scarcest", "The scarcest prey doesn't decide how many eat.",
        "look as if only some of the prey limited how many members eat. Each member needs all of \
         its prey, so the one that feeds the fewest decides.",
        &[FirstPrey, LastPrey, FirstShortPrey, LastShortPrey, FewestPrey, StopsAtNeedOfZero]),
    ("diet-reversed", "The wrong prey is eaten.",
        "look as if each diet were read from its end to its start. After the population comes \
         the need of species 1, then that of species 2, and so on.",
        &[ReversedDiet]),
    ("population-grows", "Populations grow.",
        "look as if food to spare fed more members than a species has. Members eat or starve, and \
         none is born.",
        &[IgnoresPopulation]),
    ("order-of-turns", "The food chain is fed from the top.",
        "look as if the last species ate first. The species take their turns from 1 to n.",
        &[LastSpeciesFirst]),
    ("rounded-division", "Large counts are slightly off.",
        "are what a division in 32-bit floats gives, which keep only about 7 digits. Counts have \
         up to 10, so they need whole numbers.",
        &[DividesInFloat]),
];

#[rustfmt::skip]
pub fn examine(case: &Case, reply: &Reply, clues: &mut Clues) {
    let web = FoodWeb::of(case).0;
    let last_items = &reply.items[reply.items.len().saturating_sub(web.len())..];
    let given: Vec<i64> = last_items.iter().filter_map(|item| item.parse().ok()).collect();
    let right = feed(&web, Flawless);
    let reply = &Reply { is_right: reply.is_right || given == right, ..*reply };
    let given = if reply.is_right { &right } else { &given };
    // Some programs stop a population at 0, and others let it go below.
    let agrees = |(&given, alive): (&i64, i64)| given == alive || given == alive.max(0);
    let predicts = |slip| given.len() == web.len() && zip(given, feed(&web, slip)).all(agrees);
    for &(id, summary, text, slips) in MISREADINGS {
        let fits: Vec<_> = slips.iter().map(|&slip| reply.matches(predicts(slip))).collect();
        clues.add_misreadings(&[(id, summary, text, &fits)]);
    }
    let (meals, right_meals) = (fed(&web, given), fed(&web, &right));
    let is_top_right = given.len() == web.len() && given.last() == right.last();
    clues.add_symptoms(&[
        ("wrong-number-fed", "The wrong number of members eat.",
            "have the wrong number of members eat, and the prey's losses fit that number. As many \
             eat as the scarcest prey can feed, and never more than the population.",
            &[reply.shows(meals.is_some() && meals != right_meals)]),
        ("wrong-losses", "The prey ends with the wrong count.",
            "have the last species right, and losses of the others that don't add up. A species \
             loses its members that starve, and what each later member that eats needs of it.",
            &[reply.shows(meals.is_none() && is_top_right)]),
    ]);
    clues.methods = &["diet-of-a-species", "eaten-are-safe", "order-of-turns"];
    add_features(&web, clues);
}

/// How many of each species ate, found by giving back every meal from the last turn on. `None` if
/// that doesn't restore species 1, or takes a species past its population.
fn fed(web: &[Vec<u64>], survivors: &[i64]) -> Option<Vec<i64>> {
    let mut counts = (survivors.len() == web.len()).then(|| survivors.to_vec())?;
    for (eater, row) in web.iter().enumerate().rev() {
        // A population that was stopped at 0 may have lost more than it had.
        if survivors[eater] == 0 {
            counts[eater] = counts[eater].min(row[0] as i64);
        }
        for (prey, &need) in row[1..].iter().enumerate() {
            counts[prey] = counts[prey].saturating_add(counts[eater].saturating_mul(need as i64));
        }
    }
    let is_possible = zip(&counts, web).all(|(&fed, row)| fed <= row[0] as i64);
    (is_possible && counts[0] == web[0][0] as i64).then_some(counts)
}

/// What one species finds of one earlier species, on its turn.
struct Encounter {
    members: u64,
    need: u64,
    stock: u64,
}

#[rustfmt::skip]
fn add_features(web: &[Vec<u64>], clues: &mut Clues) {
    let (mut alive, mut encounters) = (Vec::new(), Vec::new());
    let (mut most_prey, mut most_short, mut most_fed) = (0, 0, 0);
    for (species, row) in web.iter().enumerate() {
        let (members, diet) = (row[0], &row[1..]);
        let found = zip(diet, &alive).map(|(&need, &stock)| Encounter { members, need, stock });
        most_prey = most_prey.max(diet.iter().filter(|&&need| need > 0).count());
        most_short = most_short.max(found.clone().filter(|it| members * it.need > it.stock).count());
        encounters.extend(found);
        FoodWeb::feed(&mut alive, row);
        most_fed = most_fed.max(if species > 0 { alive[species] } else { 0 });
    }
    let any = |test: fn(&Encounter) -> bool| encounters.iter().any(test);
    let most = |of: fn(&Encounter) -> u64| encounters.iter().map(of).max().unwrap_or(0);
    let (population, need) = (most(|it| it.members).max(web[0][0]), most(|it| it.need));
    let has_empty_diet = web[1..].iter().any(|row| row[1..].iter().all(|&need| need == 0));
    let eaters_of = |prey: usize| web[prey..].iter().filter(|row| row[prey] > 0).count();
    let always_met = "A need of 0 is always met, and nothing can be divided by it.";
    clues.add_features(&[
        ("zero-need", any(|it| it.need == 0), "a diet has a need of 0", always_met),
        ("empty-diet", has_empty_diet, "a species after the first needs nothing",
            "No prey limits such a species, so all its members live."),
        ("empty-species", web.iter().any(|row| row[0] == 0), "a species starts with no members", ""),
        ("extinct-prey", any(|it| it.need > 0 && it.stock == 0),
            "a species needs a prey that is extinct", ""),
        ("unneeded-extinct-prey", any(|it| it.need == 0 && it.stock == 0),
            "a species needs 0 of a prey that is extinct", always_met),
        ("dies-out", alive.contains(&0), "a species ends with no members", ""),
        ("starvation", most_short > 0, "some members starve", ""),
        ("shared-prey", (1..web.len()).any(|prey| eaters_of(prey) > 1), "two species need the same prey", ""),
        ("far-prey", web[1..].iter().any(|row| row[1..row.len() - 1].iter().any(|&need| need > 0)),
            "a species needs a prey other than the one just before it", ""),
        ("two-short-prey", most_short > 1, "a species is short of two of its prey", ""),
        ("just-enough", any(|it| it.stock > 0 && it.members * it.need == it.stock),
            "a prey is exactly enough for a species", ""),
        ("one-species", web.len() == 1, "there is only one species", ""),
        ("two-digits", population.max(need) > 9, "a number has more than one digit",
            "That is how it looks when numbers are read or compared a digit at a time."),
    ]);
    clues.add_hazard("large-product", most(|it| it.members * it.need) > i32::MAX as u64,
        "a population times a need is past 2³¹ − 1, the most that a 32-bit int holds");
    clues.add_amounts(&[
        ("many-species", web.len() as u64, "many species", "{} species"),
        ("many-prey", most_prey as u64, "many prey in a diet", "a diet of {} prey"),
        ("large-population", population, "a large population", "a population of {}"),
        ("large-need", need, "a large need", "a need of {}"),
        ("many-fed", most_fed, "many members that eat", "a turn that feeds {} members"),
        ("large-answer", alive.into_iter().max().unwrap_or(0), "a large final population",
            "a final population of {}"),
    ]);
}
