//! On macOS, `sandbox-exec` starts the program. Other systems lack it, so the probe fails there.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

/// Of two rules that match, the later holds.
const PROFILE: &str = r#"(version 1)
(allow default)
(deny network* mach-lookup appleevent-send signal process-info* file-write* file-read-data)
(deny sysctl-read (sysctl-name-prefix "kern.proc"))
(allow signal process-info* (target same-sandbox))
(allow file-read-data (literal "/" "/dev/zero" "/dev/random" "/dev/urandom"))
(allow file-read-data file-write-data (literal "/dev/null") (subpath "/dev/fd"))
(allow file-read-data file-write* (subpath (param "FOLDER")))
(deny file-write-create (vnode-type SYMLINK))
"#;

pub fn gap() -> Option<&'static str> {
    None
}

pub fn libraries() -> impl Iterator<Item = PathBuf> {
    let apple = ["/System/Library", "/System/Cryptexes", "/usr/share", "/private/var/db/dyld"];
    let tools = ["/Library/Developer", "/Applications/Xcode.app", "/Library/Frameworks"];
    let homebrew = ["/opt/homebrew/Cellar", "/opt/homebrew/lib", "/usr/local/Cellar"];
    apple.into_iter().chain(tools).chain(homebrew).map(PathBuf::from)
}

/// The arguments of `sandbox-exec`.
pub struct Rules(Vec<String>);

impl Rules {
    /// Paths go in as parameters, so that no character in one can change the profile.
    pub fn new(folder: &Path, readable: Vec<PathBuf>) -> Self {
        let folder = folder.canonicalize().unwrap_or_else(|_| folder.into());
        let mut words = vec![format!("-DFOLDER={}", folder.display())];
        let mut profile = PROFILE.to_owned();
        for (index, path) in readable.iter().enumerate() {
            words.push(format!("-DREAD{index}={}", path.display()));
            profile += &format!("(allow file-read-data (subpath (param \"READ{index}\")))\n");
        }
        words.extend(["-p".into(), profile]);
        Self(words)
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new("/usr/bin/sandbox-exec");
        command.args(&self.0).arg(program);
        command
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }
}
