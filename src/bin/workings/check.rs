//! `workings check`, with the arguments, the report file and the exit codes of a testlib checker.

use workings::{CheckOptions, MAX_INPUT_BYTES, Verdict};

use crate::arguments::Check;
use crate::fault::{Exit, Fault, Result};
use crate::text_file::TextFile;
use crate::{exhibits, streams};

pub fn run(arguments: &Check) -> Result<Exit> {
    let judged = judge(arguments);
    if let Some(path) = &arguments.report {
        let (outcome, mut report) = match &judged {
            Ok((verdict, message)) => (verdict.to_string(), message.clone()),
            Err(fault) => ("fail".into(), fault.to_string()),
        };
        if arguments.appes.is_some() {
            let text: String = report.chars().map(in_xml).collect();
            report =
                format!(r#"<?xml version="1.0"?><result outcome = "{outcome}">{text}</result>"#);
        }
        streams::save(path, &(report + "\n"))?;
    }
    Ok(match judged?.0 {
        Verdict::Accepted => Exit::Success,
        Verdict::PresentationError => Exit::Malformed,
        _ => Exit::Rejected,
    })
}

/// Explains the verdict on standard error, and returns it with its message.
fn judge(arguments: &Check) -> Result<(Verdict, String)> {
    let Check { problem, any_reading, output: ref path, .. } = *arguments;
    if arguments.input == *"-" && path == "-" {
        return Err(Fault::usage("Only one of INPUT and OUTPUT can be standard input."));
    }
    let input = TextFile::read(&arguments.input)?;
    // Putting spaces back can double a text, and UTF-16 doubles it again. The constant part
    // leaves room for each case's heading.
    let longest = MAX_INPUT_BYTES + 4 * input.text.len();
    let (verdict, message) = match TextFile::read_up_to(longest, "output", path) {
        Ok(TextFile { text: output, .. }) => {
            let judgement =
                workings::check(problem, &input.text, &output, &CheckOptions { any_reading })
                    .map_err(|error| input.fault(error))?;
            streams::tell(exhibits::of_judgement(&judgement, problem, &input.text, &output));
            return Ok((judgement.verdict, judgement.message));
        }
        Err(Fault::Refused(message)) => (Verdict::WrongAnswer, message),
        Err(_) if path != "-" && matches!(path.try_exists(), Ok(false)) => {
            (Verdict::PresentationError, format!("There is no output file {}.", path.display()))
        }
        Err(fault) => return Err(fault),
    };
    // A faulty input comes first, whatever the contestant printed.
    workings::solve(problem, &input.text).map_err(|error| input.fault(error))?;
    streams::tell(format_args!("{verdict}: {message}"));
    Ok((verdict, message))
}

/// Only ASCII is written, since some readers take the file for Windows-1251, as testlib's is.
fn in_xml(character: char) -> String {
    match character {
        '\0'..' ' | '\u{FFFE}' | '\u{FFFF}' => " ".into(),
        '<' | '>' | '&' | '\u{7F}'.. => format!("&#{};", u32::from(character)),
        _ => character.into(),
    }
}
