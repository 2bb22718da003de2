//! The crate through its public surface. One test program, so that it links once.

mod check;
mod contract;
mod ecosystem;
mod explain;
mod layers;
mod messages;
mod mutants;
mod mutations;
mod overview;
mod permutation;
mod practice;
mod prepare;
mod released;
mod report;
mod validate;

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use workings::{AlternativesOptions, GenerateOptions, Method, Problem, TraceOptions};

/// The same cases on every run. `PROPTEST_CASES` asks for more.
fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |more| more.parse().unwrap());
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn spaced<T: ToString>(values: &[T]) -> String {
    values.iter().map(T::to_string).collect::<Vec<_>>().join(" ")
}

/// The whole trace of the first case, as the package gives it.
fn traced(problem: Problem, input: &str) -> Value {
    let options = TraceOptions { limit: usize::MAX, ..TraceOptions::default() };
    serde_json::to_value(workings::trace(problem, input, &options).unwrap()).unwrap()
}

/// The same by a method.
fn traced_by(problem: Problem, method: &str, input: &str) -> Value {
    let options = TraceOptions { limit: usize::MAX, ..TraceOptions::default() };
    let trace = Method::new(problem, Some(method)).unwrap().trace(input, &options);
    serde_json::to_value(trace.unwrap()).unwrap()
}

fn steps_of_kind<'a>(trace: &'a Value, kind: &'a str) -> impl Iterator<Item = &'a Value> {
    trace["steps"].as_array().unwrap().iter().filter(move |step| step["kind"] == kind)
}

/// Every answer to the first case.
fn all_answers(problem: Problem, input: &str) -> Vec<String> {
    let options = AlternativesOptions { case_number: 1, limit: usize::MAX };
    workings::alternatives(problem, input, &options).map_or(Vec::new(), |found| found.answers)
}

fn generated(problem: Problem, shape: &str, seed: u32, size: usize, cases: usize) -> String {
    let (shape, size, cases) = (Some(shape.into()), Some(size), Some(cases));
    workings::generate(problem, &GenerateOptions { shape, seed, size, cases }).unwrap()
}
