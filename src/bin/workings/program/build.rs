//! A temporary folder in which a copy of a submission is compiled and run.

use std::cell::{Cell, OnceCell};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use super::files::SourceFile;
use super::language::Language;
use super::submission::Submission;
use super::warm::SERVERS;
use super::{blame, denial, outline};
use crate::fault::Fault;
use crate::process::{self, Access, Ended, Launch, Limits, Sandbox, Server, Stop, Timing};
use crate::text::pattern;

pub const COMPILING: Limits = Limits {
    time: Duration::from_secs(30),
    timing: Timing::Cpu,
    memory: 2 << 30,
    output: 1 << 20,
    errors: 16 << 10,
    processes: 1000,
    is_solution: false,
    aborts: false,
};
/// With less than this free, a compiler can fail and not say why.
const LEAST_ROOM: u64 = 8 << 20;

pub struct BuildFolder {
    /// It comes first, so that it is ended before its folder is removed.
    pub server: Cell<Option<Server>>,
    pub sandbox: Sandbox,
    /// The path of the compiler or the interpreter.
    tool: String,
    pub language: Language,
    /// Each file with the path of its copy. The main file is first.
    pub files: Vec<(SourceFile, String)>,
    /// For a schema, the mutant to run.
    pub mutant: Cell<Option<usize>>,
    /// The command that runs the build with checks, once that has been tried.
    pub checked_runner: OnceCell<Option<String>>,
    /// The command that starts a server, once that has been sought, and whether it is to be used.
    pub server_command: OnceCell<Vec<String>>,
    pub is_warm: Cell<bool>,
}

/// A compilation that worked.
pub struct Compiled {
    pub compiler: Vec<String>,
    pub runner: Vec<String>,
}

/// Why a submission can't be run.
pub enum Obstacle {
    /// Its author's mistake, in the compiler's words.
    CompileError(String),
    /// Something that this machine lacks.
    Unjudgeable(String),
}

impl BuildFolder {
    pub fn new(
        Submission { language, main, helpers, .. }: Submission,
        tool: String,
        access: Access,
    ) -> Result<Self, Fault> {
        process::adopt_judges_limits();
        let mut build = Self::empty(language, tool, access)?;
        for (index, file) in [main].into_iter().chain(helpers).enumerate() {
            let copy = Path::new(".").join(copy_path(&file, index)).display().to_string();
            build.write(&copy, file.undecoded_bytes.as_deref().unwrap_or(file.text.as_bytes()))?;
            build.files.push((file, copy));
        }
        Ok(build)
    }

    fn empty(language: Language, tool: String, access: Access) -> Result<Self, Fault> {
        let sandbox = Sandbox::new(access).map_err(Fault::in_temporary_folder)?;
        let (server, files, mutant, checked_runner, server_command, is_warm) = Default::default();
        let build = Self {
            server,
            sandbox,
            tool,
            language,
            files,
            mutant,
            checked_runner,
            server_command,
            is_warm,
        };
        // Or Node would obey whatever `package.json` stands above the folder.
        build.write("package.json", "{}")?;
        Ok(build)
    }

    /// An empty folder for the same files, which is run in the same way.
    pub fn sibling(&self) -> Result<Self, Fault> {
        let mut access = self.sandbox.access.clone();
        access.readable.push(self.sandbox.folder().join(SERVERS));
        let (server_command, is_warm) = (self.server_command.clone(), self.is_warm.clone());
        let empty = Self::empty(self.language, self.tool.clone(), access)?;
        Ok(Self { files: self.files.clone(), server_command, is_warm, ..empty })
    }

    /// Writes the files, with `text` in the main one.
    pub fn write_with_main(&mut self, text: &str) -> Result<(), Fault> {
        self.files[0].0.text = text.into();
        self.files.iter().try_for_each(|(file, copy)| self.write(copy, &file.text))
    }

    /// How to run what is compiled here, given how the same program is run in another folder.
    pub fn runner_like(&self, other: &[String]) -> Vec<String> {
        self.language.runner(&self.tool, self.sandbox.folder(), &other[other.len() - 1])
    }

    /// A compiler gets a foreign encoding's bytes first. If it can't read them, it gets what could
    /// be decoded, which does no harm to a comment.
    pub fn compile(&self) -> Result<Result<Compiled, Obstacle>, Fault> {
        let files = || self.files.iter().map(|(file, _)| file);
        let mut compiled = self.compile_copies()?;
        if compiled.as_ref().is_err_and(|it| blame::of_encoding(files(), it).is_some()) {
            self.files.iter().try_for_each(|(file, copy)| self.write(copy, &file.text))?;
            compiled = self.compile_copies()?;
        }
        match compiled {
            Ok(compiler) => Ok(self.ready(compiler)),
            Err(complaint) => Ok(Err(match self.excuse(&complaint)? {
                Some(reason) => Obstacle::Unjudgeable(reason),
                None => Obstacle::CompileError(self.with_denial(complaint)),
            })),
        }
    }

    /// Tries each dialect with the helpers, and then without: they may be scraps of old attempts.
    /// Returns the command that worked, or else the first complaint.
    fn compile_copies(&self) -> Result<Result<Vec<String>, String>, Fault> {
        let language = self.language;
        let listed = self.files.iter().filter(|(file, _)| file.language().is_some());
        let mut copies: Vec<_> = listed.map(|(_, copy)| copy.clone()).collect();
        copies.truncate(if language.lists_every_file() { usize::MAX } else { 1 });
        let mut selections = vec![&copies[..], &copies[..1]];
        selections.dedup();

        let mut first_complaint = None;
        for files in selections {
            for dialect in self.dialects() {
                let compiler = language.compiler(&self.tool, dialect, files);
                match self.run_compiler(&compiler)? {
                    Ok(()) => return Ok(Ok(compiler)),
                    Err(complaint) => first_complaint.get_or_insert(complaint),
                };
            }
        }
        Ok(Err(first_complaint.expect("there is a dialect")))
    }

    fn dialects(&self) -> Vec<&'static str> {
        let mut dialects = self.language.dialects().to_vec();
        let is_foreign = self.files.iter().any(|(file, _)| file.undecoded_bytes.is_some());
        if self.language == Language::Java && is_foreign {
            // Java has no way to declare an encoding, and this one gives every byte a character.
            dialects = vec!["-encoding ISO-8859-1"];
        } else if self.files[0].0.path.extension().is_some_and(|extension| extension == "C") {
            // To GCC that is C++, but on Windows it is as often C in capitals.
            dialects.push("-x c -std=gnu17");
        }
        dialects
    }

    /// Returns the compiler's complaint if it fails.
    pub fn run_compiler(&self, compiler: &[String]) -> Result<Result<(), String>, Fault> {
        let name = self.language.tool();
        Ok(match self.compile_within(compiler, &COMPILING)? {
            Err(error) => Err(format!("Can't start {name}: {error}.")),
            Ok(ended) if ended.succeeded() => Ok(()),
            Ok(Ended { stop: Stop::Exited(_), errors, .. }) => Err(self.in_authors_terms(&errors)),
            Ok(Ended { stop: stop @ Stop::Starved, .. }) => {
                return Err(Fault::usage(stop.describe(name, &COMPILING)));
            }
            Ok(ended) => Err(ended.stop.describe(name, &COMPILING)),
        })
    }

    pub fn compile_within(
        &self,
        compiler: &[String],
        limits: &Limits,
    ) -> Result<io::Result<Ended>, Fault> {
        let ended = process::run(&mut self.launch(compiler), "", limits)?;
        // A confined linker can't change a file's mode.
        #[cfg(unix)]
        for made in compiler.iter().filter(|word| word.ends_with(super::language::EXECUTABLE)) {
            let runnable = std::os::unix::fs::PermissionsExt::from_mode(0o700);
            let _ = fs::set_permissions(self.sandbox.folder().join(made), runnable);
        }
        Ok(ended)
    }

    pub fn launch(&self, words: &[String]) -> Launch<'_> {
        let mut launch = self.sandbox.launch(words);
        launch.command.envs(self.mutant.get().map(|it| ("WORKINGS_CHANGE", it.to_string())));
        launch
    }

    /// Says what confinement kept from the program, going by its `errors` and its source.
    pub fn denial(&self, errors: &str) -> Option<String> {
        denial::of(errors, &self.files[0].0.text, &self.sandbox)
    }

    fn with_denial(&self, complaint: String) -> String {
        let denial = denial::of(&complaint, "", &self.sandbox);
        complaint + &denial.unwrap_or_default()
    }

    /// The innermost line of the main file in the stack that a crash printed.
    pub fn line_of_crash(&self, errors: &str) -> Option<usize> {
        let name = Path::new(&self.files[0].1).file_name()?.to_str()?;
        let number =
            |after: &str| pattern!(r#"\A(?::|", line )(\d+)"#).captures(after)?[1].parse().ok();
        let mut lines = errors.split(name).skip(1).filter_map(number);
        if self.language == Language::Python { lines.last() } else { lines.next() }
    }

    /// Puts the names of the author's files in place of their copies' paths.
    pub fn in_authors_terms(&self, text: &str) -> String {
        let folder = self.sandbox.folder().join("").display().to_string();
        self.files.iter().fold(text.replace(&folder, ""), |text, (file, copy)| {
            let short = &copy[2..];
            let own = file.path.to_string_lossy();
            // Java's stack traces give a file's name without its folder.
            let in_stack =
                format!("({}:", Path::new(copy).file_name().unwrap_or_default().display());
            let text = text.replace(copy, short).replace(short, &own);
            text.replace(&in_stack, &format!("({own}:"))
        })
    }

    fn ready(&self, compiler: Vec<String>) -> Result<Compiled, Obstacle> {
        let (main, copy) = &self.files[0];
        let entry = match self.language {
            Language::Java => outline::java_classes(&main.text).main.ok_or_else(|| {
                Obstacle::CompileError("No class has a `public static void main`.".into())
            })?,
            _ => copy.clone(),
        };
        let runner = self.language.runner(&self.tool, self.sandbox.folder(), &entry);
        Ok(Compiled { compiler, runner })
    }

    /// Why `complaint` is about this machine and not about the submission, if it is.
    fn excuse(&self, complaint: &str) -> Result<Option<String>, Fault> {
        if process::free_bytes(self.sandbox.folder()) < LEAST_ROOM {
            return Ok(Some(blame::lack_of_room()));
        }
        let (language, (name, text)) = (self.language, self.language.empty_program());
        self.write(name, text)?;
        let compiler = language.compiler(&self.tool, language.dialects()[0], &[name.into()]);
        if let Err(complaint) = self.run_compiler(&compiler)? {
            let (language, name) = (language.name(), language.tool());
            let first_line = complaint.lines().next().unwrap_or_default();
            return Ok(Some(format!(
                "{language} needs {name}, which is broken here. {first_line}"
            )));
        }
        Ok(blame::of_full_disk(complaint)
            .or_else(|| blame::of_encoding(self.files.iter().map(|(file, _)| file), complaint))
            .or_else(|| blame::of_complaint(language, &self.files[0].0.text, complaint)))
    }

    pub fn write(&self, path: &str, text: impl AsRef<[u8]>) -> Result<(), Fault> {
        let path = self.sandbox.folder().join(path);
        let made = fs::create_dir_all(path.parent().expect("it is in the folder"));
        made.and_then(|()| fs::write(path, text)).map_err(Fault::in_temporary_folder)
    }
}

/// Java wants a file named after its public class. In the other languages the main file gets a
/// plain name, since its own may upset the compiler or hide a module, as `random.py` would.
fn copy_path(file: &SourceFile, index: usize) -> PathBuf {
    if file.language() == Some(Language::Java) {
        let class = outline::java_classes(&file.text).public.unwrap_or(outline::UNNAMED.into());
        return Path::new(&format!("source{index}")).join(format!("{class}.java"));
    }
    let extension = file.path.extension().unwrap_or_default().to_ascii_lowercase();
    match index {
        0 => file.path.with_file_name("submission").with_extension(extension),
        _ => file.path.clone(),
    }
}
