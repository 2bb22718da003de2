//! Solves three contest problems, shows the work, and judges other people's solutions.
//!
//! Everything is text in and plain data out: [`solve`], [`answers`] and [`alternatives`] for the
//! answers; [`trace`] and [`Method`] for the steps and their overview; [`validate`], [`check`],
//! [`generate`], [`Scorer`] and [`Hunt`] for the judge.
//!
//! Those names are stable, and so are [`Problem`] and [`InputError`]. Fill in a struct of options
//! from its `Default`, since it may gain fields. The other exports serve the command and the npm
//! package, and may change in any release.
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

pub use registry::types::*;
pub use registry::{Action, Answer, Details, Fold, MAX_INPUT_BYTES, Picture, Problem, Scene, Step};
pub use registry::{Overview, Trace, Working, detect};
pub use rules::{Evidence, EvidenceRow, Group, MethodInfo, Question, Sample, Shape};
pub use text::error::{Error, InputError};
pub use tools::describe::{ProblemInfo, problems};
pub use tools::generate::{GenerateOptions, SuiteCase, generate, suite};
pub use tools::judge::*;
pub use tools::solve::{Alternatives, AlternativesOptions, alternatives, answers, solve};
pub use tools::trace::{Method, StepAddress, TraceOptions, trace};
