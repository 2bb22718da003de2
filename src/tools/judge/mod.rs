//! The judge, for any problem: is an input proper, is an output right, what does a solution score,
//! and what breaks it? Nothing here runs a program or reads a clock. The caller does both.

mod check;
mod clock;
mod defect;
mod diagnose;
mod explain;
mod growth;
mod hunt;
mod mend;
mod prepare;
mod referee;
mod run;
mod score;
mod shell;
mod validate;
mod verdict;

pub use check::{CheckOptions, check};
pub use defect::{Defect, DefectKind};
pub use diagnose::{Diagnosis, DiagnosisKind};
pub use explain::{Account, ExplainOptions, Explainer, Goal, Remark, Stage};
pub use growth::{Growth, Timing};
pub use hunt::{Hunt, HuntOptions, HuntResult, Phase, Progress};
pub use mend::{Change, Language, MendResult};
pub use prepare::{Prepared, output_limit, prepare};
pub use referee::Failure;
pub use run::{Ending, Run};
pub use score::{GroupScore, Score, Scorer};
#[cfg(all(target_arch = "wasm32", feature = "coach"))]
pub(crate) use shell::Task;
pub use shell::{Build, Checked, Reply, Request};
pub use validate::{Finding, Survey, survey, validate};
pub use verdict::{Judgement, Lesson, Verdict};
