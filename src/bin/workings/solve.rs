//! `workings solve`.

use crate::arguments::Input;
use crate::fault::{Exit, Fault};
use crate::streams;
use crate::text_file::TextFile;

pub fn run(arguments: &Input) -> Result<Exit, Fault> {
    let file = TextFile::read(&arguments.file)?;
    let text = file.text();
    let output = workings::solve(arguments.problem, &text).map_err(|it| file.fault(&text, it))?;
    streams::print(&output)?;
    Ok(Exit::Success)
}
