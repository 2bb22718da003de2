//! The inputs that a mutant has to pass, and what the original does on them.

use std::cell::Cell;

use crate::tools::generate::{Blueprints, tests};
use crate::tools::judge::run::Ending;
use crate::tools::judge::shell::{Build, Shell};

/// Starting a program costs far more than a small case does, so each small input has many.
const CASES: usize = 20;
const MOST_SINGLES: usize = 32;

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Passed,
    Failed,
    TimedOut,
}

pub struct Input {
    pub text: String,
    pub cases: usize,
    /// The original's outcome, once it has been needed, and the seconds that it was given.
    original: Cell<Option<(Outcome, f64)>>,
}

impl Input {
    pub fn new(text: String) -> Self {
        let cases = text.split_whitespace().next().and_then(|count| count.parse().ok());
        Self { cases: cases.unwrap_or(1), text, original: Cell::new(None) }
    }

    pub async fn outcome(&self, shell: &Shell, build: Build, short_limit: Option<f64>) -> Outcome {
        let run = shell.run(build, &self.text, short_limit).await;
        match run.ending {
            Ending::TimedOut => Outcome::TimedOut,
            _ if shell.accepts(&self.text, &run) => Outcome::Passed,
            _ => Outcome::Failed,
        }
    }

    pub async fn original(&self, shell: &Shell, seconds: f64) -> Outcome {
        let holds = |&(outcome, given): &(_, f64)| outcome != Outcome::TimedOut || given >= seconds;
        if let Some((outcome, _)) = self.original.get().filter(holds) {
            return outcome;
        }
        let outcome = self.outcome(shell, Build::Original, Some(seconds)).await;
        self.original.set(Some((outcome, seconds)));
        outcome
    }
}

pub struct Inputs {
    /// The suite's first group, on which even the plainest right method is quick.
    pub small: Vec<Input>,
    /// Cases from those, each alone.
    pub singles: Vec<Input>,
    /// Every test, each group from its lightest.
    pub suite: Vec<Input>,
    /// How long a small input may take.
    pub seconds: f64,
}

impl Inputs {
    pub fn new(shell: &Shell) -> Self {
        let (mut small, mut singles, mut suite) = (Vec::new(), Vec::new(), Vec::new());
        for test in tests(shell.problem, shell.seed) {
            if test.group == 0
                && let Some(Blueprints(cases)) = Blueprints::read(shell.problem, &test.input)
            {
                let spread = cases.iter().step_by(cases.len().div_ceil(CASES)).cloned();
                let alone = spread.clone().take(3).map(|case| Blueprints(vec![case]).text());
                singles.extend(alone.map(Input::new));
                if cases.len() > 1 {
                    small.push(Input::new(Blueprints(spread.collect()).text()));
                }
            }
            suite.push(Input::new(test.input));
        }
        let stride = singles.len().div_ceil(MOST_SINGLES);
        let singles = singles.into_iter().step_by(stride).collect();
        Self { small, singles, suite, seconds: (shell.time_limit / 8.0).clamp(0.3, 1.0) }
    }
}
