//! A file or standard input, read whole and turned into text.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use workings::{Error, InputError, MAX_INPUT_BYTES};

use crate::fault::{Fault, Result};
use crate::{excerpt, streams};

pub struct TextFile<'a> {
    /// `None` for standard input.
    path: Option<&'a Path>,
    pub text: String,
    /// The encoding that a byte order mark names. The mark is no part of `text`.
    pub marked_encoding: Option<&'static str>,
}

impl<'a> TextFile<'a> {
    pub fn read(path: &'a Path) -> Result<Self> {
        Self::read_up_to(MAX_INPUT_BYTES, "input", path)
    }

    /// Refuses more than `most` bytes, and then calls them by `noun`.
    pub fn read_up_to(most: usize, noun: &str, path: &'a Path) -> Result<Self> {
        let path = Some(path).filter(|&path| path != "-");
        // A pipe may have no end, so reading stops one byte past the limit.
        let bytes = first_bytes(path, most as u64 + 1)
            .map_err(|it| Fault::cannot("read", path.unwrap_or("standard input".as_ref()), &it))?;
        if bytes.len() > most {
            let expected = format!("Expected an {noun} of at most {} MiB", most >> 20);
            return Err(Fault::Refused(expected + ", found a longer one."));
        }
        let marked_encoding = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding.name());
        Ok(Self { path, text: decode(bytes), marked_encoding })
    }

    /// `message` behind the file's name and a place in it, and under that the place itself.
    pub fn located(&self, line: usize, column: usize, message: &str) -> String {
        let name = self.path.map(|path| format!("{}, ", path.display())).unwrap_or_default();
        let excerpt = excerpt::with_caret(&self.text, line, column);
        format!("{name}line {line}, column {column}: {message}\n{excerpt}")
    }

    /// The fault for an error of the crate about this text.
    pub fn fault(&self, error: impl Into<Error>) -> Fault {
        match error.into() {
            Error::Input(InputError { line, column, message, .. }) => {
                Fault::Refused(self.located(line, column, &message))
            }
            argument => Fault::usage(argument),
        }
    }
}

/// UTF-8, or what a byte order mark says. Sound UTF-8 is not copied.
pub fn decode(bytes: Vec<u8>) -> String {
    match String::from_utf8(bytes) {
        Ok(text) => text.strip_prefix('\u{FEFF}').map(String::from).unwrap_or(text),
        Err(error) => UTF_8.decode(error.as_bytes()).0.into_owned(),
    }
}

fn first_bytes(path: Option<&Path>, count: u64) -> io::Result<Vec<u8>> {
    if path.is_none() && io::stdin().is_terminal() {
        let key = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        streams::tell(format_args!("Type or paste the text, then press {key} on a new line."));
    }
    // After `< FILE` the length is known, as it is for a named file.
    let length = fs::metadata(path.unwrap_or("/dev/stdin".as_ref())).map_or(0, |it| it.len());
    let mut bytes = Vec::with_capacity(length.min(count) as usize);
    match path {
        Some(path) => File::open(path)?.take(count).read_to_end(&mut bytes)?,
        None => io::stdin().take(count).read_to_end(&mut bytes)?,
    };
    Ok(bytes)
}
