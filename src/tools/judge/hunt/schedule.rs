//! The inputs that a hunt tries, from small to large.

use std::collections::VecDeque;
use std::rc::Rc;

use crate::registry::Problem;
use crate::rules::{Blueprint, Dice, FixedTest, Recipes, Shape};
use crate::tools::generate::{Blueprints, SEVERAL_CASES, SMALL, many_cases, telling_sizes};

/// The largest size is repeated this often, so that every shape is tried at that size.
const LARGEST_REPEATS: usize = 5;

pub struct Schedule {
    recipes: &'static Recipes,
    shapes: Vec<&'static Shape>,
    many_cases: usize,
    /// The sizes past [`SMALL`], ascending.
    large_sizes: Vec<usize>,
    dice: Dice,
    /// A sample, then the tiny cases in full.
    first_inputs: VecDeque<Blueprints>,
    /// The seed of the heaviest input, until that input is made.
    heaviest_seed: Option<u32>,
    /// A hunt that is short of time tries one small input of each of these shapes, and then goes
    /// straight to the heaviest input.
    shapes_before_heaviest: std::ops::Range<usize>,
    /// The problem's fixed test, which is the last input, until it has been handed out.
    fixed_test: Option<&'static FixedTest>,
    /// The number of random inputs between the first inputs and the heaviest input.
    planned: usize,
    /// How many of the random inputs have been handed out.
    made: usize,
}

impl Schedule {
    pub fn new(problem: Problem, seed: u32, runs: usize) -> Self {
        let facts = problem.facts();
        let recipes = &facts.recipes;
        let mut dice = Dice::new(seed);
        let sample = Blueprints::read(problem, facts.samples[0].input);
        let tiny = (recipes.tiny_cases)(&mut dice).into_iter().map(Blueprints::single);
        // A short hunt still gets to the larger sizes.
        let first_inputs: VecDeque<_> =
            sample.into_iter().chain(tiny).take(runs - runs / 4).collect();
        let largest = *recipes.contest_sizes.end();
        let mut large_sizes: Vec<_> = telling_sizes(SMALL + 1..=largest).collect();
        if largest > SMALL {
            large_sizes.extend([largest; LARGEST_REPEATS]);
        }
        let planned = runs - first_inputs.len();
        let fixed_test = recipes.fixed_test.as_ref().filter(|_| planned > 1);
        let shapes: Vec<_> = recipes.shapes.iter().filter(|shape| shape.fair).collect();
        Self {
            recipes,
            shapes_before_heaviest: 0..shapes.len(),
            shapes,
            many_cases: many_cases(problem),
            large_sizes,
            dice,
            heaviest_seed: (planned > 0).then_some(seed),
            fixed_test,
            planned: planned.saturating_sub(1 + usize::from(fixed_test.is_some())),
            first_inputs,
            made: 0,
        }
    }

    /// The heaviest input comes after the random ones, or early if the hunt `is_short_of_time`.
    pub fn next(&mut self, is_short_of_time: bool) -> Option<Blueprints> {
        let is_done = self.first_inputs.is_empty() && self.made == self.planned;
        let largest = *self.recipes.contest_sizes.end();
        // A slow program may also be wrong, and a wrong answer is the more useful finding.
        if is_short_of_time
            && let Some(seed) = self.heaviest_seed
            && let Some(shape) = self.shapes_before_heaviest.next()
        {
            let sizes = (0..self.many_cases).map(|at| self.smallest() + at % 2).collect();
            return Some(Blueprints::build(self.shapes[shape], &mut Dice::new(seed), sizes));
        }
        if let Some(seed) = self.heaviest_seed.take_if(|_| is_done || is_short_of_time) {
            // It has its own dice, so that its place in the order changes no other input.
            let (mut dice, shape) = (Dice::new(seed), self.recipes.heaviest_shape());
            return Some(Blueprints::build(shape, &mut dice, [largest; SEVERAL_CASES].to_vec()));
        }
        if is_done {
            return self.fixed_test.take().map(|test| Blueprints::fixed(test, largest));
        }
        if !self.first_inputs.is_empty() {
            return self.first_inputs.pop_front();
        }
        let index = self.made;
        self.made += 1;
        // Each shape comes first as one case, then as several, which shows state that isn't reset.
        let size = self.size_at(index);
        let cases = match index / self.shapes.len() % 2 {
            0 => 1,
            _ if size > SMALL => 2,
            _ if size == self.smallest() && self.dice.one_in(8) => self.many_cases,
            _ => self.dice.pick(&[2, 3, 5, SEVERAL_CASES, SEVERAL_CASES]),
        };
        let mut input = self.uniform_input(index, size, cases);
        if self.dice.one_in(2) {
            self.vary(&mut input, size);
        }
        Some(input)
    }

    /// An input whose cases have the same size and shape. `shape` wraps around the list of shapes.
    pub fn uniform_input(&mut self, shape: usize, size: usize, cases: usize) -> Blueprints {
        Blueprints((0..cases).map(|_| self.case(shape, size)).collect())
    }

    pub fn smallest(&self) -> usize {
        *self.recipes.contest_sizes.start()
    }

    pub fn tiny_cases(&mut self) -> impl Iterator<Item = Blueprints> + use<> {
        (self.recipes.tiny_cases)(&mut self.dice).into_iter().map(Blueprints::single)
    }

    fn case(&mut self, shape: usize, size: usize) -> Rc<dyn Blueprint> {
        (self.shapes[shape % self.shapes.len()].build)(&mut self.dice, size).into()
    }

    /// Replaces every case but one, with a repeat or with any shape and size up to `size`.
    fn vary(&mut self, Blueprints(cases): &mut Blueprints, size: usize) {
        for index in 1..cases.len() {
            cases[index] = if self.dice.one_in(5) {
                cases[index - 1].clone()
            } else {
                let shape = self.dice.index(self.shapes.len());
                let size = self.dice.count(self.smallest()..=size);
                self.case(shape, size)
            };
        }
        self.dice.shuffle(cases);
    }

    /// Spreads three runs in four evenly over the small sizes, and the rest over the large.
    fn size_at(&self, index: usize) -> usize {
        let spread = |index: usize, runs: usize, sizes: usize| {
            (index as u64 * sizes as u64 / runs as u64) as usize
        };
        let large_runs = if self.large_sizes.is_empty() { 0 } else { self.planned / 4 };
        let small_runs = self.planned - large_runs;
        if let Some(index) = index.checked_sub(small_runs) {
            return self.large_sizes[spread(index, large_runs, self.large_sizes.len())];
        }
        let small_sizes = SMALL.min(*self.recipes.contest_sizes.end()) - self.smallest() + 1;
        self.smallest() + spread(index, small_runs, small_sizes)
    }
}
