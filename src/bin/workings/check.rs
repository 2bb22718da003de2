//! `workings check`, with the arguments and exit codes of a testlib checker.

use workings::{CheckOptions, Verdict};

use crate::arguments::Check;
use crate::fault::{Exit, Fault};
use crate::source::{self, Source};
use crate::{explanation, streams};

pub fn run(arguments: &Check) -> Result<Exit, Fault> {
    let Check { problem, any_reading, .. } = *arguments;
    if source::is_standard_input(&arguments.input) && source::is_standard_input(&arguments.output) {
        return Err(Fault::usage("Only one of INPUT and OUTPUT can be standard input."));
    }
    let input_source = Source::read(&arguments.input)?;
    let input = input_source.text();
    let Some(output_source) = Source::read_unless_too_long(&arguments.output)? else {
        // A faulty input comes first, whatever the contestant printed.
        workings::solve(problem, &input).map_err(|error| input_source.fault(&input, error))?;
        streams::tell(format_args!("{}: {}", Verdict::WrongAnswer, source::too_long("output")));
        return Ok(Exit::Failure);
    };
    let output = output_source.text();
    let judgement = workings::check(problem, &input, &output, &CheckOptions { any_reading })
        .map_err(|error| input_source.fault(&input, error))?;
    streams::tell(explanation::of(&judgement, problem, &input, &output));
    Ok(match judgement.verdict {
        Verdict::Accepted => Exit::Success,
        Verdict::PresentationError => Exit::PresentationError,
        _ => Exit::Failure,
    })
}
