//! Shares out a hunt's time, so that a slow solution gets its verdict in about half a minute.

/// The running time within which a hunt aims to have its verdict.
const VERDICT_SECONDS: f64 = 26.0;

/// Counts the seconds that runs report. It never looks at a real clock.
#[derive(Clone)]
pub struct Clock {
    pub limit: f64,
    spent: f64,
    fastest: Option<f64>,
    /// What the current stage may still spend on slow runs.
    pub patience: f64,
}

impl Clock {
    pub fn new(limit: f64) -> Self {
        Self { limit, spent: 0.0, fastest: None, patience: 0.0 }
    }

    pub fn note(&mut self, seconds: f64, has_finished: bool) {
        self.spent += seconds;
        if has_finished && self.fastest.is_none_or(|fastest| seconds < fastest) {
            self.fastest = Some(seconds);
        }
    }

    /// About how long the program takes to start, judging by its fastest run.
    pub fn startup(&self) -> f64 {
        self.fastest.unwrap_or(0.2)
    }

    /// Whether the search should try its heaviest input next, to leave time for two time-outs and
    /// for the timing after them. Small inputs always get as much time as one time-out takes.
    pub fn is_search_slow(&self) -> bool {
        self.spent > (VERDICT_SECONDS - 10.0 - 2.0 * self.limit).max(self.limit)
    }

    /// Gives a new stage its share of the time that is left, less a `reserve` for later.
    pub fn start_stage(&mut self, reserve: f64) {
        self.patience = (VERDICT_SECONDS - self.spent - reserve).clamp(4.0, 9.0);
    }

    /// A limit for a run that needs about `seconds` at most, unless it is stuck.
    pub fn short_limit(&self, seconds: f64) -> f64 {
        let tenths = (10.0 * (4.0 * self.startup() + seconds)).ceil() + 2.0;
        (tenths / 10.0).min(self.limit)
    }
}
