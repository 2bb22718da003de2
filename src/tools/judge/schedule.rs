//! The inputs that a hunt tries, from small to large.

use std::collections::VecDeque;
use std::rc::Rc;

use crate::registry::{Problem, read_cases};
use crate::rules::{Blueprint, Dice, Recipes, Shape};
use crate::tools::generate::Draft;

/// Most runs go to the sizes up to this one: a solution can be wrong at 5 and 7 and right at 6.
pub const SMALL: usize = 10;
/// Every size up to this one is tried. Larger inputs take long, so only the likeliest are.
const MEDIUM: usize = 100;
/// The most cases in an ordinary input, which is within every contest's limit.
const SEVERAL_CASES: usize = 10;
/// The most cases in an input of tiny ones, where the contest allows that many.
const MANY_CASES: usize = 100;

pub struct Schedule {
    recipes: &'static Recipes,
    shapes: Vec<&'static Shape>,
    many_cases: usize,
    /// The sizes past [`SMALL`], ascending.
    large_sizes: Vec<usize>,
    dice: Dice,
    /// A sample, then the tiny cases in full.
    opening: VecDeque<Draft>,
    /// How many inputs follow the opening, and how many of those are made.
    planned: usize,
    made: usize,
}

impl Schedule {
    pub fn new(problem: Problem, seed: u32, runs: usize) -> Self {
        let facts = problem.facts();
        let recipes = &facts.recipes;
        let mut dice = Dice::new(seed);
        let mut sample = Draft(Vec::new());
        read_cases(problem, facts.samples[0].input, &mut |_, case| {
            case.blueprint(None).map(|blueprint| sample.0.push(blueprint.into()))
        })
        .expect("the first sample has an answer");
        let tiny = (recipes.tiny_cases)(&mut dice).into_iter().map(Draft::single);
        // A short hunt still gets to the larger sizes.
        let opening: VecDeque<_> = [sample].into_iter().chain(tiny).take(runs - runs / 4).collect();
        Self {
            recipes,
            shapes: recipes.shapes.iter().filter(|shape| shape.fair).collect(),
            many_cases: MANY_CASES.min(*facts.contest_cases.end()),
            large_sizes: large_sizes(*recipes.contest_sizes.end()),
            dice,
            planned: runs - opening.len(),
            opening,
            made: 0,
        }
    }

    pub fn next(&mut self) -> Option<Draft> {
        if let Some(draft) = self.opening.pop_front() {
            return Some(draft);
        }
        if self.made == self.planned {
            return None;
        }
        let index = self.made;
        self.made += 1;
        if self.made == self.planned {
            return Some(self.draft(0, *self.recipes.contest_sizes.end(), SEVERAL_CASES));
        }
        // Each shape comes alone and then among others, where state left over from a case shows.
        let size = self.size_at(index);
        let cases = match index / self.shapes.len() % 2 {
            0 => 1,
            _ if size > SMALL => 2,
            _ if size == self.smallest() && self.dice.one_in(8) => self.many_cases,
            _ => self.dice.pick(&[2, 3, 5, SEVERAL_CASES, SEVERAL_CASES]),
        };
        let mut draft = self.draft(index, size, cases);
        if self.dice.one_in(2) {
            self.vary(&mut draft, size);
        }
        Some(draft)
    }

    /// An input whose cases have the same size and shape. Shapes are counted round.
    pub fn draft(&mut self, shape: usize, size: usize, cases: usize) -> Draft {
        Draft((0..cases).map(|_| self.case(shape, size)).collect())
    }

    pub fn smallest(&self) -> usize {
        *self.recipes.contest_sizes.start()
    }

    pub fn tiny_cases(&mut self) -> impl Iterator<Item = Draft> + use<> {
        (self.recipes.tiny_cases)(&mut self.dice).into_iter().map(Draft::single)
    }

    fn case(&mut self, shape: usize, size: usize) -> Rc<dyn Blueprint> {
        (self.shapes[shape % self.shapes.len()].build)(&mut self.dice, size).into()
    }

    /// Keeps one case. Each other becomes a repeat, or takes any shape and any size up to `size`.
    fn vary(&mut self, Draft(cases): &mut Draft, size: usize) {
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

/// Every size to [`MEDIUM`], then those around a power of two or a round number, where arrays and
/// number types end. The largest is repeated, so that every shape gets it.
fn large_sizes(largest: usize) -> Vec<usize> {
    let is_edge = |size: usize| size.is_power_of_two() || size.is_multiple_of(50);
    let is_tried = |&size: &usize| size <= MEDIUM || (size - 1..size + 2).any(is_edge);
    let mut sizes: Vec<_> = (SMALL + 1..largest).filter(is_tried).collect();
    if largest > SMALL {
        sizes.extend([largest; 6]);
    }
    sizes
}
