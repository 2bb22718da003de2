//! How the command ends.

use std::io;
use std::path::Path;
use std::process::ExitCode;

/// What an exit code says.
#[derive(Clone, Copy)]
pub enum Exit {
    Success,
    /// Refused input, or a failure found.
    Failure,
    Usage,
    PresentationError,
    CheckerFailed,
    /// Stopped before it could tell success from failure.
    Interrupted,
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(match exit {
            Exit::Success => 0,
            Exit::Failure => 1,
            Exit::Usage | Exit::PresentationError => 2,
            Exit::CheckerFailed => 3,
            Exit::Interrupted => 130,
        })
    }
}

/// Why a command could not do its job.
pub struct Fault {
    pub exit: Exit,
    pub message: String,
}

impl Fault {
    pub fn refused(message: String) -> Self {
        Self { exit: Exit::Failure, message }
    }

    pub fn usage(message: impl ToString) -> Self {
        Self { exit: Exit::Usage, message: message.to_string() }
    }

    /// The system would not `verb` what is at `path`.
    pub fn cannot(verb: &str, path: &Path, error: &io::Error) -> Self {
        Self::usage(format!("Can't {verb} {}: {error}.", path.display()))
    }
}
