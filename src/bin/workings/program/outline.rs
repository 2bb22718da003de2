//! The little that must be read from source code to know how to start it.

use crate::text::pattern;

/// Code in C's syntax, without its comments and its string and character literals.
fn bare(code: &str) -> String {
    let skipped =
        pattern!(r#"(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])'"#);
    skipped.replace_all(code, " ").into_owned()
}

/// For C, C++, Java and Rust.
pub fn has_main(code: &str) -> bool {
    pattern!(r"(^|[^.\w])main\s*\(").is_match(&bare(code))
}

/// Whether Python or JavaScript `code` asks if it is the file that was started.
pub fn has_guard(code: &str) -> bool {
    pattern!(r"__main__|require\.main\b|import\.meta\.main\b").is_match(code)
}

pub fn reads_input(code: &str) -> bool {
    let reader = pattern!(concat!(
        r"\b(stdin|cin|scanf|getchar|fileinput|System\.in)\b|",
        r"\b(raw_)?input\s*\(|=\s*input\b|\b(open|read\w*)\(\s*0\b",
    ));
    reader.is_match(code)
}

/// Whether `code` hands an input to a program, as a test does.
pub fn fakes_input(code: &str) -> bool {
    pattern!(r"\b(StringIO|subprocess|child_process|setIn)\b").is_match(code)
}

pub fn uses_test_library(code: &str) -> bool {
    let library = pattern!(concat!(
        r"(?m)\b(import|from|require|include)\b.*",
        r"\b(unittest|pytest|junit|testng|gtest|catch2|catch\.hpp|doctest\.h|node:test|vitest)\b|",
        r#"^(def test_|(describe|test|it)\(["'`])"#,
    ));
    library.is_match(code)
}

/// Whether Java `code` calls or makes a class that it doesn't declare.
pub fn uses_class(code: &str, class: &str) -> bool {
    let code = bare(code);
    let has = |words: String| code.contains(&words);
    (has(format!("{class}.")) || has(format!("new {class}"))) && !has(format!("class {class}"))
}

/// Whether Python or JavaScript `code` imports the module `name`.
pub fn imports(code: &str, name: &str) -> bool {
    let statements = pattern!(r"\b(import|from|require)\b.*").find_iter(code);
    let is_parting = |character: char| !character.is_alphanumeric() && !"_-".contains(character);
    statements.flat_map(|statement| statement.as_str().split(is_parting)).any(|word| word == name)
}

/// The name for a Java file that has no public class.
pub const UNNAMED: &str = "Submission";

#[derive(Default)]
pub struct JavaClasses {
    /// `javac` takes the file only under this name.
    pub public: Option<String>,
    /// The class with `main`, as `java` is given it.
    pub main: Option<String>,
}

pub fn java_classes(code: &str) -> JavaClasses {
    let tokens = pattern!(concat!(
        r"[{}]|\bpackage\s+(?<package>[^\s;]+)|(?<main>\bvoid\s+main\s*\()|",
        r"(?<public>\bpublic\s+(?:(?:final|abstract|strictfp|sealed)\s+)*)?",
        r"\b(?:class|interface|enum|record)\s+(?<class>[^\s{}<(=;]+)",
    ));
    let mut classes = JavaClasses::default();
    let (code, mut package, mut declared) = (bare(code), String::new(), None);
    // One entry for each open brace, with the name of the class that it opens.
    let mut open: Vec<Option<&str>> = Vec::new();
    for token in tokens.captures_iter(&code) {
        if let Some(name) = token.name("package") {
            package = format!("{}.", name.as_str());
        } else if let Some(name) = token.name("class") {
            declared = Some(name.as_str());
            if open.is_empty() && token.name("public").is_some() {
                classes.public = declared.map(String::from);
            }
        } else if token.name("main").is_some() {
            if open.is_empty() {
                // Since Java 25 the file itself is then the class, and any other is inside it.
                return JavaClasses { public: None, main: Some(UNNAMED.into()) };
            }
            let path: Vec<_> = open.iter().flatten().copied().collect();
            let is_public = path.len() == 1 && classes.public.as_deref() == Some(path[0]);
            if is_public || classes.main.is_none() {
                classes.main = Some(format!("{package}{}", path.join("$")));
            }
        } else if &token[0] == "{" {
            open.push(declared.take());
        } else {
            open.pop();
        }
    }
    classes
}
