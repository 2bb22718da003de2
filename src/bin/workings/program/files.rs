//! Collects the source files and headers from what somebody hands in.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use encoding_rs::UTF_8;
use walkdir::{DirEntry, WalkDir};

use super::archive;
use super::language::Language;
use crate::text::pattern;

/// A longer file is no solution: judges take about 256 KiB.
pub const MOST_BYTES: u64 = 4 << 20;

/// A file or a folder that somebody handed in.
#[derive(Clone)]
pub struct Part {
    pub path: PathBuf,
    /// What its author called it, which a download may have changed. The files in a folder are
    /// named from here.
    pub name: PathBuf,
}

#[derive(Clone)]
pub struct SourceFile {
    /// Relative to the submission's folder.
    pub path: PathBuf,
    /// With plain line breaks.
    pub text: String,
    /// The file as it was saved, if that was in an encoding that `text` may have garbled.
    pub undecoded_bytes: Option<Vec<u8>>,
    /// Its path in a build's folder, from `./`, once it is there.
    pub copy: String,
}

#[derive(Default)]
pub struct Files {
    pub code: Vec<SourceFile>,
    /// The zips that have not been opened.
    pub zips: Vec<Part>,
    /// The names of notebooks, and of programs in languages that we can't run.
    pub foreign: Vec<PathBuf>,
}

impl Part {
    /// A file or a folder under the name that it has.
    pub fn at(path: &Path) -> Self {
        let name = path.file_name().filter(|_| !path.is_dir()).unwrap_or_default();
        Self { path: path.into(), name: name.into() }
    }
}

impl Files {
    /// What `parts` are and hold, at any depth.
    pub fn of(parts: &[Part]) -> Result<Self, String> {
        let is_left_by_a_tool = |entry: &DirEntry| {
            let name = entry.file_name();
            is_litter(name) || is_generated(entry.path()) || name == "target" || name == "venv"
        };
        let foreign = pattern!(r"(?i)\.(ipynb|kt|go|rb|cs|ts|pas|hs|scala|swift|php)$");
        let mut files = Self::default();
        for part in parts {
            let walk = WalkDir::new(&part.path).sort_by_file_name().into_iter();
            for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_left_by_a_tool(entry))
            {
                let path = entry.map_err(|error| format!("{error}."))?.into_path();
                let inner = path.strip_prefix(&part.path).expect("the walk starts there");
                let name: PathBuf = part.name.iter().chain(inner).collect();
                let (is_zip, shown) = (archive::is_zip(&path), name.to_string_lossy());
                if foreign.is_match(&shown) {
                    files.foreign.push(name);
                } else if !is_zip && !is_code(&name) {
                    continue;
                } else if path.is_symlink() && !is_within(&path, &part.path) {
                    return Err(format!("{shown} is a link that leads out of its folder."));
                } else if is_zip {
                    files.zips.push(Part { path, name });
                } else if path.is_file() {
                    files.code.push(SourceFile::read(&path, name)?);
                }
            }
        }
        Ok(files)
    }
}

impl SourceFile {
    fn read(path: &Path, name: PathBuf) -> Result<Self, String> {
        let unreadable = |error| format!("Can't read {}: {error}.", name.display());
        if fs::metadata(path).map_err(unreadable)?.len() > MOST_BYTES {
            return Err(format!("{} is longer than {} MiB.", name.display(), MOST_BYTES >> 20));
        }
        let bytes = fs::read(path).map_err(unreadable)?;
        let (text, _, is_garbled) = UTF_8.decode(&bytes);
        let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
        if Language::of(&name) == Some(Language::Python) {
            let declaration = pattern!(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
            text = declaration.replace(&text, "${1}utf-8").into_owned();
        }
        // UTF-16 without its mark passes for UTF-8 that is full of zeros.
        let undecoded_bytes = (is_garbled || text.contains('\0')).then_some(bytes);
        Ok(Self { path: name, text, undecoded_bytes, copy: String::new() })
    }

    /// `None` for a header.
    pub fn language(&self) -> Option<Language> {
        Language::of(&self.path)
    }
}

fn is_within(link: &Path, folder: &Path) -> bool {
    link.canonicalize().is_ok_and(|it| folder.canonicalize().is_ok_and(|root| it.starts_with(root)))
}

pub fn is_source(path: &Path) -> bool {
    Language::of(path).is_some()
}

/// Whether `path` names a source file or a header.
pub fn is_code(path: &Path) -> bool {
    let header = pattern!(r"(?i)\.(h|hh|hpp|hxx|h\+\+|inc|inl|ipp|tpp)$");
    is_source(path) || header.is_match(&path.to_string_lossy())
}

/// Whether a name is one that a system, an editor or a build gives, and no person would.
pub fn is_litter(name: &OsStr) -> bool {
    let litter = pattern!(concat!(
        r"(?i)^(\.|~\$|cmake-build-)|~$|",
        r"^(__MACOSX|Thumbs\.db|desktop\.ini|__pycache__|node_modules|site-packages|CMakeFiles)$|",
        r"^module-info\.java$",
    ));
    litter.is_match(&name.to_string_lossy())
}

/// Whether `path` is a build's folder or a Python environment, which can have any name.
pub fn is_generated(path: &Path) -> bool {
    ["CACHEDIR.TAG", "pyvenv.cfg"].iter().any(|mark| path.join(mark).exists())
}
