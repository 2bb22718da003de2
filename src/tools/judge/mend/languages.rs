//! All that the search for a change knows about each language. Lists of words are parted by spaces.

use std::str::FromStr;

use crate::text::error::Error;
use crate::text::words::{listed, quote};

/// A language whose strings, comments and blocks a [`Mend`](super::Mend) can tell. It is parsed from
/// `c`, `cpp`, `java`, `javascript`, `python` or `rust`.
#[derive(Clone, Copy)]
pub struct Language(pub(super) &'static Syntax);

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

pub struct Syntax {
    id: &'static str,
    /// Pieces of text, parted by commas, by which the language is recognised.
    marks: &'static str,
    pub layout: Layout,
    pub comment: &'static str,
    /// What opens and closes a string, longest first.
    pub quotes: &'static str,
    /// What stands before a string in which a backslash escapes nothing.
    pub raw: &'static str,
    /// Whether the condition of an `if` stands in parentheses.
    pub has_parentheses: bool,
    pub keywords: &'static str,
    /// The words that make a statement a declaration.
    pub types: &'static str,
    /// More of `changes::NEIGHBOURS`.
    pub neighbours: &'static str,
    /// A statement that does nothing, two conditions, and what negates a condition.
    pub nothing: &'static str,
    pub truths: [&'static str; 2],
    pub not: &'static str,
    /// Only a language that is compiled needs one.
    pub switch: Option<Switch>,
}

/// How a draft reads the number of the change that it is to run.
pub struct Switch {
    pub before_source: &'static str,
    pub after_source: &'static str,
    pub number: &'static str,
}

const C: Syntax = Syntax {
    id: "c",
    marks: "#include,#define,scanf(,printf(,int main",
    layout: Layout::Braces,
    comment: "//",
    quotes: "\" '",
    raw: "R",
    has_parentheses: true,
    keywords: "do switch case default goto sizeof define",
    types: "void bool char short int long signed unsigned float double const static struct enum \
            typedef",
    neighbours: "24,int,int64_t",
    nothing: ";",
    truths: ["1", "0"],
    not: "!",
    switch: Some(Switch {
        before_source: "char *getenv(const char *); int atoi(const char *); \
            static int workings_change; __attribute__((constructor)) static void workings_start() \
            { workings_change = atoi(getenv(\"WORKINGS_CHANGE\")); }\n",
        after_source: "",
        number: "workings_change",
    }),
};

static LANGUAGES: [Syntax; 6] = [
    // The first is also taken for a source that has no marks, since it assumes the least.
    Syntax {
        id: "javascript",
        marks: "const ,let ,=>,function,console.,require(,===,.length",
        layout: Layout::Lines,
        quotes: "\" ' ` /",
        raw: "",
        keywords: "do switch case default try catch finally throw new typeof of in yield await \
                   import from",
        types: "let const var function class",
        neighbours: "6,===,!== 14,===,<=,>= 14,!==,<,> 8,some,every 12,pop,shift 12,push,unshift",
        truths: ["true", "false"],
        switch: None,
        ..C
    },
    Syntax {
        id: "python",
        marks: "def ,import sys,sys.std, in range(,print(,elif ,input(),):\n,):\r,# ",
        layout: Layout::Indents,
        comment: "#",
        quotes: "\"\"\" ''' \" '",
        raw: "",
        has_parentheses: false,
        keywords: "elif in is not and or lambda try except finally raise with import from global \
                   nonlocal pass del yield assert",
        types: "def class",
        neighbours: "5,and,or 8,True,False 6,/,// 12,*,//,% 14,elif,if 8,strip,lstrip,rstrip",
        nothing: "pass",
        truths: ["True", "False"],
        not: "not ",
        switch: None,
    },
    C,
    Syntax {
        id: "cpp",
        marks: "#include,#define,scanf(,printf(,int main,std::,namespace ,cin ,cout,vector<,<cstd",
        keywords: "do switch case default goto sizeof define try catch throw new delete namespace \
                   template operator public private and or not",
        types: "void bool char short int long signed unsigned float double const static struct \
                enum typedef auto class using",
        neighbours: "24,int,int64_t 10,first,second 8,front,back 4,min_element,max_element \
                     8,lower_bound,upper_bound",
        switch: Some(Switch {
            before_source: "#include <cstdlib>\n\
                static const int workings_change = atoi(getenv(\"WORKINGS_CHANGE\"));\n",
            after_source: "",
            number: "workings_change",
        }),
        ..C
    },
    Syntax {
        id: "java",
        marks: "import java,static void main,System.out,System.in,String[],public ,class ",
        quotes: "\"\"\" \" '",
        raw: "",
        keywords: "do switch case default try catch finally throw throws new import package",
        types: "void boolean byte char short int long float double var final static class",
        neighbours: "24,int,long",
        truths: ["true", "false"],
        switch: Some(Switch {
            before_source: "",
            after_source: "\nclass WorkingsChange { static final int NUMBER = \
                Integer.parseInt(System.getenv(\"WORKINGS_CHANGE\")); }\n",
            number: "WorkingsChange.NUMBER",
        }),
        ..C
    },
    Syntax {
        id: "rust",
        marks: "fn main,let ,let mut ,use std,println!,.unwrap(),::<,Vec",
        raw: "r",
        has_parentheses: false,
        keywords: "in loop match move use mod impl pub",
        types: "let mut fn const static struct enum type",
        neighbours: "2,..,..= 24,i32,i64 24,u32,u64",
        truths: ["true", "false"],
        switch: Some(Switch {
            before_source: "",
            after_source: "\nfn workings_change() -> u32 { \
                std::env::var(\"WORKINGS_CHANGE\").unwrap().parse().unwrap() }\n",
            number: "crate::workings_change()",
        }),
        ..C
    },
];

impl Language {
    /// The first of the languages that have the most of their marks in `source`.
    pub(super) fn of(source: &str) -> Self {
        let is_there =
            |mark: &&str| source.as_bytes().windows(mark.len()).any(|it| it == mark.as_bytes());
        let marks = |syntax: &&Syntax| syntax.marks.split(',').filter(is_there).count();
        Self(LANGUAGES.iter().rev().max_by_key(marks).expect("there are languages"))
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        LANGUAGES.iter().find(|syntax| syntax.id == id).map(Self).ok_or_else(|| {
            let choices = listed(LANGUAGES.iter().map(|syntax| syntax.id), ", ");
            Error::Argument(format!("There is no language {}. Choose from {choices}.", quote(id)))
        })
    }
}

/// Whether `word` is in `list`.
pub fn has(list: &str, word: &str) -> bool {
    !word.is_empty() && list.split(' ').any(|listed| listed == word)
}
