//! A change that mends a program, and how far the search for one has come, as users are told them.

use serde::Serialize;
use tsify::Tsify;

use super::mutate::Mutant;
use crate::text::words::{capitalized, grouped};

/// A change that makes the program pass. The line is the finding, and the change only its evidence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Change {
    /// From 1. For a statement that is put in, the line before it.
    pub line: usize,
    /// The whole line as it is.
    pub from: String,
    /// The whole line with the change, and any lines that are put in after it.
    pub to: String,
    /// Names the line, and says what the changed program passed.
    pub sentence: String,
    /// The changes to other lines that it needs.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    pub also: Vec<Change>,
}

/// What the search has found so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MendResult {
    /// The change that mends the program, if one is known.
    pub changes: Vec<Change>,
    /// How many changes have been run.
    pub tried: usize,
    /// How many have not. Those that don't compile are in neither count.
    pub untried: usize,
    /// Whether the search has not come to its end.
    pub stopped: bool,
    /// What to say if there are no changes: `None of 412 small changes mends it.`
    pub ruled_out: String,
    /// The same for a program in which a checked run has found no undefined behaviour.
    pub ruled_out_if_clean: String,
}

/// One or two mutants, as changes to the lines of the original.
#[derive(Clone, Default)]
pub struct Repair {
    /// In the order of the source.
    changes: Vec<Change>,
    /// The line of each mutant.
    pub lines: Vec<usize>,
    /// How many small cases it has passed.
    pub cases: usize,
    /// Whether it had no time for others, as the original had none.
    pub lacked_time: bool,
    /// What came of the suite, once that has run.
    pub suite: Option<String>,
}

impl Repair {
    /// Adds a mutant of `source`, which is the original with the changes so far.
    pub fn with(&self, source: &str, mutant: &Mutant) -> Self {
        let mut repair = self.clone();
        repair.lines.push(self.origin_of(mutant.line).0);
        // From the last, so that the lines which are put in don't move those still to come.
        for edit in mutant.edits.iter().rev() {
            let start = source[..edit.span.start].rfind('\n').map_or(0, |at| at + 1);
            let end = edit.span.end + source[edit.span.end..].lines().next().map_or(0, str::len);
            let (old, new) = (&source[start..end], edit.applied(source, start..end));
            let first_line = 1 + source[..start].matches('\n').count();
            let lines = old.split('\n').zip(new.splitn(old.split('\n').count(), '\n'));
            for (line, (from, to)) in (first_line..).zip(lines).filter(|(_, (from, to))| from != to)
            {
                repair.change_line(line, from.trim_end_matches('\r'), to.trim_end_matches('\r'));
            }
        }
        repair
    }

    /// The line of the original that a line of the changed source is or follows, and by how many.
    pub fn origin_of(&self, mut line: usize) -> (usize, usize) {
        for change in &self.changes {
            let added = change.to.matches('\n').count();
            match line.checked_sub(change.line) {
                Some(past) if past <= added => return (change.line, past),
                Some(_) => line -= added,
                None => break,
            }
        }
        (line, 0)
    }

    fn change_line(&mut self, line: usize, from: &str, to: &str) {
        let (line, past) = self.origin_of(line);
        match self.changes.binary_search_by_key(&line, |change| change.line) {
            Ok(index) => {
                let mut lines: Vec<_> = self.changes[index].to.split('\n').collect();
                lines[past] = to;
                self.changes[index].to = lines.join("\n");
            }
            Err(index) => {
                let (from, to, sentence) = (from.into(), to.into(), String::new());
                self.changes.insert(index, Change { line, from, to, sentence, also: Vec::new() });
            }
        }
    }

    /// The smallest of its line numbers.
    pub fn line(&self) -> usize {
        self.lines.iter().copied().min().unwrap_or(0)
    }

    /// What it has done for the small cases.
    pub fn claim(&self) -> String {
        let (line, cases) = (self.line(), grouped(self.cases as u64));
        let which = if self.lacked_time { "that it had time for" } else { "tried" };
        match self.lines.iter().find(|&&other| other != line) {
            Some(other) => {
                format!(
                    "Changes to lines {line} and {other} make it pass all {cases} cases {which}."
                )
            }
            None => format!("A change to line {line} makes it pass all {cases} cases {which}."),
        }
    }

    pub fn change(&self) -> Change {
        let sentence = self.suite.iter().fold(self.claim(), |claim, suite| claim + " " + suite);
        let with_sentence =
            |change: &Change| Change { sentence: sentence.clone(), ..change.clone() };
        let mut also: Vec<_> = self.changes.iter().map(with_sentence).collect();
        let named = also.remove(also.iter().position(|it| it.line == self.line()).unwrap_or(0));
        Change { also, ..named }
    }
}

/// All that the search knows. It can be read at any moment, since the caller may stop at any.
#[derive(Default)]
pub struct Findings {
    pub tried: usize,
    pub untried: usize,
    pub repair: Option<Repair>,
    /// The line of a repair that was named for the small cases, and then failed the suite.
    pub withdrawn: Option<usize>,
    pub is_too_long: bool,
    /// Whether the search has come to its own end.
    pub is_over: bool,
}

impl Findings {
    pub fn result(&self) -> MendResult {
        let &Self { tried, untried, .. } = self;
        let clause = match (grouped(tried as u64), untried) {
            _ if self.is_too_long => "the source is too long to search for a change".into(),
            _ if tried == 0 => "no small change was tried".into(),
            (tried, 0) => format!("none of {tried} small changes mends it"),
            (tried, _) => format!("none of the {tried} likeliest small changes mends it"),
        };
        MendResult {
            changes: self.repair.iter().map(Repair::change).collect(),
            tried,
            untried,
            stopped: !self.is_over,
            ruled_out: format!("{}.", capitalized(&clause)),
            ruled_out_if_clean: format!("No undefined behaviour, and {clause}."),
        }
    }
}
