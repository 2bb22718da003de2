//! `workings hunt`: feeds the crate's hunt with runs of a real program.

use std::fs;
use std::path::Path;

use workings::{CheckOptions, Failure, Hunt, HuntOptions, HuntResult, MendResult, Phase, Progress};

use crate::account::{self, Account};
use crate::fault::{Exit, Fault};
use crate::mend::{self, Found, Terms};
use crate::process::{interrupt, sandbox};
use crate::program::{Checked, Obstacle, Program, Submission};
use crate::text::counted;
use crate::{arguments, diagnose, excerpt, problem, progress, streams};

pub fn run(arguments: &arguments::Hunt) -> Result<Exit, Fault> {
    interrupt::listen()?;
    let arguments::Hunt { problem, seed, runs, any_reading, line_search, .. } = *arguments;
    let time_limit = problem::time_limit(problem, arguments.time_limit);
    let spinner = progress::spinner("Compiling");
    let program = match &arguments.source {
        Some(path) => Program::compile(read(path, arguments)?)?.map_err(as_fault)?,
        None => Program::Typed(arguments.command.clone()),
    };
    let mut options = HuntOptions { seed, runs, any_reading, ..HuntOptions::default() };
    options.time_limit = Some(time_limit.as_secs_f64());
    let mut hunt = Hunt::new(problem, &options);
    unless_interrupted(program.hunt(&mut hunt, |now| spinner.set_message(describe(now, runs))))?;
    drop(spinner);

    let result = hunt.result();
    if let Some(run) = &result.unjudgeable {
        return Err(as_fault(Obstacle::Unjudgeable(run.message.clone().unwrap_or_default())));
    }
    let Some(failure) = &result.failure else {
        streams::print(&without_failure(&result))?;
        return Ok(if result.stopped { Exit::Interrupted } else { Exit::Success });
    };
    let spinner = progress::spinner("Looking for the mistake");
    let diagnosis = diagnose::explain(&program, failure, problem, seed, any_reading, time_limit);
    drop(spinner);
    let diagnosis = unless_interrupted(diagnosis)?.flatten();
    let opening = diagnosis.map(|it| diagnose::opening(&it, failure)).unwrap_or_default();
    // The screen and the file each get the failure, even if the other can't be written.
    let printed = streams::print(&(opening + &with_failure(arguments, failure, &result)));
    if let Some(path) = &arguments.save {
        streams::save(path, &failure.input)?;
        streams::tell(format_args!("Saved the input to {}.", path.display()));
    }
    printed?;
    let spinner = progress::spinner("Looking for the line at fault");
    let options = CheckOptions { any_reading };
    let checked = unless_interrupted(program.check(problem, failure, &options, time_limit))?;
    drop(spinner);
    let Some(checked) = checked else { return Ok(Exit::Rejected) };
    if let Checked::Found { text, .. } = &checked {
        streams::print(&format!("\n{text}\n"))?;
    }
    let spinner = progress::spinner("Trying small changes");
    let terms = Terms { problem, seed, any_reading, time_limit, line_search };
    let found = mend::search(&program, failure, &checked, &terms, |now| {
        spinner.set_message(describe_search(now));
    })?;
    drop(spinner);
    if let Some(found) = found {
        streams::print(&format!("\n{}", with_changes(&found, arguments.show_change)))?;
    }
    Ok(Exit::Rejected)
}

fn read(path: &Path, arguments: &arguments::Hunt) -> Result<Submission, Fault> {
    fs::metadata(path).map_err(|error| Fault::cannot("read", path, &error))?;
    let submission = Submission::read(path, arguments.problem).map_err(|reason| {
        let hint = if path.is_dir() { "" } else { " A command to run goes after --." };
        Fault::usage(format!("Can't compile {}. {reason}{hint}", path.display()))
    })?;
    if let Some(note) = submission.note() {
        streams::tell(note);
    }
    if !sandbox::is_on() {
        let outcome = "So yours runs with your rights, and no changed copy of it is tried.";
        streams::tell(format_args!("{} {outcome}", sandbox::LACKING));
    }
    Ok(submission)
}

fn as_fault(obstacle: Obstacle) -> Fault {
    Fault::usage(match obstacle {
        Obstacle::Unjudgeable(reason) => format!("Can't be judged here. {reason}"),
        Obstacle::CompileError(complaint) => {
            format!(
                "The program doesn't compile.\n{}",
                excerpt::block(&complaint, 60).text.trim_end()
            )
        }
    })
}

/// An interrupt ends the waiting, and what has been found is still told.
fn unless_interrupted<T>(result: Result<T, Fault>) -> Result<Option<T>, Fault> {
    match result {
        Err(fault) if fault.exit == Exit::Interrupted => Ok(None),
        result => result.map(Some),
    }
}

fn describe(Progress { phase, runs, .. }: Progress, planned: usize) -> String {
    match phase {
        Phase::Timing => "Too slow: timing it on growing inputs".into(),
        Phase::Searching => format!("Searching: {runs} of {planned} inputs passed"),
        Phase::Shrinking => {
            format!("Shrinking a failure: run {runs}; Ctrl-C shows the best so far")
        }
    }
}

fn describe_search(MendResult { changes, tried, untried, .. }: &MendResult) -> String {
    match changes.first() {
        Some(change) => format!("A change to line {} mends it; trying other lines", change.line),
        None => format!("Trying small changes: {tried} of {}", tried + untried),
    }
}

fn with_changes(Found { line, text, changes }: &Found, show_change: bool) -> String {
    match line {
        None => text.clone(),
        Some(_) if show_change => format!("{text}With the change:\n{changes}"),
        Some(_) => format!("{text}Try to find it, or add --show-change.\n"),
    }
}

fn without_failure(HuntResult { runs, seed, stopped, forgiven, .. }: &HuntResult) -> String {
    let passed = format!("{} passed with seed {seed}", counted(runs - forgiven, "input"));
    let mut text = if *stopped {
        format!("Interrupted: {passed}.\n")
    } else {
        format!("{passed}. That is no proof: another --seed or more --runs may find a failure.\n")
    };
    if *forgiven > 0 {
        text += &format!("Forgave {} that didn't repeat.\n", counted(*forgiven, "time-out"));
    }
    text
}

/// The verdict comes last, where a terminal leaves it in sight. The texts are not indented, so that
/// they can be copied as they stand.
fn with_failure(arguments: &arguments::Hunt, failure: &Failure, result: &HuntResult) -> String {
    let Account { exhibits, verdict } = Account::of(failure, arguments.problem);
    let mut text = String::new();
    for (title, block) in exhibits {
        let rest = if title == account::INPUT { "; --save FILE writes all of it" } else { "" };
        text += &match (block.text.is_empty(), block.is_whole) {
            (true, _) => format!("{title}: nothing\n\n"),
            (_, true) => format!("{title}:\n{}\n", block.text),
            (_, false) => format!("{title} (cut short{rest}):\n{}\n", block.text),
        };
    }
    let end = match result {
        HuntResult { stopped: true, .. } => {
            " Shrinking was interrupted, so a smaller input may fail too."
        }
        HuntResult { out_of_patience: true, .. } => {
            " Shrinking was cut short by slow runs, so a smaller input may fail too."
        }
        _ => "",
    };
    let runs = counted(result.runs, "run");
    format!("{text}{verdict}\n\nFound in {runs} with seed {}.{end}\n", result.seed)
}
