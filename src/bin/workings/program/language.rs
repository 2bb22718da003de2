//! The languages, and how a judge compiles and runs each.

use std::path::Path;

use super::files::SourceFile;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    C,
    Cpp,
    Java,
    JavaScript,
    Python,
    Rust,
}

/// For a message that lists them.
pub const NAMES: &str = "C, C++, Java, JavaScript, Python or Rust";

/// The file that a compiler of machine code writes.
pub const EXECUTABLE: &str = if cfg!(windows) { "submission.exe" } else { "submission.out" };

/// The compiler's own JVM lives for a second, which is too short for its best code to pay off.
const JAVAC: &str = "-J-XX:+UseSerialGC -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -proc:none";

/// Checks a file's syntax.
const CHECK_PYTHON: &str = "import sys, tokenize
sys.tracebacklimit = 0
compile(tokenize.open(sys.argv[1]).read(), sys.argv[1], 'exec')";

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        Some(match &*extension.to_ascii_lowercase() {
            "c" if extension == "C" => Self::Cpp,
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "js" | "mjs" | "cjs" => Self::JavaScript,
            "py" | "py3" => Self::Python,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    /// Its name, and that of its compiler or interpreter.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::C => ("C", "gcc"),
            Self::Cpp => ("C++", "g++"),
            Self::Java => ("Java", "javac"),
            Self::JavaScript => ("JavaScript", "node"),
            Self::Python => ("Python", if cfg!(windows) { "python" } else { "python3" }),
            Self::Rust => ("Rust", "rustc"),
        }
    }

    /// Says that its tool is in a `state` such as "missing".
    pub fn lacks(self, state: &str) -> String {
        let (name, tool) = self.names();
        format!("{name} needs {tool}, which is {state} here.")
    }

    /// The smallest program, as a file's name and text. If this fails, the compiler is at fault.
    pub fn empty_program(self) -> (&'static str, &'static str) {
        match self {
            Self::C => ("empty.c", "int main(void) { return 0; }"),
            Self::Cpp => ("empty.cpp", "#include <cstdio>\nint main() {}"),
            Self::Java => ("Empty.java", "class Empty {}"),
            Self::JavaScript => ("empty.js", ""),
            Self::Python => ("empty.py", ""),
            Self::Rust => ("empty.rs", "fn main() {}"),
        }
    }

    /// The flags that choose a version of the language for `files`, to be tried in order. Judges
    /// offer more than one, and neither C++ takes every program of the other.
    pub fn dialects(self, files: &[SourceFile]) -> &'static [&'static str] {
        match self {
            Self::C => &["-std=gnu17"],
            // To GCC that is C++, but on Windows it is as often C in capitals.
            Self::Cpp if files[0].path.extension() == Some("C".as_ref()) => {
                &["-std=gnu++20", "-std=gnu++17", "-x c -std=gnu17"]
            }
            Self::Cpp => &["-std=gnu++20", "-std=gnu++17"],
            Self::Rust => &["--edition=2021", "--edition=2024"],
            Self::Java if files.iter().all(|it| it.undecoded_bytes.is_none()) => {
                &["-encoding UTF-8"]
            }
            // Java has no way to declare an encoding, and this one gives every byte a character.
            Self::Java => &["-encoding ISO-8859-1"],
            Self::JavaScript | Self::Python => &[""],
        }
    }

    /// The flags for a quick build that reports every error. A script has none, and isn't compiled.
    pub fn schema_flags(self) -> Option<&'static str> {
        match self {
            Self::C | Self::Cpp => Some("-w -pipe"),
            Self::Java => Some("-nowarn -Xmaxerrs 100000 -XDstringConcat=inline"),
            Self::Rust => Some("--cap-lints=allow -Cdebug-assertions=off --error-format=short"),
            Self::JavaScript | Self::Python => None,
        }
    }

    /// Whether the compiler must be given the other files, or finds them through the first.
    pub fn lists_every_file(self) -> bool {
        matches!(self, Self::C | Self::Cpp | Self::Java)
    }

    /// The command by which `tool` compiles `files`, or checks their syntax.
    pub fn compiler(self, tool: &str, dialect: &str, files: &[String]) -> Vec<String> {
        let mut command = vec![tool.into()];
        command.extend(split(&match self {
            // With `-g1` the linker names the line that calls a missing function.
            Self::C | Self::Cpp => format!("{dialect} -O2 -DONLINE_JUDGE -g1 -o {EXECUTABLE}"),
            Self::Java => format!("{JAVAC} {dialect} -d classes"),
            Self::JavaScript => "--check".into(),
            Self::Python => "-I -S -c".into(),
            Self::Rust => format!("{dialect} -O -Awarnings --cfg ONLINE_JUDGE -o {EXECUTABLE}"),
        }));
        command.extend((self == Self::Python).then(|| CHECK_PYTHON.into()));
        command.extend_from_slice(files);
        if matches!(self, Self::C | Self::Cpp) {
            command.extend(split("-lm -pthread"));
        }
        command
    }

    /// The command that runs a program which `tool` has compiled in `folder`. `entry` is its main
    /// file, or for Java its main class.
    ///
    /// Java and Node get a heap below the memory limit, or they would put off collecting garbage
    /// until they had passed it.
    pub fn runner(self, tool: &str, folder: &Path, entry: &str) -> Vec<String> {
        let (program, flags) = match self {
            Self::C | Self::Cpp | Self::Rust => {
                return vec![folder.join(EXECUTABLE).display().to_string()];
            }
            Self::Java => (
                Path::new(tool).with_file_name("java").display().to_string(),
                "-XX:+UseSerialGC -XX:-UsePerfData -Xmx768m -Xss64m -Dfile.encoding=UTF-8 \
                 -Djava.io.tmpdir=. -DONLINE_JUDGE=true -cp classes",
            ),
            // Node trusts this stack size, and only on Unix has the stack been made that deep.
            Self::JavaScript if cfg!(unix) => {
                (tool.into(), "--no-warnings --max-old-space-size=768 --stack-size=60000")
            }
            Self::JavaScript => (tool.into(), "--no-warnings --max-old-space-size=768"),
            Self::Python => (tool.into(), ""),
        };
        [vec![program], split(flags), vec![entry.into()]].concat()
    }
}

pub fn split(text: &str) -> Vec<String> {
    text.split_whitespace().map(String::from).collect()
}
