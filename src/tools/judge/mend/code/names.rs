//! Finds the names that may have been meant in place of another.
//!
//! A program repeats itself, so a name is likely where it has stood between the same tokens before.

use std::ops::Range;

use super::outline::Outline;
use super::tokens::Kind;

/// How many tokens away another name may stand.
const NEARBY: usize = 300;

/// What the source does with a name, anywhere.
#[derive(Clone, Copy, Default)]
struct Uses {
    count: usize,
    /// It stands for a value, and not only for a function, a module or a stream.
    is_variable: bool,
    /// The most indices in a row that it is given.
    indices: i32,
    has_members: bool,
}

impl Uses {
    fn is_container(self) -> bool {
        self.indices > 0 || self.has_members
    }
}

pub struct Names<'a> {
    code: &'a Outline<'a>,
    /// By the index of the name's first token.
    uses: Vec<Uses>,
    /// For each token, the token before which a name seen there is sure to be known.
    reach: Vec<usize>,
}

impl<'a> Names<'a> {
    pub fn new(code: &'a Outline<'a>) -> Self {
        let (mut uses, mut reach) = (vec![Uses::default(); code.tokens.len()], Vec::new());
        for (at, place) in code.places.iter().enumerate() {
            let uses = &mut uses[place.first];
            uses.count += 1;
            uses.is_variable |=
                code.kind(at) == Kind::Name && !code.is(at + 1, &["(", ".", "::", "!", "<<", ">>"]);
            uses.indices = uses.indices.max(indices_after(code, at));
            uses.has_members |= code.is(at + 1, &[".", "->"]);
            let (start, end) = (place.statement.start, place.statement.end);
            let has_body = code.is(start, &["for", "if", "while"]) || code.is(end - 1, &["}"]);
            reach.push(if has_body { end } else { code.places[place.block].partner });
        }
        Self { code, uses, reach }
    }

    /// Whether the token is a name that is declared or first assigned there.
    pub fn is_introduced(&self, at: usize) -> bool {
        let (code, place) = (self.code, &self.code.places[at]);
        code.kind(at) == Kind::Name
            && (code.kind(at - 1) == Kind::Type
                || code.text(at - 1) == ","
                    && place.bracket == place.block
                    && code.is_declaration(place.statement.start)
                || code.is(at - 1, &["for", "define"])
                || place.first == at
                    && (code.is(at + 1, &["=", "in", "=>"])
                        // A name that stands only once is more often misspelt than a parameter.
                        || code.is(at + 1, &[",", ";", ":", ")", "{"]) && self.uses_of(at).count > 1))
            && !self.is_member(at)
    }

    /// Whether the token is a variable that is indexed or has members.
    pub fn is_container(&self, at: usize) -> bool {
        self.code.kind(at) == Kind::Name && self.uses_of(at).is_container()
    }

    /// Whether a name that is introduced at `seen` can be used at `at`.
    pub fn is_known(&self, seen: usize, at: usize) -> bool {
        (seen..self.reach[seen]).contains(&at)
    }

    /// Whether the token is a variable that may hold a number.
    pub fn can_count(&self, at: usize) -> bool {
        let uses = self.uses_of(at);
        uses.is_variable && !uses.is_container() && !self.is_introduced(at)
    }

    /// Each name that could stand in place of the token `at`, after its cost.
    pub fn others_for(&self, at: usize) -> Vec<(i32, &'a str)> {
        let code = self.code;
        if !self.is_swappable(at) || self.is_introduced(at) || code.is(at + 1, &["(", "::", "!"]) {
            return Vec::new();
        }
        let (own, is_member) = (code.places[at].first, self.is_member(at));
        let (mut own_likeness, mut others) = (0, Vec::<Other>::new());
        for seen in at.saturating_sub(NEARBY).max(1)..code.tokens.len().min(at + NEARBY) {
            if seen == at || !self.is_swappable(seen) {
                continue;
            }
            let (first, likeness) = (code.places[seen].first, self.likeness(at, seen));
            if first == own {
                own_likeness = own_likeness.max(likeness);
                continue;
            }
            if self.is_member(seen) != is_member {
                continue;
            }
            let index = others.iter().position(|other| other.first == first).unwrap_or_else(|| {
                others.push(Other { first, likeness: 0, distance: None });
                others.len() - 1
            });
            let other = &mut others[index];
            other.likeness = other.likeness.max(likeness);
            other.distance = other.distance.into_iter().chain(self.distance(at, seen)).min();
        }
        let priced = others.iter().filter_map(|other| {
            let cost = 24 + other.distance? + self.misfit(at, other.first)? - 3 * other.likeness;
            let is_lone = self.uses_of(at).count == 1;
            Some((cost + own_likeness - if is_lone { 12 } else { 0 }, code.text(other.first)))
        });
        priced.collect()
    }

    /// The tokens of the term that starts at `at`, if its value is read there.
    pub fn read_term_at(&self, at: usize) -> Option<Range<usize>> {
        let is_written =
            |end| self.is_introduced(at) || self.code.is(end, &["=", "+=", "-=", "++", "--"]);
        self.term_at(at).filter(|term| !is_written(term.end))
    }

    /// A term is a variable, or a part of one such as `row[i]` or `prey.count`.
    fn term_at(&self, at: usize) -> Option<Range<usize>> {
        let (code, uses, mut end) = (self.code, self.uses_of(at), at + 1);
        if code.kind(at) != Kind::Name || self.is_member(at) {
            return None;
        }
        loop {
            end = match code.text(end) {
                "[" => code.places[end].partner + 1,
                "." | "->" if code.kind(end + 1) == Kind::Name => end + 2,
                _ => break,
            };
        }
        let is_field = self.is_member(end - 1);
        let is_whole = is_field || uses.is_variable && indices_after(code, at) == uses.indices;
        (is_whole && !code.is(end, &[".", "->", "("])).then_some(at..end)
    }

    /// The parts that could stand for the variable `term`, or the variables for the part.
    pub fn other_terms_for(&self, term: &Range<usize>) -> Vec<Range<usize>> {
        let tokens = &self.code.tokens;
        let is_near = |seen: &usize| tokens[*seen].line.abs_diff(tokens[term.start].line) <= 2;
        let near = term.start.saturating_sub(NEARBY).max(1)..tokens.len().min(term.end + NEARBY);
        let others = near.filter(is_near).filter_map(|seen| self.term_at(seen));
        others.filter(|other| (other.len() > 1) != (term.len() > 1)).take(12).collect()
    }

    /// A cost for how far `seen` is from `at`, if its name is known there.
    fn distance(&self, at: usize, seen: usize) -> Option<i32> {
        let code = self.code;
        let lines = code.tokens[at].line.abs_diff(code.tokens[seen].line);
        let cost = (lines + 1).ilog2() as i32;
        if self.is_known(seen, at) || self.is_member(at) {
            return Some(cost);
        }
        // A script's names outlive their blocks, and may be used above the line that sets them.
        let is_close = lines <= 6 || code.places[seen].block == 0;
        (!code.syntax.is_compiled() && is_close).then_some(cost + if lines == 0 { 0 } else { 8 })
    }

    /// A cost for how unlike the two names are used, if `other` can do what is done with `at`.
    fn misfit(&self, at: usize, other: usize) -> Option<i32> {
        let code = self.code;
        let (old, new) = (self.uses_of(at), self.uses_of(other));
        let numbers = [at, other].iter().filter(|&&it| code.kind(it) == Kind::Number).count();
        let is_assigned = code.is(at + 1, &["=", "+=", "-=", "++", "--"])
            || code.is(at - 1, &["++", "--", "&", ">>"]);
        let is_arithmetic = |beside| {
            code.is(
                beside,
                &["[", "]", "<", "<=", ">", ">=", "-", "*", "/", "//", "%", "++", "--", "-="],
            )
        };
        let is_number = !old.is_container() && (is_arithmetic(at - 1) || is_arithmetic(at + 1));
        let is_impossible = code.is(at + 1, &["[", "."]) && !new.is_container()
            || is_number && new.is_container()
            || numbers == 2
            || numbers == 1 && (is_assigned || old.is_container() || new.is_container());
        let (old_text, new_text) = (code.text(at), code.text(other));
        let look_alike = old_text.len() == 1 && new_text.len() == 1;
        (!is_impossible).then_some(
            10 * numbers as i32
                + 14 * i32::from(old.is_container() != new.is_container())
                + 3 * (old.indices - new.indices).abs()
                - 3 * i32::from(look_alike && numbers == 0),
        )
    }

    /// How many of the two tokens on each side of `at` also stand so beside `seen`.
    fn likeness(&self, at: usize, seen: usize) -> i32 {
        let first = |at: usize| self.code.places.get(at).map(|place| place.first);
        let side = |direction: isize| {
            let is_same = |steps: &isize| {
                first(at.wrapping_add_signed(direction * steps))
                    == first(seen.wrapping_add_signed(direction * steps))
            };
            (1..=2).take_while(is_same).count() as i32
        };
        side(-1) + side(1)
    }

    fn is_swappable(&self, at: usize) -> bool {
        match self.code.kind(at) {
            Kind::Number => matches!(self.code.text(at), "0" | "1"),
            kind => kind == Kind::Name && self.uses_of(at).is_variable,
        }
    }

    fn is_member(&self, at: usize) -> bool {
        matches!(self.code.text(at - 1), "." | "->" | "::")
    }

    fn uses_of(&self, at: usize) -> Uses {
        self.uses[self.code.places[at].first]
    }
}

/// A name near the one that may be wrong.
struct Other {
    first: usize,
    likeness: i32,
    distance: Option<i32>,
}

fn indices_after(code: &Outline, start: usize) -> i32 {
    let (mut at, mut count) = (start, 0);
    while code.kind(start) == Kind::Name && code.text(at + 1) == "[" {
        (at, count) = (code.places[at + 1].partner, count + 1);
    }
    count
}
