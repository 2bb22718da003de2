//! What a run may take, and how its end is told.

use std::process::ExitStatus;
use std::time::Duration;

use workings::{Ending, Run};

use super::scratch;
use super::usage::Usage;

#[derive(Clone, Copy)]
pub struct Limits {
    pub role: Role,
    pub time: Duration,
    /// The most standard output, in bytes.
    pub output: usize,
    /// How many bytes are kept of each end of standard error.
    pub errors: usize,
    /// At a time-out, sends `SIGABRT` first, on which a checked build prints where it is.
    pub aborts: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// A command as the user typed it. It is timed by the clock, and the others by the processor,
    /// whose time does not grow when the machine is busy.
    Typed,
    Compiler,
    /// A program that we have built. What it writes in its folder is limited, and removed afterwards.
    Solution,
}

/// Why a program is no longer running.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Exited(ExitStatus),
    /// It ended with an error, inside a server that goes on.
    Crashed,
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

impl Limits {
    /// For a program that gets `seconds` to answer `input`.
    pub fn new(role: Role, seconds: f64, input: &str) -> Self {
        let time = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
        let output = workings::output_limit(input.len());
        Self { role, time, output, errors: 16 << 10, aborts: false }
    }

    pub fn of_compiler() -> Self {
        Self::new(Role::Compiler, 30.0, "")
    }

    /// The most resident bytes, and the most processes.
    pub fn room(&self) -> (u64, usize) {
        match self.role {
            Role::Typed => (u64::MAX, usize::MAX),
            Role::Compiler => (2 << 30, 1000),
            // That is far more processes than one needs, and far fewer than a machine can take.
            Role::Solution => (1 << 30, 50),
        }
    }

    /// How long a program that is timed by the processor may do nothing.
    pub fn waiting(&self) -> Duration {
        self.time.saturating_mul(2).saturating_add(Duration::from_secs(1))
    }

    pub fn exceeded_by(&self, usage: &Usage, elapsed: Duration) -> Option<Stop> {
        let (memory, processes) = self.room();
        let time = if self.role == Role::Typed { elapsed } else { usage.cpu };
        let patience = self.time.saturating_mul(30).saturating_add(Duration::from_secs(60));
        let limits = [
            (usage.processes > processes, Stop::Processes),
            (usage.memory > memory, Stop::Memory),
            (time > self.time, Stop::Time),
            (usage.waited > self.waiting(), Stop::Waiting),
            (elapsed > patience, Stop::Starved),
        ];
        limits.into_iter().find_map(|(is_passed, stop)| is_passed.then_some(stop))
    }

    /// The run that came to `stop` after `time`, and printed `output` and `errors`.
    pub fn run_of(&self, stop: Stop, time: Duration, output: String, errors: String) -> Run {
        let subject = if self.role == Role::Compiler { "The compiler" } else { "The program" };
        let (ending, what) = self.describe(stop);
        let mut run = Run::new(ending, output);
        run.message = (ending != Ending::Finished).then(|| format!("{subject} {what}."));
        run.stderr = Some(errors).filter(|errors| !errors.is_empty());
        // A program that sleeps uses no processor, but the searches must still count what it cost.
        run.seconds = Some(if stop == Stop::Waiting { self.waiting() } else { time }.as_secs_f64());
        run
    }

    fn describe(&self, stop: Stop) -> (Ending, String) {
        use Ending::{Crashed, Finished, Flooded, OutOfMemory, TimedOut, Unjudgeable};
        let [time, waiting] = [self.time, self.waiting()].map(|it| it.as_millis() as f64 / 1e3);
        let (memory, processes) = self.room();
        let mib = |bytes: u64| format!("{} MiB", bytes >> 20);
        let (memory, output, files) =
            (mib(memory), mib(self.output as u64), mib(scratch::MOST_BYTES));
        let stopped = |ending, deed| (ending, format!("{deed} and was stopped"));
        match stop {
            Stop::Exited(status) if status.success() => (Finished, String::new()),
            Stop::Exited(status) => (Crashed, format!("ended with {status}").replace(": ", " ")),
            Stop::Crashed => (Crashed, "crashed".into()),
            Stop::Time => (TimedOut, format!("was still running after {time} s")),
            Stop::Waiting => stopped(TimedOut, format!("slept or waited for {waiting} s")),
            Stop::Memory => stopped(OutOfMemory, format!("took more than {memory}")),
            Stop::Output => stopped(Flooded, format!("printed more than {output}")),
            Stop::Processes => stopped(Crashed, format!("had more than {processes} processes")),
            Stop::Files => stopped(Crashed, format!("wrote {files} to files")),
            Stop::FullDisk => (Unjudgeable, "wrote more than the temporary disk can take".into()),
            Stop::Starved => (Unjudgeable, "got too little time on this busy machine".into()),
        }
    }
}

#[test]
fn a_program_that_keeps_forking_is_stopped() {
    let limits = Limits::new(Role::Solution, 2.0, "");
    let usage = |processes| Usage { processes, ..Usage::default() };
    let stop = |count| limits.exceeded_by(&usage(count), Duration::ZERO);
    assert_eq!((stop(50), stop(51)), (None, Some(Stop::Processes)));
}

#[test]
fn a_busy_machine_never_makes_a_time_out() {
    let limits = Limits::new(Role::Solution, 2.0, "");
    let usage = Usage { cpu: Duration::from_secs(1), ..Usage::default() };
    let stop = |seconds| limits.exceeded_by(&usage, Duration::from_secs(seconds));
    assert_eq!((stop(100), stop(1000)), (None, Some(Stop::Starved)));
}
