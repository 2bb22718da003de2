//! Finds the causes of a failure that lie outside the program: what this machine lacks, and what
//! confinement denies. When in doubt it blames the machine, since a teacher reads a note, and a
//! wrong zero goes unnoticed. Each function gives the cause, or `None` if the fault is the program's.

use std::path::Path;

use workings::Ending;

use super::files::SourceFile;
use super::language::Language;
use super::outline;
use crate::process::{Sandbox, sandbox};
use crate::text::pattern;

const PYTHON_2: &str = "This looks like Python 2, and only Python 3 is run.";
const RULE: &str = "A program may use only its own folder";

/// For a compiler's `complaint` about `files`, of which the first is the main one.
pub fn of_complaint(language: Language, files: &[SourceFile], complaint: &str) -> Option<String> {
    let code = &files[0].text;
    let too_new = pattern!(concat!(
        r"preview feature|not supported in -source|error\[E0658\]|",
        r"(?:error: |')(?:expected|format|generator|print|ranges|span)(?:: No such|' file not)",
    ));
    let broken =
        pattern!(r"internal compiler error|Killed signal terminated|Cannot allocate memory");
    let old_python = pattern!(concat!(
        r"(?m)\A#!.*python2|^\s*(print|exec)\s+[^\s(=]|\b(raw_input|xrange)\(|",
        r"^\s*(except|raise) \w+, \w",
    ));
    of_full_disk(complaint).or_else(|| of_encoding(files, complaint)).or_else(|| match language {
        _ if broken.is_match(complaint) => Some("The compiler broke down.".into()),
        _ if too_new.is_match(complaint) => Some(needs("a newer compiler")),
        Language::Python => {
            // One `print` without brackets among others with them is a slip in Python 3.
            let is_modern = pattern!(r#"\bprint\(|\bf["']"#).is_match(code)
                && !pattern!(r"\b(raw_input|xrange)\(|python2|__future__").is_match(code);
            (old_python.is_match(code) && !is_modern).then(|| PYTHON_2.into())
        }
        Language::C | Language::Cpp => missing_header(complaint),
        Language::Java => older_javac(code, complaint).or_else(|| missing_package(complaint)),
        Language::Rust => missing_crate(complaint),
        Language::JavaScript => None,
    })
}

/// For a crash of the program whose main file is `code`, with `errors` as its standard error. It
/// gives the true ending too, since a crash may also be a full heap.
pub fn of_crash(code: &str, errors: &str) -> Option<(Ending, String)> {
    let dropped = pattern!(concat!(
        r"(?m)^(Name|Attribute|Import|ModuleNotFound)Error: .*'(raw_input|xrange|unichr|unicode|",
        r"long|maxint|iter(items|keys|values)|has_key|izip|imap|Queue|c?StringIO)'|",
        r"^TypeError: .* Did you mean .print\(",
    ));
    let missing = pattern!(
        r"(?:No module named|cannot import name|Cannot find module|Cannot find package) '([^']+)'"
    );
    let full = pattern!(r"(?m)java\.lang\.OutOfMemoryError|heap out of memory|^MemoryError");
    let reason = if dropped.is_match(errors) || pattern!(r"\A#!.*python2").is_match(code) {
        Some(PYTHON_2.into())
    } else if errors.contains("Main method is not static")
        || (errors.contains("Main method not found") && code.contains("void main()"))
    {
        Some(needs("Java 25"))
    } else {
        missing.captures(errors).map(|found| needs(&found[1])).or_else(|| of_full_disk(errors))
    };
    let out_of_memory = || (Ending::OutOfMemory, "The program ran out of memory.".into());
    reason.map(|it| (Ending::Unjudgeable, it)).or_else(|| full.is_match(errors).then(out_of_memory))
}

/// Says what confinement kept from a program, by the line of `errors` that tells of it. C and C++
/// fail to open a file in silence, and Rust leaves the path out, so there it goes by the `source`.
pub fn of_denial(errors: &str, source: &str, sandbox: &Sandbox) -> Option<String> {
    let refusal = pattern!(concat!(
        r"(?im)^.*(permission ?denied|operation not permitted|EACCES|EPERM|",
        r"AccessDeniedException).*$"
    ));
    let path = pattern!(r#"['"](/[^'"\n]+)['"]|(?:: |`)((?:/|\.\./)[^\s:`]+)|['"](\.\./[^'"\n]+)"#);
    let denied_in = |text: &str| {
        let named = path.captures_iter(text).filter_map(|it| it.iter().skip(1).flatten().next());
        let is_denied = |path: &&str| path.starts_with("..") || sandbox.denies(Path::new(path));
        named.map(|it| it.as_str()).filter(is_denied).last().map(String::from)
    };
    let told = || refusal.find_iter(errors).filter(|_| sandbox::is_on());
    if let Some(path) = told().find_map(|line| denied_in(line.as_str())) {
        return Some(format!("It was denied {path}. {RULE}."));
    }
    let opening = pattern!(r#"(?m)^[^/#\n]*(?:open|stream|File|fs::)[^"\n]*"/[^"\n]+""#);
    match opening.find_iter(source).find_map(|line| denied_in(line.as_str())) {
        Some(path) => Some(format!("Its source names {path}, which it can't open. {RULE}.")),
        None => told()
            .next()
            .map(|_| format!("It was denied something. {RULE}, and no network or signals.")),
    }
}

fn of_full_disk(errors: &str) -> Option<String> {
    pattern!("No space left on device|Disk quota exceeded").is_match(errors).then(lack_of_room)
}

pub fn lack_of_room() -> String {
    format!("The disk of {} has too little room.", tempfile::env::temp_dir().display())
}

/// For a `complaint` about characters, if one of `files` is not in UTF-8.
pub fn of_encoding(files: &[SourceFile], complaint: &str) -> Option<String> {
    let unreadable = pattern!(concat!(
        r"(?i)stray ['‘]|(illegal|invalid|unmappable|null|extended) (character|byte)|utf-8|decode|",
        r"encoding|invalid or unexpected token|unknown start of token",
    ));
    let file = files.iter().find(|file| file.undecoded_bytes.is_some())?;
    unreadable.is_match(complaint).then(|| {
        let name = file.path.display();
        format!("{name} is in an encoding that its compiler can't read. Save it as UTF-8.")
    })
}

/// A standard header of C++ has no extension and no folder, so such a name is misspelt. Any other
/// may be a library's, another system's, or a file of the student's that was not handed in.
fn missing_header(complaint: &str) -> Option<String> {
    let header =
        pattern!(r"fatal error: '?([^'\n]*[./][^'\n]*)(?:: No such file|' file not found)");
    header.captures(complaint).map(|found| needs(&found[1]))
}

/// Java 25 has brought files with no class, `import module` and `IO`.
fn older_javac(code: &str, complaint: &str) -> Option<String> {
    // One closing brace too many would put `main` outside its class too.
    let has_no_class = outline::java_classes(code).main.as_deref() == Some(outline::UNNAMED)
        && code.matches('{').count() == code.matches('}').count()
        && complaint.contains("class, interface, enum, or record expected");
    let unknown = pattern!(r"'\.' expected\s+import module |symbol: +variable IO\b");
    (has_no_class || unknown.is_match(complaint)).then(|| needs("Java 25"))
}

/// `system.out` is a package that doesn't exist too, so only an import counts. The libraries of
/// some courses and judges have no package.
fn missing_package(complaint: &str) -> Option<String> {
    let library = pattern!(concat!(
        r"error: package (\S+) does not exist\s+import\b|",
        r"symbol: +(?:class|variable) (StdIn|StdOut|Kattio|TextIO)\b",
    ));
    let names = library.captures_iter(complaint).filter_map(|it| it.get(1).or(it.get(2)));
    names.map(|name| name.as_str()).find(|name| !name.starts_with("java.")).map(needs)
}

/// A forgotten `use std::io` reads like a missing crate too, but the compiler knows its cure.
fn missing_crate(complaint: &str) -> Option<String> {
    let missing = pattern!(concat!(
        r"(?:missing a crate named|missing crate|can't find crate for|not found for module) ",
        r"`(\w+)`",
    ));
    let has_cure = pattern!(r"consider importing.*\s+\|\s+\d+ \+ use std::|similar (name|path)");
    let mut errors = complaint.split("\nerror").filter(|error| !has_cure.is_match(error));
    errors.find_map(|error| missing.captures(error)).map(|found| needs(&found[1]))
}

fn needs(library: &str) -> String {
    format!("The program needs {library}, which is not installed here.")
}
