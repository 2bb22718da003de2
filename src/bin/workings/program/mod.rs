//! A solution that can be run: a command as it was typed, or source code compiled as a judge does.

pub mod archive;
mod blame;
mod build;
mod checked;
mod files;
mod hunt;
mod language;
mod outline;
mod sanitizers;
mod submission;
mod toolchain;
mod variant;
mod warm;

use std::ffi::OsString;
use std::path::Path;

use workings::{Remark, Run};

use crate::excerpt;
use crate::fault::{Fault, Result};
use crate::process::{self, Launch, Limits, Role};
use build::BuildFolder;
pub use files::{Part, is_generated, is_litter, is_source};
pub use submission::Submission;

const HOW_TO_TYPE: &str = "Write a command as in a shell, with no quotes around it, such as \
    -- ./solution or -- python3 solution.py. Leave out the -- to have a source file compiled.";

pub enum Program {
    /// It runs where the user is, with their rights.
    Typed(Vec<OsString>),
    /// It is confined to a temporary folder.
    Built(Box<BuildFolder>),
}

impl Program {
    pub fn compile(submission: Submission) -> Result<Self> {
        Ok(Self::Built(BuildFolder::compile(submission)?.into()))
    }

    /// Runs it in a fresh process, for at most `seconds`.
    pub fn run(&self, input: &str, seconds: f64) -> Result<Run> {
        match self {
            Self::Built(build) => {
                let limits = Limits::new(Role::Solution, seconds, input);
                Ok(build.retold(process::run(&mut build.launch(&build.runner()), input, &limits)?))
            }
            Self::Typed(words) => {
                let limits = Limits::new(Role::Typed, seconds, input);
                process::run(&mut Launch::trusted(words), input, &limits).map_err(|it| match it {
                    Fault::Unjudgeable(reason) => Fault::Usage(format!("{reason} {HOW_TO_TYPE}")),
                    fault => fault,
                })
            }
        }
    }

    /// The line of the source that `remark` speaks of, after its number.
    pub fn line_of(&self, Remark { line, file, .. }: &Remark) -> Option<String> {
        let mut files = self.build()?.files.iter();
        let file = files.find(|it| file.as_ref().is_none_or(|name| it.path == Path::new(name)))?;
        excerpt::line(&file.text, (*line)?)
    }

    fn build(&self) -> Option<&BuildFolder> {
        if let Self::Built(build) = self { Some(build) } else { None }
    }
}
