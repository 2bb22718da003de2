//! Each line's splits with what became of them, and the search as a tree.

use serde::Serialize;
use tsify::Tsify;

use super::parse::Case;
use super::step::{Miss, ReportEvent as Event};
use super::{MAX_PRODUCTS, Report};
use crate::rules::{Digest, Replay, Rules};
use crate::text::words::{counted, excerpt};

/// More than a line of the contest's size has.
const MOST_SPLITS: usize = 100;
/// Once the tree has this many branches, one that fails keeps only the count of its dead ends.
const UNFOLDED_BRANCHES: usize = 40;
/// The search is followed up to this step, which covers all 30⁴ choices of four lines like
/// `444444444540`.
const LAST_FOLLOWED: usize = 1_000_000;

/// So many readings are looked at, to tell a split that lost a tie from one that fits nowhere.
const MOST_READINGS: usize = 1000;

/// How a report was read.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
#[non_exhaustive]
pub struct ReportWorking {
    pub products: usize,
    /// The sellers, then the `TP` line.
    pub lines: Vec<SplitLine>,
    /// The search in the order of its steps: each branch is followed by those that grow from it.
    pub tree: Vec<Branch>,
}

/// One line of a report with its splits.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
#[non_exhaustive]
pub struct SplitLine {
    pub name: String,
    pub digits: String,
    /// How many splits add up, unless the solver stopped before it knew.
    #[tsify(type = "number | null")]
    pub count: Option<usize>,
    /// The first 100 in ascending order, and the chosen one. Each is given as it was last tried.
    pub splits: Vec<Branch>,
    /// The step that counts its splits, or else the last step.
    pub step: usize,
}

/// One split of one line, and what became of it.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Branch {
    /// The line, from 1.
    pub row: usize,
    pub numbers: Vec<u16>,
    pub total: u32,
    pub fate: Fate,
    /// The column that rules it out.
    #[tsify(type = "Miss | null")]
    pub miss: Option<Miss>,
    /// How many dead ends came after it, if it was undone.
    pub dead_ends: usize,
    /// The columns that made those dead ends.
    pub columns: Vec<usize>,
    pub step: usize,
}

/// What became of a split.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Fate {
    /// It is part of the answer.
    Chosen,
    /// A column rules it out.
    DeadEnd,
    /// It was taken, and nothing fitted after it.
    Undone,
    /// It is part of another reading, and a smaller one won.
    Larger,
    /// The match came before its turn. Its `miss` holds with the other lines' chosen splits.
    Untried,
    /// The search ended without settling it.
    #[default]
    Open,
}

/// How many dead ends each column has made.
type DeadEnds = [usize; MAX_PRODUCTS];

#[derive(Default)]
struct Builder {
    working: ReportWorking,
    /// Each branch that is taken at the moment: where it stands in the tree, and the dead ends
    /// before it.
    taken: Vec<(usize, DeadEnds)>,
    dead_ends: DeadEnds,
    /// The last step heard, which is past [`LAST_FOLLOWED`] only if the search was.
    step: usize,
    summary: String,
}

pub(super) fn digest(case: &Case, replay: Replay<Event>) -> Digest<ReportWorking> {
    let lines = case.rows.iter().map(|row| SplitLine {
        name: row.name.into(),
        digits: row.digits.into(),
        ..SplitLine::default()
    });
    let working = ReportWorking { products: case.products, lines: lines.collect(), tree: vec![] };
    let summary = "No choice of one split for each seller adds up to the TP line.".into();
    let mut builder = Builder { working, summary, ..Builder::default() };
    let mut is_searching = false;
    replay(&mut |step, event| {
        // The cuts that are rejected on the way to a line's splits have no part in the overview.
        is_searching |= matches!(event, Event::Splits { row, .. } if row == case.rows.len());
        builder.add(step, event);
        is_searching && step <= LAST_FOLLOWED
    });

    let Builder { mut working, step, summary, .. } = builder;
    let mut is_cut = step > LAST_FOLLOWED;
    for line in &mut working.lines {
        if line.count.is_none() {
            (line.splits, line.step) = (Vec::new(), step);
        }
        is_cut |= line.splits.len() > MOST_SPLITS;
        let chosen = line.splits.iter().position(|split| split.fate == Fate::Chosen);
        if let Some(late) = chosen.filter(|&index| index >= MOST_SPLITS) {
            line.splits.swap(late, MOST_SPLITS - 1);
        }
        line.splits.truncate(MOST_SPLITS);
    }
    mark_ties(case, &mut working.lines);
    let left_out = is_cut.then(|| {
        format!(
            "Only {MOST_SPLITS} splits of a line are shown, and only the start of a long search."
        )
    });
    Digest { summary, left_out, working }
}

/// Finds the untried splits that belong to a larger reading.
fn mark_ties(case: &Case, lines: &mut [SplitLine]) {
    if !lines.iter().flat_map(|line| &line.splits).any(|split| split.fate == Fate::Untried) {
        return;
    }
    let _ = Report::solutions(case, MOST_READINGS, |reading| {
        for (line, cells) in lines.iter_mut().zip(&reading) {
            for split in &mut line.splits {
                if split.fate == Fate::Untried && cells.starts_with(&split.numbers) {
                    (split.fate, split.miss) = (Fate::Larger, None);
                }
            }
        }
    });
}

/// The first column in which `sums` differs from `target`.
fn first_miss(sums: &[u16], target: &[u16]) -> Option<Miss> {
    let column = sums.iter().zip(target).position(|(sum, wanted)| sum != wanted)?;
    let (bound, wanted) = (sums[column], target[column]);
    Some(Miss { column: column + 1, over: bound > wanted, bound, by: bound.abs_diff(wanted) })
}

impl Branch {
    fn settle(&mut self, fate: Fate, miss: Option<Miss>, step: usize) {
        (self.fate, self.miss, self.step, self.dead_ends) = (fate, miss, step, 0);
        self.columns.clear();
    }
}

impl Builder {
    fn add(&mut self, step: usize, event: Event) {
        self.step = step;
        let ReportWorking { lines, tree, .. } = &mut self.working;
        match event {
            Event::Split { row, numbers, total } => {
                let split = Branch { row, numbers, total, step, ..Branch::default() };
                lines[row - 1].splits.push(split);
            }
            Event::Splits { row, count } => {
                let line = &mut lines[row - 1];
                (line.count, line.step) = (Some(count), step);
                line.splits.sort_unstable_by(|one, other| one.numbers.cmp(&other.numbers));
                if count == 0 {
                    self.summary = format!("No split of {}'s line fits.", excerpt(&line.name));
                }
            }
            Event::Choose { at, .. } => {
                self.taken.push((tree.len(), self.dead_ends));
                self.grow(&at.path, Fate::Open, None);
            }
            Event::DeadEnd { at, miss, .. } => {
                self.dead_ends[miss.column - 1] += 1;
                self.grow(&at.path, Fate::DeadEnd, Some(miss));
            }
            Event::Back { at, .. } => self.undo(&at.path),
            Event::Match { at } => self.accept(&at.path, &at.sums),
            Event::GiveUp => self.summary = "The work limit was reached before any reading.".into(),
            Event::Header { .. } | Event::Line { .. } | Event::Reject { .. } => {}
        }
    }

    /// Adds the last split on `path` to the tree.
    fn grow(&mut self, path: &[usize], fate: Fate, miss: Option<Miss>) {
        let index = path[path.len() - 1];
        let split = &mut self.working.lines[path.len() - 1].splits[index];
        split.settle(fate, miss, self.step);
        if index < MOST_SPLITS || fate == Fate::Open {
            self.working.tree.push(split.clone());
        }
    }

    fn undo(&mut self, path: &[usize]) {
        let (place, dead_ends_before) = self.taken.pop().expect("a split that is undone was taken");
        let ReportWorking { lines, tree, .. } = &mut self.working;
        let index = path[path.len() - 1];
        for branch in [&mut lines[path.len() - 1].splits[index], &mut tree[place]] {
            branch.settle(Fate::Undone, None, self.step);
            for (column, (now, before)) in (1..).zip(self.dead_ends.iter().zip(&dead_ends_before)) {
                if now > before {
                    branch.dead_ends += now - before;
                    branch.columns.push(column);
                }
            }
        }
        if index >= MOST_SPLITS {
            tree.truncate(place);
        } else if tree.len() > UNFOLDED_BRANCHES {
            tree.truncate(place + 1);
        }
    }

    fn accept(&mut self, path: &[usize], sums: &[u16]) {
        let ReportWorking { lines, tree, .. } = &mut self.working;
        let (step, was_followed) = (self.step, self.step <= LAST_FOLLOWED + 1);
        for (line, &chosen) in lines.iter_mut().zip(path) {
            let taken = line.splits[chosen].numbers.clone();
            for (index, split) in line.splits.iter_mut().enumerate() {
                if index > chosen {
                    let swapped = |at: usize| sums[at] - taken[at] + split.numbers[at];
                    let swapped: Vec<_> = (0..sums.len()).map(swapped).collect();
                    split.settle(Fate::Untried, first_miss(&swapped, sums), step);
                } else if !was_followed {
                    // What was last heard of it may have been under other choices.
                    split.settle(Fate::Undone, None, step);
                }
            }
            line.splits[chosen].fate = Fate::Chosen;
        }
        for split in &mut lines[path.len()].splits {
            let miss = first_miss(sums, &split.numbers);
            split.settle(if miss.is_some() { Fate::DeadEnd } else { Fate::Chosen }, miss, step);
        }
        self.summary = "Choose one split per line, so that the columns add up to the TP line. \
                        Splits are tried smallest first"
            .into();
        if was_followed {
            self.taken.iter().for_each(|&(place, _)| tree[place].fate = Fate::Chosen);
            self.summary += &match self.dead_ends.iter().sum() {
                0 => ", and the first ones match".into(),
                count => format!(", and the match comes after {}", counted(count, "dead end")),
            };
        }
        self.summary.push('.');
    }
}
