//! The inputs that a hunt tries, from small to large.

use std::mem::take;
use std::ops::ControlFlow;
use std::rc::Rc;

use crate::registry::Problem;
use crate::rules::{Blueprint, Dice, Recipes, Shape};
use crate::tools::generate::{Blueprints, SEVERAL_CASES, SMALL, many_cases, telling_sizes};
use crate::tools::judge::referee::{Referee, Ruling};

/// The largest size is repeated this often, so that every shape is tried at that size.
const LARGEST_REPEATS: usize = 5;

pub struct Schedule {
    recipes: &'static Recipes,
    shapes: Vec<&'static Shape>,
    many_cases: usize,
    dice: Dice,
    /// A sample, then the tiny cases in full.
    first_inputs: Vec<Blueprints>,
}

impl Schedule {
    pub fn new(problem: Problem, seed: u32) -> Self {
        let (recipes, mut dice) = (&problem.facts().recipes, Dice::new(seed));
        let sample = Blueprints::read(problem, problem.facts().samples[0].input);
        let tiny = (recipes.tiny_cases)(&mut dice).into_iter().map(Blueprints::single);
        let first_inputs = sample.into_iter().chain(tiny).collect();
        let shapes = recipes.shapes.iter().filter(|shape| shape.fair).collect();
        Self { recipes, shapes, many_cases: many_cases(problem), dice, first_inputs }
    }

    /// Tries the caller's `own` input and `runs` more. Breaks off at the first that doesn't pass.
    pub async fn try_all(
        &mut self,
        referee: &Referee,
        own: Option<String>,
        runs: usize,
    ) -> ControlFlow<(Ruling, Option<Blueprints>)> {
        let try_text = async |input: String, cases| match referee.rule(&input).await {
            Ruling::Passed(_) => ControlFlow::Continue(()),
            ruling => ControlFlow::Break((ruling, cases)),
        };
        let try_cases = async |cases: Blueprints| try_text(cases.text(), Some(cases)).await;
        let is_short_of_time = || referee.clock.get().is_search_slow();
        if let Some(input) = own {
            try_text(input, None).await?;
        }

        let (recipes, shapes, many_cases) = (self.recipes, self.shapes.clone(), self.many_cases);
        let (smallest, largest) = recipes.contest_sizes.clone().into_inner();
        let mut first_inputs = take(&mut self.first_inputs);
        // A short hunt still gets to the larger sizes.
        first_inputs.truncate(runs - runs / 4);
        let left = runs - first_inputs.len();
        let fixed_test = recipes.fixed_test.as_ref().filter(|_| left > 1);
        let sizes = sizes(smallest, largest, left.saturating_sub(1 + fixed_test.iter().len()));
        let random = sizes.enumerate().map(|(index, size)| self.random_input(index, size));
        let mut inputs = first_inputs.into_iter().chain(random);
        while !is_short_of_time()
            && let Some(cases) = inputs.next()
        {
            try_cases(cases).await?;
        }

        if left > 0 {
            // These have their own dice, so that their place in the order changes no other input.
            let dice = || Dice::new(referee.shell.seed);
            // A slow program may also be wrong, and a wrong answer is the more useful finding.
            for shape in shapes.iter().filter(|_| is_short_of_time()) {
                let sizes = (0..many_cases).map(|at| smallest + at % 2).collect();
                try_cases(Blueprints::build(shape, &mut dice(), sizes)).await?;
            }
            let sizes = vec![largest; SEVERAL_CASES];
            try_cases(Blueprints::build(recipes.heaviest_shape(), &mut dice(), sizes)).await?;
        }
        for cases in inputs.chain(fixed_test.iter().map(|test| Blueprints::fixed(test, largest))) {
            try_cases(cases).await?;
        }
        ControlFlow::Continue(())
    }

    fn random_input(&mut self, index: usize, size: usize) -> Blueprints {
        // Each shape comes first as one case, then as several, which shows state that isn't reset.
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
        input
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
}

/// Spreads three runs in four evenly over the small sizes, and the rest over the large.
fn sizes(smallest: usize, largest: usize, runs: usize) -> impl Iterator<Item = usize> {
    let spread = |sizes: Vec<usize>, runs: usize| {
        (0..runs as u64).map(move |run| sizes[(run * sizes.len() as u64 / runs as u64) as usize])
    };
    let large = telling_sizes(SMALL + 1..=largest).chain([largest; LARGEST_REPEATS]);
    let large_runs = if largest > SMALL { runs / 4 } else { 0 };
    let small = spread((smallest..=SMALL.min(largest)).collect(), runs - large_runs);
    small.chain(spread(large.collect(), large_runs))
}
