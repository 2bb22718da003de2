//! A sweep over sizes: it times a solution on lighter versions of an input that took too long, from
//! light to heavy.

use std::iter::successors;

use super::clock::Clock;
use crate::registry::Problem;
use crate::tools::generate::Blueprints;
use crate::tools::judge::growth::{Growth, Measurements, Timing};

/// A run is stopped after this many times as long as the one before it. Polynomial time doesn't
/// grow so fast from one size to the next, so such a run is a sign of exponential time.
const STEEPEST_STEP: f64 = 10.0;

pub struct Sweep {
    /// The input that took too long.
    pub heavy: Blueprints,
    measured: Measurements,
    /// The size of the input last handed out.
    size: u64,
    pub seconds_left: f64,
}

impl Sweep {
    /// `None` if the problem has no measure of size, or if `heavy` is larger than any test. Being
    /// slow on such an input says nothing about the tests.
    pub fn below(heavy: &Blueprints, problem: Problem, clock: &Clock) -> Option<Self> {
        let scale = problem.facts().recipes.scale.as_ref()?;
        let timed_out_at = heavy.load();
        let measured = Measurements {
            scale,
            case_noun: problem.facts().case_noun,
            points: Vec::new(),
            cut_off: None,
            timed_out_at,
            loads: heavy.0.iter().map(|case| case.load()).collect(),
            limit: clock.limit,
        };
        (timed_out_at <= scale.largest).then(|| Self {
            heavy: heavy.clone(),
            measured,
            size: 0,
            seconds_left: clock.timing_share(),
        })
    }

    /// The next heavier input, unless there is no time for it.
    pub fn next(&mut self, clock: &Clock) -> Option<Blueprints> {
        let Measurements { scale, cut_off, timed_out_at, .. } = self.measured;
        let likely_seconds = self.measured.likely_next_seconds(clock.startup()).unwrap_or(0.0);
        if cut_off.is_some() || likely_seconds >= self.seconds_left.min(clock.limit) {
            return None;
        }
        let input = successors(Some(scale.least), |size| Some(size + (size / scale.stride).max(1)))
            .skip_while(|&size| size <= self.size)
            .take_while(|&size| size < timed_out_at)
            .map(|size| self.heavy.lightened(size))
            .find(|input| (self.size + 1..timed_out_at).contains(&input.load()))?;
        self.size = input.load();
        Some(input)
    }

    /// The seconds to allow the input last handed out.
    pub fn time_limit(&self, clock: &Clock) -> f64 {
        let last_seconds = self.measured.points.last().map_or(0.0, |point| point.seconds);
        clock.short_limit((STEEPEST_STEP * last_seconds).min(self.seconds_left))
    }

    pub fn passed(&mut self, seconds: f64) {
        self.measured.points.push(Timing { size: self.size, seconds });
    }

    pub fn cut_off(&mut self, seconds: f64) {
        self.measured.cut_off = Some(Timing { size: self.size, seconds });
    }

    /// The report, or `None` if growth doesn't explain the time-out.
    pub fn growth(&self, clock: &Clock) -> Option<Growth> {
        self.measured.growth(clock.startup())
    }
}
