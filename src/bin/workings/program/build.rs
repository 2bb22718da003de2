//! A temporary folder in which a copy of a submission is compiled and run.

use std::cell::{Cell, OnceCell, RefCell};
use std::fs;
use std::path::Path;

use itertools::Itertools;
use workings::{Ending, Run};

use super::files::SourceFile;
use super::language::Language;
use super::warm::{SERVERS, Warmth};
use super::{Submission, blame, outline, toolchain};
use crate::fault::{Fault, Result};
use crate::process::{self, Launch, Limits, Sandbox};
use crate::text::pattern;

/// With less than this free, a compiler can fail and not say why.
const LEAST_ROOM: u64 = 8 << 20;

pub struct BuildFolder {
    /// It comes first, so that a server is ended before its folder is removed.
    pub warmth: RefCell<Warmth>,
    pub sandbox: Sandbox,
    pub language: Language,
    /// The main file is first.
    pub files: Vec<SourceFile>,
    /// The command that compiles it, which starts with the path of the language's tool.
    pub compiler: Vec<String>,
    /// The main file, or for Java the main class.
    entry: String,
    /// For a schema, the mutant to run.
    pub mutant: Cell<Option<usize>>,
    /// Whether there is a build with checks too, once that has been tried.
    pub has_checks: OnceCell<bool>,
}

impl BuildFolder {
    pub fn compile(Submission { language, mut files, .. }: Submission) -> Result<Self> {
        let (tool, access) = toolchain::find(language)?;
        process::adopt_judges_limits();
        for (index, file) in files.iter_mut().enumerate() {
            file.copy = copy_path(file, index);
        }
        let (sandbox, compiler) = (Sandbox::new(access)?, vec![tool]);
        let (warmth, entry, mutant, has_checks) = Default::default();
        let mut build =
            Self { warmth, sandbox, language, files, compiler, entry, mutant, has_checks };
        build.write_copies()?;
        // A compiler gets a foreign encoding's bytes first. If it can't read them, it gets what
        // could be decoded, which does no harm to a comment.
        for file in &build.files {
            file.undecoded_bytes.iter().try_for_each(|bytes| build.write(&file.copy, bytes))?;
        }
        let mut complaint = build.compile_copies()?;
        if complaint.as_ref().is_some_and(|it| blame::of_encoding(&build.files, it).is_some()) {
            build.write_copies()?;
            complaint = build.compile_copies()?;
        }
        if let Some(complaint) = complaint {
            return Err(build.fault_for(complaint)?);
        }
        let main = &build.files[0];
        let lack = || Fault::CompileError("No class has a `public static void main`.".into());
        build.entry = match language {
            Language::Java => outline::java_classes(&main.text).main.ok_or_else(lack)?,
            _ => main.copy.clone(),
        };
        Ok(build)
    }

    /// An empty folder for the same program, which is compiled and run in the same way.
    pub fn sibling(&self) -> Result<Box<Self>> {
        let mut access = self.sandbox.access.clone();
        access.readable.push(self.sandbox.folder().join(SERVERS));
        Ok(Box::new(Self {
            warmth: RefCell::new(match &*self.warmth.borrow() {
                Warmth::Warm(command, _) => Warmth::Warm(command.clone(), None),
                _ => Warmth::Cold,
            }),
            sandbox: Sandbox::new(access)?,
            language: self.language,
            files: self.files.clone(),
            compiler: self.compiler.clone(),
            entry: self.entry.clone(),
            mutant: Cell::default(),
            has_checks: OnceCell::new(),
        }))
    }

    /// Tries each dialect with the helpers, and then without: they may be scraps of old attempts.
    /// Keeps the command that works, or else gives the first complaint.
    fn compile_copies(&mut self) -> Result<Option<String>> {
        let listed = self.files.iter().filter(|file| file.language().is_some());
        let mut copies: Vec<_> = listed.map(|file| file.copy.clone()).collect();
        copies.truncate(if self.language.lists_every_file() { usize::MAX } else { 1 });
        let selections = [&copies[..], &copies[..1]].into_iter().dedup();
        let mut first = None;
        for (files, dialect) in selections.cartesian_product(self.language.dialects(&self.files)) {
            self.compiler = self.language.compiler(&self.compiler[0], dialect, files);
            let Some(complaint) = self.complaint_of(&self.compiler)? else { return Ok(None) };
            first.get_or_insert(complaint);
        }
        Ok(first)
    }

    /// Runs `compiler`, and gives what it says if it fails.
    pub fn complaint_of(&self, compiler: &[String]) -> Result<Option<String>> {
        let run = self.run_compiler(compiler, &Limits::of_compiler())?;
        match (run.ending, run.stderr) {
            (Ending::Unjudgeable, _) => Err(Fault::Unjudgeable(run.message.unwrap_or_default())),
            (Ending::Crashed, Some(errors)) => Ok(Some(self.in_authors_terms(&errors))),
            _ => Ok(run.message),
        }
    }

    pub fn run_compiler(&self, compiler: &[String], limits: &Limits) -> Result<Run> {
        let run = process::run(&mut self.launch(compiler), "", limits)?;
        // A confined linker can't change a file's mode.
        #[cfg(unix)]
        for made in compiler.iter().filter(|word| word.ends_with(super::language::EXECUTABLE)) {
            let runnable = std::os::unix::fs::PermissionsExt::from_mode(0o700);
            let _ = fs::set_permissions(self.sandbox.folder().join(made), runnable);
        }
        Ok(run)
    }

    /// Decides whether `complaint` is about the submission or about this machine.
    fn fault_for(&self, complaint: String) -> Result<Fault> {
        if fs4::available_space(self.sandbox.folder()).is_ok_and(|free| free < LEAST_ROOM) {
            return Ok(Fault::Unjudgeable(blame::lack_of_room()));
        }
        let (language, (name, text)) = (self.language, self.language.empty_program());
        self.write(name, text)?;
        let dialect = language.dialects(&self.files)[0];
        let excuse = self
            .complaint_of(&language.compiler(&self.compiler[0], dialect, &[name.into()]))?
            .map(|said| language.lacks("broken") + " " + said.lines().next().unwrap_or_default())
            .or_else(|| blame::of_complaint(language, &self.files, &complaint));
        let denial = blame::of_denial(&complaint, "", &self.sandbox).unwrap_or_default();
        Ok(excuse.map_or(Fault::CompileError(complaint + &denial), Fault::Unjudgeable))
    }

    /// The command that runs the program.
    pub fn runner(&self) -> Vec<String> {
        self.language.runner(&self.compiler[0], self.sandbox.folder(), &self.entry)
    }

    pub fn launch(&self, words: &[String]) -> Launch<'_> {
        let mut launch = self.sandbox.launch(words);
        launch.command.envs(self.mutant.get().map(|it| ("WORKINGS_CHANGE", it.to_string())));
        launch
    }

    /// Tells a run in its author's terms, with the line and the real cause of a crash.
    pub fn retold(&self, mut run: Run) -> Run {
        let errors = run.stderr.as_deref().unwrap_or_default();
        if run.ending == Ending::Crashed {
            run.line = self.line_of_crash(errors);
            if let Some((ending, cause)) = blame::of_crash(&self.files[0].text, errors) {
                (run.ending, run.message) = (ending, Some(cause));
            }
        }
        run.stderr = run.stderr.map(|errors| self.in_authors_terms(&errors));
        run
    }

    /// The innermost line of the main file in the stack that a crash printed.
    fn line_of_crash(&self, errors: &str) -> Option<usize> {
        let name = Path::new(&self.files[0].copy).file_name()?.to_str()?;
        let number =
            |after: &str| pattern!(r#"\A(?::|", line )(\d+)"#).captures(after)?[1].parse().ok();
        let mut lines = errors.split(name).skip(1).filter_map(number);
        if self.language == Language::Python { lines.last() } else { lines.next() }
    }

    /// Puts the names of the author's files in place of their copies' paths.
    fn in_authors_terms(&self, text: &str) -> String {
        let folder = self.sandbox.folder().join("").display().to_string();
        self.files.iter().fold(text.replace(&folder, ""), |text, SourceFile { path, copy, .. }| {
            let (own, short) = (path.to_string_lossy(), &copy[2..]);
            let text = text.replace(copy, short).replace(short, &own);
            // Java's stack traces give a file's name without its folder.
            let name = Path::new(copy).file_name().unwrap_or_default().display();
            text.replace(&format!("({name}:"), &format!("({own}:"))
        })
    }

    pub fn write_copies(&self) -> Result {
        // Or Node would obey whatever `package.json` stands above the folder.
        self.write("package.json", "{}")?;
        self.files.iter().try_for_each(|file| self.write(&file.copy, &file.text))
    }

    pub fn write(&self, path: &str, text: impl AsRef<[u8]>) -> Result {
        let path = self.sandbox.folder().join(path);
        let made = fs::create_dir_all(path.parent().expect("it is in the folder"));
        made.and_then(|()| fs::write(path, text)).map_err(Fault::in_temporary_folder)
    }
}

/// Java wants a file named after its public class. In the other languages the main file gets a
/// plain name, since its own may upset the compiler or hide a module, as `random.py` would.
fn copy_path(file: &SourceFile, index: usize) -> String {
    let extension = file.path.extension().unwrap_or_default().to_ascii_lowercase();
    let path = match (file.language(), index) {
        (Some(Language::Java), _) => {
            let class = outline::java_classes(&file.text).public.unwrap_or(outline::UNNAMED.into());
            Path::new(&format!("source{index}")).join(format!("{class}.java"))
        }
        (_, 0) => file.path.with_file_name("submission").with_extension(extension),
        _ => file.path.clone(),
    };
    Path::new(".").join(path).display().to_string()
}
