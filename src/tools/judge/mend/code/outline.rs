//! Finds the brackets, types, statements and operands among the tokens.

use std::collections::BTreeMap;
use std::ops::Range;

use super::languages::Syntax;
use super::tokens::{Kind, Token, tokens};

/// A longer source is mostly a library, and would take too long to search.
pub const MOST_TOKENS: usize = 10_000;
/// No operand or type that is worth changing has more tokens and brackets in a row.
const LONGEST_TERM: usize = 40;

/// A block with one of these in its head holds members or cases, where no `if` can stand.
const MEMBER_BLOCKS: &[&str] = &[
    "switch",
    "match",
    "class",
    "struct",
    "enum",
    "interface",
    "record",
    "namespace",
    "impl",
    "trait",
    "mod",
];

/// How tightly an operator binds.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Precedence {
    /// Punctuation, assignments and most keywords.
    Separator,
    Or,
    And,
    Not,
    Comparison,
    Shift,
    Sum,
    Product,
    /// Whatever is no operator.
    Operand,
}

/// A token's place among the others. Its numbers are indices of tokens.
#[derive(Clone, Default)]
pub struct Place {
    /// The first token with the same text.
    pub first: usize,
    /// The other half of a bracket, or else the token itself.
    pub partner: usize,
    /// The innermost bracket that is open before it.
    pub bracket: usize,
    /// The brace that opens the innermost block, and the statement of that block that holds it.
    pub block: usize,
    pub statement: Range<usize>,
    /// Whether the token is a brace that opens statements, and not a list of values.
    pub opens_block: bool,
}

pub struct Outline<'a> {
    pub source: &'a str,
    pub syntax: &'a Syntax,
    pub tokens: Vec<Token<'a>>,
    pub places: Vec<Place>,
}

impl<'a> Outline<'a> {
    /// Gives `None` for a source of more than [`MOST_TOKENS`].
    pub fn new(source: &'a str, syntax: &'a Syntax) -> Option<Self> {
        let tokens = Some(tokens(source, syntax)).filter(|it| it.len() <= MOST_TOKENS)?;
        let mut outline = Self { source, syntax, tokens, places: Vec::new() };
        outline.pair_brackets();
        if syntax.is_compiled() {
            outline.mark_types();
        }
        outline.find_statements();
        Some(outline)
    }

    pub fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    /// Whether the token `at` is in `list`.
    pub fn is(&self, at: usize, list: &[&str]) -> bool {
        list.contains(&self.text(at))
    }

    pub fn kind(&self, at: usize) -> Kind {
        self.tokens.get(at).map_or(Kind::Sign, |token| token.kind)
    }

    /// The offsets of some tokens, of which there must be one.
    pub fn span(&self, tokens: &Range<usize>) -> Range<usize> {
        self.tokens[tokens.start].start..self.tokens[tokens.end - 1].end
    }

    /// The text of some tokens, of which there must be one.
    pub fn code(&self, tokens: &Range<usize>) -> &'a str {
        &self.source[self.span(tokens)]
    }

    pub fn precedence(&self, at: usize) -> Precedence {
        match self.text(at) {
            _ if self.kind(at) == Kind::Type => Precedence::Operand,
            ";" | "," | "{" | "}" | ":" | "?" | "=>" | "|" | "=" | ":=" => Precedence::Separator,
            "||" | "or" => Precedence::Or,
            "&&" | "and" => Precedence::And,
            ".." | "..=" | "not" => Precedence::Not,
            "<" | "<=" | ">" | ">=" | "==" | "!=" | "===" | "!==" | "in" | "is" => {
                Precedence::Comparison
            }
            "<<" | ">>" => Precedence::Shift,
            "+" | "-" => Precedence::Sum,
            "*" | "/" | "//" | "%" => Precedence::Product,
            "as" | "new" | "sizeof" => Precedence::Operand,
            text if text.ends_with('=') => Precedence::Separator,
            _ if self.kind(at) == Kind::Keyword || self.ends_head(at) => Precedence::Separator,
            _ => Precedence::Operand,
        }
    }

    /// Whether the token is the parenthesis after a condition or a loop's head.
    pub fn ends_head(&self, at: usize) -> bool {
        self.syntax.has_parentheses
            && self.text(at) == ")"
            && self.is(self.places[at].partner.saturating_sub(1), &["if", "for", "while"])
    }

    /// The tokens after `at`, as far as they bind more tightly than `than`. Empty if they are many.
    pub fn right_of(&self, at: usize, than: Precedence) -> Range<usize> {
        let mut end = at + 1;
        for _ in 0..LONGEST_TERM {
            if end >= self.tokens.len() || self.precedence(end) <= than || self.is(end, &[")", "]"])
            {
                return at + 1..end;
            }
            end = self.places[end].partner + 1;
        }
        at + 1..at + 1
    }

    /// The same before `at`.
    pub fn left_of(&self, at: usize, than: Precedence) -> Range<usize> {
        let mut start = at;
        for _ in 0..LONGEST_TERM {
            if start == 0 || self.precedence(start - 1) <= than || self.is(start - 1, &["(", "["]) {
                return start..at;
            }
            start = self.places[start - 1].partner;
        }
        at..at
    }

    /// The condition of the `if`, `elif` or `while` at `at`.
    pub fn condition_of(&self, at: usize) -> Option<Range<usize>> {
        let has_parentheses = self.syntax.has_parentheses;
        let is_head = self.is(at, &["if", "elif", "while"]) && self.kind(at) == Kind::Keyword;
        let condition = match is_head {
            true if !has_parentheses => self.right_of(at, Precedence::Separator),
            true if self.text(at + 1) == "(" => at + 2..self.places[at + 1].partner,
            _ => return None,
        };
        (!condition.is_empty() && !self.is_declaration(condition.start)).then_some(condition)
    }

    /// Whether a type comes before the first bracket or `=` from `start` on.
    pub fn is_declaration(&self, start: usize) -> bool {
        let is_part = |&at: &usize| self.kind(at) != Kind::Sign || self.is(at, &["::", "."]);
        (start..start + LONGEST_TERM).take_while(is_part).any(|at| self.kind(at) == Kind::Type)
    }

    /// The tokens before a block's brace, back to the statement or the block before it.
    pub fn head_of(&self, block: usize) -> impl Iterator<Item = usize> {
        let before = |&at: &usize| at.checked_sub(1).filter(|&it| !self.is(it, &[";", "{", "}"]));
        let starts = move |at: &usize| before(at).map(|it| self.places[it].partner);
        std::iter::successors(starts(&block), starts).take(LONGEST_TERM)
    }

    pub fn is_loop(&self, block: usize) -> bool {
        self.head_of(block).any(|at| self.is(at, &["for", "while", "do", "loop"]))
    }

    /// Whether any statement may stand in the block. Only a script has statements at the top.
    pub fn holds_statements(&self, block: usize) -> bool {
        if block == 0 {
            return !self.syntax.is_compiled();
        }
        // A function may return a struct.
        let is_function = self.text(block - 1) == ")";
        let heads = if is_function { &MEMBER_BLOCKS[..2] } else { MEMBER_BLOCKS };
        !self.head_of(block).any(|at| self.is(at, heads) || self.text(at) == "record")
    }

    /// The statements of a block.
    pub fn statements(&self, block: usize) -> impl Iterator<Item = Range<usize>> {
        let close = self.places[block].partner;
        let from =
            move |start: usize| (start < close).then(|| self.places[start].statement.clone());
        std::iter::successors(from(block + 1), move |last| from(last.end))
    }

    /// The lines that set a variable which `line` uses.
    pub fn lines_that_feed(&self, line: usize) -> Vec<usize> {
        let mut is_used = vec![false; self.tokens.len()];
        let names = || (0..self.tokens.len()).filter(|&at| self.kind(at) == Kind::Name);
        names().for_each(|at| is_used[self.places[at].first] |= self.tokens[at].line == line);
        let is_set = |&at: &usize| self.is(at + 1, &["=", "+=", "-=", "++", "--", "in"]);
        let setters = names().filter(|&at| is_used[self.places[at].first]).filter(is_set);
        setters.map(|at| self.tokens[at].line).collect()
    }

    /// The blanks before a token that is the first on its line.
    pub fn indentation(&self, at: usize) -> Option<&'a str> {
        let before = &self.source[..self.tokens[at].start];
        let line = before.trim_end_matches([' ', '\t']);
        (line.is_empty() || line.ends_with(['\n', '\u{FEFF}'])).then(|| &before[line.len()..])
    }

    fn pair_brackets(&mut self) {
        let (mut open, mut firsts) = (Vec::new(), BTreeMap::new());
        for (at, token) in self.tokens.iter().enumerate() {
            let first = *firsts.entry(token.text).or_insert(at);
            let (bracket, statement) = (open.last().copied().unwrap_or(0), at..at + 1);
            let place = Place { first, partner: at, bracket, statement, ..Place::default() };
            self.places.push(Place { opens_block: at == 0, ..place });
            match token.text {
                "(" | "[" | "{" => open.push(at),
                ")" | "]" | "}" => {
                    open.pop();
                    (self.places[at].partner, self.places[bracket].partner) = (bracket, at);
                }
                ";" => self.places[bracket].opens_block = self.text(bracket) == "{",
                _ => {}
            }
        }
    }

    /// Keeps `vector<int>` and `Row& row` from being taken for a comparison and an operation.
    fn mark_types(&mut self) {
        let mut is_type_name = vec![false; self.tokens.len()];
        for at in 1..self.tokens.len() {
            let (before, first) = (self.kind(at - 1), self.places[at].first);
            let is_before_name = self.kind(at + 1) == Kind::Name && self.text(at - 1) != "define";
            let is_before_brackets = self.text(at + 1) == "[" && self.text(at + 2) == "]";
            is_type_name[first] |= self.kind(at) == Kind::Name
                && (is_before_name
                    || is_before_brackets && before != Kind::Type
                    || self.is(at - 1, &["const"]) && self.is(at + 1, &["&", "*"])
                    || self.is(at - 1, &["struct", "class", "using", "namespace"])
                    || self.text(at - 1) == "define" && self.kind(at + 1) == Kind::Type
                    || self.text(at + 1) == ";"
                        && (at.saturating_sub(6)..at).any(|it| self.text(it) == "typedef"));
            if self.text(at - 1) == "as" {
                self.tokens[at].kind = Kind::Constant;
            } else if let Some(end) = self.end_of_type_arguments(at) {
                self.tokens[at - 1..=end].iter_mut().for_each(|token| token.kind = Kind::Type);
            } else if is_type_name[first]
                || before == Kind::Type && self.is(at, &["*", "&", "&&", "[", "]"])
            {
                self.tokens[at].kind = Kind::Type;
            }
        }
    }

    fn end_of_type_arguments(&self, open: usize) -> Option<usize> {
        let mut depth = 0;
        for at in open..open + LONGEST_TERM {
            match self.text(at) {
                "<" => depth += 1,
                _ if depth <= 0 => break,
                ">" => depth -= 1,
                ">>" => depth -= 2,
                _ if self.kind(at) == Kind::Sign
                    && !self.is(at, &[",", "::", "*", "&", "[", "]", "?", "."]) =>
                {
                    break;
                }
                _ => {}
            }
            if depth == 0 {
                return Some(at);
            }
        }
        None
    }

    /// Each block parts its own tokens into statements. Those in other brackets go with the bracket.
    fn find_statements(&mut self) {
        self.part_statements(0);
        for at in 1..self.tokens.len() {
            let Place { bracket, partner, .. } = self.places[at];
            if partner < at || !self.places[bracket].opens_block {
                let Place { block, statement, .. } = self.places[bracket].clone();
                (self.places[at].block, self.places[at].statement) = (block, statement);
            }
            self.places[at].opens_block |= self.text(at) == "{"
                && (self.is(at - 1, &[")", "else", "=>"])
                    || self.is(at + 1, &["if", "for", "while", "loop", "match", "def"]));
            if self.places[at].opens_block {
                self.part_statements(at);
            }
        }
    }

    fn part_statements(&mut self, block: usize) {
        let (mut start, mut end, close) = (block + 1, block + 1, self.places[block].partner);
        while end < close {
            end = self.places[end].partner + 1;
            let goes_on = self
                .is(end, &["else", "elif", "catch", "except", "finally", ";", ",", "."])
                || self.text(end) == "(" && self.text(end - 1) == "}"
                || self.text(start) == "do"
                    && self.text(end) == "while"
                    && end == self.places[start + 1].partner + 1;
            if end >= close || self.is(end - 1, &[";", "}"]) && !goes_on {
                let mut at = start;
                while at < end {
                    (self.places[at].block, self.places[at].statement) = (block, start..end);
                    at = self.places[at].partner + 1;
                }
                start = end;
            }
        }
    }
}
