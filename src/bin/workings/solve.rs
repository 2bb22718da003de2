//! `workings solve`.

use crate::arguments::Input;
use crate::fault::{Exit, Fault};
use crate::source::Source;
use crate::streams;

pub fn run(arguments: &Input) -> Result<Exit, Fault> {
    let source = Source::read(&arguments.file)?;
    let text = source.text();
    let output = workings::solve(arguments.problem, &text).map_err(|it| source.fault(&text, it))?;
    streams::print(&output)?;
    Ok(Exit::Success)
}
