//! Confines a compiler or a program that we did not write.
//!
//! It may write only in its own folder, and read only that folder and its toolchain. It gets no
//! network, no hold on other processes, and a short fixed environment.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "macos.rs")]
mod system;

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;

use itertools::Itertools;
use tempfile::TempDir;

use crate::fault::{Fault, Result};
pub use system::gap;

/// Where an installation keeps its programs and libraries. The rest of it may be anybody's files,
/// as when it is a home folder.
const INSTALLED: &[&str] =
    &["bin", "lib", "lib32", "lib64", "libexec", "include", "conf", "pyvenv.cfg"];
const SYSTEM: &[&str] = &["/", "/usr", "/usr/local"];

pub const LACKING: &str =
    "Programs can't be confined here: that takes macOS, or Linux 5.13 with Landlock turned on.";

static IS_ON: OnceLock<bool> = OnceLock::new();

/// Whether programs are confined. The first call proves it, with a program that tries to get out.
pub fn is_on() -> bool {
    *IS_ON.get_or_init(|| holds().unwrap_or(false))
}

/// Has the programs run with the user's rights. It must come before the first of them.
pub fn turn_off() {
    IS_ON.set(false).expect("no program has run yet");
}

fn holds() -> Option<bool> {
    let (sandbox, outside) = (Sandbox::new(Access::default()).ok()?, TempDir::new().ok()?);
    let words = ["/bin/sh", "-c", r#"echo > written; echo > "$0"/written"#].map(String::from);
    let mut probe = sandbox.command(&words, true);
    probe.arg(outside.path()).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    sandbox.rules.spawn(&mut probe).ok()?.wait().ok()?;
    Some(sandbox.folder().join("written").exists() && !outside.path().join("written").exists())
}

/// What a toolchain needs beside the system's libraries.
#[derive(Clone, Default)]
pub struct Access {
    /// Folders such as `/opt/jdk` that have a `bin` and a `lib`.
    pub installations: Vec<PathBuf>,
    /// Other files and folders to read.
    pub readable: Vec<PathBuf>,
    /// The folders that come first on the `PATH`.
    pub path: Vec<PathBuf>,
    pub environment: Vec<(&'static str, OsString)>,
}

/// A temporary folder, and the rules for whatever runs in it.
pub struct Sandbox {
    folder: TempDir,
    pub access: Access,
    rules: system::Rules,
}

impl Sandbox {
    pub fn new(access: Access) -> Result<Self> {
        let folder = TempDir::with_prefix("workings-").map_err(Fault::in_temporary_folder)?;
        let rules = system::Rules::new(folder.path(), readable(&access));
        Ok(Self { folder, access, rules })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Whether a program is kept from opening the file at the absolute `path`.
    pub fn denies(&self, path: &Path) -> bool {
        let open = readable(&self.access).into_iter().chain(["/dev".into(), self.folder().into()]);
        is_on() && !open.into_iter().any(|folder| path.starts_with(folder))
    }

    pub fn launch(&self, words: &[String]) -> Launch<'_> {
        Launch { command: self.command(words, is_on()), sandbox: Some(self) }
    }

    fn command(&self, words: &[String], is_confined: bool) -> Command {
        let mut command =
            if is_confined { self.rules.command(&words[0]) } else { Command::new(&words[0]) };
        command.args(&words[1..]).current_dir(self.folder());
        // Windows and its compilers need much of the environment, and nothing is confined there.
        if cfg!(unix) {
            let system = ["/usr/local/bin", "/usr/bin", "/bin"].map(PathBuf::from);
            let path = env::join_paths(self.access.path.iter().chain(&system));
            command.env_clear().env("PATH", path.unwrap_or_default());
        }
        // The locale keeps messages in English, and lets Java open files named in any script.
        command.env("ONLINE_JUDGE", "1").env("LC_ALL", "C.UTF-8");
        command.env("HOME", self.folder()).env("TMPDIR", self.folder());
        command.envs(self.access.environment.iter().cloned());
        command
    }
}

/// A program that is ready to start. Every process that we measure starts from one.
pub struct Launch<'a> {
    pub command: Command,
    pub(super) sandbox: Option<&'a Sandbox>,
}

impl Launch<'_> {
    /// For what the user typed or installed. It runs with their rights and their environment.
    pub fn trusted(words: &[impl AsRef<std::ffi::OsStr>]) -> Self {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        Self { command, sandbox: None }
    }

    pub(super) fn spawn(&mut self) -> Result<Child> {
        let child = match self.sandbox.filter(|_| is_on()) {
            Some(sandbox) => sandbox.rules.spawn(&mut self.command),
            None => self.command.spawn(),
        };
        let program = self.command.get_program().display();
        child.map_err(|error| Fault::Unjudgeable(format!("Can't start {program}: {error}.")))
    }
}

fn readable(access: &Access) -> Vec<PathBuf> {
    let roots = SYSTEM.iter().map(PathBuf::from).chain(access.installations.iter().cloned());
    let parts = roots.flat_map(|root| INSTALLED.iter().map(move |part| root.join(part)));
    let all = parts.chain(access.readable.iter().cloned()).chain(system::libraries());
    // This command can solve the problems, and is often installed beside a compiler.
    let solver = env::current_exe().and_then(|path| path.canonicalize()).unwrap_or_default();
    let paths = all.flat_map(|path| path.canonicalize()).unique();
    paths.flat_map(|path| without(&solver, path)).collect()
}

/// Paths that hold all of `path` but the file `hidden`.
fn without(hidden: &Path, path: PathBuf) -> Vec<PathBuf> {
    if !hidden.starts_with(&path) {
        return vec![path];
    }
    let entries = path.read_dir().into_iter().flatten().flatten();
    let real = entries.filter(|entry| entry.file_type().is_ok_and(|kind| !kind.is_symlink()));
    real.flat_map(|entry| without(hidden, entry.path())).collect()
}
