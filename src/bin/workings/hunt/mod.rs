//! `workings hunt`: feeds the crate's hunt with runs of a real program.

mod capture;
mod family;
mod program;
mod summary;

use std::fs;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use workings::{Hunt, HuntOptions, Outcome, Phase, Progress};

use crate::arguments;
use crate::fault::{Exit, Fault};
use crate::streams;
use program::{Program, Run};

/// How long shrinking may wait on a slow program, in time limits.
const PATIENCE: u32 = 8;
/// A short time limit makes time-outs cheap, so more of them are allowed.
const LEAST_PATIENCE: Duration = Duration::from_secs(5);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Why a hunt is over.
#[derive(Clone, Copy, PartialEq)]
enum End {
    Finished,
    Interrupted,
    OutOfPatience,
}

pub fn run(arguments: &arguments::Hunt) -> Result<Exit, Fault> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)).map_err(Fault::usage)?;
    let arguments::Hunt { problem, seed, runs, any_reading, .. } = *arguments;
    let options = HuntOptions { seed, runs, any_reading, ..HuntOptions::default() };
    let mut hunt = Hunt::new(problem, &options);
    let (end, failing_run) = drive(&mut hunt, arguments)?;

    let result = hunt.result();
    let Some((failure, run)) = result.failure.as_ref().zip(failing_run) else {
        streams::print(&summary::of_no_failure(&result, end))?;
        return Ok(if end == End::Finished { Exit::Success } else { Exit::Interrupted });
    };
    // Printed first, so that a file that can't be written doesn't cost the finding.
    streams::print(&summary::of_failure(arguments, failure, &run, result.runs, end))?;
    if let Some(path) = &arguments.save {
        fs::write(path, &failure.input).map_err(|error| Fault::cannot("write", path, &error))?;
        streams::tell(format_args!("Saved the input to {}.", path.display()));
    }
    Ok(Exit::Failure)
}

/// Runs the hunt to its end. Returns the run behind its best failure too.
fn drive(hunt: &mut Hunt, arguments: &arguments::Hunt) -> Result<(End, Option<Run>), Fault> {
    let program = Program::new(&arguments.command, arguments.time_limit, &INTERRUPTED);
    let mut patience = arguments.time_limit.saturating_mul(PATIENCE).max(LEAST_PATIENCE);
    let mut best: Option<Run> = None;
    let spinner = spinner();
    while let Some(input) = hunt.input() {
        if patience.is_zero() {
            return Ok((End::OutOfPatience, best));
        }
        spinner.set_message(describe(hunt.progress(), arguments.runs));
        let Some(run) = program.run(input)? else { return Ok((End::Interrupted, best)) };
        // Just short of a time-out, the runs that pass are nearly as slow as those that don't.
        if best.as_ref().is_some_and(|best| timed_out(best) || timed_out(&run)) {
            patience = patience.saturating_sub(run.took);
        }
        if hunt.report(run.outcome.clone()) {
            best = Some(run);
        }
    }
    Ok((End::Finished, best))
}

fn timed_out(run: &Run) -> bool {
    matches!(run.outcome, Outcome::TimeLimit(_))
}

/// Drawn only if standard error is a terminal, and cleared when dropped.
fn spinner() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}");
    let spinner = ProgressBar::new_spinner().with_style(style.expect("the template is sound"));
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner
}

fn describe(Progress { phase, runs, .. }: Progress, planned: usize) -> String {
    match phase {
        Phase::Searching => format!("Searching: {runs} of {planned} inputs passed"),
        Phase::Shrinking => {
            format!("Shrinking a failure: run {runs}; Ctrl-C shows the best so far")
        }
    }
}
