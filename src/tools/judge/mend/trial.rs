//! The inputs that a change has to pass, and how far one change has come through them.
//!
//! The known failures come first, since they end most trials at once. Fresh inputs and the suite
//! follow, each from small to large for as long as its time lasts.

use crate::registry::Problem;
use crate::rules::Dice;
use crate::tools::generate::{Blueprints, SEVERAL_CASES, SMALL, tests};

const FRESH_INPUTS: usize = 300;
/// Fresh inputs end after this time, once [`LEAST_PASSED`] inputs have passed.
const FRESH_SECONDS: f64 = 1.5;
/// A change is not believed on fewer inputs, nor with more time-outs among the fresh ones.
const LEAST_PASSED: usize = 25;
const MOST_LATE: usize = 5;
/// The suite may take this many times the time limit.
const SUITE_LIMITS: f64 = 2.0;

pub struct Inputs {
    pub texts: Vec<String>,
    /// Where the fresh inputs start, and where the suite does.
    fresh: usize,
    suite: usize,
}

impl Inputs {
    pub fn new(problem: Problem, failing: &str, seed: u32) -> Self {
        let (recipes, mut texts) = (&problem.facts().recipes, vec![String::from(failing)]);
        let shapes: Vec<_> = recipes.shapes.iter().filter(|shape| shape.fair).collect();
        let (dice, smallest) = (&mut Dice::new(!seed), *recipes.contest_sizes.start());
        for index in 0..FRESH_INPUTS {
            let largest = (smallest + 1 + index / 6).min(SMALL).min(*recipes.contest_sizes.end());
            // Starting a program takes longer than a small case does, so each input has many.
            let cases = (0..SEVERAL_CASES.min(index + 2)).map(|_| {
                let size = dice.count(smallest..=largest);
                (dice.pick(&shapes).build)(dice, size).into()
            });
            texts.push(Blueprints(cases.collect()).text());
        }
        let suite = texts.len();
        for test in tests(problem, seed).into_iter().filter(|test| test.input != failing) {
            let shorter = texts[suite..].iter().filter(|it| it.len() <= test.input.len()).count();
            texts.insert(suite + shorter, test.input);
        }
        Self { texts, fresh: 1, suite }
    }

    /// Makes the input that has ended `trial` a known failure.
    pub fn note_failure(&mut self, trial: &Trial) {
        if !trial.is_at_known_failure(self) {
            let text = self.texts.remove(trial.at);
            self.texts.insert(self.fresh, text);
            self.fresh += 1;
            self.suite += usize::from(trial.is_in_suite(self));
        }
    }
}

#[derive(Default)]
pub struct Trial {
    /// The index of the input to run.
    pub at: usize,
    pub passed: usize,
    /// How many inputs the program had no time for.
    pub late: usize,
    /// The time spent on the fresh inputs, and then on the suite.
    seconds: f64,
}

impl Trial {
    pub fn is_at_known_failure(&self, inputs: &Inputs) -> bool {
        self.at < inputs.fresh
    }

    pub fn is_in_suite(&self, inputs: &Inputs) -> bool {
        self.at >= inputs.suite
    }

    /// Whether it has passed enough for a better build of the change to be worth making.
    pub fn is_promising(&self, inputs: &Inputs) -> bool {
        self.at >= inputs.fresh + LEAST_PASSED
    }

    /// Goes on from a run that took `seconds`. At the end, gives whether the change is believed.
    pub fn advance(&mut self, inputs: &Inputs, seconds: f64, time_limit: f64) -> Option<bool> {
        let was_in_suite = self.is_in_suite(inputs);
        self.at += 1;
        self.seconds += seconds;
        if was_in_suite {
            if self.seconds > SUITE_LIMITS * time_limit {
                self.late += inputs.texts.len() - self.at;
                return Some(true);
            }
        } else if self.late > MOST_LATE {
            return Some(false);
        } else if self.is_in_suite(inputs)
            || self.seconds > FRESH_SECONDS && self.is_promising(inputs)
        {
            (self.at, self.seconds) = (inputs.suite, 0.0);
        }
        (self.at == inputs.texts.len()).then_some(true)
    }
}
