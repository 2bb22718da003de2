//! Tells a slow solution from a stuck one, by timing it on lighter versions of an input that took
//! too long, from light to heavy.

use std::iter::successors;

use crate::tools::generate::Blueprints;
use crate::tools::judge::growth::{Growth, Measurements, Timing};
use crate::tools::judge::referee::{Failure, Referee, Ruling};

/// A run is stopped after this many times as long as the one before it. Polynomial time doesn't
/// grow so fast from one size to the next, so such a run is a sign of exponential time.
const STEEPEST_STEP: f64 = 10.0;

/// What lies behind a time-out.
pub enum Cause {
    Growth(Growth),
    /// The solution fails in another way on these lighter cases, which matters more.
    Mistake(Box<Failure>, Blueprints),
    Unknown,
}

pub async fn sweep(referee: &Referee, heavy: &Blueprints) -> Cause {
    let (facts, start, timed_out_at) =
        (referee.shell.problem.facts(), referee.clock.get(), heavy.load());
    // Being slow on an input that is larger than any test says nothing about the tests.
    let scale = &facts.recipes.scale;
    if timed_out_at > scale.largest {
        return Cause::Unknown;
    }
    let loads = heavy.0.iter().map(|case| case.load()).collect();
    let (points, cut_off, limit) = (Vec::new(), None, start.limit);
    let mut measured = Measurements { facts, points, cut_off, timed_out_at, loads, limit };
    let targets = successors(Some(scale.least), |size| Some(size + (size / scale.stride).max(1)));
    let mut size = 0;
    for target in targets.take_while(|&target| target < timed_out_at) {
        let cases = (target > size).then(|| heavy.lightened(target));
        let Some(cases) = cases.filter(|it| (size + 1..timed_out_at).contains(&it.load())) else {
            continue;
        };
        let clock = referee.clock.get();
        let seconds_left = start.timing_share() - (clock.worked - start.worked);
        if measured.likely_next_seconds(clock.startup()) >= seconds_left.min(clock.limit) {
            break;
        }
        size = cases.load();
        let last_seconds = measured.points.last().map_or(0.0, |point| point.seconds);
        let allowed = clock.short_limit((STEEPEST_STEP * last_seconds).min(seconds_left));
        let timing = |seconds: Option<f64>| Timing { size, seconds: seconds.unwrap_or(0.0) };
        match referee.rule_on_mistakes(&cases.text(), Some(allowed)).await {
            Ruling::Passed(seconds) => measured.points.push(timing(seconds)),
            Ruling::Failed(failure) if failure.run.ran_short() => {
                measured.cut_off = Some(timing(failure.run.seconds));
                break;
            }
            Ruling::Failed(failure) => return Cause::Mistake(failure, cases),
            Ruling::Unjudgeable(_) => {}
        }
    }
    measured.growth(referee.clock.get().startup()).map_or(Cause::Unknown, Cause::Growth)
}
