//! Small inputs to practise a method on.

use super::trace::{Method, TraceOptions};
use crate::rules::{Dice, Question};

/// A learner who answers questions on the way gets through this many steps in a few minutes.
const MOST_STEPS: usize = 45;
/// A problem whose steps have no twist would otherwise be searched for ever.
const MOST_DRAWS: usize = 500;

impl Method {
    /// Makes a small input on which this method meets a twist, such as a shortage, a candidate that
    /// fails or a step back. The same seed gives the same text.
    pub fn exercise(self, seed: u32) -> String {
        let mut dice = Dice::new(seed);
        let mut input = String::new();
        for _ in 0..MOST_DRAWS {
            input = (self.problem.facts().recipes.exercise)(&mut dice).alone();
            if self.is_worth_setting(&input) {
                break;
            }
        }
        input
    }

    fn is_worth_setting(self, input: &str) -> bool {
        let options = TraceOptions { limit: MOST_STEPS, scene: false, ..TraceOptions::default() };
        self.trace(input, &options).is_ok_and(|trace| {
            let questions = trace.steps.iter().filter_map(|step| step.question.as_ref());
            trace.total <= MOST_STEPS
                && trace.steps.iter().any(|step| step.is_twist)
                && !repeats_itself(&questions.collect::<Vec<_>>())
        })
    }
}

/// Whether a question comes twice, or numbers that were just given are asked for again.
fn repeats_itself(questions: &[&Question]) -> bool {
    (1..questions.len()).any(|at| {
        let (question, earlier) = (questions[at], &questions[..at]);
        earlier.iter().any(|it| it.text == question.text)
            || question.numbers > 0 && earlier[at - 1].answer == question.answer
    })
}
