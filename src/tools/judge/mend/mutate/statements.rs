//! The mutants that drop a statement, move one, or put in one that is missing. A new statement is
//! made from what the program already has.

use std::ops::Range;

use super::{Edit, LONGEST_EDIT, Mutator, Slot, SlotKind, fill};
use crate::tools::judge::mend::code::{Kind, Layout, Precedence};

/// The tokens of a statement.
type Statement = Range<usize>;

/// How many statements back an undo looks, and how many variables a loop may reset.
const REACH: usize = 8;
const MOST_RESETS: usize = 30;
const JUMPS: &[&str] = &["return", "break", "continue", "throw", "raise"];
/// An operator or a value, and the one that takes it back.
#[rustfmt::skip]
const INVERSES: &[[&str; 2]] =
    &[["+=", "-="], ["++", "--"], ["true", "false"], ["True", "False"], ["1", "0"]];

/// Where a statement can be put in.
#[derive(Clone)]
struct Gap<'a> {
    /// The token before it.
    after: usize,
    indentation: &'a str,
}

impl<'a> Mutator<'a> {
    pub(super) fn change_statements(&mut self) {
        let code = self.code;
        let tokens = || 1..code.tokens.len() - 1;
        let variables: Vec<_> = tokens().filter(|&at| self.names.is_introduced(at)).collect();
        let truth = code.syntax.phrases.truths[0];
        let is_flag = |&at: &usize| {
            code.text(at + 1) == "="
                && code.is(at + 2, &[truth, "true"])
                && code.text(at + 3) == ";"
        };
        let flags: Vec<_> =
            tokens().filter(|&at| code.kind(at) == Kind::Name).filter(is_flag).take(3).collect();
        for at in tokens() {
            self.drop_statement(at);
            self.punctuate(at);
            self.return_result(at);
            self.initialize(at);
            self.skip_zero(at);
        }
        for block in (0..code.tokens.len()).filter(|&at| code.places[at].opens_block) {
            if code.holds_statements(block) {
                let statements: Vec<_> = code.statements(block).collect();
                self.reset(block, &variables);
                self.undo(&statements);
                self.leave(block, &statements, &flags);
                self.reorder(block, &statements);
                self.split_loop(block, &statements);
            }
        }
    }

    fn drop_statement(&mut self, at: usize) {
        let (code, nothing) = (self.code, self.code.syntax.phrases.nothing);
        if let Some(statement) = self.simple_statement(at)
            && (code.kind(at) != Kind::Keyword || code.is(at, &["break", "continue", "del"]))
        {
            self.replace(at..statement.end - usize::from(nothing != ";"), &[nothing], 11);
        }
    }

    /// A stray `;` after a head, or a missing `else`.
    fn punctuate(&mut self, at: usize) {
        let (code, place) = (self.code, &self.code.places[at]);
        let is_written = code.tokens[at].start < code.tokens[at].end;
        if code.text(at) == ";" && is_written && code.ends_head(at - 1) {
            let rest = code.span(&(place.statement.start..code.places[place.block].partner));
            let slot = Some(Slot { span: rest, kind: SlotKind::Statements });
            let edit = Edit { span: code.span(&(at..at + 1)), text: String::new(), slot };
            self.add(vec![edit], code.tokens[at].line, 1);
        }
        let before = code.places[at - 1].statement.start;
        let follows_if =
            place.statement.start == at && at > place.block + 1 && code.text(before) == "if";
        if code.text(at) == "if" && follows_if && code.syntax.layout != Layout::Indents {
            let span = code.tokens[at - 1].end..code.tokens[at].end;
            let text = [&code.source[span.start..code.tokens[at].start], "else if"].concat();
            let slot = self.slot_around(before, &span);
            self.add(vec![Edit { span, text, slot }], code.tokens[at].line, 18);
        }
    }

    /// Hands on what a recursive call has found.
    fn return_result(&mut self, at: usize) {
        let code = self.code;
        if let Some(call) = self.simple_statement(at).filter(|_| self.is_recursion(at)) {
            let (call, phrases) = (at..call.end - 1, &code.syntax.phrases);
            let found = format!("return {}{}", phrases.truths[0], self.terminator());
            self.replace(call.clone(), &["return ", code.code(&call)], 12);
            self.replace(at..call.end + 1, &[&fill(phrases.guard, code.code(&call), &found)], 12);
        }
    }

    /// Gives a value to a local variable that is declared without one.
    fn initialize(&mut self, at: usize) {
        let (code, place) = (self.code, &self.code.places[at]);
        let is_unset =
            code.is(at + 1, &[";", ","]) && place.bracket == place.block && place.block > 0;
        if is_unset
            && code.kind(at) == Kind::Name
            && code.is_declaration(place.statement.start)
            && self.names.is_introduced(at)
        {
            self.replace(at..at + 1, &[code.text(at), " = 0"], 16);
        }
    }

    /// Passes over a statement, or the rest of a loop's iteration, where it would divide by zero.
    fn skip_zero(&mut self, at: usize) {
        let (code, guard) = (self.code, self.code.syntax.phrases.guard);
        if !code.is(at, &["/", "//", "%"]) || code.kind(at + 1) != Kind::Name {
            return;
        }
        let Some(divisor) = self.names.read_term_at(at + 1) else { return };
        let (divisor, statement) = (code.code(&divisor), &code.places[at].statement);
        let starts = (statement.start..at).rev().take(40);
        if let Some(inner) =
            starts.filter_map(|it| self.simple_statement(it)).find(|it| it.end > at)
        {
            let guarded = fill(guard, &format!("{divisor} != 0"), code.code(&inner));
            self.replace(inner, &[&guarded], 10);
        }
        let skip = fill(guard, &format!("{divisor} == 0"), "continue");
        self.insert(self.gap_before(statement), &skip, 11);
    }

    /// Gives a variable from outside a loop its first value again, where each iteration starts.
    fn reset(&mut self, block: usize, variables: &[usize]) {
        let (code, phrases) = (self.code, &self.code.syntax.phrases);
        let Some(first) = code.statements(block).next() else { return };
        let outer = std::iter::successors(Some(block), |&it| {
            Some(code.places[it].block).filter(|&it| it > 0)
        });
        let depth = outer.take(6).filter(|&it| code.is_loop(it)).count() as i32;
        // A case is often a function's work, and then that is where it starts.
        let is_function = block > 0
            && code.places[block].block == 0
            && code.head_of(block).any(|it| code.kind(it) == Kind::Type);
        if !(code.is_loop(block) || is_function) || depth > 3 {
            return;
        }
        let before =
            &variables[..variables.partition_point(|&it| it < code.places[block].statement.start)];
        let known = before.iter().rev().take(200).filter(|&&it| self.names.is_known(it, block));
        let (gap, cost) = (self.gap_before(&first), 9 + 4 * depth.max(1));
        for at in known.take(MOST_RESETS).copied().collect::<Vec<_>>() {
            let (name, value) = (code.text(at), code.right_of(at + 1, Precedence::Separator));
            let is_array = code.text(at + 1) == "[" && !phrases.clear_array.is_empty();
            let is_fixed = code.is(code.places[at].statement.start, &["const", "final", "typedef"]);
            if code.is(at + 1, &["(", "in"]) && !self.names.is_container(at) {
                continue;
            }
            if code.text(at + 1) == "=" && !is_fixed && (1..16).contains(&value.len()) {
                self.insert(gap.clone(), &format!("{name} = {}", code.code(&value)), cost);
            } else if !is_array && !is_fixed && !self.names.is_container(at) {
                self.insert(gap.clone(), &format!("{name} = 0"), cost);
            }
            let clears = if is_array { phrases.clear_array } else { phrases.clear };
            for clear in clears.iter().filter(|_| is_array || self.names.is_container(at)) {
                self.insert(gap.clone(), &fill(clear, name, ""), cost + 1);
            }
        }
    }

    /// Takes back, after a recursive call, what a statement before the call did.
    fn undo(&mut self, statements: &[Statement]) {
        let code = self.code;
        for (index, call) in statements.iter().enumerate() {
            if !call.clone().take(40).any(|at| self.is_recursion(at)) {
                continue;
            }
            let done = statements[..index].iter().rev().take(REACH);
            let done = done.filter(|it| it.len() < 80 && !code.is_declaration(it.start));
            let inverses: Vec<_> = done.flat_map(|it| self.inverses(it)).collect();
            for inverse in &inverses {
                self.insert(self.gap_after(call), inverse, 7);
            }
        }
    }

    fn inverses(&self, statement: &Statement) -> Vec<String> {
        let (code, whole) = (self.code, self.code.span(statement));
        let with = |tokens: Range<usize>, text: &str| {
            let edit = Edit { span: code.span(&tokens), text: text.into(), slot: None };
            edit.applied(code.source, whole.clone())
        };
        let mut inverses = Vec::new();
        for at in statement.clone() {
            let is_in_head = code.text(code.places[at].bracket) == "(";
            let is_value = code.kind(at) != Kind::Sign;
            if let Some(pair) = INVERSES.iter().find(|pair| code.is(at, *pair))
                && !is_in_head
                && (!is_value || code.text(at - 1) == "=")
            {
                inverses.push(with(at..at + 1, pair[usize::from(pair[0] == code.text(at))]));
            }
            let undoes = code.syntax.phrases.undo.iter().filter(|it| it.0 == code.text(at));
            for (_, undo) in undoes.filter(|_| code.text(at - 1) == "." && code.text(at + 1) == "(")
            {
                let (owner, close) =
                    (code.left_of(at - 1, Precedence::Product), code.places[at + 1].partner);
                if !owner.is_empty() && close > at + 2 {
                    let call = fill(undo, code.code(&owner), code.code(&(at + 2..close)));
                    inverses.push(with(owner.start..close + 1, &call));
                }
            }
        }
        inverses
    }

    /// Stops at the end of an `if`, or where one of the `flags` says that an answer is found.
    fn leave(&mut self, block: usize, statements: &[Statement], flags: &[usize]) {
        let (code, phrases) = (self.code, &self.code.syntax.phrases);
        let (Some(first), Some(last)) = (statements.first(), statements.last()) else { return };
        if code.head_of(block).any(|at| code.is(at, &["if", "elif", "else"])) {
            for jump in ["break", "return", &format!("return {}", phrases.truths[0]), "continue"] {
                self.insert(self.gap_after(last), jump, 15);
            }
        }
        for &flag in flags {
            let (flag, scope) = (code.text(flag), &code.places[flag].statement);
            if code.is_loop(block) && (block..last.end).contains(&scope.start) {
                self.insert(self.gap_after(last), &fill(phrases.guard, flag, "break"), 16);
            } else if (block..last.end).contains(&scope.start)
                && !code.is(code.places[block].statement.start, &["if"])
            {
                self.insert(self.gap_before(first), &fill(phrases.guard, flag, "return"), 16);
            }
        }
    }

    /// Moves a statement past its neighbour, or into or out of the block beside it.
    fn reorder(&mut self, block: usize, statements: &[Statement]) {
        let code = self.code;
        let body = |it: &Statement| {
            Some(code.places[it.end - 1].partner).filter(|&open| {
                code.text(it.end - 1) == "}"
                    && code.places[open].opens_block
                    && !code.is_declaration(it.start)
            })
        };
        let around = &code.places[block].statement;
        let is_inner = block > 0
            && !code.is_declaration(around.start)
            && code.holds_statements(code.places[block].block)
            && statements.len() > 1;
        for (index, moved) in statements.iter().enumerate() {
            let (previous, next) =
                (index.checked_sub(1).map(|it| &statements[it]), statements.get(index + 1));
            let is_simple = |it: &&Statement| body(it).is_none();
            let into_next = next.and_then(body).and_then(|it| code.statements(it).next());
            let into_previous = previous.and_then(body).and_then(|it| code.statements(it).last());
            // Of two neighbours, the one without a block is taken to be out of place. A swap can
            // also make up for a wrong variable, which is the commoner fault, so it comes after that.
            let down = next.filter(|it| is_simple(&moved) || !is_simple(it));
            let up = previous.filter(|it| is_simple(&moved) && !is_simple(it));
            let gaps = [
                (self.gap_after(around).filter(|_| is_inner && next.is_none()), 14),
                (into_previous.and_then(|it| self.gap_after(&it)), 14),
                (self.gap_before(around).filter(|_| is_inner && previous.is_none()), 16),
                (into_next.and_then(|it| self.gap_before(&it)), 16),
                (down.and_then(|it| self.gap_after(it)), 35),
                (up.and_then(|it| self.gap_before(it)), 35),
            ];
            // A function can't do without its last `return`, so a `return` only moves outwards.
            let count = if code.text(moved.start) == "return" { 1 } else { gaps.len() };
            // Moving a whole block can make up for a slip beside it, so that is tried late.
            let extra = if is_simple(&moved) { 0 } else { 9 };
            gaps.into_iter()
                .take(count)
                .for_each(|(gap, cost)| self.move_to(moved, gap, cost + extra));
        }
    }

    /// Moves a statement out of a `for`, into a loop of its own that follows it.
    fn split_loop(&mut self, block: usize, statements: &[Statement]) {
        let (code, around) = (self.code, &self.code.places[block].statement);
        if code.text(around.start) != "for" || statements.len() < 2 || block - around.start > 40 {
            return;
        }
        let (head, end) =
            (code.code(&(around.start..block + 1)), code.code(&(around.end - 1..around.end)));
        for moved in statements {
            if let Some(gap) = self.simple_statement(moved.start).and(self.gap_after(around)) {
                self.relocate(moved, &gap, &format!("{head} {} {end}", code.code(moved)), 17);
            }
        }
    }

    fn move_to(&mut self, moved: &Statement, gap: Option<Gap>, cost: i32) {
        let (code, span) = (self.code, self.code.span(moved));
        let (Some(gap), Some(old)) = (gap, code.indentation(moved.start)) else { return };
        if span.len() > LONGEST_EDIT || code.is_declaration(moved.start) {
            return;
        }
        let text = code.code(moved).replace(&format!("\n{old}"), &format!("\n{}", gap.indentation));
        let (line, place) = (code.tokens[moved.start].line, code.tokens[gap.after]);
        // In Python, a statement leaves or joins the block above it by its indentation alone.
        let stays = [span.end, code.tokens[moved.start - 1].end].contains(&place.end);
        if stays && code.syntax.layout == Layout::Indents {
            let (span, text) =
                (span.start - old.len()..span.end, [gap.indentation, &text].concat());
            return self.add(vec![Edit { span, text, slot: None }], line, cost);
        }
        self.relocate(moved, &gap, &text, cost);
    }

    /// Takes a statement out, and puts `text` in the `gap`, which must be on another line.
    fn relocate(&mut self, moved: &Statement, gap: &Gap, text: &str, cost: i32) {
        let (code, span) = (self.code, self.code.span(moved));
        if code.tokens[gap.after].line == code.tokens[moved.end - 1].line {
            return;
        }
        // Its lines stay, empty, so that the others keep their numbers.
        let blank = code.code(moved).matches('\n').collect();
        let removal = Edit { slot: self.slot_around(moved.start, &span), span, text: blank };
        self.add(vec![removal, self.insertion(gap, text)], code.tokens[moved.start].line, cost);
    }

    fn insert(&mut self, gap: Option<Gap>, statement: &str, cost: i32) {
        let Some(gap) = gap.filter(|_| statement.len() <= LONGEST_EDIT) else { return };
        let end = if statement.ends_with([';', '}']) { "" } else { self.terminator() };
        let edit = self.insertion(&gap, &[statement, end].concat());
        self.add(vec![edit], self.code.tokens[gap.after].line, cost);
    }

    fn insertion(&self, gap: &Gap, statement: &str) -> Edit {
        let span = self.code.tokens[gap.after].end..self.code.tokens[gap.after].end;
        let slot = Some(Slot { span: span.clone(), kind: SlotKind::Statements });
        Edit { span, text: ["\n", gap.indentation, statement].concat(), slot }
    }

    fn gap_before(&self, statement: &Statement) -> Option<Gap<'a>> {
        let after = statement.start.checked_sub(1).filter(|&after| after > 0)?;
        self.gap(statement, after)
    }

    fn gap_after(&self, statement: &Statement) -> Option<Gap<'a>> {
        let (code, last) = (self.code, statement.end - 1);
        self.gap(statement, last)
            .filter(|_| !code.is(statement.start, JUMPS) && code.is(last, &[";", "}"]))
    }

    fn gap(&self, beside: &Statement, after: usize) -> Option<Gap<'a>> {
        let code = self.code;
        let unindented = (code.syntax.layout != Layout::Indents).then_some("");
        let indentation = code.indentation(beside.start).or(unindented)?;
        code.holds_statements(code.places[beside.start].block).then_some(Gap { after, indentation })
    }

    /// The statement with no block that starts at `at`, perhaps as the body of an `if` or a loop.
    fn simple_statement(&self, at: usize) -> Option<Statement> {
        let (code, place) = (self.code, &self.code.places[at]);
        let is_start = place.statement.start == at
            || place.bracket == place.block
                && (code.ends_head(at - 1) || code.text(at - 1) == "else");
        let parts = std::iter::successors(Some(at), |&it| Some(code.places.get(it)?.partner + 1));
        let mut parts =
            parts.take(if is_start { 60 } else { 0 }).take_while(|&it| it < place.statement.end);
        let end = parts.find(|&it| code.is(it, &[";", "{"]))?;
        (code.text(end) == ";" && end > at && !code.is_declaration(at)).then_some(at..end + 1)
    }

    /// Whether the token calls a function from inside that function.
    fn is_recursion(&self, at: usize) -> bool {
        let code = self.code;
        let definition = &code.places[code.places[at].first];
        let is_call = code.text(at + 1) == "(" && code.text(at - 1) != ".";
        let is_defined = code.is_declaration(definition.statement.start);
        is_call
            && is_defined
            && code.kind(at) == Kind::Name
            && definition.block < code.places[at].block
            && definition.statement.contains(&at)
    }

    fn terminator(&self) -> &'static str {
        if self.code.syntax.layout == Layout::Indents { "" } else { ";" }
    }
}
