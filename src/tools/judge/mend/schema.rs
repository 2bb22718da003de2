//! Puts many mutants into one source, since compiling each alone would take a second or more. The
//! literature calls that a mutant schema.
//!
//! Each slot becomes a choice between its changed copies and the original, by a number from the
//! environment. Mutants count from 1, so 0 runs the original.
//!
//! ```text
//! while (i < n) i++;   →   while ((change == 1 ? !!(i <= n) : !!(i < n)))
//!                            if (change == 2) { i--; } else { i++; }
//! ```

use std::cmp::Reverse;
use std::ops::Range;

use super::code::Selector;
use super::mutate::{Edit, Mutant, Slot, SlotKind};

pub struct Schema {
    pub source: String,
    /// For each copy, the index of its mutant and the lines that it takes.
    pub copies: Vec<(usize, Range<usize>)>,
    /// The line that is being written.
    line: usize,
}

/// One edit, with the index of its mutant.
type Member<'a> = (&'a Slot, &'a Edit, usize);

impl Schema {
    /// An edit whose slot crosses another's gets no copy.
    pub fn new(source: &str, selector: &Selector, mutants: &[Mutant]) -> Self {
        let mut members: Vec<Member> = Vec::new();
        for (index, mutant) in mutants.iter().enumerate() {
            members
                .extend(mutant.edits.iter().filter_map(|it| Some((it.slot.as_ref()?, it, index))));
        }
        // A slot comes before those inside it. An empty one lies before what starts there.
        members.sort_by_key(|(Slot { span, .. }, ..)| {
            (span.start, !span.is_empty(), Reverse(span.end))
        });
        let mut schema = Self { source: String::new(), copies: Vec::new(), line: 1 };
        let start = source.len() - source.trim_start_matches('\u{FEFF}').len();
        schema.push(selector.before_source);
        schema.write(source, selector.number, &mut &members[..], start..source.len());
        schema.push(selector.after_source);
        schema
    }

    /// Writes a `part` of the source, and takes the `members` that lie in it.
    fn write(&mut self, source: &str, chosen: &str, members: &mut &[Member], part: Range<usize>) {
        let mut done = part.start;
        // An empty slot at the part's end is written inside it, where its declarations are known.
        let is_due = |it: &&Member| it.0.span.start < part.end || it.0.span.end == part.end;
        while let Some(&(slot, ..)) = members.first().filter(is_due) {
            let same;
            (same, *members) =
                members.split_at(members.iter().take_while(|it| it.0 == slot).count());
            if slot.span.start < done || slot.span.end > part.end {
                continue;
            }
            let [start, test, open, close, last, end] = match slot.kind {
                SlotKind::Statements => ["", "if (", ") {", "\n} else ", "{", "\n}"],
                SlotKind::Condition => ["(", "", " ? !!(", "\n) : ", "!!(", "\n))"],
                SlotKind::Value => ["(", "", " ? (", "\n) : ", "(", "\n))"],
            };
            self.push(&source[done..slot.span.start]);
            self.push(start);
            for &(_, edit, index) in same {
                let first_line = self.line + 1;
                let copy = edit.applied(source, slot.span.clone());
                self.push(&format!("\n{test}{chosen} == {}{open}{copy}{close}", index + 1));
                self.copies.push((index, first_line..self.line + 1));
            }
            self.push("\n");
            self.push(last);
            self.write(source, chosen, members, slot.span.clone());
            self.push(end);
            done = slot.span.end;
        }
        self.push(&source[done..part.end]);
    }

    fn push(&mut self, text: &str) {
        self.source += text;
        self.line += text.bytes().filter(|&byte| byte == b'\n').count();
    }
}
