//! Where results and messages go: files, and the standard streams, which may be closed pipes.

use std::fmt::Display;
use std::fs;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::fault::{Fault, Result};

/// Lets `write` print a result. A reader that has seen enough, such as `head`, is no fault.
pub fn print_with(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Fault::cannot("write to", "standard output", &error))
        }
        _ => Ok(()),
    }
}

pub fn print(result: impl AsRef<[u8]>) -> Result {
    print_with(|out| out.write_all(result.as_ref()))
}

pub fn save(path: &Path, result: &str) -> Result {
    fs::write(path, result).map_err(|error| Fault::cannot("write", path, &error))
}

pub fn make_folder(path: &Path) -> Result {
    fs::create_dir_all(path).map_err(|error| Fault::cannot("make the folder", path, &error))
}

/// Prints a message. If that fails, there is nowhere left to say so.
pub fn tell(message: impl Display) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

/// A line of progress, drawn only if standard error is a terminal and cleared when dropped.
pub fn spinner(message: impl ToString) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}");
    let spinner = ProgressBar::new_spinner().with_style(style.expect("the template is sound"));
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner.with_message(message.to_string())
}
