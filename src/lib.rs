//! Solves three contest problems, shows the work, and judges other people's solutions.
//!
//! Everything is text in and plain data out: [`solve`], [`trace`] and [`alternatives`] for the
//! answers; [`validate`], [`check`], [`generate`] and [`Hunt`] for the judge.
//!
//! ```
//! use workings::{Problem, solve};
//!
//! let output = solve(Problem::Ecosystem, "1\n2\n10\n7 3\n")?;
//! assert_eq!(output, "Data Set 1:\n1\n3\n");
//! # Ok::<(), workings::InputError>(())
//! ```

mod ecosystem;
mod permutation;
mod report;

mod engine;
mod error;
mod generate;
mod judge;
mod problem;
mod recorder;
mod rules;
mod scanner;
mod solve;
mod text;
mod trace;
#[cfg(target_arch = "wasm32")]
mod wasm;
mod words;

pub use engine::MAX_INPUT_BYTES;
pub use error::{Error, InputError};
pub use generate::{GenerateOptions, Shape, SuiteCase, generate, suite};
pub use judge::{
    CheckOptions, Comparison, Failure, Finding, Hunt, HuntOptions, HuntResult, Judgement, Outcome,
    Phase, Progress, Verdict, check, hunt, validate,
};
pub use problem::{Problem, ProblemInfo, Sample, problems};
pub use solve::{Alternatives, AlternativesOptions, alternatives, solve};
pub use trace::{Fold, Scene, Step, StepAddress, Trace, TraceOptions, deciding_step, trace};
