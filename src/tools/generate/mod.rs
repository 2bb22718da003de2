//! Seeded inputs in named shapes.

mod suite;

use std::ops::RangeInclusive;
use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use crate::registry::Problem;
use crate::registry::erased::{MAX_CASES, MAX_INPUT_BYTES};
pub(crate) use crate::rules::dice::Dice;
use crate::text::error::Error;
use crate::text::words::{listed, push_line, quote};
pub use suite::{SuiteCase, suite};

/// A case as its structure, from which valid text can be written whatever is changed.
pub(crate) trait Blueprint {
    /// Species, n or sellers.
    fn size(&self) -> usize;

    /// Appends the case as a strict judge would lay it out.
    fn write(&self, out: &mut String);

    /// The case after shrinking move `index`, or `None` past the last. Bold moves come first.
    fn shrunk(&self, index: usize) -> Option<Box<dyn Blueprint>>;
}

/// The cases of one input.
#[derive(Clone)]
pub(crate) struct Draft(pub Vec<Rc<dyn Blueprint>>);

impl Draft {
    pub fn single(case: Box<dyn Blueprint>) -> Self {
        Self(vec![case.into()])
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        push_line(&mut text, [self.0.len()]);
        self.0.iter().for_each(|case| case.write(&mut text));
        text
    }
}

/// How to make a problem's inputs.
pub(crate) struct Recipes {
    /// The first is the default.
    pub shapes: &'static [Shape],
    pub contest_sizes: RangeInclusive<usize>,
    pub product_sizes: RangeInclusive<usize>,
    /// A suite's groups, each with its name and largest size.
    pub groups: &'static [(&'static str, usize)],
    /// The cases so tiny that a hunt tries them all, smallest first.
    pub tiny_cases: fn(&mut Dice) -> Vec<Box<dyn Blueprint>>,
}

/// A kind of input that `generate` can make.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Shape {
    /// What to pass as `shape`.
    pub name: &'static str,
    /// What its inputs are like, and which mistake they bring out.
    pub description: &'static str,
    /// The size when none is given.
    pub size: usize,
    /// The count of cases when none is given.
    pub cases: usize,
    /// Whether a contest solution can be expected to handle it. Hunts and suites skip the others.
    #[serde(skip)]
    pub(crate) fair: bool,
    #[serde(skip)]
    pub(crate) build: Build,
}

type Build = fn(&mut Dice, usize) -> Box<dyn Blueprint>;

impl Shape {
    pub(crate) const fn new(
        name: &'static str,
        size: usize,
        build: Build,
        description: &'static str,
    ) -> Self {
        Self { name, description, size, cases: 1, fair: true, build }
    }

    pub(crate) const fn with_cases(self, cases: usize) -> Self {
        Self { cases, ..self }
    }

    pub(crate) const fn unfair(self) -> Self {
        Self { fair: false, ..self }
    }
}

/// What [`generate`] makes.
#[derive(Clone, Debug)]
pub struct GenerateOptions {
    /// The name of one of the problem's shapes; `random` if none.
    pub shape: Option<String>,
    /// The same seed gives the same text.
    pub seed: u32,
    /// Species, n or sellers; the shape's own if none.
    pub size: Option<usize>,
    /// The count of cases; the shape's own if none.
    pub cases: Option<usize>,
}

impl Default for GenerateOptions {
    fn default() -> Self {
        Self { shape: None, seed: 1, size: None, cases: None }
    }
}

/// Makes an input that has an answer. It keeps to the contest limits unless `options` go past them.
pub fn generate(problem: Problem, options: &GenerateOptions) -> Result<String, Error> {
    let recipes = &problem.facts().recipes;
    let shape = match &options.shape {
        Some(name) => shape_named(recipes, name)?,
        None => &recipes.shapes[0],
    };
    let size = within("size", options.size.unwrap_or(shape.size), &recipes.product_sizes)?;
    let cases = within("count of cases", options.cases.unwrap_or(shape.cases), &(0..=MAX_CASES))?;

    let mut dice = Dice::new(options.seed);
    let mut text = String::new();
    push_line(&mut text, [cases]);
    for made in 0..cases {
        (shape.build)(&mut dice, size).write(&mut text);
        if text.len() > MAX_INPUT_BYTES {
            let limit = MAX_INPUT_BYTES >> 20;
            return Err(Error::Argument(format!(
                "The input would pass {limit} MiB. Choose at most {made} cases, or a smaller size."
            )));
        }
    }
    Ok(text)
}

fn shape_named(recipes: &Recipes, name: &str) -> Result<&'static Shape, Error> {
    recipes.shapes.iter().find(|shape| shape.name == name).ok_or_else(|| {
        let choices = listed(recipes.shapes.iter().map(|shape| shape.name), ", ");
        Error::Argument(format!("There is no shape {}. Choose from {choices}.", quote(name)))
    })
}

fn within(what: &str, value: usize, allowed: &RangeInclusive<usize>) -> Result<usize, Error> {
    let (least, most) = (allowed.start(), allowed.end());
    allowed.contains(&value).then_some(value).ok_or_else(|| {
        Error::Argument(format!("The {what} can't be {value}. Choose from {least} to {most}."))
    })
}
