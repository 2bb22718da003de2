//! How the command ends.

use std::io;
use std::path::Path;

use crate::excerpt;

pub type Result<T = (), E = Fault> = std::result::Result<T, E>;

/// What an exit code says.
pub enum Exit {
    Success = 0,
    /// The input, the output or a submission was rejected, or a hunt found a failure.
    Rejected = 1,
    /// Wrong usage, or from `check` a presentation error.
    Malformed = 2,
    CheckerFailed = 3,
    /// Stopped before it could tell success from failure.
    Interrupted = 130,
}

/// Why a command could not do its job.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    /// The input is at fault.
    #[error("{0}")]
    Refused(String),
    #[error("{0}")]
    Usage(String),
    /// The mistake of a program's author, in the compiler's words.
    #[error("The program doesn't compile.\n{}", excerpt::block(.0, 60).trim_end())]
    CompileError(String),
    /// Something that may be no fault of the program's, such as what this machine lacks.
    #[error("Can't be judged here. {0}")]
    Unjudgeable(String),
    #[error("Interrupted.")]
    Interrupted,
}

impl Fault {
    pub fn usage(message: impl ToString) -> Self {
        Self::Usage(message.to_string())
    }

    /// The system would not `verb` what is at `path`.
    pub fn cannot(verb: &str, path: impl AsRef<Path>, error: &io::Error) -> Self {
        Self::Usage(format!("Can't {verb} {}: {error}.", path.as_ref().display()))
    }

    pub fn in_temporary_folder(error: io::Error) -> Self {
        Self::cannot("write a temporary file in", tempfile::env::temp_dir(), &error)
    }
}
