//! Proposes the small changes to a source. Each stays within one line, and has a cost: the lower
//! that is, the likelier the change is to undo a slip.

use std::ops::Range;

use super::languages::{Layout, Syntax};
use super::names::Names;
use super::outline::{AND, OR, Outline, PARTING, PRODUCT, SHIFT, SUM};
use super::tokens::Kind;
use crate::text::words::push_number;

/// Groups of tokens that are easily mistaken for each other, each after its cost.
const NEIGHBOURS: &str = "2,<,<= 2,>,>= 4,min,max 4,break,continue 5,&&,|| 6,==,!= 6,+,- 6,+=,-= \
    8,++,-- 8,<,> 8,<=,>= 8,true,false 8,any,all 8,floor,ceil,round 10,=,+=,-= 10,==,<=,>= \
    12,*,/,% 12,<,>= 12,>,<= 14,!=,<,> 14,+,* 10,&=,|= 18,==,<,> 18,if,while 18,-,/ 26,=,&=,|=";

/// A longer source is mostly a library, and would take too long to search.
const MOST_BYTES: usize = 100_000;

/// A change that has not been tried.
#[derive(Clone)]
pub struct Edit {
    /// The offsets of what `text` replaces.
    pub span: Range<usize>,
    pub text: String,
    pub line: usize,
    pub cost: i32,
    /// The offsets of the code that a draft has to repeat for it. Without any, it is compiled alone.
    pub branch: Option<Range<usize>>,
    /// Whether it has run out of a short time once.
    pub was_late: bool,
}

impl Edit {
    /// The part of `source` at these offsets, changed.
    pub fn applied(&self, source: &str, part: Range<usize>) -> String {
        [&source[part.start..self.span.start], &self.text, &source[self.span.end..part.end]]
            .concat()
    }
}

pub fn propose(source: &str, syntax: &Syntax) -> Vec<Edit> {
    let code = &Outline::new(if source.len() > MOST_BYTES { "" } else { source }, syntax);
    let mut proposer = Proposer { code, names: &Names::new(code), at: 0, edits: Vec::new() };
    for at in 1..code.tokens.len() - 1 {
        proposer.at = at;
        proposer.neighbours();
        proposer.number();
        proposer.off_by_one();
        proposer.operands();
        proposer.condition();
        proposer.statement();
        proposer.term();
        for (cost, name) in proposer.names.others_for(at) {
            proposer.replace(at..at + 1, &[name], cost);
        }
    }
    proposer.edits
}

struct Proposer<'a> {
    code: &'a Outline<'a>,
    names: &'a Names<'a>,
    /// The token that is being looked at.
    at: usize,
    edits: Vec<Edit>,
}

impl<'a> Proposer<'a> {
    fn neighbours(&mut self) {
        let Self { code, at, .. } = *self;
        let text = code.text(at);
        let is_unary = code.is(at, "+ - * && ||") && !code.tokens[at - 1].ends_value();
        let declares = text == "="
            && (self.names.is_introduced(at - 1)
                || code.is_declaration(code.places[at].statement.start));
        let is_in_type = code.kind(at) == Kind::Type && text.len() < 3;
        if is_unary || declares || is_in_type {
            return;
        }
        for group in code.syntax.neighbours.split(' ').chain(NEIGHBOURS.split(' ')) {
            let mut members = group.split(',');
            let cost = members.next().map_or(0, |cost| leading_number(cost).0 as i32);
            if members.clone().any(|member| member == text) {
                members.for_each(|other| self.replace(at..at + 1, &[other], cost));
            }
        }
    }

    fn number(&mut self) {
        let Self { code, at, .. } = *self;
        let (value, suffix) = leading_number(code.text(at));
        if code.kind(at) != Kind::Number || suffix.starts_with(['.', 'e', 'x', '_', '\'']) {
            return;
        }
        let mut offer = |sign: &str, value: u64, cost| {
            let mut digits = String::new();
            push_number(&mut digits, value);
            self.replace(at..at + 1, &[sign, &digits, suffix], cost);
        };
        let is_term = code.binding(at - 1) == SUM;
        match value {
            0 => offer(if is_term { "" } else { "-" }, 1, 14),
            // `operands` drops the whole term.
            1 if is_term && code.tokens[at - 2].ends_value() => {}
            _ => offer("", value - 1, if value == 1 { 4 } else { 6 }),
        }
        offer("", value.saturating_add(1), if value == 0 { 5 } else { 8 });
        if value >= 9 {
            // A digit too many or too few, and a limit that was meant to be out of reach.
            offer("", value / 10, 20);
            offer("", value.saturating_mul(10).saturating_add(value % 10), 12);
            offer("", 2_000_000_000, 20);
        }
    }

    /// Adds or takes one from a value that ends here.
    fn off_by_one(&mut self) {
        let Self { code, at, names, .. } = *self;
        let is_counter = names.can_count(at);
        if !(is_counter || code.is(at, ") ]") && code.tokens[at].ends_value()) || code.ends_head(at)
        {
            return;
        }
        let is_beside_text = code.text(at - 1) == "+" && code.kind(at - 2) == Kind::Text;
        let is_factor = code.binding(at - 1) == PRODUCT || code.binding(at + 1) == PRODUCT;
        if is_counter && (is_beside_text || is_factor) && !code.is(at - 1, ". ->") {
            for step in [" + 1)", " - 1)"] {
                self.replace(
                    at..at + 1,
                    &["(", code.text(at), step],
                    if is_factor { 28 } else { 12 },
                );
            }
        }
        let is_target = code.text(at + 1).ends_with('=') && code.binding(at + 1) == PARTING;
        if is_target || code.is(at + 1, "in => ->") || !code.right_of(at, SHIFT).is_empty() {
            return;
        }
        let before = code.left_of(at + 1, SHIFT).start.saturating_sub(1);
        let callee = code.places[before + 1].bracket.saturating_sub(1);
        let cost = match code.text(before) {
            ".." | "..=" => 5,
            "(" | "," if code.text(callee) == "range" => 5,
            _ if code.is(at + 1, ".. ..=") => 8,
            "<" | "<=" | ">" | ">=" | "==" | "!=" | "===" | "!==" => 11,
            "[" | ":" => 13,
            "(" | "," if code.is(callee, "if for while") => return,
            "(" | "," | "=" | "<<" => 16,
            "+=" | "-=" | "return" | "?" | "else" => 20,
            _ => return,
        };
        let called = code.places[at].partner.saturating_sub(1);
        let is_doubtful = code.is(at, ")") && !code.is(called, "len size length count index");
        for step in [" + 1", " - 1"] {
            let cost = cost + 10 * i32::from(is_doubtful);
            self.replace(at..at + 1, &[self.source(&(at..at + 1)), step], cost);
        }
    }

    /// Drops one side of an operator, or exchanges the two sides.
    fn operands(&mut self) {
        let Self { code, at, .. } = *self;
        if code.text(at) == "]" && code.text(at + 1) == "[" {
            let (open, close) = (code.places[at].partner, code.places[at + 1].partner);
            return self.exchange(open + 1..at, at + 2..close, 10);
        }
        let is_after_value = code.tokens[at - 1].ends_value();
        if code.is(at, "not") || code.is(at, "! -") && !is_after_value {
            return self.splice(code.tokens[at].start..code.tokens[at + 1].start, &[], 8);
        }
        let binding = code.binding(at);
        if !is_after_value || !(matches!(binding, OR | AND | SUM | PRODUCT) || code.is(at, ",")) {
            return;
        }
        let (left, right) = (code.left_of(at, binding), code.right_of(at, binding));
        if left.is_empty() || right.is_empty() {
            return;
        }
        let [left_cost, right_cost] = match binding {
            PARTING => return self.exchange(left, right, 22),
            OR | AND => [11, 11],
            _ if binding == SUM && code.text(at + 1) == "1" => [26, 3],
            _ => [20, 14],
        };
        self.replace(left.start..right.end, &[self.source(&left)], right_cost);
        self.replace(left.start..right.end, &[self.source(&right)], left_cost);
        if code.is(at, "- / // %") {
            self.exchange(left, right, 16);
        }
    }

    /// Puts a part, such as `row[i]` or `prey.count`, in place of a variable, or the other way round.
    fn term(&mut self) {
        let Some(term) = self.names.read_term_at(self.at) else { return };
        for other in self.names.other_terms_for(&term) {
            self.replace(term.clone(), &[self.source(&other)], 32);
            if term.len() == 1 && self.code.text(other.start + 1) == "[" {
                // A place is easily mistaken for the value that stands there.
                let parts = [self.code.text(other.start), "[", self.source(&term), "]"];
                self.replace(term.clone(), &parts, 34);
            }
        }
    }

    /// Makes a condition always hold, never hold, or hold when it didn't.
    fn condition(&mut self) {
        let Self { code, at, .. } = *self;
        let Syntax { truths, not, has_parentheses, .. } = *code.syntax;
        let condition = code.right_of(at + usize::from(has_parentheses), PARTING);
        if !code.is(at, "if elif") || condition.is_empty() || code.is_declaration(condition.start) {
            return;
        }
        for truth in truths {
            self.replace(condition.clone(), &[truth], 15);
        }
        self.replace(condition.clone(), &[not, "(", self.source(&condition), ")"], 15);
    }

    /// Drops a statement, or in Python moves it out of its block or into the block above.
    fn statement(&mut self) {
        let Self { code, at, .. } = *self;
        let place = &code.places[at];
        let is_start = place.statement.start == at
            || place.bracket == place.block && (code.ends_head(at - 1) || code.is(at - 1, "else"));
        if !is_start || code.is_declaration(at) {
            return;
        }
        let mut end = at;
        while end < place.statement.end && !code.is(end, "; {") {
            end = code.places[end].partner + 1;
        }
        if code.text(end) != ";" || end == at {
            return;
        }
        let nothing = code.syntax.nothing;
        if code.kind(at) != Kind::Keyword || code.is(at, "break continue del") {
            self.replace(at..end + usize::from(nothing == ";"), &[nothing], 15);
        }
        if code.syntax.layout == Layout::Indents {
            let above = code.places[at - 1].partner;
            if code.text(end + 1) == "}" && place.block > 0 && at > place.block + 1 {
                self.indent_like(code.places[place.block].statement.start);
            }
            if code.text(at - 1) == "}" {
                self.indent_like(above + 1);
            }
        }
    }

    fn indent_like(&mut self, other: usize) {
        let indentation = |at: usize| {
            let start = self.code.tokens[at].start;
            self.code.source[..start].trim_end_matches([' ', '\t']).len()..start
        };
        self.splice(indentation(self.at), &[&self.code.source[indentation(other)]], 14);
    }

    fn exchange(&mut self, left: Range<usize>, right: Range<usize>, cost: i32) {
        let code = self.code;
        let is_value = |side: &Range<usize>| {
            !side.is_empty()
                && code.kind(side.start) != Kind::Text
                && !code.is_declaration(side.start)
        };
        if is_value(&left) && is_value(&right) {
            let between = &code.source[code.span(&left).end..code.span(&right).start];
            let parts = [self.source(&right), between, self.source(&left)];
            self.replace(left.start..right.end, &parts, cost);
        }
    }

    fn source(&self, tokens: &Range<usize>) -> &'a str {
        &self.code.source[self.code.span(tokens)]
    }

    fn replace(&mut self, tokens: Range<usize>, parts: &[&str], cost: i32) {
        self.splice(self.code.span(&tokens), parts, cost);
    }

    fn splice(&mut self, span: Range<usize>, parts: &[&str], cost: i32) {
        let Self { code, at, .. } = *self;
        let (old, text) = (&code.source[span.clone()], parts.concat());
        let same_place = self.edits.iter().rev().take_while(|edit| edit.span == span);
        if old == text || old.contains('\n') || same_place.into_iter().any(|it| it.text == text) {
            return;
        }
        let holds_it = |branch: &Range<usize>| branch.start <= span.start && span.end <= branch.end;
        let branch =
            code.syntax.switch.as_ref().and_then(|_| code.branch_around(at)).filter(holds_it);
        self.edits.push(Edit {
            span,
            text,
            line: code.tokens[at].line,
            cost,
            branch,
            was_late: false,
        });
    }
}

/// The value of the digits that `text` starts with, and the rest of it.
fn leading_number(text: &str) -> (u64, &str) {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let add =
        |value: u64, digit: u8| value.saturating_mul(10).saturating_add((digit - b'0').into());
    (digits.bytes().fold(0, add), rest)
}
