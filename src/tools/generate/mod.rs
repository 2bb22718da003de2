//! Seeded inputs in named shapes, and the sizes at which hunts and suites try them.

mod blueprints;
mod suite;

use std::ops::RangeInclusive;

use crate::registry::{MAX_CASES, MAX_INPUT_BYTES, Problem};
use crate::rules::Dice;
use crate::text::error::{Error, named};
use crate::text::words::push_line;
pub use blueprints::Blueprints;
pub use suite::{SuiteCase, Test, light_inputs, suite, tests};

/// Most of a hunt's runs go to the sizes up to this one.
pub const SMALL: usize = 10;
/// Every size up to this one is tried, because a solution can be wrong at 7 and right at 6 and 8.
const MEDIUM: usize = 100;
/// The most cases in an ordinary input, which is within every contest's limit.
pub const SEVERAL_CASES: usize = 10;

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
    let name = options.shape.as_deref().unwrap_or(recipes.shapes[0].name);
    let shape = named("shape", name, recipes.shapes, |shape| shape.name)?;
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

fn within(what: &str, value: usize, allowed: &RangeInclusive<usize>) -> Result<usize, Error> {
    let (least, most) = (allowed.start(), allowed.end());
    allowed.contains(&value).then_some(value).ok_or_else(|| {
        Error::Argument(format!("The {what} can't be {value}. Choose from {least} to {most}."))
    })
}

/// The most cases in an input of small ones.
pub fn many_cases(problem: Problem) -> usize {
    100.min(*problem.facts().contest_cases.end())
}

/// Every size up to [`MEDIUM`], and the largest. Between them, only the sizes next to a power of
/// two or a round number, because arrays and number types end there.
pub fn telling_sizes(sizes: RangeInclusive<usize>) -> impl Iterator<Item = usize> {
    let largest = *sizes.end();
    let is_edge = |size: usize| size.is_power_of_two() || size.is_multiple_of(50);
    sizes
        .filter(move |&size| size <= MEDIUM || size == largest || (size - 1..size + 2).any(is_edge))
}
