//! A plain solver that can be told to make one slip.

use Slip::*;

/// `clues.rs` groups these into misreadings and says what each group gets wrong.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slip {
    Flawless,
    NoTurns,
    LastSpeciesFirst,
    ReversedDiet,
    // Slips in how many members a prey is enough for.
    CountsStartingPrey,
    CountsEatenPrey,
    SkipsExtinctPrey,
    NeedsEveryPreyAlive,
    StopsAtNeedOfZero,
    RoundsUp,
    RoundsToNearest,
    DividesInFloat,
    WantsLeftovers,
    WantsLeftoversOfAll,
    EatersAreNoFood,
    DietFeedsAll,
    DietFeedsAllOrIsWasted,
    // Slips in how many members eat.
    FirstPrey,
    LastPrey,
    FirstShortPrey,
    LastShortPrey,
    RichestPrey,
    EatsRichestOnly,
    EatsPreyInTurn,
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
    TakesNothingIfShort,
    TakesNothingUnlessShort,
    EatersAreSpared,
    TakesOneMeal,
    TakesOneMealIfAnyEat,
    TakesOneEach,
    TakesOnlyScarcest,
    // Slips in who is left.
    CountsAtOwnTurn,
    StarvingSurvive,
    StarvingSurviveAndEat,
}

/// One prey of the species whose turn it is.
struct Course {
    prey: usize,
    need: i64,
    enough_for: i64,
}

/// The final populations, negative where more was taken than there was. Row `i` of `web` is
/// species `i`'s population, then its diet.
pub fn feed(web: &[Vec<u64>], slip: Slip) -> Vec<i64> {
    let mut alive: Vec<i64> = web.iter().map(|row| row[0] as i64).collect();
    let mut uneaten = alive.clone();
    for turn in (0..web.len()).filter(|_| slip != NoTurns) {
        let species = if slip == LastSpeciesFirst { web.len() - 1 - turn } else { turn };
        let (members, diet) = (alive[species], diet(web, species, &alive, &uneaten, slip));
        let needs_a_diet = slip == NeedsSomeDiet || slip == NeedsSomeDietAfterFirst && species > 0;
        let starves = needs_a_diet && diet.is_empty();
        let fed = if starves { 0 } else { how_many_eat(members, &diet, &alive, slip) };
        take_prey(members, fed, &diet, &mut alive, slip);
        if !matches!(slip, StarvingSurvive | StarvingSurviveAndEat) {
            alive[species] = fed;
        }
        uneaten[species] = fed;
    }
    if slip == CountsAtOwnTurn { uneaten } else { alive }
}

fn diet(web: &[Vec<u64>], eater: usize, alive: &[i64], uneaten: &[i64], slip: Slip) -> Vec<Course> {
    let course = |prey: usize| {
        let need = web[eater][if slip == ReversedDiet { eater - prey } else { prey + 1 }] as i64;
        let is_eater = web[prey][1..].iter().any(|&need| need > 0);
        let stock = match slip {
            CountsStartingPrey => web[prey][0] as i64,
            CountsEatenPrey => uneaten[prey],
            EatersAreNoFood if is_eater => 0,
            _ => alive[prey].max(0),
        };
        let enough_for = match slip {
            NeedsEveryPreyAlive | WantsLeftoversOfAll if stock == 0 => 0,
            SkipsExtinctPrey if stock == 0 => return None,
            _ if need == 0 => return None,
            StopsAtNeedOfZero if web[eater][1..=prey].contains(&0) => i64::MAX,
            DietFeedsAll | DietFeedsAllOrIsWasted if stock >= need => i64::MAX,
            RoundsUp => (stock + need - 1) / need,
            RoundsToNearest => (stock + need / 2) / need,
            DividesInFloat => (stock as f32 / need as f32) as i64,
            WantsLeftovers | WantsLeftoversOfAll => (stock - 1).max(0) / need,
            _ => stock / need,
        };
        let need = if slip == EatersAreSpared && is_eater { 0 } else { need };
        Some(Course { prey, need, enough_for })
    };
    (0..eater).filter_map(course).collect()
}

fn how_many_eat(members: i64, diet: &[Course], alive: &[i64], slip: Slip) -> i64 {
    let (mut fed, mut fewest) = (members, i64::MAX);
    for (index, &Course { prey, enough_for, .. }) in diet.iter().enumerate() {
        let limit = enough_for.min(members);
        fed = match slip {
            IgnoresPopulation if index == 0 => enough_for,
            EatsPreyInTurn if index > 0 => members.min(fed + limit),
            FirstPrey if index > 0 => fed,
            LastPrey => limit,
            FirstShortPrey if fed < members => fed,
            LastShortPrey if limit < members => limit,
            RichestPrey | EatsRichestOnly if index > 0 => fed.max(limit),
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
    // How many members have had every prey before this one, and how many have had none.
    let (mut arrived, mut hungry) = (members, fed);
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
            EatsPreyInTurn => hungry.min(enough_for),
            EatsRichestOnly if enough_for < fed => 0,
            EatsRichestOnly => hungry,
            TakesNothing => 0,
            TakesNothingIfShort if fed < members => 0,
            TakesNothingUnlessShort if fed == members => 0,
            TakesOneMeal | DietFeedsAllOrIsWasted => 1,
            TakesOneMealIfAnyEat | DietFeedsAll => fed.min(1),
            TakesOnlyScarcest if enough_for > fed && fed < members => 0,
            _ => fed,
        };
        let each = if slip == TakesOneEach { 1 } else { need };
        alive[prey] = alive[prey].saturating_sub(eaters.saturating_mul(each));
        (arrived, hungry) = (served, hungry.saturating_sub(eaters));
    }
}
