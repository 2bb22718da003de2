//! A plain solver that can be told to make one slip.

use Slip::*;

/// `clues.rs` groups these into misreadings and says what each group gets wrong.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slip {
    Flawless,
    LastSpeciesFirst,
    // Slips in how many members a prey is enough for.
    CountsStartingPrey,
    CountsEatenPrey,
    SkipsExtinctPrey,
    NeedsEveryPreyAlive,
    StopsAtNeedOfZero,
    RoundsUp,
    RoundsToNearest,
    WantsLeftovers,
    // Slips in how many members eat.
    FirstPrey,
    LastPrey,
    FirstShortPrey,
    LastShortPrey,
    RichestPrey,
    FewestPrey,
    TakesZeroForNoLimit,
    AllOrNone,
    IgnoresPopulation,
    NeedsSomeDiet,
    NeedsSomeDietAfterFirst,
    // Slips in what is taken. "One more" is the first to starve, when members eat one by one.
    AllEat,
    AllEatUntilShort,
    EachPreyFeedsWhomItCan,
    OneMoreEats,
    OneMoreEatsUntilShort,
    ShortPreyIsFinished,
    TakesEarly,
    OneMoreTakesEarly,
    TakesNothing,
    TakesOneMeal,
    TakesOneMealIfAnyEat,
    TakesOneEach,
    TakesOnlyScarcest,
    // Slips in who is left.
    ForgetsWhatItTook,
    StarvingSurvive,
    StarvingSurviveAndEat,
}

pub struct Census {
    /// Negative where more was taken than there was.
    pub alive: Vec<i64>,
    /// Whether a species fed on a prey whose population was negative.
    pub has_eaten_from_debt: bool,
}

/// One prey of the species whose turn it is.
struct Course {
    prey: usize,
    need: i64,
    enough_for: i64,
}

/// Row `i` of `web` is species `i`'s population, then its diet.
pub fn feed(web: &[Vec<u64>], slip: Slip) -> Census {
    let mut alive: Vec<i64> = web.iter().map(|row| row[0] as i64).collect();
    let (mut uneaten, mut has_eaten_from_debt) = (alive.clone(), false);
    for turn in 0..web.len() {
        let species = if slip == LastSpeciesFirst { web.len() - 1 - turn } else { turn };
        let (members, mut diet) = (alive[species], Vec::new());
        for prey in 0..species {
            let need = web[species][prey + 1] as i64;
            let stock = match slip {
                CountsStartingPrey => web[prey][0] as i64,
                CountsEatenPrey => uneaten[prey],
                _ => alive[prey].max(0),
            };
            let enough_for = match slip {
                NeedsEveryPreyAlive if stock == 0 => 0,
                SkipsExtinctPrey if stock == 0 => continue,
                _ if need <= 0 => continue,
                StopsAtNeedOfZero if web[species][1..=prey].contains(&0) => i64::MAX,
                RoundsUp => stock.saturating_add(need - 1) / need,
                RoundsToNearest => stock.saturating_add(need / 2) / need,
                WantsLeftovers => (stock - 1).max(0) / need,
                _ => stock / need,
            };
            has_eaten_from_debt |= alive[prey] < 0;
            diet.push(Course { prey, need, enough_for });
        }
        let needs_a_diet = slip == NeedsSomeDiet || slip == NeedsSomeDietAfterFirst && species > 0;
        let starves = needs_a_diet && diet.is_empty();
        let fed = if starves { 0 } else { how_many_eat(members, &diet, &alive, slip) };
        take_prey(members, fed, &diet, &mut alive, slip);
        let all_survive = matches!(slip, StarvingSurvive | StarvingSurviveAndEat);
        alive[species] = if all_survive { members } else { fed };
        uneaten[species] = fed;
    }
    Census { alive: if slip == ForgetsWhatItTook { uneaten } else { alive }, has_eaten_from_debt }
}

fn how_many_eat(members: i64, diet: &[Course], alive: &[i64], slip: Slip) -> i64 {
    let (mut fed, mut fewest) = (members, i64::MAX);
    for (index, &Course { prey, enough_for, .. }) in diet.iter().enumerate() {
        let limit = enough_for.min(members);
        fed = match slip {
            IgnoresPopulation if index == 0 => enough_for,
            FirstPrey if index > 0 => fed,
            LastPrey => limit,
            FirstShortPrey if fed < members => fed,
            LastShortPrey if limit < members => limit,
            RichestPrey if index > 0 => fed.max(limit),
            FewestPrey if alive[prey] < fewest => limit,
            FewestPrey => fed,
            TakesZeroForNoLimit if fed == 0 => limit,
            AllOrNone if limit < members => 0,
            _ => fed.min(enough_for),
        };
        fewest = fewest.min(alive[prey]);
    }
    fed
}

fn take_prey(members: i64, fed: i64, diet: &[Course], alive: &mut [i64], slip: Slip) {
    let one_more = members.min(fed.saturating_add(1));
    // How many members have had every prey before this one.
    let mut arrived = members;
    for &Course { prey, need, enough_for } in diet {
        let served = arrived.min(enough_for);
        let eaters = match slip {
            AllEat | StarvingSurviveAndEat => members,
            AllEatUntilShort => arrived,
            EachPreyFeedsWhomItCan => members.min(enough_for),
            OneMoreEats => one_more,
            OneMoreEatsUntilShort => one_more.min(arrived),
            ShortPreyIsFinished if enough_for == fed => one_more,
            TakesEarly => served,
            OneMoreTakesEarly => one_more.min(served),
            TakesNothing => 0,
            TakesOneMeal => 1,
            TakesOneMealIfAnyEat => fed.min(1),
            TakesOnlyScarcest if enough_for > fed && fed < members => 0,
            _ => fed,
        };
        let each = if slip == TakesOneEach { 1 } else { need };
        alive[prey] = alive[prey].saturating_sub(eaters.saturating_mul(each));
        arrived = served;
    }
}
