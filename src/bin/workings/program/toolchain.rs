//! Finds where a language's compiler or interpreter is installed, so that a confined program may
//! read that and nothing else.
//!
//! What the `PATH` holds is often the launcher of a version manager, such as pyenv or rustup. It
//! needs the user's files and environment, and can take longer than a solution does. So it is asked
//! once, with no sight of the program, where the real one is.

use std::env;
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use which::which;
use workings::Ending;

use super::language::Language;
use crate::fault::{Fault, Result};
use crate::process::{self, Access, Launch, Limits};
use crate::text::pattern;

const ASK_PYTHON: &str = "import site, sys
print(sys.executable, sys.base_prefix, site.getuserbase(), site.getusersitepackages(), sep='\\n')";

/// The path of the tool that compiles `language`, and what it needs. If the tool is there but
/// broken, the first compile tells what is wrong with it.
pub fn find(language: Language) -> Result<(String, Access)> {
    let name = language.names().1;
    let mut access = Access::default();
    let first_line = |said: String| said.lines().next().map(PathBuf::from);
    let real = match language {
        Language::C | Language::Cpp => None,
        Language::Java => ask(&[name, "-J-XshowSettings:properties", "-J-version"])
            .and_then(|said| Some(pattern!(r"java\.home = (.*\S)").captures(&said)?[1].to_owned()))
            .map(|home| Path::new(&home).join("bin/javac")),
        Language::JavaScript => {
            // Node won't start if it is denied the system's settings for OpenSSL.
            access.environment.extend(cfg!(unix).then(|| ("OPENSSL_CONF", "/dev/null".into())));
            ask(&[name, "-e", "process.stdout.write(process.execPath)"]).and_then(first_line)
        }
        Language::Python => ask(&[name, "-I", "-c", ASK_PYTHON]).and_then(|said| {
            let mut lines = said.lines().map(PathBuf::from);
            let executable = lines.next();
            // A venv has the packages, and its base the standard library.
            access.installations.extend(lines.next());
            access.environment.extend(lines.next().map(|base| ("PYTHONUSERBASE", base.into())));
            access.readable.extend(lines.next());
            executable
        }),
        Language::Rust => {
            which("cc").iter().for_each(|linker| allow(linker, &mut access));
            ask(&[name, "--print", "sysroot"]).and_then(first_line).map(|it| it.join("bin/rustc"))
        }
    };
    let missing = || Fault::Unjudgeable(language.lacks("missing"));
    let tool = real.or_else(|| which(name).ok()).ok_or_else(missing)?;
    allow(&tool, &mut access);
    Ok((tool.display().to_string(), access))
}

/// All that the tool prints, if it succeeds.
fn ask(words: &[&str]) -> Option<String> {
    // A version manager obeys files in the current folder, which a student may have written.
    let (mut launch, empty) = (Launch::trusted(words), TempDir::new().ok()?);
    launch.command.current_dir(empty.path());
    let run = process::run(&mut launch, "", &Limits::of_compiler()).ok()?;
    (run.ending == Ending::Finished).then(|| run.output + "\n" + &run.stderr.unwrap_or_default())
}

/// Allows `tool` with the installation around it, both where it is linked and where it really is.
fn allow(tool: &Path, access: &mut Access) {
    access.path.extend(tool.parent().map(PathBuf::from));
    for path in [Ok(tool.into()), tool.canonicalize()].into_iter().flatten() {
        if let Some(root) = path.parent().filter(|it| it.ends_with("bin")).and_then(Path::parent) {
            // The compilers of conda bring the C library along.
            access.readable.push(root.join(format!("{}-conda-linux-gnu", env::consts::ARCH)));
            access.installations.push(root.into());
        }
        access.readable.push(path);
    }
}
