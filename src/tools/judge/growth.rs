//! Says how a slow solution's time grows, as far as its timings support that.
//!
//! Time that grows like a power of the size is a straight line on logarithmic axes, and the line's
//! slope is the power. The time that the program needs to start is taken off first.

use serde::Serialize;
use tsify::Tsify;

use crate::rules::{Facts, Scale};
use crate::text::words::{counted, grouped, seconds};
use crate::tools::generate::SEVERAL_CASES;

/// Work shorter than this many seconds is lost in the noise of starting a program.
const SHORTEST_WORK: f64 = 0.015;
/// One start can take this many times as long as another.
const UNEVEN_START: f64 = 1.5;
/// Times that differ by less than this factor may differ by chance.
const SIGNIFICANT_FACTOR: f64 = 3.0;
/// A forecast is rough, so it is given only if it is at least this many times the time limit.
const WORTH_FORECASTING: f64 = 1.5;
/// Only the largest sizes are fitted, because lower powers bend the line at the small ones.
const MOST_FITTED: usize = 8;
const LEAST_FITTED: usize = 4;
/// The largest standard error of a slope that is still worth telling.
const MOST_STANDARD_ERROR: f64 = 0.25;
/// A slope above this is taken for exponential growth, and gives no forecast.
const STEEPEST_SLOPE: f64 = 7.5;

/// The time for inputs of one size.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Timing {
    /// The size, in the growth's terms.
    pub size: u64,
    /// The time.
    pub seconds: f64,
}

/// The timings of a solution that is right until it runs out of time.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Growth {
    /// All of it in words.
    pub sentence: String,
    /// The letter for the size, such as `n`.
    pub symbol: &'static str,
    /// What the size counts.
    pub meaning: &'static str,
    /// The runs that were right, from small to large.
    pub points: Vec<Timing>,
    /// The size of the input that ran out of time.
    pub timed_out_at: u64,
    /// The time limit in seconds.
    pub limit: f64,
    /// The power of the size that the time follows, if the timings support one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exponent: Option<f64>,
    /// What the largest size would take at that power.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forecast: Option<Timing>,
}

impl Eq for Growth {}

/// What was measured.
pub struct Measurements {
    pub facts: &'static Facts,
    /// The runs that were right, from small to large.
    pub points: Vec<Timing>,
    /// A run after them that was stopped early, so that its time is only a lower bound.
    pub cut_off: Option<Timing>,
    pub timed_out_at: u64,
    /// The size of each case of the input that ran out of time.
    pub loads: Vec<u64>,
    pub limit: f64,
}

impl Measurements {
    /// The last few points, leaving out those whose time is mostly the program's `startup`.
    fn measurable_points(&self, startup: f64) -> &[Timing] {
        let is_noise = |point: &Timing| point.seconds < noise_floor(startup);
        let first = self.points.iter().rposition(is_noise).map_or(0, |last_noise| last_noise + 1);
        &self.points[first.max(self.points.len().saturating_sub(MOST_FITTED))..]
    }

    /// An estimate of the next size's time, so that a long run can be left out. It is 0 while the
    /// fit still needs more points.
    pub fn likely_next_seconds(&self, startup: f64) -> f64 {
        match self.measurable_points(startup) {
            all @ [.., before, last] if all.len() >= LEAST_FITTED => {
                last.seconds.powi(2) / before.seconds
            }
            _ => 0.0,
        }
    }

    /// The report, or `None` if growth doesn't explain the time-out, as with an endless loop.
    /// `startup` is the time of the fastest run so far.
    pub fn growth(&self, startup: f64) -> Option<Growth> {
        let &Self { facts, timed_out_at, limit, .. } = self;
        let work = |point: &Timing| point.seconds.max(noise_floor(startup)) - startup;
        let on_log_axes = |point: &Timing| ((point.size as f64).ln(), work(point).ln());
        let measurable = self.measurable_points(startup);
        let (first, last) = (measurable.first()?, measurable.last()?);
        let fit = Regression::through(&measurable.iter().map(on_log_axes).collect::<Vec<_>>());
        let time_out = self.cut_off.unwrap_or(Timing { size: timed_out_at, seconds: limit });
        let all: Vec<_> = self.points.iter().chain([&time_out]).map(on_log_axes).collect();
        let has_grown = work(last) >= SIGNIFICANT_FACTOR * work(first);

        let Scale { symbol, meaning, largest, .. } = facts.recipes.scale;
        let (mut exponent, mut forecast) = (None, None);
        let named = |size| format!("{symbol} = {}", grouped(size));
        let allowed = seconds(limit);
        let mut outlook = format!("{} takes more than {allowed}", named(timed_out_at));
        if let Some(fit) = fit.filter(|fit| has_grown && fit.slope < STEEPEST_SLOPE) {
            let work_at = |size: u64| fit.at((size as f64).ln()).exp();
            if SIGNIFICANT_FACTOR * (startup + work_at(timed_out_at)) < limit {
                return None;
            }
            let (mut subject, more_cases) = ("Its".to_owned(), self.room_for_cases(fit.slope));
            let seconds = startup + more_cases * work_at(largest);
            if seconds > WORTH_FORECASTING * limit {
                let time = rough_duration(seconds);
                outlook = format!("{} would take about {time}, against {allowed}", named(largest));
                forecast = Some(Timing { size: largest, seconds });
                if more_cases > WORTH_FORECASTING {
                    subject =
                        format!("With {SEVERAL_CASES} such {}s in a test, its", facts.case_noun);
                }
            }
            outlook =
                format!("{subject} time grows {}, and {outlook}", rate_in_words(symbol, fit.slope));
            exponent = Some(fit.slope);
        } else if is_exponential(&all)
            && work(last) >= SIGNIFICANT_FACTOR * (noise_floor(startup) - startup)
        {
            outlook = format!("Its time grows faster than {}, and {outlook}", power(symbol, 6));
        } else if !has_grown {
            return None;
        }
        let right = named(last.size);
        let sentence =
            format!("The program is right up to {right} ({meaning}), but too slow. {outlook}.");
        let points = self.points.clone();
        Some(Growth { sentence, symbol, meaning, points, timed_out_at, limit, exponent, forecast })
    }

    /// A test has several cases at full size, and the timed input may have had fewer. This is the
    /// factor by which the test is more work, if work grows with this `power` of the size.
    fn room_for_cases(&self, power: f64) -> f64 {
        let share = |&load: &u64| (power * (load as f64 / self.timed_out_at as f64).ln()).exp();
        (SEVERAL_CASES as f64 / self.loads.iter().map(share).sum::<f64>()).max(1.0)
    }
}

/// A run shorter than this measures only how long the program takes to start.
fn noise_floor(startup: f64) -> f64 {
    UNEVEN_START * startup + SHORTEST_WORK
}

/// The straight line that is nearest to some points, by least squares.
struct Regression {
    centre: (f64, f64),
    slope: f64,
}

impl Regression {
    /// `None` unless the points lie close to a rising line.
    fn through(points: &[(f64, f64)]) -> Option<Self> {
        let count = points.len() as f64;
        let sum =
            |term: &dyn Fn(f64, f64) -> f64| points.iter().map(|&(x, y)| term(x, y)).sum::<f64>();
        let centre = (sum(&|x, _| x) / count, sum(&|_, y| y) / count);
        let spread = sum(&|x, _| (x - centre.0) * (x - centre.0));
        let fit = Self { centre, slope: sum(&|x, y| (x - centre.0) * (y - centre.1)) / spread };
        let residual_variance = sum(&|x, y| (y - fit.at(x)) * (y - fit.at(x))) / (count - 2.0);
        // On logarithmic axes, a residual of 0.3 means that a time is about a third off the line.
        let is_close = residual_variance < 0.3 * 0.3
            && residual_variance / spread < MOST_STANDARD_ERROR * MOST_STANDARD_ERROR;
        (points.len() >= LEAST_FITTED && is_close && fit.slope > 0.65).then_some(fit)
    }

    fn at(&self, x: f64) -> f64 {
        self.centre.1 + self.slope * (x - self.centre.0)
    }
}

/// Whether two steps in a row near the end are steeper than any power. Noise may explain one.
fn is_exponential(points: &[(f64, f64)]) -> bool {
    let leaps =
        |from: (f64, f64), to: (f64, f64)| (to.1 - from.1) / (to.0 - from.0) > STEEPEST_SLOPE;
    let mut last_threes = points.windows(3).rev().take(2);
    last_threes.any(|three| leaps(three[0], three[1]) && leaps(three[1], three[2]))
}

/// `about like n⁴`, or `between n³ and n⁴` for a slope that is far from both.
fn rate_in_words(symbol: &str, slope: f64) -> String {
    let (below, above) = ((slope + 0.35) as usize, (slope + 0.65) as usize);
    if below == above {
        format!("about like {}", power(symbol, below))
    } else {
        format!("at a rate between {} and {}", power(symbol, below), power(symbol, above))
    }
}

fn power(symbol: &str, exponent: usize) -> String {
    format!("{symbol}{}", ["⁰", "", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸"][exponent])
}

/// A time in a fitting unit, with one significant digit or, below 20, with two.
fn rough_duration(time: f64) -> String {
    const UNITS: [(&str, f64); 4] =
        [("year", 31_557_600.0), ("day", 86_400.0), ("hour", 3600.0), ("minute", 60.0)];
    if time < 2.0 {
        return seconds((time * 100.0).round() / 100.0);
    }
    let fitting = UNITS.into_iter().find(|(_, length)| time >= 1.5 * length);
    let (unit, length) = fitting.unwrap_or(("second", 1.0));
    let count = (time / length).round().min(1e9) as usize;
    let step = if count < 20 { 1 } else { 10_usize.pow(count.ilog10()) };
    counted((count + step / 2) / step * step, unit)
}
