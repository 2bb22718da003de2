//! Finds the program in what somebody hands in, among helpers, tests and other things.

use std::ffi::OsStr;
use std::path::Path;

use workings::Problem;

use super::files::{Files, Part, SourceFile};
use super::language::{self, Language};
use super::{archive, outline};
use crate::text::pattern;

/// How deep zips are opened: a student's own, and one inside that.
const ZIP_DEPTH: usize = 2;

pub struct Submission {
    pub language: Language,
    pub main: SourceFile,
    /// The files that `main` may use: headers, and code in its language that is no program itself.
    pub helpers: Vec<SourceFile>,
    /// Whether there were other programs, so that `main` was a choice.
    was_chosen: bool,
}

impl Submission {
    /// The program in a file, a folder or a zip. The error says why there is nothing to judge.
    pub fn read(path: &Path, problem: Problem) -> Result<Self, String> {
        Self::gather(&[Part::at(path)], problem)
    }

    /// The program in all that one student handed in.
    pub fn gather(parts: &[Part], problem: Problem) -> Result<Self, String> {
        let files = code_in(parts, ZIP_DEPTH)?;
        let mut programs = programs(&files);
        let was_chosen = programs.len() > 1;
        narrow(&mut programs, |file| file.path.iter().any(|part| is_named(part, problem.id())));
        narrow(&mut programs, |file| outline::reads_input(&file.text));
        narrow(&mut programs, is_named_main);
        let main = match (&programs[..], parts) {
            ([main], _) => SourceFile::clone(main),
            ([], [only]) if only.path.is_file() && !archive::is_zip(&only.path) => {
                let known = language::NAMES;
                return Err(format!("Its name doesn't end like a source file in {known}."));
            }
            ([], _) => return Err(format!("It holds no source file in {}.", language::NAMES)),
            _ => {
                let names: Vec<_> = programs.iter().map(|it| it.path.to_string_lossy()).collect();
                return Err(format!(
                    "It holds several programs: {}. Name the one to judge \"{problem}\", with its \
                     extension.",
                    names.join(", ")
                ));
            }
        };
        if is_test(&main) && outline::uses_test_library(&main.text) {
            return Err(format!("{} is a test, and no program came with it.", main.path.display()));
        }
        let language = main.language().expect("a header is no program");
        let can_help = |file: &&SourceFile| {
            let fits = |its| language.links_with(its) && !upsets_compiler(file, &main);
            file.path != main.path && file.language().is_none_or(fits)
        };
        let helpers = files.iter().filter(can_help).cloned().collect();
        Ok(Self { language, main, helpers, was_chosen })
    }

    /// Whether `parts` hold no more than one student would hand in: one program, and no zip.
    pub fn is_single(parts: &[Part]) -> bool {
        Files::of(parts).is_ok_and(|it| it.zips.is_empty() && programs(&it.code).len() == 1)
    }

    /// Says which file is judged, where that was a choice.
    pub fn note(&self) -> Option<String> {
        self.was_chosen
            .then(|| format!("Of several programs, {} was taken.", self.main.path.display()))
    }
}

/// A zip beside a program is a copy or an older attempt, so it is opened only if there is none.
fn code_in(parts: &[Part], depth: usize) -> Result<Vec<SourceFile>, String> {
    let Files { mut code, zips } = Files::of(parts)?;
    if depth == 0 || code.iter().any(can_solve) {
        return Ok(code);
    }
    for Part { path, name } in &zips {
        let folder = archive::unpack(path)
            .map_err(|error| format!("Can't unpack {}: {error}.", name.display()))?;
        let name = if zips.len() > 1 { name.clone() } else { name.with_file_name("") };
        code.extend(code_in(&[Part { path: folder.path().into(), name }], depth - 1)?);
    }
    Ok(code)
}

/// The files that could be started, without the tests.
fn programs(files: &[SourceFile]) -> Vec<&SourceFile> {
    let mut sources: Vec<_> = files.iter().filter(|file| file.language().is_some()).collect();
    if files.iter().any(can_solve) {
        sources.retain(|file| !is_test(file));
    }
    let mut programs = sources.clone();
    narrow(&mut programs, |file| is_program(file, &sources));
    programs
}

fn is_program(file: &SourceFile, sources: &[&SourceFile]) -> bool {
    if !is_script(file) {
        return outline::has_main(&file.text);
    }
    let name = file.path.file_stem().unwrap_or_default().to_string_lossy();
    // A script with a guard is made to be both run and imported. It gives way only to an importer
    // that looks like the program.
    let stands_alone = outline::has_guard(&file.text) && outline::reads_input(&file.text);
    let is_started_by = |other: &&SourceFile| {
        other.path != file.path
            && other.language() == file.language()
            && outline::imports(&other.text, &name)
            && (!stands_alone || is_named_main(other) || outline::reads_input(&other.text))
    };
    !file.text.trim().is_empty() && !sources.iter().any(is_started_by)
}

/// Whether `file` must be kept from a compiler that is given every file: it is a test, or another
/// program. In Java, a class that `main` uses may have a `main` of its own.
fn upsets_compiler(file: &SourceFile, main: &SourceFile) -> bool {
    let is_used_class = || {
        let class = outline::java_classes(&file.text).public;
        class.is_some_and(|class| outline::uses_class(&main.text, &class))
    };
    file.language().is_some_and(Language::lists_every_file)
        && (outline::uses_test_library(&file.text)
            || (outline::has_main(&file.text) && !is_used_class()))
}

/// Whether it is clearly a solution: it is no test, and it has a start or reads the input.
fn can_solve(file: &SourceFile) -> bool {
    let starts = match is_script(file) {
        true => outline::has_guard(&file.text) || outline::reads_input(&file.text),
        false => outline::has_main(&file.text),
    };
    starts && file.language().is_some() && !is_test(file)
}

/// It takes two signs, since students also call their solution `test.py`, or keep tests in it.
fn is_test(file: &SourceFile) -> bool {
    let name = pattern!(r"(^|[/\\_.-])([Tt]ests?|spec)([/\\_.-]|[A-Z])|[a-z\d]Tests?\.");
    let signs = [
        name.is_match(&file.path.to_string_lossy()),
        outline::uses_test_library(&file.text) || outline::fakes_input(&file.text),
        !outline::reads_input(&file.text),
    ];
    signs.into_iter().filter(|&sign| sign).count() >= 2
}

fn is_script(file: &SourceFile) -> bool {
    matches!(file.language(), Some(Language::Python | Language::JavaScript))
}

fn is_named_main(file: &SourceFile) -> bool {
    let name = file.path.file_name().unwrap_or_default();
    is_named(name, "main") || is_named(name, "solution")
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
