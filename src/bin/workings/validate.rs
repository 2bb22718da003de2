//! `workings validate`.

use workings::Finding;

use crate::arguments::Input;
use crate::fault::{Exit, Fault};
use crate::text_file::TextFile;
use crate::{excerpt, streams};

pub fn run(arguments: &Input) -> Result<Exit, Fault> {
    let file = TextFile::read(&arguments.file)?;
    let text = file.text();
    let mut list = String::new();
    // The crate gets text, so only here is it known how the file was saved.
    if let Some(encoding) = file.marked_encoding() {
        let message = format!("The input is {encoding} with a byte order mark, not plain text.\n");
        list += &file.located(1, 1, &message);
    }
    for Finding { line, column, message, .. } in workings::validate(arguments.problem, &text) {
        let excerpt = excerpt::with_caret(&text, line, column);
        list += &format!("{}\n{excerpt}\n", file.located(line, column, &message));
    }
    if list.is_empty() {
        streams::tell("The input keeps to the contest's limits and layout.");
        return Ok(Exit::Success);
    }
    streams::print(&list)?;
    Ok(Exit::Rejected)
}
