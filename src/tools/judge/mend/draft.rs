//! Puts many changes into one source, since compiling each alone would take a second or more.
//!
//! The statement around a change becomes an `if`, with the original as its first branch and a
//! changed copy in each of the others. A number from the environment chooses the branch.

use std::fmt::Write;
use std::ops::Range;

use super::changes::Edit;
use super::languages::Switch;

/// The most changes in a draft. A change's number counts its statement in multiples of this.
pub const MOST_CHANGES: usize = 1000;

#[derive(Default)]
pub struct Draft {
    pub source: String,
    /// For each change, the number that chooses it, and the lines of its copy.
    pub copies: Vec<(usize, Range<usize>)>,
}

impl Draft {
    /// Every one of `edits` must have a branch.
    pub fn new(source: &str, switch: &Switch, edits: &[Edit]) -> Self {
        let copies = vec![(0, 0..0); edits.len()];
        let mut draft = Self { source: switch.before_source.into(), copies };
        let start = source.len() - source.trim_start_matches('\u{FEFF}').len();
        draft.write(source, switch.number, edits, start..source.len());
        draft.source += switch.after_source;
        draft
    }

    /// Writes a `part` of the source, with an `if` for each branch that starts inside it.
    fn write(&mut self, source: &str, chosen: &str, edits: &[Edit], part: Range<usize>) {
        let mut done = part.start;
        loop {
            let branches =
                edits.iter().zip(1..).filter_map(|(it, id)| Some((it.branch.clone()?, id)));
            let is_ahead = |branch: &Range<usize>| {
                branch.start >= done && branch.start > part.start && branch.end <= part.end
            };
            let next = branches.filter(|it| is_ahead(&it.0)).min_by_key(|it| it.0.start);
            let Some((branch, id)): Option<(_, usize)> = next else { break };
            self.source += &source[done..branch.start];
            let _ = write!(self.source, "if ({chosen} / {MOST_CHANGES} != {id}) {{");
            self.write(source, chosen, edits, branch.clone());
            let is_member = |index: &usize| edits[*index].branch.as_ref() == Some(&branch);
            let mut members = (0..edits.len()).filter(is_member).peekable();
            while let Some(index) = members.next() {
                let number = id * MOST_CHANGES + index;
                self.source += "\n} else ";
                // Java and Rust must see that one of the branches runs.
                if members.peek().is_some() {
                    let _ = write!(self.source, "if ({chosen} == {number}) ");
                }
                let first_line = self.last_line() + 1;
                let _ = write!(self.source, "{{\n{}", edits[index].applied(source, branch.clone()));
                self.copies[index] = (number, first_line..self.last_line() + 1);
            }
            self.source += "\n}";
            done = branch.end;
        }
        self.source += &source[done..part.end];
    }

    fn last_line(&self) -> usize {
        1 + self.source.bytes().filter(|&byte| byte == b'\n').count()
    }
}
