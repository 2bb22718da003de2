//! Times a solution on lighter versions of an input that took too long, from light to heavy.

use std::iter::successors;

use crate::rules::Scale;
use crate::tools::generate::Blueprints;
use crate::tools::judge::growth::{Measurements, Timing};

pub struct Ladder {
    pub measured: Measurements,
    /// The size of the input last handed out.
    size: u64,
}

impl Ladder {
    /// `None` for an input past the contest's sizes, of which no forecast could speak.
    pub fn below(heavy: &Blueprints, scale: &'static Scale, limit: f64) -> Option<Self> {
        let (points, timed_out_at) = (Vec::new(), heavy.load());
        let measured = Measurements { scale, points, cut_off: None, timed_out_at, limit };
        (timed_out_at <= scale.largest).then_some(Self { measured, size: 0 })
    }

    /// The next heavier input, unless it would probably take more than `most_seconds`.
    pub fn next(&mut self, heavy: &Blueprints, most_seconds: f64) -> Option<Blueprints> {
        let Measurements { scale, ref points, cut_off, timed_out_at, .. } = self.measured;
        let likely_seconds = match points[..] {
            [.., before, last] if before.seconds > 0.05 => last.seconds.powi(2) / before.seconds,
            _ => 0.0,
        };
        if cut_off.is_some() || likely_seconds >= most_seconds {
            return None;
        }
        let input = successors(Some(scale.least), |size| Some(size + (size / scale.stride).max(1)))
            .skip_while(|&size| size <= self.size)
            .take_while(|&size| size < timed_out_at)
            .map(|size| heavy.lightened(size))
            .find(|input| (self.size + 1..timed_out_at).contains(&input.load()))?;
        self.size = input.load();
        Some(input)
    }

    pub fn passed(&mut self, seconds: f64) {
        self.measured.points.push(Timing { size: self.size, seconds });
    }

    pub fn cut_off(&mut self, seconds: f64) {
        self.measured.cut_off = Some(Timing { size: self.size, seconds });
    }

    /// The time of the heaviest input that has passed.
    pub fn last_seconds(&self) -> f64 {
        self.measured.points.last().map_or(0.0, |point| point.seconds)
    }
}
