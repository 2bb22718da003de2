//! A whole test set with answers.

use std::iter::repeat_with;
use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::{Blueprints, SEVERAL_CASES, SMALL, many_cases, telling_sizes};
use crate::registry::{Problem, read_cases};
use crate::rules::{Dice, Shape};
use crate::tools::solve::solve;

/// How many tests the tiny cases may fill. There can be too many to try them all.
const TINY_TESTS: usize = 3;
/// How many inputs [`light_inputs`] makes.
const LIGHT_INPUTS: usize = 30;

/// One test of a [`suite`].
#[derive(Clone, Debug, Serialize, Tsify)]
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
/// A contest's subtask includes the limits of the smaller ones, so it ends with copies of their tests.
pub fn suite(problem: Problem, seed: u32) -> Vec<SuiteCase> {
    let (recipes, tests) = (&problem.facts().recipes, tests(problem, seed));
    let (mut suite, mut to_copy) = (Vec::new(), Vec::<SuiteCase>::new());
    for (index, group) in recipes.groups.iter().enumerate() {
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
        if recipes.contest_seconds.is_some() {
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
    /// The sum of its cases' loads.
    load: u64,
}

/// The suite's tests without the copies, each group from its lightest. A program that is both wrong
/// and slow is then found wrong first. Their names are the same for every seed.
pub fn tests(problem: Problem, seed: u32) -> Vec<Test> {
    let recipes = &problem.facts().recipes;
    let (dice, mut tests) = (&mut Dice::new(seed), Vec::new());
    let (mut smallest, many) = (*recipes.contest_sizes.start(), many_cases(problem));
    for (index, group) in recipes.groups.iter().enumerate() {
        let mut add = |shape: &str, number: usize, cases: Blueprints| {
            let name = format!("{}-{shape}-{number}", group.name);
            let load = cases.0.iter().map(|case| case.load()).sum();
            tests.push(Test { name, group: index, input: cases.text(), load });
        };
        let suits = |shape: &&Shape| shape.fair && (index > 0 || !shape.heavy);
        let build = |shape: &Shape, dice: &mut Dice, sizes: &[usize]| {
            let case = |&size: &usize| {
                let mut drawn = repeat_with(|| (shape.build)(dice, size));
                drawn.find(|case| index > 0 || (recipes.is_light)(&**case)).map(Rc::from)
            };
            Blueprints(sizes.iter().filter_map(case).collect())
        };
        if let Some(heaviest) = Some(recipes.heaviest_shape()).filter(suits) {
            add(heaviest.name, 0, build(heaviest, dice, &[group.largest; SEVERAL_CASES]));
        }

        // Each shape has one case of the largest size, and then cases of mixed sizes.
        let mixed = if index + 1 < recipes.groups.len() { many } else { SEVERAL_CASES };
        for shape in recipes.shapes.iter().filter(suits) {
            add(shape.name, 1, build(shape, dice, &[group.largest]));
            let sizes: Vec<_> = (0..mixed).map(|_| dice.count(smallest..=group.largest)).collect();
            add(shape.name, 2, build(shape, dice, &sizes));
        }

        let sizes: Vec<_> = telling_sizes(smallest..=group.largest).collect();
        let plain = &recipes.shapes[0];
        for (number, sizes) in (3..).zip(sizes.chunks(many)) {
            add(plain.name, number, build(plain, dice, sizes));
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
        // If this group has left shapes out, the next has to try them at these sizes too.
        if index > 0 || recipes.shapes.iter().all(|shape| !shape.heavy) {
            smallest = group.largest + 1;
        }
    }
    tests.sort_by_key(|test| (test.group, test.load, test.input.len()));
    tests
}

/// Inputs of light cases in every shape that has them, on which a slow program can show a mistake.
pub fn light_inputs(problem: Problem, seed: u32) -> Vec<String> {
    let (recipes, dice) = (&problem.facts().recipes, &mut Dice::new(!seed));
    let sizes = *recipes.contest_sizes.start()..=SMALL.min(*recipes.contest_sizes.end());
    let shapes = recipes.shapes.iter().filter(|shape| shape.fair && !shape.heavy);
    let inputs = shapes.cycle().take(LIGHT_INPUTS).map(|shape| {
        let drawn = repeat_with(|| {
            let size = dice.count(sizes.clone());
            (shape.build)(dice, size)
        });
        let light = drawn.filter(|case| (recipes.is_light)(&**case));
        Blueprints(light.take(many_cases(problem)).map(Rc::from).collect()).text()
    });
    inputs.collect()
}

fn has_tie(problem: Problem, input: &str) -> bool {
    let mut tied = false;
    let read = read_cases(problem, input, &mut |_, case| {
        tied |= case.outputs(2).is_ok_and(|(answers, _)| answers.len() > 1);
        Ok(())
    });
    read.expect("generated inputs have answers");
    tied
}
