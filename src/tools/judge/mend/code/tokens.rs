//! Cuts source code into tokens, and leaves out its comments.
//!
//! Every language comes out in the shape of C. Where a language leaves out a semicolon or a brace,
//! a token of no width stands for it, and one more pair of braces holds the whole source.
//! The brackets always come out paired, whatever the source is.

use super::languages::{Layout, Syntax};

const KEYWORDS: &[&str] = &["if", "else", "for", "while", "return", "break", "continue", "as"];
const CONSTANTS: &[&str] = &[
    "true",
    "false",
    "True",
    "False",
    "None",
    "null",
    "undefined",
    "nullptr",
    "NULL",
    "endl",
    "_",
];
const PYTHON_HEADS: &[&str] = &[
    "if", "elif", "else", "for", "while", "def", "class", "try", "except", "finally", "with",
    "match", "case",
];
const LONG_OPERATORS: &[&str] = &[
    "<<=", ">>=", "===", "!==", "//=", "..=", "...", "<<", ">>", "<=", ">=", "==", "!=", "&&",
    "||", "++", "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "->", "=>", "::", "..", "**",
    "//", ":=",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Name,
    Number,
    /// A string, or a piece of one.
    Text,
    /// Any other value, such as `true`.
    Constant,
    Keyword,
    /// A part of a declaration's type, or a word such as `let`.
    Type,
    /// An operator, a bracket or punctuation.
    Sign,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Offsets in the source.
    pub start: usize,
    pub end: usize,
    pub line: usize,
}

impl Token<'_> {
    /// Whether a value can end with it.
    pub fn ends_value(&self) -> bool {
        matches!(self.kind, Kind::Name | Kind::Number | Kind::Text | Kind::Constant)
            || self.kind == Kind::Sign && matches!(self.text, ")" | "]" | "++" | "--")
    }
}

pub fn tokens<'a>(source: &'a str, syntax: &'a Syntax) -> Vec<Token<'a>> {
    let root = Token { kind: Kind::Sign, text: "{", start: 0, end: 0, line: 1 };
    let mut lexer = Lexer {
        source,
        syntax,
        at: source.len() - source.trim_start_matches('\u{FEFF}').len(),
        line: 1,
        tokens: vec![root],
        open: Vec::new(),
        indents: Vec::new(),
        head_indent: None,
        macro_depth: None,
        ends_with_line: false,
    };
    lexer.read();
    lexer.close_brackets(0);
    lexer.end_python_line(0);
    lexer.imply("}");
    lexer.tokens
}

struct Lexer<'a> {
    source: &'a str,
    syntax: &'a Syntax,
    at: usize,
    line: usize,
    tokens: Vec<Token<'a>>,
    /// The token of each open bracket. One that opens code inside a string has that string's quote.
    open: Vec<(usize, Option<&'a str>)>,
    /// In Python, the indentation of the head of each open block.
    indents: Vec<usize>,
    /// The same for a head whose colon is yet to come.
    head_indent: Option<usize>,
    /// Inside a `#define`, how many brackets were open before it.
    macro_depth: Option<usize>,
    /// Whether the next token starts a new statement if it is on a new line.
    ends_with_line: bool,
}

impl<'a> Lexer<'a> {
    fn read(&mut self) {
        let (mut line_start, mut is_first) = (self.at, true);
        while let Some(&byte) = self.rest().first() {
            if byte == b'\n' {
                if let Some(depth) = self.macro_depth.take() {
                    self.close_brackets(depth);
                    self.imply(";");
                }
                (line_start, is_first) = (self.at + 1, true);
                self.pass(1);
            } else if byte == b'\\' {
                self.skip_past("\n");
            } else if byte <= b' ' {
                self.pass(1);
            } else if self.sees("#define") && self.syntax.is_compiled() {
                self.macro_depth = Some(self.open.len());
                self.pass(1);
            } else if self.sees("#if 0") && self.syntax.is_compiled() {
                self.skip_nested("#if", &["#endif", "#else"]);
            } else if self.sees(self.syntax.comment) || byte == b'#' && is_first {
                self.pass(self.rest().iter().take_while(|&&byte| byte != b'\n').count());
            } else if self.sees("/*") && self.syntax.has_nested_comments {
                self.skip_nested("/*", &["*/"]);
            } else if self.sees("/*") {
                self.skip_past("*/");
            } else {
                if std::mem::take(&mut is_first) {
                    self.start_line(self.at - line_start);
                }
                self.read_token(byte);
            }
        }
    }

    fn start_line(&mut self, indent: usize) {
        let word = self.word();
        let is_parted = self.ends_with_line && !word.is_empty();
        let is_in_block = self.open.last().is_none_or(|&(open, _)| self.tokens[open].text == "{");
        if self.syntax.layout == Layout::Indents && self.open.is_empty() {
            self.end_python_line(indent);
            self.head_indent = PYTHON_HEADS.contains(&word).then_some(indent);
        } else if self.syntax.layout == Layout::Lines && is_in_block && is_parted {
            self.imply(";");
        }
    }

    fn end_python_line(&mut self, next_indent: usize) {
        if !matches!(self.last().text, "{" | ";" | "}") {
            self.imply(";");
        }
        while self.indents.pop_if(|indent| *indent >= next_indent).is_some() {
            self.imply("}");
        }
    }

    fn read_token(&mut self, byte: u8) {
        let (word, syntax, start) = (self.word(), self.syntax, self.at);
        let after_word = &self.source[start + word.len()..];
        let quote = syntax.quotes.iter().copied().find(|quote| after_word.starts_with(quote));
        self.ends_with_line = true;
        match quote {
            _ if word == syntax.raw && !word.is_empty() && after_word.starts_with(['"', '#']) => {
                // Whatever stands before the text stands after it too: `r#"…"#` and `R"x(…)x"`.
                let fence = after_word.split(if word == "r" { '"' } else { '(' }).next();
                let fence = fence.unwrap_or_default().trim_start_matches('"');
                self.pass(2 + fence.len());
                self.skip_past(
                    &if word == "r" { ["", "\"", fence] } else { [")", fence, "\""] }.concat(),
                );
                self.push(Kind::Text, "\"", start);
            }
            // A slash after a value divides, and elsewhere starts a regular expression.
            Some("/") if !word.is_empty() || self.last().ends_value() => {
                self.read_plain(byte, word)
            }
            Some("'") if word.is_empty() && self.is_at_lifetime() => {
                self.pass(1);
                self.pass(self.word().len());
                self.push(Kind::Keyword, "'", start);
            }
            Some(quote) if word.is_empty() || matches!(word, "f" | "F" | "rf" | "fr") => {
                self.pass(word.len() + quote.len());
                self.read_text(quote, quote == "`" || !word.is_empty());
            }
            _ => self.read_plain(byte, word),
        }
    }

    fn is_at_lifetime(&self) -> bool {
        let mut after = self.source[self.at..].chars().skip(1);
        self.syntax.has_lifetimes && after.next() != Some('\\') && after.next() != Some('\'')
    }

    /// Reads up to the closing `quote`, or up to code between braces if the string `holds_code`.
    fn read_text(&mut self, quote: &'a str, holds_code: bool) {
        let (start, opener) = (self.at, if quote == "`" { "${" } else { "{" });
        let spans_lines = quote.len() > 1 || quote == "`" || self.syntax.has_multiline_strings;
        // A slash between square brackets doesn't end a regular expression.
        let mut is_in_class = false;
        while !self.rest().is_empty() && (is_in_class || !self.sees(quote)) {
            if self.sees("\n") && !spans_lines {
                return self.push(Kind::Text, "\"", start);
            }
            is_in_class = quote == "/" && (self.sees("[") || is_in_class && !self.sees("]"));
            let is_escape = self.sees("\\") || self.sees("{{");
            if holds_code && !is_escape && self.sees(opener) {
                self.push(Kind::Text, "\"", start);
                self.open.push((self.tokens.len(), Some(quote)));
                return self.take(Kind::Sign, "(", opener.len());
            }
            self.pass(1 + usize::from(is_escape));
        }
        self.pass(quote.len());
        self.push(Kind::Text, "\"", start);
    }

    fn read_plain(&mut self, byte: u8, word: &'a str) {
        let Syntax { keywords, types, layout, .. } = self.syntax;
        let quote = self.open.last().and_then(|&(_, quote)| quote);
        if !word.is_empty() {
            let kind = match word {
                _ if byte.is_ascii_digit() => Kind::Number,
                _ if self.last().text == "." => Kind::Name,
                _ if KEYWORDS.contains(&word) || keywords.contains(&word) => Kind::Keyword,
                _ if types.contains(&word) => Kind::Type,
                _ if CONSTANTS.contains(&word) => Kind::Constant,
                _ => Kind::Name,
            };
            self.ends_with_line = kind != Kind::Type && !matches!(word, "else" | "do" | "new");
            return self.take(kind, word, word.len());
        }
        if let Some(quote) = quote
            && (byte == b'}' || byte == b':' && *layout == Layout::Indents)
        {
            // What follows the colon is a format, which belongs to the string.
            let start = self.at;
            self.open.pop();
            self.skip_past("}");
            self.push(Kind::Sign, ")", start);
            return self.read_text(quote, true);
        }
        let long = LONG_OPERATORS.iter().copied().find(|operator| self.sees(operator));
        let mut text = long.unwrap_or(&self.source[self.at..=self.at]);
        self.ends_with_line = matches!(text, ")" | "]" | "}" | "++" | "--");
        if matches!(text, "(" | "[" | "{") {
            self.open.push((self.tokens.len(), None));
        } else if matches!(text, ")" | "]" | "}") {
            let may_close = self.open.len() > self.macro_depth.unwrap_or(0);
            let is_partner =
                |it: &mut (usize, _)| may_close && closer(self.tokens[it.0].text) == text;
            let Some((open, _)) = self.open.pop_if(is_partner) else { return self.pass(1) };
            let before = self.tokens[open - 1].text;
            self.ends_with_line = !matches!(before, "if" | "for" | "while");
        } else if let Some(indent) =
            self.head_indent.take_if(|_| text == ":" && self.open.is_empty())
        {
            self.indents.push(indent);
            text = "{";
        }
        self.take(Kind::Sign, text, text.len());
    }

    /// The name or number that starts here, if any.
    fn word(&self) -> &'a str {
        let rest = self.rest();
        let is_digit = |at: usize| rest.get(at).is_some_and(u8::is_ascii_digit);
        let belongs = |&(at, byte): &(usize, &u8)| match byte {
            b'.' | b'\'' => is_digit(0) && is_digit(at + 1),
            _ => byte.is_ascii_alphanumeric() || !byte.is_ascii() || b"_$".contains(byte),
        };
        &self.source[self.at..][..rest.iter().enumerate().take_while(belongs).count()]
    }

    fn rest(&self) -> &'a [u8] {
        &self.source.as_bytes()[self.at..]
    }

    fn sees(&self, text: &str) -> bool {
        self.rest().starts_with(text.as_bytes())
    }

    fn last(&self) -> Token<'a> {
        self.tokens[self.tokens.len() - 1]
    }

    fn pass(&mut self, length: usize) {
        for &byte in self.rest().iter().take(length) {
            self.line += usize::from(byte == b'\n');
            self.at += 1;
        }
    }

    fn skip_past(&mut self, end: &str) {
        while !self.rest().is_empty() && !self.sees(end) {
            self.pass(1);
        }
        self.pass(end.len());
    }

    /// Skips from an `opener` past one of its `closers`. Only the first of those ends an inner part.
    fn skip_nested(&mut self, opener: &str, closers: &[&str]) {
        let mut depth = 0;
        while !self.rest().is_empty() {
            let closers = if depth > 1 { &closers[..1] } else { closers };
            if let Some(closer) = closers.iter().find(|closer| self.sees(closer)) {
                self.pass(closer.len());
                depth -= 1;
            } else if self.sees(opener) {
                self.pass(opener.len());
                depth += 1;
            } else {
                self.pass(1);
            }
            if depth == 0 {
                return;
            }
        }
    }

    /// Closes the open brackets until `depth` are left.
    fn close_brackets(&mut self, depth: usize) {
        for (open, _) in self.open.split_off(depth.min(self.open.len())).into_iter().rev() {
            self.imply(closer(self.tokens[open].text));
        }
    }

    fn push(&mut self, kind: Kind, text: &'a str, start: usize) {
        self.tokens.push(Token { kind, text, start, end: self.at, line: self.line });
    }

    fn take(&mut self, kind: Kind, text: &'a str, length: usize) {
        self.pass(length);
        self.push(kind, text, self.at - length);
    }

    /// Adds a sign that the language leaves out.
    fn imply(&mut self, text: &'a str) {
        let last = self.last();
        self.tokens.push(Token { kind: Kind::Sign, text, start: last.end, ..last });
    }
}

fn closer(opener: &str) -> &'static str {
    match opener {
        "(" => ")",
        "[" => "]",
        _ => "}",
    }
}
