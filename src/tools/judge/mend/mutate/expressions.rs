//! The mutants that change one operator, number or name, or a part of an expression.

use std::ops::Range;

use super::{Mutator, fill};
use crate::tools::judge::mend::code::Kind;
use crate::tools::judge::mend::code::Precedence::{And, Or, Product, Separator, Shift, Sum};

/// Groups of tokens that are easily mistaken for each other, each after its cost.
#[rustfmt::skip]
const CONFUSIONS: &[(i32, &[&str])] = &[
    (2, &["<", "<="]), (2, &[">", ">="]), (6, &["<", ">"]), (8, &["<=", ">="]), (6, &["==", "!="]),
    (8, &["==", "<=", ">="]), (12, &["<", ">="]), (12, &[">", "<="]), (14, &["!=", "<", ">"]),
    (18, &["==", "<", ">"]), (5, &["&&", "||"]), (8, &["true", "false"]), (8, &["any", "all"]),
    (6, &["+", "-"]), (6, &["+=", "-="]), (8, &["++", "--"]), (10, &["=", "+=", "-="]),
    (12, &["*", "/", "%"]), (14, &["+", "*"]), (20, &["-", "/"]),
    (4, &["min", "max"]), (8, &["floor", "ceil", "round"]), (4, &["break", "continue"]),
    (8, &["break", "continue", "return"]),
];
/// A name that costs more than this is no likelier than any other.
const DEAREST_NAME: i32 = 38;

impl Mutator<'_> {
    pub(super) fn change_expression(&mut self, at: usize) {
        self.confusion(at);
        self.assignment(at);
        self.number(at);
        self.off_by_one(at);
        self.operands(at);
        self.arithmetic(at);
        self.term(at);
        self.complete_call(at);
        self.copy(at);
        self.drop_prompt(at);
        self.condition(at);
        for (cost, name) in self.names.others_for(at) {
            if cost <= DEAREST_NAME {
                self.replace(at..at + 1, &[name], cost);
            }
        }
    }

    fn confusion(&mut self, at: usize) {
        let (code, text) = (self.code, self.code.text(at));
        let is_unary =
            code.is(at, &["+", "-", "*", "&&", "||"]) && !code.tokens[at - 1].ends_value();
        let declares = text == "="
            && (self.names.is_introduced(at - 1)
                || code.is_declaration(code.places[at].statement.start));
        let is_in_type = code.kind(at) == Kind::Type && text.len() < 3;
        if is_unary || declares || is_in_type {
            return;
        }
        // A loop from 0 to `<` or from 1 to `<=` is seldom the slip, though it can make up for one.
        let is_usual_bound =
            matches!((code.text(at.saturating_sub(3)), text), ("0", "<") | ("1", "<="));
        for &(cost, group) in code.syntax.confusions.iter().chain(CONFUSIONS) {
            if group.contains(&text) {
                let cost = cost + 3 * i32::from(is_usual_bound);
                group.iter().for_each(|other| self.replace(at..at + 1, &[other], cost));
            }
        }
    }

    /// `=` in a condition, and `==` as the whole of a statement.
    fn assignment(&mut self, at: usize) {
        let code = self.code;
        if !code.is(at, &["=", "==", "==="]) {
            return;
        }
        let before = code.left_of(at, And).start.saturating_sub(1);
        let starts_statement = code.is(before, &[";", "{", "}", "else"]) || code.ends_head(before);
        let is_in_head = code.is(code.places[at].bracket.saturating_sub(1), &["for"]);
        match code.text(at) {
            "=" if !starts_statement
                && !is_in_head
                && code.is(before, &["(", "&&", "||", "return"]) =>
            {
                self.replace(at..at + 1, &["=="], 1);
            }
            "==" | "===" if starts_statement && !is_in_head => {
                ["=", "+=", "-="].iter().for_each(|it| self.replace(at..at + 1, &[it], 1));
            }
            _ => {}
        }
    }

    fn number(&mut self, at: usize) {
        let code = self.code;
        let suffix = code.text(at).trim_start_matches(|it: char| it.is_ascii_digit());
        let value = code.text(at).trim_end_matches(suffix).parse().unwrap_or(u64::MAX);
        if code.kind(at) == Kind::Number && suffix.starts_with('e') {
            return self.replace(at..at + 1, &["2e9"], 13);
        }
        if code.kind(at) != Kind::Number || suffix.starts_with(['.', 'x', '_', '\'']) {
            return;
        }
        let mut offer = |sign: &str, value: u64, cost| {
            self.replace(at..at + 1, &[sign, &value.to_string(), suffix], cost);
        };
        let is_term = code.precedence(at - 1) == Sum;
        match value {
            0 => offer(if is_term { "" } else { "-" }, 1, 14),
            // `operands` drops the whole term.
            1 if is_term && code.tokens[at - 2].ends_value() => {}
            _ => offer("", value - 1, if value == 1 { 4 } else { 6 }),
        }
        offer("", value.saturating_add(1), if value == 0 { 5 } else { 8 });
        if value >= 9 {
            // A digit too many or too few, and then a limit that was meant to be out of reach.
            offer("", value / 10, 20);
            offer("", value.saturating_mul(10).saturating_add(value % 10), 12);
            offer("", value.saturating_mul(100), 22);
        }
        if value >= 999 {
            offer("", 2_000_000_000, 13);
        }
    }

    /// Adds or takes one from a value that ends here.
    fn off_by_one(&mut self, at: usize) {
        let Self { code, names, .. } = *self;
        let is_counter = names.can_count(at);
        if !(is_counter || code.is(at, &[")", "]"]) && code.tokens[at].ends_value())
            || code.ends_head(at)
        {
            return;
        }
        let is_beside_text = code.text(at - 1) == "+" && code.kind(at - 2) == Kind::Text;
        let is_factor = code.precedence(at - 1) == Product || code.precedence(at + 1) == Product;
        if is_counter && (is_beside_text || is_factor) && !code.is(at - 1, &[".", "->"]) {
            for step in [" + 1)", " - 1)"] {
                self.replace(
                    at..at + 1,
                    &["(", code.text(at), step],
                    if is_factor { 28 } else { 12 },
                );
            }
        }
        let is_target = code.text(at + 1).ends_with('=') && code.precedence(at + 1) == Separator;
        if is_target || code.is(at + 1, &["in", "=>", "->"]) || !code.right_of(at, Shift).is_empty()
        {
            return;
        }
        let before = code.left_of(at + 1, Shift).start.saturating_sub(1);
        let callee = code.places[before + 1].bracket.saturating_sub(1);
        let cost = match code.text(before) {
            ".." | "..=" => 5,
            "(" | "," if code.text(callee) == "range" => 5,
            _ if code.is(at + 1, &["..", "..="]) => 8,
            "<" | "<=" | ">" | ">=" | "==" | "!=" | "===" | "!==" => 11,
            "[" | ":" => 13,
            "(" | "," if code.is(callee, &["if", "for", "while"]) => return,
            "(" | "," | "=" | "<<" => 16,
            "+=" | "-=" | "return" | "?" | "else" => 20,
            _ => return,
        };
        let called = code.places[at].partner.saturating_sub(1);
        let is_doubtful =
            code.is(at, &[")"]) && !code.is(called, &["len", "size", "length", "count", "index"]);
        for step in [" + 1", " - 1"] {
            let cost = cost + 10 * i32::from(is_doubtful);
            self.replace(at..at + 1, &[self.code.code(&(at..at + 1)), step], cost);
        }
    }

    /// Drops one side of an operator, or exchanges the two sides.
    fn operands(&mut self, at: usize) {
        let code = self.code;
        if code.text(at) == "]" && code.text(at + 1) == "[" {
            let (open, close) = (code.places[at].partner, code.places[at + 1].partner);
            return self.exchange(open + 1..at, at + 2..close, 10);
        }
        let is_after_value = code.tokens[at - 1].ends_value();
        if code.is(at, &["not"]) || code.is(at, &["!", "-"]) && !is_after_value {
            return self.splice(at, code.tokens[at].start..code.tokens[at + 1].start, &[], 8);
        }
        let precedence = code.precedence(at);
        if !is_after_value || !matches!(precedence, Or | And | Sum | Product) {
            return;
        }
        let (left, right) = (code.left_of(at, precedence), code.right_of(at, precedence));
        if left.is_empty() || right.is_empty() {
            return;
        }
        let [left_cost, right_cost] = match precedence {
            Or | And => [9, 8],
            _ if precedence == Sum && code.text(at + 1) == "1" => [26, 3],
            _ => [20, 14],
        };
        self.replace(left.start..right.end, &[self.code.code(&left)], right_cost);
        self.replace(left.start..right.end, &[self.code.code(&right)], left_cost);
        if code.is(at, &["-", "/", "//", "%"]) {
            self.exchange(left, right, 16);
        }
    }

    fn complete_call(&mut self, at: usize) {
        let code = self.code;
        for (method, phrase) in code.syntax.phrases.completions {
            if code.text(at) == *method && code.text(at + 1) == "(" {
                self.wrap(at..code.places[at + 1].partner + 1, phrase, 10);
            }
        }
    }

    /// Copies a list that is kept while the original goes on changing.
    fn copy(&mut self, at: usize) {
        let code = self.code;
        let is_alone = code.is(at - 1, &["=", "(", "return"]) && code.is(at + 1, &[";", ")"]);
        if is_alone && self.names.is_container(at) && !code.is(at - 2, &["len", "sum", "enumerate"])
        {
            self.wrap(at..at + 1, code.syntax.phrases.copy, 14);
        }
    }

    /// Python prints a prompt, so it is part of the output.
    fn drop_prompt(&mut self, at: usize) {
        let code = self.code;
        if code.kind(at) == Kind::Text && code.text(at - 1) == "(" && code.text(at - 2) == "input" {
            let prompt = code.tokens[at - 1].end..code.tokens[code.places[at - 1].partner].start;
            self.splice(at, prompt, &[], 1);
        }
    }

    /// Puts a part, such as `row[i]` or `prey.count`, in place of a variable, or the other way round.
    fn term(&mut self, at: usize) {
        let Some(term) = self.names.read_term_at(at) else { return };
        for other in self.names.other_terms_for(&term) {
            self.replace(term.clone(), &[self.code.code(&other)], 32);
            if term.len() == 1 && self.code.text(other.start + 1) == "[" {
                // A place is easily mistaken for the value that stands there.
                let parts = [self.code.text(other.start), "[", self.code.code(&term), "]"];
                self.replace(term.clone(), &parts, 34);
            }
        }
    }

    /// Makes a condition always hold, never hold, or hold less often.
    fn condition(&mut self, at: usize) {
        let (code, phrases) = (self.code, &self.code.syntax.phrases);
        let Some(condition) = code.condition_of(at).filter(|_| code.text(at) != "while") else {
            return;
        };
        for truth in phrases.truths {
            self.replace(condition.clone(), &[truth], 17);
        }
        // The commonest mend in real submissions is one more condition, most often against zero.
        for term in condition.clone().take(20).filter_map(|it| self.names.read_term_at(it)) {
            let parts = [code.code(&term), " != 0 ", phrases.and, " (", code.code(&condition), ")"];
            self.replace(condition.clone(), &parts, 26);
        }
    }

    /// A product that needs more bits, a quotient that should be whole, or a sum that lacks brackets.
    fn arithmetic(&mut self, at: usize) {
        let (code, phrases) = (self.code, &self.code.syntax.phrases);
        if code.precedence(at) != Product {
            return;
        }
        let (left, right) = (code.left_of(at, Sum), code.right_of(at, Product));
        if left.is_empty() || right.is_empty() {
            return;
        }
        match code.text(at) {
            "*" => self.wrap(left.clone(), phrases.wide_factor, 14),
            "/" => self.wrap(left.start..right.end, phrases.whole_quotient, 8),
            _ => {}
        }
        let sum = code.left_of(at, Shift);
        if sum.start < left.start {
            self.wrap(sum, "($1)", 18);
        }
    }

    /// Puts some tokens into a phrase, if the language has that phrase.
    fn wrap(&mut self, tokens: Range<usize>, phrase: &str, cost: i32) {
        if !phrase.is_empty() && tokens.len() < 40 {
            self.replace(tokens.clone(), &[&fill(phrase, self.code.code(&tokens), "")], cost);
        }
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
            let parts = [self.code.code(&right), between, self.code.code(&left)];
            self.replace(left.start..right.end, &parts, cost);
        }
    }
}
