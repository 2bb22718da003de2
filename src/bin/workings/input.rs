//! `workings solve` and `workings validate`, which each print what the crate makes of an input.

use crate::arguments::Input;
use crate::fault::{Exit, Result};
use crate::streams;
use crate::text_file::TextFile;

pub fn solve(arguments: &Input) -> Result<Exit> {
    let file = TextFile::read(&arguments.file)?;
    streams::print(workings::solve(arguments.problem, &file.text).map_err(|it| file.fault(it))?)?;
    Ok(Exit::Success)
}

pub fn validate(arguments: &Input) -> Result<Exit> {
    let file = TextFile::read(&arguments.file)?;
    let mut list = String::new();
    // The crate gets text, so only here is it known how the file was saved.
    if let Some(encoding) = file.marked_encoding {
        let message = format!("The input is {encoding} with a byte order mark, not plain text.");
        list += &(file.located(1, 1, &message) + "\n");
    }
    for finding in workings::validate(arguments.problem, &file.text) {
        list += &(file.located(finding.line, finding.column, &finding.message) + "\n");
    }
    if list.is_empty() {
        streams::tell("The input keeps to the contest's limits and layout.");
        return Ok(Exit::Success);
    }
    streams::print(list).map(|()| Exit::Rejected)
}
