//! Finds the program in what somebody hands in: one file, or a folder with other things in it too.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;
use workings::Problem;

use super::language::{self, Language};
use super::outline;
use crate::text::pattern;
use crate::text_file::decode;

/// A longer file is no solution: judges take about 256 KiB.
const MOST_BYTES: u64 = 4 << 20;

pub struct Submission {
    pub language: Language,
    pub main: SourceFile,
    /// The files that `main` may use: headers, and code in its language that is no program itself.
    pub helpers: Vec<SourceFile>,
    /// Whether the folder held other programs, so that `main` was chosen by its name.
    was_chosen: bool,
}

#[derive(Clone)]
pub struct SourceFile {
    /// Relative to the submission's folder.
    pub path: PathBuf,
    pub text: String,
}

impl Submission {
    /// The error says why there is nothing to judge.
    pub fn read(path: &Path, problem: Problem) -> Result<Self, String> {
        if path.is_dir() {
            return Self::among(files_in(path)?, problem);
        }
        let unknown = || format!("Its name doesn't end like a source file in {}.", language::NAMES);
        let language = Language::of(path).ok_or_else(unknown)?;
        let main = SourceFile::read(path, path.parent().unwrap_or(path))?;
        Ok(Self { language, main, helpers: Vec::new(), was_chosen: false })
    }

    /// Says which file is judged, where that was a choice.
    pub fn note(&self) -> Option<String> {
        self.was_chosen
            .then(|| format!("Of several programs, {} was taken.", self.main.path.display()))
    }

    fn among(files: Vec<SourceFile>, problem: Problem) -> Result<Self, String> {
        let sources: Vec<_> = files.iter().filter(|file| file.language().is_some()).collect();
        let mut programs = sources.clone();
        narrow(&mut programs, |file| file.is_program(&sources));
        let was_chosen = programs.len() > 1;
        narrow(&mut programs, |file| file.path.iter().any(|part| is_named(part, problem.id())));
        narrow(&mut programs, |file| {
            let name = file.path.file_name().unwrap_or_default();
            is_named(name, "main") || is_named(name, "solution")
        });
        let main = match programs[..] {
            [main] => main.clone(),
            [] => return Err(format!("It holds no source file in {}.", language::NAMES)),
            _ => {
                let names: Vec<_> = programs.iter().map(|it| it.path.to_string_lossy()).collect();
                return Err(format!(
                    "It holds several programs: {}. Name the one to judge \"{problem}\", with its \
                     extension.",
                    names.join(", ")
                ));
            }
        };
        let language = main.language().expect("it is among the sources");
        let can_help = |file: &&SourceFile| {
            let is_rival = language.lists_every_file() && file.is_program(&sources);
            file.path != main.path && file.language().is_none_or(|it| it == language && !is_rival)
        };
        let helpers = files.iter().filter(can_help).cloned().collect();
        Ok(Self { language, main, helpers, was_chosen })
    }
}

impl SourceFile {
    /// Whatever the editor saved, the compiler gets UTF-8 with plain line breaks.
    fn read(path: &Path, folder: &Path) -> Result<Self, String> {
        let name = path.strip_prefix(folder).unwrap_or(path);
        let unreadable = |error| format!("Can't read {}: {error}.", name.display());
        if fs::metadata(path).map_err(unreadable)?.len() > MOST_BYTES {
            return Err(format!("{} is longer than {} MiB.", name.display(), MOST_BYTES >> 20));
        }
        let bytes = fs::read(path).map_err(unreadable)?;
        let mut text = decode(&bytes).replace("\r\n", "\n").replace('\r', "\n");
        if Language::of(path) == Some(Language::Python) {
            let declaration = pattern!(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
            text = declaration.replace(&text, "${1}utf-8").into_owned();
        }
        Ok(Self { path: name.into(), text })
    }

    /// `None` for a header.
    pub fn language(&self) -> Option<Language> {
        Language::of(&self.path)
    }

    fn is_program(&self, sources: &[&Self]) -> bool {
        if !matches!(self.language(), Some(Language::Python | Language::JavaScript)) {
            return outline::has_main(&self.text);
        }
        let name = self.path.file_stem().unwrap_or_default().to_string_lossy();
        let imports_it = |other: &&Self| {
            other.path != self.path
                && other.language() == self.language()
                && outline::imports(&other.text, &name)
        };
        !self.text.trim().is_empty() && !sources.iter().any(imports_it)
    }
}

/// Whether a file or folder is what a system, an editor or a build leaves behind.
pub fn is_litter(name: &OsStr) -> bool {
    let litter = pattern!(concat!(
        r"(?i)^(\.|~\$|cmake-build-)|~$|",
        r"^(__MACOSX|Thumbs\.db|desktop\.ini|__pycache__|venv|node_modules|CMakeFiles|target)$",
    ));
    litter.is_match(&name.to_string_lossy())
}

/// The source files and headers in `folder`, at any depth.
fn files_in(folder: &Path) -> Result<Vec<SourceFile>, String> {
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for entry in walk.filter_entry(|entry| !is_litter(entry.file_name())) {
        let path = entry.map_err(|error| format!("{error}."))?.into_path();
        let is_header = pattern!(r"(?i)\.(h|hh|hpp|hxx|inc)$").is_match(&path.to_string_lossy());
        if path.is_file() && (is_header || Language::of(&path).is_some()) {
            files.push(SourceFile::read(&path, folder)?);
        }
    }
    Ok(files)
}

fn is_named(name: &OsStr, stem: &str) -> bool {
    Path::new(name).file_stem().is_some_and(|own| own.eq_ignore_ascii_case(stem))
}

/// Keeps the files that are `wanted`, unless none is.
fn narrow(files: &mut Vec<&SourceFile>, wanted: impl Fn(&SourceFile) -> bool) {
    if files.iter().any(|file| wanted(file)) {
        files.retain(|file| wanted(file));
    }
}
