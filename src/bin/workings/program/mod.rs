//! A solution that can be run: a command as it was typed, or source code compiled as a judge does.

pub mod archive;
mod blame;
mod build;
mod checked;
mod denial;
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
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use workings::{Ending, Run};

use crate::fault::Fault;
use crate::process::{self, Ended, Launch, Limits, Stop, Timing};
use crate::text::pattern;
pub use build::Obstacle;
use build::{BuildFolder, Compiled};
pub use files::{Part, is_generated, is_litter, is_source};
use language::Language;
pub use submission::Submission;

/// The most memory that a compiled submission may use, in bytes.
const MEMORY: u64 = 1 << 30;
/// Far more than a solution needs, and far fewer than a machine can take.
const PROCESSES: usize = 50;

#[expect(clippy::large_enum_variant, reason = "there are never more than a few")]
pub enum Program {
    /// It runs where the user is, is timed by the clock, and has no memory limit.
    Typed(Vec<OsString>),
    /// It is confined to a temporary folder, and is timed by the processor.
    Built(BuildFolder, Compiled),
}

impl Program {
    pub fn compile(submission: Submission) -> Result<Result<Self, Obstacle>, Fault> {
        let language = submission.language;
        let Some((tool, access)) = toolchain::find(language)? else {
            let reason =
                format!("{} needs {}, which is missing here.", language.name(), language.tool());
            return Ok(Err(Obstacle::Unjudgeable(reason)));
        };
        let folder = BuildFolder::new(submission, tool, access)?;
        Ok(folder.compile()?.map(|compiled| Self::Built(folder, compiled)))
    }

    pub fn run(&self, input: &str, time_limit: Duration) -> Result<Run, Fault> {
        let mut launch = match self {
            Self::Built(folder, compiled) => folder.launch(&compiled.runner),
            Self::Typed(words) => Launch::trusted(words),
        };
        let limits = self.limits(input, time_limit);
        let ended = process::run(&mut launch, input, &limits)?
            .map_err(|error| cannot_start(launch.command.get_program().as_ref(), &error))?;
        Ok(self.as_run(ended, &limits))
    }

    /// The text of one of its files, or by default of the main one.
    pub fn text_of(&self, name: Option<&str>) -> Option<&str> {
        let Self::Built(build, _) = self else { return None };
        let mut files = build.files.iter().map(|(file, _)| file);
        files.find(|file| name.is_none_or(|name| file.path == Path::new(name))).map(|it| &*it.text)
    }

    fn as_run(&self, Ended { stop, output, mut errors, time }: Ended, limits: &Limits) -> Run {
        let mut line = None;
        let mut ending = ending_of(stop);
        let mut message = stop.describe("The program", limits);
        if let Self::Built(folder, _) = self {
            line = folder.line_of_crash(&errors).filter(|_| ending == Ending::Crashed);
            errors = folder.in_authors_terms(&errors);
            if ending == Ending::Crashed {
                (ending, message) = cause_of_crash(folder, &errors).unwrap_or((ending, message));
            }
        }
        let denial = match (self, ending) {
            (Self::Built(folder, _), Ending::Finished | Ending::Crashed) => folder.denial(&errors),
            _ => None,
        };
        let mut run = Run::new(ending, output);
        run.message = match ending {
            Ending::Finished => denial,
            _ => Some(denial.into_iter().fold(message, |message, it| format!("{message} {it}"))),
        };
        run.stderr = Some(errors).filter(|errors| !errors.is_empty());
        (run.line, run.seconds) = (line, Some(time.as_secs_f64()));
        run
    }

    fn limits(&self, input: &str, time: Duration) -> Limits {
        let (timing, memory, processes, is_solution) = match self {
            Self::Built(..) => (Timing::Cpu, MEMORY, PROCESSES, true),
            Self::Typed(_) => (Timing::Clock, u64::MAX, usize::MAX, false),
        };
        let output = workings::output_limit(input.len());
        let errors = 16 << 10;
        Limits { time, timing, memory, output, errors, processes, is_solution, aborts: false }
    }
}

fn ending_of(stop: Stop) -> Ending {
    match stop {
        Stop::Exited(status) if status.success() => Ending::Finished,
        Stop::Exited(_) | Stop::Processes | Stop::Files => Ending::Crashed,
        Stop::Time | Stop::Waiting => Ending::TimedOut,
        Stop::Memory => Ending::OutOfMemory,
        Stop::Output => Ending::Flooded,
        Stop::Starved | Stop::FullDisk => Ending::Unjudgeable,
    }
}

/// Some crashes are really a full heap, or something that only this machine lacks.
fn cause_of_crash(folder: &BuildFolder, errors: &str) -> Option<(Ending, String)> {
    if let Some(reason) = blame::of_crash(&folder.files[0].0.text, errors) {
        return Some((Ending::Unjudgeable, reason));
    }
    let full = pattern!(r"(?m)java\.lang\.OutOfMemoryError|heap out of memory|^MemoryError");
    full.is_match(errors).then(|| (Ending::OutOfMemory, "The program ran out of memory.".into()))
}

fn cannot_start(name: &Path, error: &io::Error) -> Fault {
    let mut fault = Fault::cannot("start", name, error);
    let is_source = name.extension().is_some_and(|extension| extension != "exe");
    let is_missing = error.kind() == ErrorKind::NotFound;
    if name.is_file() && Language::of(name).is_some() {
        fault.message += " Leave out the -- to have it compiled, or put its interpreter before it.";
    } else if name.is_file() && is_source {
        fault.message += " Compile it first, or put its interpreter before it.";
    } else if name.is_file() && is_missing && name.components().count() == 1 {
        fault.message += &format!(" For the file in this folder, write ./{}.", name.display());
    } else if is_missing && name.to_string_lossy().contains(' ') {
        fault.message += " Put no quotes around a program together with its arguments.";
    }
    fault
}
