//! A run on a single case, with all that can be read from it.

use super::form;
use super::lab::Attempt;
use crate::registry::{Problem, read_case};
use crate::rules::{Clues, Reply};
use crate::text::items;
use crate::tools::judge::Ending;

pub struct Probe {
    pub attempt: Attempt,
    pub clues: Clues,
}

/// Picks out some of the probes.
pub type Test<'a> = &'a dyn Fn(&Probe) -> bool;

impl Probe {
    pub fn new(problem: Problem, attempt: Attempt) -> Self {
        let output = if attempt.ending == Ending::Finished { &*attempt.output } else { "" };
        let flaw =
            if attempt.has_passed() { None } else { form::flaw(problem, &attempt.input, output) };
        let is_right = attempt.has_passed() || flaw.as_ref().is_some_and(|it| it.0.keeps_values());
        let items: &[_] = &items(output, 0).map(|item| item.text).collect::<Vec<_>>();
        let reason = attempt.judgement.reason.filter(|_| !items.is_empty());
        let reply = Reply { is_right, items, reason };
        let mut clues = examine(problem, &attempt.input, &reply);
        form::add_to(&mut clues, &attempt.input, flaw);
        Self { attempt, clues }
    }

    pub fn has_failed(&self) -> bool {
        !self.attempt.has_passed()
    }
}

pub fn examine(problem: Problem, input: &str, reply: &Reply) -> Clues {
    let mut clues = Clues::default();
    if let Ok((Some(case), _)) = read_case(problem, input, 1) {
        case.examine(reply, &mut clues);
    }
    clues
}

pub fn count(probes: &[Probe], test: Test) -> usize {
    probes.iter().filter(|probe| test(probe)).count()
}

/// The index of the first probe with the shortest input of those that pass `test`, or else 0.
pub fn shortest(probes: &[Probe], test: Test) -> usize {
    let chosen = (0..probes.len()).filter(|&index| test(&probes[index]));
    chosen.min_by_key(|&index| probes[index].attempt.input.len()).unwrap_or(0)
}
