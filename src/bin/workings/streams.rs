//! Standard output and standard error, either of which may be a closed pipe.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};

use crate::fault::Fault;

/// Lets `write` print a result. A reader that has seen enough, such as `head`, is no fault.
pub fn print_with(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Fault> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Fault::cannot("write to", "standard output".as_ref(), &error))
        }
        _ => Ok(()),
    }
}

pub fn print(result: &str) -> Result<(), Fault> {
    print_with(|out| out.write_all(result.as_bytes()))
}

/// Prints a message. If that fails, there is nowhere left to say so.
pub fn tell(message: impl Display) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}
