//! A scratch folder with the sample programs in it and `workings` on its path.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use tempfile::TempDir;

pub struct Folder(TempDir);

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

/// A right program for Ecosystem.
pub fn program(extension: &str) -> String {
    let programs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/programs");
    fs::read_to_string(programs.join(format!("ecosystem.{extension}"))).unwrap()
}

impl Folder {
    pub fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        let programs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/programs");
        for program in fs::read_dir(programs).unwrap().map(Result::unwrap) {
            fs::copy(program.path(), folder.path().join(program.file_name())).unwrap();
        }
        folder
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    /// Asserts that the processes listed in the file `pids` are gone, or only wait to be reaped.
    #[track_caller]
    pub fn assert_ended(&self) {
        assert!(!self.read("pids").is_empty());
        let states =
            "for pid in $(cat pids); do kill -0 $pid 2>&- && ps -o stat= -p $pid; done; true";
        let ran = self.run(states);
        assert!(ran.err.is_empty() && ran.out.lines().all(|state| state.contains('Z')), "{ran:?}");
    }

    pub fn run(&self, script: &str) -> Ran {
        let built = Path::new(env!("CARGO_BIN_EXE_workings")).parent().unwrap();
        let path = format!("{}:{}", built.display(), env::var("PATH").unwrap());
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).current_dir(self.path()).env("PATH", path).stdin(Stdio::null());
        let output = shell.env("NO_COLOR", "1").output().unwrap();
        Ran {
            code: output.status.code().expect("no signal ends the shell"),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Ran {
    /// Asserts the exit code, and that standard output holds each of `parts`.
    #[track_caller]
    pub fn prints(&self, code: i32, parts: &[&str]) {
        assert_eq!(self.code, code, "{self:#?}");
        for part in parts {
            assert!(self.out.contains(part), "{part:?} is not in:\n{}", self.out);
        }
    }

    /// Asserts the exit code, an empty standard output, and that standard error holds `part`.
    #[track_caller]
    pub fn says(&self, code: i32, part: &str) {
        assert_eq!((self.code, &*self.out), (code, ""), "{}", self.err);
        assert!(self.err.contains(part), "{part:?} is not in:\n{}", self.err);
    }

    /// Asserts success with exactly `out` and no message.
    #[track_caller]
    pub fn gives(&self, out: &str) {
        assert_eq!((self.code, &*self.out, &*self.err), (0, out, ""));
    }
}
