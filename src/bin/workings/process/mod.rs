//! Runs somebody else's program once, and stops it if it passes a limit.
//!
//! One program runs at a time in this process, so that every stray process can be measured and ended
//! as that program's.

mod capture;
pub mod interrupt;
mod limits;
pub mod sandbox;
mod scratch;
mod server;
mod tree;
mod usage;

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

use workings::Run;

use crate::fault::{Fault, Result};
use capture::Capture;
use limits::Stop;
pub use limits::{Limits, Role};
pub use sandbox::{Access, Launch, Sandbox};
use scratch::Scratch;
pub use server::Server;
use tree::ProcessTree;
pub use tree::adopt_judges_limits;
use usage::Usage;

/// How often a running program is checked on. Its exit is noticed at once.
const TICK: Duration = Duration::from_millis(20);

/// Runs a program on `input`. One that can't start is [`Fault::Unjudgeable`].
pub fn run(launch: &mut Launch, input: &str, limits: &Limits) -> Result<Run> {
    interrupt::check()?;
    let folder = launch.sandbox.map(Sandbox::folder);
    let input = as_file(input, folder).map_err(Fault::in_temporary_folder)?;
    launch.command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
    let cpu_before = usage::cpu_of_ended_children();
    let scratch = folder.filter(|_| limits.role == Role::Solution).map(Scratch::new);
    let overflow = || scratch.as_ref().and_then(Scratch::overflow);
    let mut tree = ProcessTree::start(launch, scratch.as_ref().map(|it| it.room))?;
    let (start, mut usage) = (Instant::now(), Usage::default());
    // Reading stops one byte past the limit, so all that is read can be kept.
    let output = tree.leader.stdout.take().expect("it is piped").take(limits.output as u64 + 1);
    let output = Capture::start(output, usize::MAX);
    let errors = Capture::start(tree.leader.stderr.take().expect("it is piped"), limits.errors);
    let stop = loop {
        interrupt::check()?;
        if let Some(status) = tree.wait(TICK)? {
            break Stop::Exited(status);
        }
        usage.update(&tree, limits);
        let stop = output.has_more_than(limits.output).then_some(Stop::Output).or_else(overflow);
        if let Some(stop) = stop.or(limits.exceeded_by(&usage, start.elapsed())) {
            break stop;
        }
    };
    let elapsed = start.elapsed();
    if limits.aborts && matches!(stop, Stop::Time | Stop::Waiting) {
        tree.abort();
    }
    drop(tree);
    interrupt::check()?;

    let cpu = usage::cpu_of_ended_children().zip(cpu_before).map(|(now, before)| now - before);
    let time = cpu.filter(|_| limits.role != Role::Typed).unwrap_or(elapsed);
    let (printed, errors) = (output.finish(), errors.finish());
    let stop = match overflow().unwrap_or(stop) {
        // A program can pass a limit between two looks at it.
        _ if output.has_more_than(limits.output) => Stop::Output,
        Stop::Exited(_) | Stop::Waiting if time > limits.time => Stop::Time,
        stop => stop,
    };
    Ok(limits.run_of(stop, time, printed, errors))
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
