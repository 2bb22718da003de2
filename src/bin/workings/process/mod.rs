//! Runs somebody else's program once, and stops it if it passes a limit.
//!
//! One program runs at a time in this process, so that every stray process can be measured and ended
//! as that program's.

mod capture;
pub mod interrupt;
pub mod sandbox;
mod scratch;
#[cfg_attr(not(target_os = "linux"), path = "no_server.rs")]
mod server;
mod tree;
mod usage;

use std::fs::File;
use std::io::{self, Seek, Write};
use std::ops::ControlFlow::{self, Break, Continue};
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::time::{Duration, Instant};

use crate::fault::Fault;
use capture::Capture;
pub use sandbox::{Access, Launch, Sandbox};
use scratch::Scratch;
pub use scratch::free_bytes;
pub use server::Server;
use tree::ProcessTree;
pub use tree::adopt_judges_limits;
use usage::Usage;

/// How often a running program is checked on. Its exit is noticed at once.
const TICK: Duration = Duration::from_millis(20);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub timing: Timing,
    /// The most resident memory, in bytes.
    pub memory: u64,
    /// The most standard output, in bytes.
    pub output: usize,
    /// How many bytes are kept of each end of standard error.
    pub errors: usize,
    pub processes: usize,
    /// Whether it is a solution that we have built. What that writes in its folder is limited, and
    /// removed afterwards. It gets a lower priority, so that we can stop it even if it keeps forking.
    pub is_solution: bool,
    /// At a time-out, sends `SIGABRT` first, on which a checked build prints where it is.
    pub aborts: bool,
}

/// What counts as a program's time.
#[derive(Clone, Copy, PartialEq)]
pub enum Timing {
    Clock,
    /// Processor time, which does not grow when the machine is busy.
    Cpu,
}

/// Why a program is no longer running.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Exited(ExitStatus),
    Time,
    /// It slept or waited for too long, which costs no processor time.
    Waiting,
    /// The machine is so busy that the program has not had its processor time yet.
    Starved,
    Memory,
    Output,
    Processes,
    /// It wrote too much to files.
    Files,
    /// The disk ran short before the program had used its allowance.
    FullDisk,
}

pub struct Ended {
    pub stop: Stop,
    pub output: String,
    pub errors: String,
    /// Measured as [`Limits::timing`] says.
    pub time: Duration,
}

impl Limits {
    /// How long a program that is timed by the processor may do nothing.
    fn waiting(&self) -> Duration {
        self.time.saturating_mul(2).saturating_add(Duration::from_secs(1))
    }

    /// How long any run may take by the clock.
    fn clock(&self) -> Duration {
        self.time.saturating_mul(30).saturating_add(Duration::from_secs(60))
    }

    fn exceeded_by(&self, usage: &Usage, elapsed: Duration, waited: Duration) -> Option<Stop> {
        let time = if self.timing == Timing::Cpu { usage.cpu } else { elapsed };
        let limits = [
            (usage.processes > self.processes, Stop::Processes),
            (usage.memory > self.memory, Stop::Memory),
            (time > self.time, Stop::Time),
            (waited > self.waiting(), Stop::Waiting),
            (elapsed > self.clock(), Stop::Starved),
        ];
        limits.into_iter().find_map(|(is_passed, stop)| is_passed.then_some(stop))
    }
}

impl Stop {
    /// What became of `subject`, which ran under `limits`.
    pub fn describe(self, subject: &str, limits: &Limits) -> String {
        let [time, waiting] = [limits.time, limits.waiting()].map(|it| it.as_millis() as f64 / 1e3);
        let what = match self {
            Self::Exited(status) => format!("ended with {}", status.to_string().replace(": ", " ")),
            Self::Time => format!("was still running after {time} s"),
            Self::Waiting => format!("slept or waited for {waiting} s and was stopped"),
            Self::Starved => "got too little processor time on this busy machine".into(),
            Self::Memory => format!("took more than {} MiB and was stopped", limits.memory >> 20),
            Self::Output => {
                format!("printed more than {} MiB and was stopped", limits.output >> 20)
            }
            Self::Files => {
                format!("wrote {} MiB to files and was stopped", scratch::MOST_BYTES >> 20)
            }
            Self::FullDisk => "wrote more to files than the temporary disk has room for".into(),
            Self::Processes => {
                format!("had more than {} processes and was stopped", limits.processes)
            }
        };
        format!("{subject} {what}.")
    }
}

impl Ended {
    pub fn succeeded(&self) -> bool {
        matches!(self.stop, Stop::Exited(status) if status.success())
    }
}

/// Runs a program on `input`. The inner error says that it could not start.
pub fn run(launch: &mut Launch, input: &str, limits: &Limits) -> Result<io::Result<Ended>, Fault> {
    interrupt::check()?;
    let folder = launch.sandbox.map(Sandbox::folder);
    let input = as_file(input, folder).map_err(Fault::in_temporary_folder)?;
    launch.command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
    let cpu_before = usage::cpu_of_ended_children();
    let scratch = folder.filter(|_| limits.is_solution).map(Scratch::new);
    let overflow = || scratch.as_ref().and_then(Scratch::overflow);
    let mut tree = match ProcessTree::start(launch, scratch.as_ref().map(|it| it.room)) {
        Ok(tree) => tree,
        Err(error) => return Ok(Err(error)),
    };
    if limits.is_solution {
        tree.lower_priority();
    }
    let start = Instant::now();
    let output = Capture::up_to(limits.output, tree.leader.stdout.take().expect("it is piped"));
    let errors = Capture::ends_of(limits.errors, tree.leader.stderr.take().expect("it is piped"));
    let stop = watch(limits, || {
        let exit = tree.wait(TICK)?.map(Stop::Exited);
        let stop = exit.or_else(|| output.is_full().then_some(Stop::Output)).or_else(overflow);
        Ok(stop.map_or_else(|| Continue(Usage::of(&tree, limits.processes)), Break))
    })?;
    let elapsed = start.elapsed();
    if limits.aborts && matches!(stop, Stop::Time | Stop::Waiting) {
        tree.abort();
    }
    drop(tree);
    interrupt::check()?;

    let cpu = usage::cpu_of_ended_children().zip(cpu_before).map(|(now, before)| now - before);
    let time = cpu.filter(|_| limits.timing == Timing::Cpu).unwrap_or(elapsed);
    let (printed, errors) = (output.finish(), errors.finish());
    let stop = match overflow().unwrap_or(stop) {
        // A program can pass a limit between two looks at it.
        _ if output.is_full() => Stop::Output,
        Stop::Exited(_) | Stop::Waiting if time > limits.time => Stop::Time,
        stop => stop,
    };
    // A program that sleeps uses no processor, but the searches must still count what it cost.
    let time = if matches!(stop, Stop::Waiting) { elapsed } else { time };
    Ok(Ok(Ended { stop, output: printed, errors, time }))
}

/// Takes a `look` at the program each tick, until that gives a reason to stop or a limit is passed.
fn watch(
    limits: &Limits,
    mut look: impl FnMut() -> io::Result<ControlFlow<Stop, Usage>>,
) -> Result<Stop, Fault> {
    let start = Instant::now();
    let mut waited = Duration::ZERO;
    loop {
        interrupt::check()?;
        let usage = match look().map_err(|it| Fault::cannot("wait for", "the program", &it))? {
            Break(stop) => return Ok(stop),
            Continue(usage) => usage,
        };
        // Waiting for a free processor is not the program's fault, and does not count.
        if !usage.is_working {
            waited += TICK;
        }
        if let Some(stop) = limits.exceeded_by(&usage, start.elapsed(), waited) {
            return Ok(stop);
        }
    }
}

/// Judges give the input as a file, and fast readers rely on that to ask for its size or to map it.
/// Unlike a pipe, a file also needs no thread to feed it. It is made in the program's `folder`, if
/// there is one, so that the program may open it again as `/dev/stdin`.
fn as_file(input: &str, folder: Option<&Path>) -> io::Result<File> {
    let mut file = folder.map_or_else(tempfile::tempfile, tempfile::tempfile_in)?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMITS: Limits = Limits {
        time: Duration::from_secs(2),
        timing: Timing::Cpu,
        memory: 1,
        output: 1,
        errors: 1,
        processes: 3,
        is_solution: false,
        aborts: false,
    };

    #[test]
    fn a_program_that_keeps_forking_is_stopped() {
        let usage = |processes| Usage { processes, ..Usage::default() };
        let stop = |count| LIMITS.exceeded_by(&usage(count), Duration::ZERO, Duration::ZERO);
        assert_eq!((stop(3), stop(4)), (None, Some(Stop::Processes)));
    }

    #[test]
    fn a_busy_machine_never_makes_a_time_out() {
        let usage = Usage { cpu: Duration::from_secs(1), ..Usage::default() };
        let stop =
            |seconds| LIMITS.exceeded_by(&usage, Duration::from_secs(seconds), Duration::ZERO);
        assert_eq!((stop(100), stop(1000)), (None, Some(Stop::Starved)));
    }
}
