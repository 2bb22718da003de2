//! A file or standard input, read whole and turned into text.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use workings::{Error, InputError, MAX_INPUT_BYTES};

use crate::fault::Fault;
use crate::{excerpt, streams};

pub struct TextFile<'a> {
    path: &'a Path,
    bytes: Vec<u8>,
}

impl<'a> TextFile<'a> {
    pub fn read(path: &'a Path) -> Result<Self, Fault> {
        let file = Self::read_up_to(MAX_INPUT_BYTES, path)?;
        file.ok_or_else(|| Fault::refused(too_long("input", MAX_INPUT_BYTES)))
    }

    /// Returns `None` if there are more than `most` bytes.
    pub fn read_up_to(most: usize, path: &'a Path) -> Result<Option<Self>, Fault> {
        let bytes = if is_standard_input(path) {
            read_standard_input(most).map_err(|it| Fault::cannot("read", "standard input", &it))
        } else {
            let bytes = File::open(path).and_then(|file| read_file(file, most));
            bytes.map_err(|it| Fault::cannot("read", path, &it))
        };
        Ok(bytes?.map(|bytes| Self { path, bytes }))
    }

    pub fn text(&self) -> Cow<'_, str> {
        decode(&self.bytes)
    }

    /// The encoding that a byte order mark names. [`Self::text`] drops the mark.
    pub fn marked_encoding(&self) -> Option<&'static str> {
        Encoding::for_bom(&self.bytes).map(|(encoding, _)| encoding.name())
    }

    /// `message` behind the file's name and a place in it.
    pub fn located(&self, line: usize, column: usize, message: &str) -> String {
        let place = format!("line {line}, column {column}: {message}");
        if is_standard_input(self.path) {
            place
        } else {
            format!("{}, {place}", self.path.display())
        }
    }

    /// The fault for an error of the crate about `text`, which is [`Self::text`].
    pub fn fault(&self, text: &str, error: impl Into<Error>) -> Fault {
        match error.into() {
            Error::Input(InputError { line, column, message, .. }) => {
                let excerpt = excerpt::with_caret(text, line, column);
                Fault::refused(format!("{}\n{excerpt}", self.located(line, column, &message)))
            }
            argument => Fault::usage(argument),
        }
    }
}

pub fn is_standard_input(path: &Path) -> bool {
    path == "-"
}

/// UTF-8, or what a byte order mark says. Sound UTF-8 is not copied.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

pub fn too_long(what: &str, most: usize) -> String {
    format!("Expected an {what} of at most {} MiB, found a longer one.", most >> 20)
}

fn read_standard_input(most: usize) -> io::Result<Option<Vec<u8>>> {
    if io::stdin().is_terminal() {
        let key = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        streams::tell(format_args!("Type or paste the text, then press {key} on a new line."));
    }
    // After `< FILE` the length is known, as it is for a named file.
    #[cfg(unix)]
    return read_file(std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?.into(), most);
    #[cfg(not(unix))]
    read_stream(io::stdin(), 0, most)
}

fn read_file(file: File, most: usize) -> io::Result<Option<Vec<u8>>> {
    match usize::try_from(file.metadata()?.len()) {
        Ok(length) if length <= most => read_stream(file, length, most),
        _ => Ok(None),
    }
}

/// A pipe has no length and may have no end, so reading stops one byte past the limit.
fn read_stream(stream: impl Read, length: usize, most: usize) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::with_capacity(length);
    stream.take(most as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Some(bytes).filter(|bytes| bytes.len() <= most))
}
