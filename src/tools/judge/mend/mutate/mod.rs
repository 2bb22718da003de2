//! Makes the mutants of a program: copies with one small change each.
//!
//! Each has a cost, and the lower that is, the likelier the change is to undo a fault. The kinds and
//! their order follow the mends that people made to rejected Codeforces submissions, in the public
//! set Codeflaws.

mod expressions;
mod statements;

use std::ops::Range;

use super::code::{Kind, Language, Names, Outline, Precedence};

/// No change replaces more bytes at once, which keeps the work linear.
const LONGEST_EDIT: usize = 400;

#[derive(Clone, PartialEq)]
pub struct Mutant {
    /// In the order of the source. Only a statement that is moved needs two.
    pub edits: Vec<Edit>,
    /// The line to name.
    pub line: usize,
    pub cost: i32,
}

#[derive(Clone, PartialEq)]
pub struct Edit {
    /// The offsets of what `text` replaces.
    pub span: Range<usize>,
    pub text: String,
    /// Without one, the mutant can't be part of a schema.
    pub slot: Option<Slot>,
}

/// The least code around an edit for which a schema can offer a choice.
#[derive(Clone, PartialEq)]
pub struct Slot {
    pub span: Range<usize>,
    pub kind: SlotKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum SlotKind {
    /// None, one or several.
    Statements,
    Condition,
    /// A whole number that a variable starts with.
    Value,
}

impl Mutant {
    pub fn applied(&self, source: &str) -> String {
        let mut changed = String::from(source);
        self.edits.iter().rev().for_each(|it| changed.replace_range(it.span.clone(), &it.text));
        changed
    }
}

impl Edit {
    /// The part of `source` at these offsets, changed.
    pub fn applied(&self, source: &str, part: Range<usize>) -> String {
        [&source[part.start..self.span.start], &self.text, &source[self.span.end..part.end]]
            .concat()
    }
}

/// Every mutant of `source`, or `None` if it is too long.
pub fn mutants(source: &str, language: Language) -> Option<Vec<Mutant>> {
    let code = &Outline::new(source, language.0)?;
    let mut mutator = Mutator { code, names: &Names::new(code), mutants: Vec::new() };
    // The first token is passed over, so that two can always be looked at before each.
    for at in 2..code.tokens.len() - 1 {
        mutator.change_expression(at);
    }
    mutator.change_statements();
    Some(mutator.mutants)
}

struct Mutator<'a> {
    code: &'a Outline<'a>,
    names: &'a Names<'a>,
    mutants: Vec<Mutant>,
}

impl Mutator<'_> {
    fn replace(&mut self, tokens: Range<usize>, parts: &[&str], cost: i32) {
        self.splice(tokens.start, self.code.span(&tokens), parts, cost);
    }

    /// Adds the mutant that has `parts` at the offsets `span`, which are on the line of the token `at`.
    /// An edit that is long, or spans lines, is left out.
    fn splice(&mut self, at: usize, span: Range<usize>, parts: &[&str], cost: i32) {
        let old = self.code.source.get(span.clone()).filter(|old| old.len() <= LONGEST_EDIT);
        if old.is_none_or(|old| old.contains('\n'))
            || parts.iter().any(|it| it.len() > LONGEST_EDIT)
        {
            return;
        }
        let text = parts.concat();
        let is_same_place = |it: &&Mutant| it.edits[0].span == span;
        let mut rivals = self.mutants.iter().rev().take_while(is_same_place);
        if old != Some(&text) && !rivals.any(|it| it.edits[0].text == text) {
            let slot = self.slot_around(at, &span);
            self.add(vec![Edit { span, text, slot }], self.code.tokens[at].line, cost);
        }
    }

    fn add(&mut self, mut edits: Vec<Edit>, line: usize, cost: i32) {
        edits.sort_by_key(|edit| edit.span.start);
        self.mutants.push(Mutant { edits, line, cost });
    }

    /// The least slot that holds the token `at` and the offsets `span`.
    fn slot_around(&self, mut at: usize, span: &Range<usize>) -> Option<Slot> {
        let code = self.code;
        code.syntax.selector.as_ref()?;
        while !code.holds_statements(code.places[at].block) {
            at = Some(code.places[at].block).filter(|&block| block > 0)?;
        }
        let (block, statement) = (code.places[at].block, code.places[at].statement.clone());
        let rest = statement.start..code.places[block].partner;
        // What uses a declared name has to come along.
        let whole = if code.is_declaration(statement.start) { rest.clone() } else { statement };
        let slots = self.expression_around(at).into_iter();
        let slots = slots.chain([(whole, SlotKind::Statements), (rest, SlotKind::Statements)]);
        let slots = slots.filter(|(tokens, _)| !tokens.is_empty());
        slots
            .map(|(tokens, kind)| Slot { span: code.span(&tokens), kind })
            .find(|slot| slot.span.start <= span.start && span.end <= slot.span.end)
    }

    /// The condition or the starting value that holds the token. Repeating only that keeps a schema
    /// small, where the statement would bring a whole block along.
    fn expression_around(&self, mut at: usize) -> Option<(Range<usize>, SlotKind)> {
        let code = self.code;
        if !code.syntax.has_parentheses {
            return None;
        }
        for _ in 0..8 {
            let bracket = code.places[at].bracket;
            if let Some(condition) = code.condition_of(bracket.saturating_sub(1)) {
                // Java works out from `while (true)` that what follows is never reached.
                let is_fixed = code.kind(condition.start) == Kind::Constant;
                return (!is_fixed).then_some((condition, SlotKind::Condition));
            }
            let is_head = code.text(bracket.saturating_sub(1)) == "for";
            if is_head || code.places[bracket].opens_block {
                let start =
                    code.left_of(at.min(code.places[at].partner), Precedence::Separator).start;
                let part = code.right_of(start - 1, Precedence::Separator);
                let first = if is_head { bracket + 1 } else { code.places[at].statement.start };
                let is_whole_number = code.is(first, &["int", "long", "ll"]) && start > 2;
                return match (code.text(start - 1), code.text(part.end)) {
                    (";", ";") if is_head => Some((part, SlotKind::Condition)),
                    ("=", ";" | ",") if is_whole_number && !self.names.is_container(start - 2) => {
                        Some((part, SlotKind::Value))
                    }
                    _ => None,
                };
            }
            at = bracket;
        }
        None
    }
}

/// A phrase of a language, with pieces of the program in it.
fn fill(phrase: &str, first: &str, second: &str) -> String {
    let mut pieces = phrase.split('$');
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces
        .fold(start, |text, it| text + if it.starts_with('1') { first } else { second } + &it[1..])
}
