//! Finds the program in what somebody hands in, among helpers, tests and other things.

use itertools::Itertools;
use workings::Problem;

use super::files::{Files, Part, SourceFile};
use super::language::{Language, NAMES};
use super::{archive, outline};
use crate::text::pattern;

/// How deep zips are opened: a student's own, and one inside that.
const ZIP_DEPTH: usize = 2;

pub struct Submission {
    pub language: Language,
    /// The main file, and then those that it may use: headers, and code that is no program itself.
    pub files: Vec<SourceFile>,
    /// Says which file is judged, where that was a choice.
    pub note: Option<String>,
}

impl Submission {
    /// The program in all that one student handed in. The error says why there is nothing to judge.
    pub fn gather(parts: &[Part], problem: Problem) -> Result<Self, String> {
        let Files { code: files, foreign, .. } = unpacked(parts, ZIP_DEPTH)?;
        let mut programs = programs(&files).into_iter().unique_by(|it| &it.text).collect_vec();
        let was_chosen = programs.len() > 1;
        // Somebody may hand in all the problems together.
        if programs.iter().any(|file| is_named_for(file, problem)) {
            let is_unnamed = |file| !Problem::ALL.iter().any(|&it| is_named_for(file, it));
            programs.retain(|&file| is_named_for(file, problem) || is_unnamed(file));
        }
        narrow(&mut programs, |file| may_read_input(file, &files));
        let main = match (&programs[..], parts) {
            ([main], _) if foreign.is_empty() => *main,
            ([], [only]) if only.path.is_file() && !archive::is_zip(&only.path) => {
                return Err(format!("Its name doesn't end like a source file in {NAMES}."));
            }
            ([], _) => return Err(format!("It holds no source file in {NAMES}.")),
            _ => {
                let paths = programs.iter().map(|file| &file.path).chain(&foreign);
                let names = paths.map(|it| it.display()).join(", ");
                return Err(format!("It holds several programs: {names}. Leave only one."));
            }
        };
        if is_test(main) && outline::uses_test_library(&main.text) {
            return Err(format!("{} is a test, and no program came with it.", main.path.display()));
        }
        let language = main.language().expect("a header is no program");
        let links = |its| its == language || (language, its) == (Language::Cpp, Language::C);
        let can_help = |file: &&SourceFile| {
            let fits = |its| links(its) && !upsets_compiler(file, main);
            file.path != main.path && file.language().is_none_or(fits)
        };
        let files = [main].into_iter().chain(files.iter().filter(can_help)).cloned().collect();
        let note =
            was_chosen.then(|| format!("Of several programs, {} was taken.", main.path.display()));
        Ok(Self { language, files, note })
    }

    /// Whether `parts` hold more than one program.
    pub fn are_several(parts: &[Part]) -> bool {
        Files::of(parts)
            .is_ok_and(|it| programs(&it.code).len() + it.foreign.len() + it.zips.len() > 1)
    }
}

/// The files in `parts` and in their zips. A zip often holds copies of the files beside it.
fn unpacked(parts: &[Part], depth: usize) -> Result<Files, String> {
    let mut files = Files::of(parts)?;
    let is_alone = files.code.is_empty() && files.zips.len() == 1;
    for Part { path, name } in files.zips.iter().filter(|_| depth > 0) {
        let (folder, faults) = archive::unpack(path)
            .map_err(|error| format!("Can't unpack {}: {error}.", name.display()))?;
        if let Some((_, fault)) = faults.into_iter().next() {
            return Err(fault);
        }
        let name = if is_alone { name.with_file_name("") } else { name.clone() };
        let mut inner = unpacked(&[Part { path: folder.path().into(), name }], depth - 1)?;
        inner.code.retain(|file| files.code.iter().all(|other| other.text != file.text));
        files.code.append(&mut inner.code);
        files.foreign.append(&mut inner.foreign);
    }
    Ok(files)
}

/// The files that could be started, without the tests.
fn programs(files: &[SourceFile]) -> Vec<&SourceFile> {
    let mut sources: Vec<_> = files.iter().filter(|file| file.language().is_some()).collect();
    let reads = |file: &SourceFile| is_script(file) && outline::reads_input(&file.text);
    // Tests are left out only beside what is clearly a solution.
    if sources.iter().any(|file| (has_start(file) || reads(file)) && !is_test(file)) {
        sources.retain(|file| !is_test(file));
    }
    let mut programs = sources.clone();
    narrow(&mut programs, |file| is_program(file, &sources));
    programs
}

/// A file that another one uses is a helper, unless it is clearly a solution by itself too.
fn is_program(file: &SourceFile, sources: &[&SourceFile]) -> bool {
    let can_run = has_start(file) || (is_script(file) && !file.text.trim().is_empty());
    let is_used = || sources.iter().any(|other| uses(other, file));
    (has_start(file) && outline::reads_input(&file.text)) || (can_run && !is_used())
}

fn has_start(file: &SourceFile) -> bool {
    if is_script(file) { outline::has_guard(&file.text) } else { outline::has_main(&file.text) }
}

/// Whether `file` imports the module `other`, or uses its Java class.
fn uses(file: &SourceFile, other: &SourceFile) -> bool {
    match other.language() {
        language if language != file.language() || file.path == other.path => false,
        Some(Language::Java) => {
            let class = outline::java_classes(&other.text).public;
            class.is_some_and(|class| outline::uses_class(&file.text, &class))
        }
        _ => {
            let name = other.path.file_stem().unwrap_or_default().to_string_lossy();
            is_script(other) && outline::imports(&file.text, &name)
        }
    }
}

/// False for a script of settings, such as `setup.py`. A program may read through its helpers.
fn may_read_input(file: &SourceFile, files: &[SourceFile]) -> bool {
    let has_helper = || files.iter().any(|other| uses(file, other));
    !is_script(file) || outline::reads_input(&file.text) || has_helper()
}

/// Whether `file` must be kept from a compiler that is given every file: it is a test, or another
/// program. In Java, a class that `main` uses may have a `main` of its own.
fn upsets_compiler(file: &SourceFile, main: &SourceFile) -> bool {
    file.language().is_some_and(Language::lists_every_file)
        && (outline::uses_test_library(&file.text)
            || (outline::has_main(&file.text) && !uses(main, file)))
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

fn is_named_for(file: &SourceFile, problem: Problem) -> bool {
    file.path.with_extension("").iter().any(|part| part.eq_ignore_ascii_case(problem.id()))
}

/// Keeps the files that are `wanted`, unless none is.
fn narrow(files: &mut Vec<&SourceFile>, wanted: impl Fn(&SourceFile) -> bool) {
    if files.iter().any(|file| wanted(file)) {
        files.retain(|file| wanted(file));
    }
}
