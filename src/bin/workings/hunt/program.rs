//! Runs the solution once, and ends it if it doesn't end by itself.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, Seek, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use wait_timeout::ChildExt;
use workings::Outcome;

use super::capture::Capture;
use super::family::Family;
use crate::fault::Fault;

/// Far more than the longest right answer to a hunt's input.
const MOST_OUTPUT: usize = 1 << 20;
/// How often a running program is checked on. Its exit is noticed at once.
const TICK: Duration = Duration::from_millis(10);

pub struct Program<'a> {
    command: &'a [OsString],
    time_limit: Duration,
    interrupted: &'a AtomicBool,
    family: Family,
}

pub struct Run {
    pub outcome: Outcome,
    /// What it printed, even if it didn't finish.
    pub output: String,
    pub errors: String,
    pub took: Duration,
}

impl<'a> Program<'a> {
    pub fn new(command: &'a [OsString], time_limit: Duration, interrupted: &'a AtomicBool) -> Self {
        Self { command, time_limit, interrupted, family: Family::new() }
    }

    /// Returns `None` if the user interrupts.
    pub fn run(&self, input: &str) -> Result<Option<Run>, Fault> {
        let input = as_file(input).map_err(|error| {
            Fault::cannot("write a temporary file in", &tempfile::env::temp_dir(), &error)
        })?;
        let name = Path::new(&self.command[0]);
        let mut command = Command::new(name);
        command.args(&self.command[1..]).stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = self.family.start(&mut command).map_err(|it| cannot_start(name, &it))?;
        let start = Instant::now();
        let output = Capture::up_to(MOST_OUTPUT, child.stdout.take().expect("it is piped"));
        let errors = Capture::ends_of(child.stderr.take().expect("it is piped"));
        let status = self.wait(&mut child, start, &output);
        let took = start.elapsed();
        self.family.end(child);
        let status = status.map_err(|error| Fault::cannot("wait for", name, &error))?;
        if self.is_interrupted() {
            return Ok(None);
        }

        let (printed, errors) = (output.finish(), errors.finish());
        let outcome = match status {
            _ if output.is_full() => Outcome::RuntimeError(format!(
                "The program printed more than {} MiB and was stopped.",
                MOST_OUTPUT >> 20
            )),
            None => Outcome::TimeLimit(format!(
                "The program was still running after {} s.",
                self.time_limit.as_secs_f64()
            )),
            Some(status) if status.success() => Outcome::Output(printed.clone()),
            Some(status) => Outcome::RuntimeError(format!(
                "The program ended with {}.",
                status.to_string().replace(": ", " ")
            )),
        };
        Ok(Some(Run { outcome, output: printed, errors, took }))
    }

    /// Waits for the program's exit, or for a reason to stop it.
    fn wait(
        &self,
        child: &mut Child,
        start: Instant,
        output: &Capture,
    ) -> io::Result<Option<ExitStatus>> {
        loop {
            let left = self.time_limit.saturating_sub(start.elapsed());
            let status = child.wait_timeout(left.min(TICK))?;
            if status.is_some() || left.is_zero() || output.is_full() || self.is_interrupted() {
                return Ok(status);
            }
        }
    }

    fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }
}

/// A file, as judges give: fast readers ask for its size or map it, and nobody waits on a
/// program that never reads.
fn as_file(input: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

fn cannot_start(name: &Path, error: &io::Error) -> Fault {
    let mut fault = Fault::cannot("start", name, error);
    let is_source = name.extension().is_some_and(|extension| extension != "exe");
    let is_missing = error.kind() == ErrorKind::NotFound;
    if name.is_file() && is_source {
        fault.message += " Compile it first, or put its interpreter before it.";
    } else if name.is_file() && is_missing && name.components().count() == 1 {
        fault.message += &format!(" For the file in this folder, write ./{}.", name.display());
    } else if is_missing && name.to_string_lossy().contains(' ') {
        fault.message += " Put no quotes around a program together with its arguments.";
    }
    fault
}
