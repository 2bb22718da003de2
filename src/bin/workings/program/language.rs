//! The languages, and how a judge compiles and runs each.

use std::path::Path;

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

/// Checks a file's syntax, and prints the interpreter's own path. Running that path skips the
/// launcher of a version manager, which can take longer than a solution does.
const CHECK_PYTHON: &str = "import sys, tokenize
sys.tracebacklimit = 0
compile(tokenize.open(sys.argv[1]).read(), sys.argv[1], 'exec')
print(sys.executable)";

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

    pub fn name(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::JavaScript => "JavaScript",
            Self::Python => "Python",
            Self::Rust => "Rust",
        }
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

    /// The flags that choose a version of the language, to be tried in order. Judges offer more
    /// than one, and neither C++ takes every program of the other.
    pub fn dialects(self) -> &'static [&'static str] {
        match self {
            Self::C => &["-std=gnu17"],
            Self::Cpp => &["-std=gnu++20", "-std=gnu++17"],
            Self::Rust => &["--edition=2021", "--edition=2024"],
            Self::Java => &["-encoding UTF-8"],
            Self::JavaScript | Self::Python => &[""],
        }
    }

    /// Whether a program in this language can use a file in `other`.
    pub fn links_with(self, other: Self) -> bool {
        self == other || (self, other) == (Self::Cpp, Self::C)
    }

    /// Whether the compiler must be given the other files, or finds them through the first.
    pub fn lists_every_file(self) -> bool {
        matches!(self, Self::C | Self::Cpp | Self::Java)
    }

    /// The command that compiles `files`, or checks their syntax.
    pub fn compiler(self, dialect: &str, files: &[String]) -> Vec<String> {
        // With `-g1` the linker names the line that calls a missing function.
        let gcc = |name| format!("{name} {dialect} -O2 -DONLINE_JUDGE -g1 -o {EXECUTABLE}");
        let mut command = split(&match self {
            Self::C => gcc("gcc"),
            Self::Cpp => gcc("g++"),
            Self::Java => format!("javac -J-XX:+UseSerialGC {dialect} -d classes"),
            Self::JavaScript => "node --check".into(),
            Self::Python => format!("{} -I -c", if cfg!(windows) { "python" } else { "python3" }),
            Self::Rust => {
                format!("rustc {dialect} -O -Awarnings --cfg ONLINE_JUDGE -o {EXECUTABLE}")
            }
        });
        command.extend((self == Self::Python).then(|| CHECK_PYTHON.into()));
        command.extend_from_slice(files);
        if matches!(self, Self::C | Self::Cpp) {
            command.extend(split("-lm -pthread"));
        }
        command
    }

    /// The command that runs a program compiled in `folder`. `entry` is its main file, or for Java
    /// its main class, and `printed` is what the compiler printed.
    ///
    /// Java and Node get a heap below the memory limit, or they would put off collecting garbage
    /// until they had passed it.
    pub fn runner(self, folder: &Path, entry: &str, printed: &str) -> Vec<String> {
        let mut command = match self {
            Self::C | Self::Cpp | Self::Rust => {
                return vec![folder.join(EXECUTABLE).display().to_string()];
            }
            Self::Java => split(
                "java -XX:+UseSerialGC -XX:-UsePerfData -Xmx768m -Xss64m -Dfile.encoding=UTF-8 \
                 -DONLINE_JUDGE=true -cp classes",
            ),
            // Node trusts this stack size, and only on Unix has the stack been made that deep.
            Self::JavaScript if cfg!(unix) => {
                split("node --no-warnings --max-old-space-size=768 --stack-size=60000")
            }
            Self::JavaScript => split("node --no-warnings --max-old-space-size=768"),
            Self::Python => vec![printed.trim().into()],
        };
        command.push(entry.into());
        command
    }
}

pub fn split(text: &str) -> Vec<String> {
    text.split_whitespace().map(String::from).collect()
}
