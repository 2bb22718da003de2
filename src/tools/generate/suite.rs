//! A whole test set with answers.

use super::Draft;
use crate::registry::{Problem, read_cases};
use crate::rules::Dice;
use crate::tools::solve::solve;

/// One test of a [`suite`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SuiteCase {
    /// `GROUP-SHAPE-N`, ending in `-checker` if more than one output satisfies the statement.
    pub name: String,
    /// Within the contest limits.
    pub input: String,
    /// What `solve` prints for it.
    pub output: String,
}

/// Makes two tests for every shape in every size group: one case of the group's largest size, and
/// ten cases of mixed sizes.
pub fn suite(problem: Problem, seed: u32) -> Vec<SuiteCase> {
    let recipes = &problem.facts().recipes;
    let mut dice = Dice::new(seed);
    let mut tests = Vec::new();
    let mut smallest = *recipes.contest_sizes.start();
    for &(group, largest) in recipes.groups {
        for shape in recipes.shapes.iter().filter(|shape| shape.fair) {
            for (number, sizes, cases) in [(1, largest..=largest, 1), (2, smallest..=largest, 10)] {
                let mut make = |_| {
                    let size = dice.count(sizes.clone());
                    (shape.build)(&mut dice, size).into()
                };
                let input = Draft((0..cases).map(&mut make).collect()).text();
                let mark = if has_tie(problem, &input) { "-checker" } else { "" };
                let name = format!("{group}-{}-{number}{mark}", shape.name);
                let output = solve(problem, &input).expect("generated inputs have answers");
                tests.push(SuiteCase { name, input, output });
            }
        }
        smallest = largest + 1;
    }
    tests
}

fn has_tie(problem: Problem, input: &str) -> bool {
    let mut tied = false;
    let read = read_cases(problem, input, &mut |_, case| {
        let mut answers = Vec::new();
        case.outputs(2, &mut answers)?;
        tied |= answers.len() > 1;
        Ok(())
    });
    read.expect("generated inputs have answers");
    tied
}
