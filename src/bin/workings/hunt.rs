//! `workings hunt`: feeds the crate's hunt with runs of a real program.

use std::fs;
use std::path::Path;

use indicatif::ProgressBar;
use workings::{Account, Failure, Hunt, HuntOptions, HuntResult, Phase, Progress, Stage};

use crate::excerpt::Block;
use crate::exhibits::{self, Exhibits};
use crate::explain::{self, Terms};
use crate::fault::{Exit, Fault};
use crate::process::{interrupt, sandbox};
use crate::program::{Obstacle, Program, Submission};
use crate::text::counted;
use crate::text_file::TextFile;
use crate::{arguments, excerpt, problem, progress, streams};

pub fn run(arguments: &arguments::Hunt) -> Result<Exit, Fault> {
    let arguments::Hunt { problem, seed, runs, any_reading, line_search, .. } = *arguments;
    let time_limit = problem::time_limit(problem, arguments.time_limit);
    let mut options = HuntOptions { seed, runs, any_reading, ..HuntOptions::default() };
    options.time_limit = Some(time_limit.as_secs_f64());
    let given =
        arguments.input.as_deref().map(|path| hunt_from(path, arguments, &options)).transpose()?;
    interrupt::listen()?;
    let spinner = progress::spinner("Compiling");
    let program = match &arguments.source {
        Some(path) => Program::compile(read(path, arguments)?)?.map_err(as_fault)?,
        None => Program::Typed(arguments.command.clone()),
    };
    let watch = |now| spinner.set_message(describe(now, runs));
    let mut result = given.map(|hunt| program.hunt(hunt, time_limit, watch)).transpose()?;
    if let (Some(result), Some(path)) = (&result, &arguments.input)
        && result.unjudgeable.is_none()
        && (result.failure.is_some() || !result.stopped)
    {
        let outcome = if result.failure.is_some() { "fails" } else { "now passes" };
        spinner.suspend(|| {
            streams::print(&format!("The program {outcome} on {}.\n\n", path.display()))
        })?;
    }
    let result = match result.take_if(|it| it.failure.is_some() || it.unjudgeable.is_some()) {
        Some(result) => result,
        None => program.hunt(Hunt::new(problem, &options), time_limit, watch)?,
    };
    drop(spinner);

    if let Some(run) = &result.unjudgeable {
        return Err(as_fault(Obstacle::Unjudgeable(run.message.clone().unwrap_or_default())));
    }
    let Some(failure) = &result.failure else {
        streams::print(&without_failure(arguments, &result))?;
        return Ok(if result.stopped { Exit::Interrupted } else { Exit::Success });
    };
    // The screen and the file each get the failure, even if the other can't be written.
    let printed = streams::print(&with_failure(arguments, failure, &result));
    if let Some(path) = &arguments.save {
        streams::save(path, &failure.input)?;
        streams::tell(format_args!("Saved the input to {}.", path.display()));
    }
    printed?;
    let terms = Terms { problem, seed, any_reading, time_limit, line_search };
    let (spinner, printed) = (progress::spinner(""), Vec::new());
    let mut teller = Teller { program: &program, failure, arguments, spinner, printed };
    let account = explain::account(&program, failure, &terms, |account| drop(teller.tell(account)));
    teller.tell(&account)?;
    Ok(Exit::Rejected)
}

/// A hunt that tries only the input at `path`, and shrinks it if it fails.
fn hunt_from(
    path: &Path,
    arguments: &arguments::Hunt,
    options: &HuntOptions,
) -> Result<Hunt, Fault> {
    let file = TextFile::read(path)?;
    let text = file.text();
    Hunt::starting_from(arguments.problem, &text, &HuntOptions { runs: 0, ..options.clone() })
        .map_err(|error| Fault::usage(file.fault(&text, error).message))
}

/// Prints each finding once, as soon as nothing can overrule it.
struct Teller<'a> {
    program: &'a Program,
    failure: &'a Failure,
    arguments: &'a arguments::Hunt,
    spinner: ProgressBar,
    printed: Vec<String>,
}

impl Teller<'_> {
    fn tell(&mut self, account: &Account) -> Result<(), Fault> {
        let is_over = account.stage == Stage::Over;
        if let Some(diagnosis) = account.diagnosis.as_ref().filter(|it| is_over || !it.is_of_method)
        {
            let mut text = format!("Diagnosis: {}\n", diagnosis.sentence);
            for (title, block) in exhibits::of_diagnosis(diagnosis, self.failure) {
                text += &format!("\n{}", titled(title, &block, ""));
            }
            self.print(text)?;
        }
        for remark in account.remarks.iter().filter(|remark| !remark.is_provisional) {
            let change = remark.change.as_ref().map(|change| match self.arguments.show_change {
                true => format!("With the change:\n{}", exhibits::of_change(change)),
                false => "Try to find it, or add --show-change.\n".into(),
            });
            self.print(exhibits::of_remark(remark, self.program) + &change.unwrap_or_default())?;
        }
        let lead = account.remarks.iter().find(|remark| remark.is_provisional && remark.is_marked);
        let lead = lead.map(|remark| format!(". So far: {}", excerpt::printable(&remark.text)));
        self.spinner.set_message(account.status.clone() + &lead.unwrap_or_default());
        Ok(())
    }

    fn print(&mut self, text: String) -> Result<(), Fault> {
        if !self.printed.contains(&text) {
            self.spinner.suspend(|| streams::print(&format!("\n{text}")))?;
            self.printed.push(text);
        }
        Ok(())
    }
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

fn describe(Progress { phase, runs, .. }: Progress, planned: usize) -> String {
    match phase {
        Phase::Timing => "Too slow: timing it on growing inputs".into(),
        Phase::Searching => format!("Searching: {runs} of {planned} inputs passed"),
        Phase::Shrinking => {
            format!("Shrinking a failure: run {runs}; Ctrl-C shows the best so far")
        }
    }
}

fn without_failure(arguments: &arguments::Hunt, result: &HuntResult) -> String {
    let HuntResult { runs, seed, stopped, forgiven, .. } = result;
    let passed = format!("{} passed with seed {seed}", counted(runs - forgiven, "input"));
    let mut text = if *stopped {
        format!("Interrupted: {passed}.\n")
    } else {
        format!("{passed}. That is no proof: another --seed or more --runs may find a failure.\n")
    };
    if *forgiven > 0 {
        text += &format!("Forgave {} that didn't repeat.\n", counted(*forgiven, "time-out"));
    }
    if let Some(path) = arguments.source.as_ref().filter(|_| !stopped) {
        let (problem, path) = (arguments.problem.id(), path.display().to_string());
        let is_plain = path.chars().all(|it| it.is_alphanumeric() || "./_-".contains(it));
        let file = if is_plain { &path } else { "FILE" };
        text += &format!("For its score, run: workings grade {problem} {file}\n");
    }
    text
}

/// The texts are not indented, so that they can be copied as they stand.
fn with_failure(arguments: &arguments::Hunt, failure: &Failure, result: &HuntResult) -> String {
    let Exhibits { texts, verdict } = Exhibits::of(failure, arguments.problem);
    let mut text = String::new();
    for (title, block) in texts {
        let rest = if title == exhibits::INPUT { "; --save FILE writes all of it" } else { "" };
        text += &(titled(title, &block, rest) + "\n");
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

/// `rest` says where to find what is cut off.
fn titled(title: &str, Block { text, is_whole }: &Block, rest: &str) -> String {
    match (text.is_empty(), is_whole) {
        (true, _) => format!("{title}: nothing\n"),
        (_, true) => format!("{title}:\n{text}"),
        (_, false) => format!("{title} (cut short{rest}):\n{text}"),
    }
}
