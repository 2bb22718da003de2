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
pub use validate::{Finding, Inspector, validate};
pub use verdict::{Judgement, Verdict};
