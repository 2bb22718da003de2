//! `workings hunt`: finds an input on which a real program fails, and prints what is known of that.

use std::fs;
use std::path::Path;

use workings::{Account, Failure, Growth, Hunt, HuntOptions, HuntResult, Phase, Progress, Stage};

use crate::arguments::{self, Terms};
use crate::excerpt::{self, printable};
use crate::fault::{Exit, Fault, Result};
use crate::process::{interrupt, sandbox};
use crate::program::{Part, Program, Submission};
use crate::text::counted;
use crate::text_file::TextFile;
use crate::{exhibits, explain, streams};

/// The most lines shown of each text.
const LINES: usize = 40;

pub fn run(arguments: &arguments::Hunt) -> Result<Exit> {
    let (program, result) = search(arguments)?;
    let Some(failure) = &result.failure else {
        streams::print(without_failure(arguments, &result))?;
        return Ok(if result.stopped { Exit::Interrupted } else { Exit::Success });
    };
    // The screen and the file each get the failure, even if the other can't be written.
    let printed = streams::print(with_failure(arguments, failure, &result));
    if let Some(path) = &arguments.save {
        streams::save(path, &failure.input)?;
        streams::tell(format_args!("Saved the input to {}.", path.display()));
    }
    printed?;

    let (spinner, mut told) = (streams::spinner(""), Vec::new());
    let mut tell = |account: &Account| {
        for text in findings(account, failure, &program, arguments.show_change) {
            if !told.contains(&text) {
                spinner.suspend(|| streams::print(format!("\n{text}")))?;
                told.push(text);
            }
        }
        let lead = account.remarks.iter().find(|remark| remark.is_provisional && remark.is_marked);
        let lead = lead.map(|remark| format!(". So far: {}", printable(&remark.text)));
        spinner.set_message(account.status.clone() + &lead.unwrap_or_default());
        Ok(())
    };
    let account = explain::account(&program, failure, &arguments.terms, |it| drop(tell(it)));
    tell(&account).map(|()| Exit::Rejected)
}

/// Hunts on the input that the user gave, if any, and unless that fails on the crate's own.
fn search(arguments: &arguments::Hunt) -> Result<(Program, HuntResult)> {
    let terms @ Terms { problem, seed, any_reading, .. } = arguments.terms;
    let time_limit = Some(terms.time_limit());
    let options = |runs| HuntOptions { seed, runs, any_reading, time_limit, ..Default::default() };
    let starting_from = |path: &Path| {
        let file = TextFile::read(path)?;
        Hunt::starting_from(problem, &file.text, &options(0))
            .map_err(|error| Fault::usage(file.fault(error)))
    };
    let given = arguments.input.as_deref().map(starting_from).transpose()?;
    interrupt::listen()?;
    let spinner = streams::spinner("Compiling");
    let program = match &arguments.source {
        Some(path) => Program::compile(read(path, &terms)?)?,
        None => Program::Typed(arguments.command.clone()),
    };
    let watch = |now| spinner.set_message(describe(now, arguments.runs));
    if let Some((hunt, path)) = given.zip(arguments.input.as_ref()) {
        let result = program.hunt(hunt, terms.time_limit(), watch)?;
        let tell = |outcome| {
            let text = format!("The program {outcome} on {}.\n\n", path.display());
            spinner.suspend(|| streams::print(text))
        };
        if result.failure.is_some() {
            return tell("fails").map(|()| (program, result));
        } else if !result.stopped {
            tell("now passes")?;
        }
    }
    let hunt = Hunt::new(problem, &options(arguments.runs));
    program.hunt(hunt, terms.time_limit(), watch).map(|result| (program, result))
}

fn read(path: &Path, terms: &Terms) -> Result<Submission> {
    fs::metadata(path).map_err(|error| Fault::cannot("read", path, &error))?;
    let submission = Submission::gather(&[Part::at(path)], terms.problem).map_err(|reason| {
        let hint = if path.is_dir() { "" } else { " A command to run goes after --." };
        Fault::Usage(format!("Can't compile {}. {reason}{hint}", path.display()))
    })?;
    submission.note.iter().for_each(streams::tell);
    if !sandbox::is_on() {
        let outcome = "So yours runs with your rights, and no changed copy of it is tried.";
        streams::tell(format_args!("{} {outcome}", sandbox::LACKING));
    }
    Ok(submission)
}

fn describe(Progress { phase, runs, .. }: Progress, planned: usize) -> String {
    match phase {
        Phase::Timing => "Too slow: timing it on growing inputs".into(),
        Phase::Searching => format!("Searching: {runs} of {planned} inputs passed"),
        Phase::Shrinking => format!("Shrinking: run {runs}; Ctrl-C shows the best failure so far"),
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
        let path = path.display().to_string();
        let is_plain = path.chars().all(|it| it.is_alphanumeric() || "./_-".contains(it));
        let file = if is_plain { &path } else { "FILE" };
        text += &format!("For its score, run: workings grade {} {file}\n", arguments.terms.problem);
    }
    text
}

/// The texts are not indented, so that they can be copied as they stand.
fn with_failure(arguments: &arguments::Hunt, failure: &Failure, result: &HuntResult) -> String {
    let Failure { input, expected, output, judgement, run, growth, .. } = failure;
    let mut parts = Vec::new();
    if let Some(growth) = growth {
        // An input that is merely too large is no use to read.
        parts.push(titled("Timings", &timings(growth), ""));
    } else {
        parts.push(titled("Input", input, "; --save FILE writes all of it"));
        parts.push(titled("Expected output", expected, ""));
        parts.push(titled("Given output", output, ""));
        parts.extend(run.stderr.as_ref().map(|errors| titled("Standard error", errors, "")));
    }
    parts.push(exhibits::of_judgement(judgement, arguments.terms.problem, input, output));
    let end = match (result.stopped, result.out_of_patience) {
        (true, _) => " Shrinking was interrupted, so a smaller input may fail too.",
        (_, true) => " Shrinking was cut short by slow runs, so a smaller input may fail too.",
        _ => "",
    };
    let runs = counted(result.runs, "run");
    format!("{}\n\nFound in {runs} with seed {}.{end}\n", parts.join("\n"), result.seed)
}

fn timings(Growth { symbol, points, timed_out_at, limit, .. }: &Growth) -> String {
    // A time that rounds to zero tells nothing.
    let measurable = points.iter().skip_while(|point| point.seconds < 0.005);
    let finished = measurable.map(|point| (point.size, format!("{:.2} s", point.seconds)));
    let rows = finished.chain([(*timed_out_at, format!("over {limit} s"))]);
    excerpt::columns(rows.map(|(size, time)| vec![format!("{symbol} = {size}"), time]).collect())
}

/// All in `account` that nothing can overrule any more.
fn findings(account: &Account, failure: &Failure, program: &Program, shows: bool) -> Vec<String> {
    let mut findings = Vec::new();
    let is_over = account.stage == Stage::Over;
    if let Some(diagnosis) = account.diagnosis.as_ref().filter(|it| is_over || !it.is_of_method) {
        findings.push(format!("Diagnosis: {}\n", diagnosis.sentence));
        let texts = exhibits::of_diagnosis(diagnosis, failure);
        findings.extend(texts.iter().map(|(title, text)| titled(title, text, "")));
    }
    for remark in account.remarks.iter().filter(|remark| !remark.is_provisional) {
        let mut text = printable(&remark.text) + "\n";
        text.extend(program.line_of(remark).map(|line| line + "\n"));
        text.extend(remark.change.as_ref().map(|change| match shows {
            true => format!("With the change:\n{}", exhibits::of_change(change)),
            false => "Try to find it, or add --show-change.\n".into(),
        }));
        findings.push(text);
    }
    findings
}

/// `rest` says where to find what is cut off.
fn titled(title: &str, text: &str, rest: &str) -> String {
    match excerpt::block(text, LINES) {
        _ if text.is_empty() => format!("{title}: nothing\n"),
        shown if excerpt::fits(text, LINES) => format!("{title}:\n{shown}"),
        shown => format!("{title} (cut short{rest}):\n{shown}"),
    }
}
