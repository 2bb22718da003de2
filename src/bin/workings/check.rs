//! `workings check`, with the arguments, the report file and the exit codes of a testlib checker.

use std::path::Path;

use workings::{CheckOptions, MAX_INPUT_BYTES, Verdict};

use crate::arguments::Check;
use crate::fault::{Exit, Fault};
use crate::text_file::{self, TextFile};
use crate::{explanation, streams};

pub fn run(arguments: &Check) -> Result<Exit, Fault> {
    let judged = judge(arguments);
    if let Some(path) = &arguments.report {
        let as_xml = arguments.appes.is_some();
        match &judged {
            Ok((verdict, message)) => write_report(path, &verdict.to_string(), message, as_xml)?,
            Err(fault) => write_report(path, "fail", &fault.message, as_xml)?,
        }
    }
    Ok(match judged?.0 {
        Verdict::Accepted => Exit::Success,
        Verdict::PresentationError => Exit::PresentationError,
        _ => Exit::Rejected,
    })
}

/// Explains the verdict on standard error, and returns it with its message.
fn judge(arguments: &Check) -> Result<(Verdict, String), Fault> {
    let Check { problem, any_reading, .. } = *arguments;
    if text_file::is_standard_input(&arguments.input)
        && text_file::is_standard_input(&arguments.output)
    {
        return Err(Fault::usage("Only one of INPUT and OUTPUT can be standard input."));
    }
    let input_file = TextFile::read(&arguments.input)?;
    let input = input_file.text();
    // Putting spaces back can double a text, and UTF-16 doubles it again. The constant part
    // leaves room for each case's heading.
    let longest = MAX_INPUT_BYTES + 4 * input.len();
    let reject_unread = |verdict: Verdict, message: String| {
        // A faulty input comes first, whatever the contestant printed.
        workings::solve(problem, &input).map_err(|error| input_file.fault(&input, error))?;
        streams::tell(format_args!("{verdict}: {message}"));
        Ok((verdict, message))
    };
    let path = &arguments.output;
    if !text_file::is_standard_input(path) && matches!(path.try_exists(), Ok(false)) {
        let message = format!("There is no output file {}.", path.display());
        return reject_unread(Verdict::PresentationError, message);
    }
    let Some(output_file) = TextFile::read_up_to(longest, path)? else {
        return reject_unread(Verdict::WrongAnswer, text_file::too_long("output", longest));
    };
    let output = output_file.text();
    let judgement = workings::check(problem, &input, &output, &CheckOptions { any_reading })
        .map_err(|error| input_file.fault(&input, error))?;
    streams::tell(explanation::of(&judgement, problem, &input, &output));
    Ok((judgement.verdict, judgement.message))
}

fn write_report(path: &Path, outcome: &str, message: &str, as_xml: bool) -> Result<(), Fault> {
    let text = if as_xml {
        let message: String = message.chars().map(in_xml).collect();
        format!("<?xml version=\"1.0\"?><result outcome = \"{outcome}\">{message}</result>\n")
    } else {
        format!("{message}\n")
    };
    streams::save(path, &text)
}

/// Only ASCII is written, since some readers take the file for Windows-1251, as testlib's is.
fn in_xml(character: char) -> String {
    match character {
        '\0'..' ' | '\u{FFFE}' | '\u{FFFF}' => " ".into(),
        '<' | '>' | '&' | '\u{7F}'.. => format!("&#{};", u32::from(character)),
        _ => character.into(),
    }
}
