//! How the command ends.

use std::io;
use std::path::Path;
use std::process::ExitCode;

/// What an exit code says.
#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    Success,
    /// The input, the output or a submission was rejected, or a hunt found a failure.
    Rejected,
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
            Exit::Rejected => 1,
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
        Self { exit: Exit::Rejected, message }
    }

    pub fn usage(message: impl ToString) -> Self {
        Self { exit: Exit::Usage, message: message.to_string() }
    }

    /// The system would not `verb` what is at `path`.
    pub fn cannot(verb: &str, path: impl AsRef<Path>, error: &io::Error) -> Self {
        Self::usage(format!("Can't {verb} {}: {error}.", path.as_ref().display()))
    }

    pub fn in_temporary_folder(error: io::Error) -> Self {
        Self::cannot("write a temporary file in", tempfile::env::temp_dir(), &error)
    }
}
