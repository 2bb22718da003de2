//! The inputs that a hunt tries, from small to large.

use std::collections::VecDeque;

use crate::engine::read_cases;
use crate::generate::{Dice, Draft, Recipes, Shape};
use crate::problem::Problem;

/// Every size up to this one is tried: a solution can be wrong at 5 and 7 and right at 6.
pub const SMALL: usize = 10;
/// The most cases in one input, which is within every contest's limit.
const MOST_CASES: usize = 10;

pub struct Schedule {
    recipes: &'static Recipes,
    shapes: Vec<&'static Shape>,
    pub dice: Dice,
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
            case.blueprint().map(|blueprint| sample.0.push(blueprint.into()))
        })
        .expect("the first sample has an answer");
        let tiny = (recipes.tiny_cases)(&mut dice).into_iter().map(Draft::single);
        // A short hunt still gets to the larger sizes.
        let opening: VecDeque<_> = [sample].into_iter().chain(tiny).take(runs - runs / 4).collect();
        let shapes = recipes.shapes.iter().filter(|shape| shape.fair).collect();
        Self { recipes, shapes, dice, planned: runs - opening.len(), opening, made: 0 }
    }

    pub fn next(&mut self) -> Option<Draft> {
        if let Some(draft) = self.opening.pop_front() {
            return Some(draft);
        }
        if self.made == self.planned {
            return None;
        }
        let (index, size) = (self.made, self.size_at(self.made));
        self.made += 1;
        // Each shape comes alone and then among others, where state left over from a case shows.
        let cases = match index % 2 {
            _ if self.made == self.planned => return Some(self.draft(0, size, size, MOST_CASES)),
            0 => 1,
            _ if size > SMALL => 2,
            _ => self.dice.pick(&[2, 3, 5, MOST_CASES, MOST_CASES]),
        };
        let least = if cases > 1 && self.dice.one_in(2) { self.smallest() } else { size };
        Some(self.draft(index / 2, least, size, cases))
    }

    /// An input in shape number `shape` (counted round), with sizes from `least` to `most`.
    pub fn draft(&mut self, shape: usize, least: usize, most: usize, cases: usize) -> Draft {
        let build = self.shapes[shape % self.shapes.len()].build;
        let mut case = |_| {
            let size = self.dice.count(least..=most);
            build(&mut self.dice, size).into()
        };
        Draft((0..cases).map(&mut case).collect())
    }

    pub fn smallest(&self) -> usize {
        *self.recipes.contest_sizes.start()
    }

    pub fn tiny_cases(&mut self) -> impl Iterator<Item = Draft> + use<> {
        (self.recipes.tiny_cases)(&mut self.dice).into_iter().map(Draft::single)
    }

    /// Nine runs in ten are spread evenly over the small sizes. The rest climb to the largest,
    /// slowly at first, since large inputs take long and rarely show anything new.
    fn size_at(&self, index: usize) -> usize {
        let largest = *self.recipes.contest_sizes.end();
        let small = largest.min(SMALL);
        let large_runs = if largest > small { self.planned / 10 } else { 0 };
        let small_runs = self.planned - large_runs;
        if index < small_runs {
            let sizes = (small - self.smallest() + 1) as u64;
            return self.smallest() + (index as u64 * sizes / small_runs as u64) as usize;
        }
        // The climb tops out a little early, so that several shapes get the largest size.
        let percent = ((index - small_runs + 1) as u64 * 107 / large_runs as u64).min(100);
        small + ((largest - small) as u64 * percent.pow(3)).div_ceil(1_000_000).max(1) as usize
    }
}
