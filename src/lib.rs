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

mod problems;
mod registry;
mod rules;
mod text;
mod tools;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use registry::erased::MAX_INPUT_BYTES;
pub use registry::{Problem, ProblemInfo, Sample, problems};
pub use text::error::{Error, InputError};
pub use tools::generate::{GenerateOptions, Shape, SuiteCase, generate, suite};
pub use tools::judge::{
    CheckOptions, Comparison, Failure, Finding, Hunt, HuntOptions, HuntResult, Judgement, Outcome,
    Phase, Progress, Verdict, check, hunt, validate,
};
pub use tools::solve::{Alternatives, AlternativesOptions, alternatives, solve};
pub use tools::trace::{Fold, Scene, Step, StepAddress, Trace, TraceOptions, deciding_step, trace};
