//! A whole test set with answers.

use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::{Blueprints, SEVERAL_CASES, many_cases, telling_sizes};
use crate::registry::{Problem, read_cases};
use crate::rules::Dice;
use crate::tools::solve::solve;

/// How many tests the tiny cases may fill. There can be too many to try them all.
const TINY_TESTS: usize = 3;

/// One test of a [`suite`].
#[derive(Clone, Debug, Serialize, Tsify)]
#[non_exhaustive]
pub struct SuiteCase {
    /// `GROUP-SHAPE-N`, ending in `-checker` if more than one output satisfies the statement. A copy
    /// of a smaller group's test has that test's name after its own group's.
    pub name: String,
    /// The name of its group.
    pub group: &'static str,
    /// Within the contest limits.
    pub input: String,
    /// What `solve` prints for it.
    pub output: String,
}

/// Makes a test set, group by group.
///
/// A subtask's limits include those of the smaller subtasks, so it ends with copies of their tests.
pub fn suite(problem: Problem, seed: u32) -> Vec<SuiteCase> {
    let (groups, tests) = (problem.facts().recipes.groups, tests(problem, seed));
    let (mut suite, mut to_copy) = (Vec::new(), Vec::<SuiteCase>::new());
    for (index, group) in groups.iter().enumerate() {
        let start = suite.len();
        for Test { name, input, .. } in tests.iter().filter(|test| test.group == index) {
            let mark = if has_tie(problem, input) { "-checker" } else { "" };
            let output = solve(problem, input).expect("generated inputs have answers");
            let name = format!("{name}{mark}");
            suite.push(SuiteCase { name, group: group.name, input: input.clone(), output });
        }
        let own = start..suite.len();
        for test in &to_copy {
            let name = format!("{}-{}", group.name, test.name);
            suite.push(SuiteCase { name, group: group.name, ..test.clone() });
        }
        if group.points > 0 {
            to_copy.extend_from_slice(&suite[own]);
        }
    }
    suite
}

/// A test without its answer.
pub struct Test {
    pub name: String,
    /// The index of its group.
    pub group: usize,
    pub input: String,
}

impl Test {
    /// Its name without its group's. Tests of one kind differ only in size.
    pub fn kind(&self) -> &str {
        self.name.split_once('-').map_or("", |(_, kind)| kind)
    }
}

/// The suite's tests without the copies. Their names are the same for every seed.
pub fn tests(problem: Problem, seed: u32) -> Vec<Test> {
    let recipes = &problem.facts().recipes;
    let (dice, mut tests) = (&mut Dice::new(seed), Vec::new());
    let (mut smallest, many) = (*recipes.contest_sizes.start(), many_cases(problem));
    for (index, group) in recipes.groups.iter().enumerate() {
        let mut add = |shape: &str, number: usize, cases: Blueprints| {
            let name = format!("{}-{shape}-{number}", group.name);
            tests.push(Test { name, group: index, input: cases.text() });
        };
        // The heaviest test is first, so that a slow solution doesn't crawl through the others.
        let heaviest = recipes.heaviest_shape();
        add(
            heaviest.name,
            0,
            Blueprints::build(heaviest, dice, vec![group.largest; SEVERAL_CASES]),
        );

        // Each shape has one case of the largest size, and then cases of mixed sizes.
        let mixed = if index + 1 < recipes.groups.len() { many } else { SEVERAL_CASES };
        for shape in recipes.shapes.iter().filter(|shape| shape.fair) {
            add(shape.name, 1, Blueprints::build(shape, dice, vec![group.largest]));
            let sizes = (0..mixed).map(|_| dice.count(smallest..=group.largest)).collect();
            add(shape.name, 2, Blueprints::build(shape, dice, sizes));
        }

        let sizes: Vec<_> = telling_sizes(smallest..=group.largest).collect();
        let plain = &recipes.shapes[0];
        for (number, sizes) in (3..).zip(sizes.chunks(many)) {
            add(plain.name, number, Blueprints::build(plain, dice, sizes.to_vec()));
        }
        if index == 0 {
            let tiny: Vec<_> = (recipes.tiny_cases)(dice).into_iter().map(Rc::from).collect();
            for (number, cases) in (3..).zip(tiny.chunks(many).take(TINY_TESTS)) {
                add("tiny", number, Blueprints(cases.to_vec()));
            }
        }
        if let Some(test) = &recipes.fixed_test {
            add(test.name, 1, Blueprints::fixed(test, group.largest));
        }
        smallest = group.largest + 1;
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
