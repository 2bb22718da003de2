//! What the search for a change knows about each language, as data.

use std::str::FromStr;

use crate::text::error::{Error, named};

/// A language that the search for a change can read. It is parsed from `c`, `cpp`, `java`,
/// `javascript`, `python` or `rust`.
#[derive(Clone, Copy)]
pub struct Language(pub(crate) &'static Syntax);

/// What ends a statement and a block.
#[derive(PartialEq)]
pub enum Layout {
    /// Semicolons and braces.
    Braces,
    /// The same, but the end of a line may stand for a semicolon.
    Lines,
    /// The ends of lines, and their indentation.
    Indents,
}

type Words = &'static [&'static str];

pub struct Syntax {
    id: &'static str,
    /// Pieces of text by which the language is recognised.
    marks: Words,
    pub layout: Layout,
    pub comment: &'static str,
    pub has_nested_comments: bool,
    pub has_lifetimes: bool,
    pub has_multiline_strings: bool,
    /// What opens and closes a string, longest first.
    pub quotes: Words,
    /// What stands before a string in which a backslash escapes nothing.
    pub raw: &'static str,
    /// Whether the condition of an `if` stands in parentheses.
    pub has_parentheses: bool,
    pub keywords: Words,
    /// The words that make a statement a declaration.
    pub types: Words,
    /// Words that are mistaken for each other in this language alone, each group after its cost.
    pub confusions: &'static [(i32, Words)],
    pub phrases: Phrases,
    /// Only a language that is compiled needs one.
    pub selector: Option<Selector>,
}

/// The code that mutants put in. `$1` and `$2` stand for pieces of the program, and an empty phrase
/// is one that the language has no use for.
pub struct Phrases {
    pub nothing: &'static str,
    pub truths: [&'static str; 2],
    pub and: &'static str,
    /// Runs a statement if a condition holds.
    pub guard: &'static str,
    /// The ways to empty a container, and an array of C.
    pub clear: Words,
    pub clear_array: Words,
    /// A method that adds to a container, and a call that takes the addition back.
    pub undo: &'static [(&'static str, &'static str)],
    /// A method, and what a call of it often lacks.
    pub completions: &'static [(&'static str, &'static str)],
    pub copy: &'static str,
    pub wide_factor: &'static str,
    pub whole_quotient: &'static str,
}

/// How a schema reads the number of the mutant that it is to run.
pub struct Selector {
    pub before_source: &'static str,
    pub after_source: &'static str,
    pub number: &'static str,
}

#[rustfmt::skip]
const C: Syntax = Syntax {
    id: "c",
    marks: &["#include", "#define", "scanf(", "printf(", "int main"],
    layout: Layout::Braces,
    comment: "//",
    has_nested_comments: false,
    has_lifetimes: false,
    has_multiline_strings: false,
    quotes: &["\"", "'"],
    raw: "R",
    has_parentheses: true,
    keywords: &["do", "switch", "case", "default", "goto", "sizeof", "define"],
    types: &["void", "bool", "char", "short", "int", "long", "signed", "unsigned", "float", "double",
        "const", "static", "struct", "enum", "typedef", "inline", "volatile"],
    confusions: &[(24, &["int", "long long"]), (16, &["float", "double"]), (8, &["char", "short", "int"])],
    phrases: Phrases {
        nothing: ";",
        truths: ["1", "0"],
        and: "&&",
        guard: "if ($1) $2",
        clear: &[],
        clear_array: &["__builtin_memset($1, 0, sizeof $1)"],
        undo: &[],
        completions: &[],
        copy: "",
        wide_factor: "1LL * $1",
        whole_quotient: "",
    },
    selector: Some(Selector {
        before_source: "char *getenv(const char *); int atoi(const char *); \
            static int workings_change; __attribute__((constructor)) static void workings_start() \
            { workings_change = atoi(getenv(\"WORKINGS_CHANGE\")); }\n",
        after_source: "",
        number: "workings_change",
    }),
};

#[rustfmt::skip]
static LANGUAGES: [Syntax; 6] = [
    // The first is also taken for a source that has no marks, since it assumes the least.
    Syntax {
        id: "javascript",
        marks: &["const ", "let ", "=>", "function", "console.", "require(", "===", ".length"],
        layout: Layout::Lines,
        quotes: &["\"", "'", "`", "/"],
        raw: "",
        keywords: &["do", "switch", "case", "default", "try", "catch", "finally", "throw", "new",
            "typeof", "of", "in", "yield", "await", "import", "from"],
        types: &["let", "const", "var", "function", "class"],
        confusions: &[(6, &["===", "!=="]), (10, &["===", "<=", ">="]), (14, &["!==", "<", ">"]),
            (8, &["some", "every"]), (12, &["pop", "shift"]), (12, &["push", "unshift"]),
            (12, &["slice", "splice"]), (14, &["substr", "substring"])],
        phrases: Phrases {
            truths: ["true", "false"],
            clear: &["$1.length = 0", "$1.clear()", "$1.fill(0)"],
            undo: &[("push", "$1.pop()"), ("add", "$1.delete($2)")],
            completions: &[("split", "$1.map(Number)"), ("split", "$1.map(BigInt)"), ("sort", "sort((a, b) => a - b)")],
            copy: "[...$1]",
            wide_factor: "",
            whole_quotient: "Math.floor($1)",
            ..C.phrases
        },
        selector: None,
        ..C
    },
    Syntax {
        id: "python",
        marks: &["def ", "import sys", "sys.std", " in range(", "print(", "elif ", "input()", "):\n",
            "):\r", "# "],
        layout: Layout::Indents,
        comment: "#",
        quotes: &["\"\"\"", "'''", "\"", "'"],
        raw: "",
        has_parentheses: false,
        keywords: &["elif", "in", "is", "not", "and", "or", "lambda", "try", "except", "finally",
            "raise", "with", "import", "from", "global", "nonlocal", "pass", "del", "yield", "assert"],
        types: &["def", "class"],
        confusions: &[(5, &["and", "or"]), (8, &["True", "False"]), (6, &["/", "//"]),
            (12, &["*", "//", "%"]), (14, &["elif", "if"]), (8, &["strip", "lstrip", "rstrip"]),
            (14, &["append", "extend"]), (16, &["set", "sorted"]), (16, &["is", "=="])],
        phrases: Phrases {
            nothing: "pass",
            truths: ["True", "False"],
            and: "and",
            guard: "if $1: $2",
            clear: &["$1.clear()"],
            undo: &[("append", "$1.pop()"), ("add", "$1.remove($2)")],
            completions: &[("readline", "$1.strip()")],
            copy: "$1[:]",
            wide_factor: "",
            ..C.phrases
        },
        selector: None,
        ..C
    },
    C,
    Syntax {
        id: "cpp",
        marks: &["#include", "#define", "scanf(", "printf(", "int main", "std::", "namespace ",
            "cin ", "cout", "vector<", "<cstd"],
        keywords: &["do", "switch", "case", "default", "goto", "sizeof", "define", "try", "catch",
            "throw", "new", "delete", "namespace", "template", "operator", "public", "private",
            "and", "or", "not"],
        types: &["void", "bool", "char", "short", "int", "long", "signed", "unsigned", "float",
            "double", "const", "constexpr", "static", "struct", "enum", "typedef", "auto", "class",
            "using", "inline", "volatile", "typename"],
        confusions: &[(24, &["int", "long long"]), (16, &["float", "double"]), (8, &["char", "short", "int"]),
            (10, &["first", "second"]), (8, &["front", "back"]), (4, &["min_element", "max_element"]),
            (8, &["lower_bound", "upper_bound"]), (16, &["set", "multiset"])],
        phrases: Phrases {
            truths: ["true", "false"],
            clear: &["$1.clear()"],
            clear_array: &["__builtin_memset($1, 0, sizeof $1)", "for (auto &each : $1) each.clear()"],
            undo: &[("push_back", "$1.pop_back()"), ("emplace_back", "$1.pop_back()"),
                ("push", "$1.pop()"), ("insert", "$1.erase($2)")],
            ..C.phrases
        },
        selector: Some(Selector {
            before_source: "#include <cstdlib>\n\
                static const int workings_change = atoi(getenv(\"WORKINGS_CHANGE\"));\n",
            after_source: "",
            number: "workings_change",
        }),
        ..C
    },
    Syntax {
        id: "java",
        marks: &["import java", "static void main", "System.out", "System.in", "String[]", "public ",
            "class "],
        quotes: &["\"\"\"", "\"", "'"],
        raw: "",
        keywords: &["do", "switch", "case", "default", "try", "catch", "finally", "throw", "throws",
            "new", "import", "package", "public", "private", "protected", "implements", "extends"],
        types: &["void", "boolean", "byte", "char", "short", "int", "long", "float", "double", "var",
            "final", "static", "class"],
        confusions: &[(24, &["int", "long"]), (16, &["print", "println"])],
        phrases: Phrases {
            truths: ["true", "false"],
            clear: &["$1.clear()", "$1.setLength(0)", "java.util.Arrays.fill($1, 0)"],
            undo: &[("add", "$1.remove($1.size() - 1)"), ("add", "$1.remove($2)"), ("push", "$1.pop()")],
            wide_factor: "1L * $1",
            ..C.phrases
        },
        selector: Some(Selector {
            before_source: "",
            after_source: "\nclass WorkingsChange { static final int NUMBER = Integer.getInteger(\
                \"workings.change\", Integer.parseInt(System.getenv(\"WORKINGS_CHANGE\"))); }\n",
            number: "WorkingsChange.NUMBER",
        }),
        ..C
    },
    Syntax {
        id: "rust",
        marks: &["fn main", "let ", "let mut ", "use std", "println!", ".unwrap()", "::<", "Vec"],
        has_nested_comments: true,
        has_lifetimes: true,
        has_multiline_strings: true,
        raw: "r",
        has_parentheses: false,
        keywords: &["in", "loop", "match", "move", "use", "mod", "impl", "pub"],
        types: &["let", "mut", "fn", "const", "static", "struct", "enum", "type"],
        confusions: &[(2, &["..", "..="]), (24, &["i32", "i64"]), (24, &["u32", "u64"])],
        phrases: Phrases {
            truths: ["true", "false"],
            guard: "if $1 { $2 }",
            clear: &["$1.clear()", "$1.fill(0)"],
            undo: &[("push", "$1.pop()")],
            wide_factor: "",
            ..C.phrases
        },
        selector: Some(Selector {
            before_source: "",
            after_source: "\nfn workings_change() -> u32 { \
                static NUMBER: std::sync::OnceLock<u32> = std::sync::OnceLock::new(); \
                *NUMBER.get_or_init(|| std::env::var(\"WORKINGS_CHANGE\").unwrap().parse().unwrap()) }\n",
            number: "crate::workings_change()",
        }),
        ..C
    },
];

impl Syntax {
    pub fn is_compiled(&self) -> bool {
        self.selector.is_some()
    }
}

impl Language {
    /// The first of the languages that have the most of their marks in `source`.
    pub(crate) fn of(source: &str) -> Self {
        let marks = |it: &&Syntax| it.marks.iter().filter(|mark| source.contains(**mark)).count();
        Self(LANGUAGES.iter().rev().max_by_key(marks).expect("there are languages"))
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        named("language", id, &LANGUAGES, |syntax| syntax.id).map(Self)
    }
}
