//! The `workings` command: files, processes and a terminal around the crate.

mod arguments;
mod check;
mod excerpt;
mod exhibits;
mod explain;
mod fault;
mod generate;
mod grade;
mod hunt;
mod input;
mod process;
mod program;
mod streams;
mod text;
mod text_file;
mod trace;

use std::process::ExitCode;

use clap::Parser;

use arguments::Command;
use fault::{Exit, Fault, Result};

/// It adds a millisecond to every start, and wins that back from an input of 1 MB on. With the
/// allocator of the system, up to half of the time for a large input goes to page faults.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    // A contest tool would take a checker's 1 or 2 for a verdict on the contestant.
    let is_checker = std::env::args_os().nth(1).is_some_and(|name| name == "check");
    let blame = |exit| if is_checker { Exit::CheckerFailed } else { exit };
    let exit = match Command::try_parse().map(run) {
        Ok(Ok(exit)) => exit,
        Ok(Err(fault)) => {
            streams::tell(format_args!("error: {fault}"));
            blame(match fault {
                Fault::Refused(_) => Exit::Rejected,
                Fault::Interrupted => Exit::Interrupted,
                _ => Exit::Malformed,
            })
        }
        Err(help_or_error) => {
            let _ = help_or_error.print();
            if help_or_error.use_stderr() { blame(Exit::Malformed) } else { Exit::Success }
        }
    };
    ExitCode::from(exit as u8)
}

fn run(command: Command) -> Result<Exit> {
    match command {
        Command::Solve(arguments) => input::solve(&arguments),
        Command::Trace(arguments) => trace::run(&arguments),
        Command::Validate(arguments) => input::validate(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Generate(arguments) => generate::run(&arguments),
        Command::Hunt(arguments) => hunt::run(&arguments),
        Command::Grade(arguments) => grade::run(&arguments),
    }
}
