//! The judge, for any problem: is an input proper, is an output right, and what breaks a solution?

mod check;
mod extent;
mod hunt;
mod output;
mod schedule;
mod shrink;
mod validate;
mod verdict;

pub use check::{CheckOptions, check};
pub use hunt::{Failure, Hunt, HuntOptions, HuntResult, Outcome, Phase, Progress, hunt};
pub(crate) use shrink::smaller_numbers;
pub use validate::{Finding, validate};
pub use verdict::{Comparison, Judgement, Verdict};
pub(crate) use verdict::{Mistake, plain_number};
