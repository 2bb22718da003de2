//! Finds the brackets, types, statements and operands among the tokens, without a grammar.
//!
//! These are guesses. A wrong one only makes a change that doesn't compile, or leaves one out.

use std::ops::Range;

use super::languages::{Syntax, has};
use super::tokens::{Kind, Token, tokens};

/// The operators, from those that bind least. Most keywords bind as little as the first.
const OPERATORS: [&str; 8] = [
    "; , { } : ? => | = := += -= *= /= //= %= &= |= ^= <<= >>=",
    "|| or",
    "&& and",
    ".. ..= not",
    "< <= > >= == != === !== in is",
    "<< >>",
    "+ -",
    "* / // %",
];
pub const PARTING: usize = 0;
pub const OR: usize = 1;
pub const AND: usize = 2;
pub const SHIFT: usize = 5;
pub const SUM: usize = 6;
pub const PRODUCT: usize = 7;

/// A block with one of these in its head holds members or cases, where no `if` can stand.
const CONTAINERS: &str = "class struct enum interface record namespace impl trait mod switch match";

/// A token's place among the others. Its numbers are indices of tokens.
#[derive(Clone)]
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
}

pub struct Outline<'a> {
    pub source: &'a str,
    pub syntax: &'a Syntax,
    pub tokens: Vec<Token<'a>>,
    pub places: Vec<Place>,
}

impl<'a> Outline<'a> {
    pub fn new(source: &'a str, syntax: &'a Syntax) -> Self {
        let mut outline = Self { source, syntax, tokens: tokens(source, syntax), places: vec![] };
        outline.pair_brackets();
        if syntax.switch.is_some() {
            outline.mark_types();
        }
        // An inner block comes later, and takes its tokens from the statement around it.
        for open in 0..outline.tokens.len() {
            if open == 0 || outline.is_block(open) {
                outline.part_statements(open);
            }
        }
        outline
    }

    pub fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    /// Whether the token `at` is in `list`.
    pub fn is(&self, at: usize, list: &str) -> bool {
        has(list, self.text(at))
    }

    pub fn kind(&self, at: usize) -> Kind {
        self.tokens.get(at).map_or(Kind::Sign, |token| token.kind)
    }

    /// The offsets of some tokens, of which there must be one.
    pub fn span(&self, tokens: &Range<usize>) -> Range<usize> {
        self.tokens[tokens.start].start..self.tokens[tokens.end - 1].end
    }

    /// How tightly the token binds. What is no operator binds most.
    pub fn binding(&self, at: usize) -> usize {
        let is_parting = self.kind(at) == Kind::Keyword && !self.is(at, "as new sizeof");
        let listed = OPERATORS.iter().position(|list| self.is(at, list));
        match listed.filter(|_| self.kind(at) != Kind::Type) {
            None if is_parting || self.ends_head(at) => PARTING,
            binding => binding.unwrap_or(OPERATORS.len()),
        }
    }

    /// Whether the token is the parenthesis after a condition or a loop's head.
    pub fn ends_head(&self, at: usize) -> bool {
        self.syntax.has_parentheses
            && self.text(at) == ")"
            && self.is(self.places[at].partner.saturating_sub(1), "if for while")
    }

    /// The tokens after `at`, as far as they bind more tightly than `binding`.
    pub fn right_of(&self, at: usize, binding: usize) -> Range<usize> {
        let mut end = at + 1;
        while end < self.tokens.len() && self.binding(end) > binding && !self.is(end, ") ]") {
            end = self.places[end].partner + 1;
        }
        at + 1..end
    }

    /// The same before `at`.
    pub fn left_of(&self, at: usize, binding: usize) -> Range<usize> {
        let mut start = at;
        while start > 0 && self.binding(start - 1) > binding && !self.is(start - 1, "( [") {
            start = self.places[start - 1].partner;
        }
        start..at
    }

    /// Whether a type comes before the first bracket or `=` from `start` on.
    pub fn is_declaration(&self, start: usize) -> bool {
        let is_part = |&at: &usize| self.kind(at) != Kind::Sign || self.is(at, ":: .");
        (start..).take_while(is_part).any(|at| self.kind(at) == Kind::Type)
    }

    /// The offsets of the least code around a token that can stand as a branch of an `if`.
    pub fn branch_around(&self, mut at: usize) -> Option<Range<usize>> {
        loop {
            let Place { block, mut statement, .. } = self.places[at].clone();
            if block == 0 {
                return None;
            }
            let head = self.places[block].statement.start..block;
            let is_function = self.text(block - 1) == ")" && !self.is(head.start, "record");
            let is_container =
                |at| self.is(at, if is_function { "switch match" } else { CONTAINERS });
            if !head.into_iter().any(is_container) {
                if self.is_declaration(statement.start) {
                    // What uses the declared name has to come along.
                    statement.end = self.places[block].partner;
                }
                return Some(self.span(&statement));
            }
            at = block;
        }
    }

    fn pair_brackets(&mut self) {
        let (mut open, mut firsts) = (Vec::new(), Vec::<usize>::new());
        for (at, token) in self.tokens.iter().enumerate() {
            let first = firsts.iter().copied().find(|&first| self.tokens[first].text == token.text);
            firsts.extend(first.is_none().then_some(at));
            let (first, bracket) = (first.unwrap_or(at), open.last().copied().unwrap_or(0));
            self.places.push(Place {
                first,
                partner: at,
                bracket,
                block: 0,
                statement: at..at + 1,
            });
            if has("( [ {", token.text) {
                open.push(at);
            } else if has(") ] }", token.text) && (bracket > 0 || at + 1 == self.tokens.len()) {
                open.pop();
                (self.places[at].partner, self.places[bracket].partner) = (bracket, at);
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
                    || self.is(at - 1, "const") && self.is(at + 1, "& *")
                    || self.is(at - 1, "struct class using namespace"));
            if self.text(at - 1) == "as" {
                self.tokens[at].kind = Kind::Constant;
            } else if let Some(end) = self.end_of_type_arguments(at) {
                self.tokens[at - 1..=end].iter_mut().for_each(|token| token.kind = Kind::Type);
            } else if is_type_name[first] || before == Kind::Type && self.is(at, "* & && [ ]") {
                self.tokens[at].kind = Kind::Type;
            }
        }
    }

    fn end_of_type_arguments(&self, open: usize) -> Option<usize> {
        let mut depth = 0;
        for at in open..self.tokens.len() {
            match self.text(at) {
                "<" => depth += 1,
                _ if depth <= 0 => break,
                ">" => depth -= 1,
                ">>" => depth -= 2,
                _ if self.kind(at) == Kind::Sign && !self.is(at, ", :: * & [ ] ? .") => break,
                _ => {}
            }
            if depth == 0 {
                return Some(at);
            }
        }
        None
    }

    /// Whether the token opens statements, and not a list of values.
    fn is_block(&self, open: usize) -> bool {
        let ends_statement = |at: usize| self.places[at].bracket == open && self.text(at) == ";";
        self.text(open) == "{"
            && (self.is(open - 1, ") else =>")
                || self.is(open + 1, "if for while loop match")
                || (open..self.places[open].partner).any(ends_statement))
    }

    fn part_statements(&mut self, block: usize) {
        let (mut start, mut end, close) = (block + 1, block + 1, self.places[block].partner);
        while end < close {
            end = self.places[end].partner + 1;
            let goes_on = self.is(end, "else elif catch finally ; , . (")
                || self.is(start, "do")
                    && self.is(end, "while")
                    && end == self.places[start + 1].partner + 1;
            if end >= close || self.is(end - 1, "; }") && !goes_on {
                for place in &mut self.places[start..end] {
                    (place.block, place.statement) = (block, start..end);
                }
                start = end;
            }
        }
    }
}
