//! Proposes smaller inputs than the best failure so far.
//!
//! Moves on the failure's own structure are tried round and round until a whole round fails no
//! more. That can end in a local minimum, so smaller sizes are then tried afresh.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::schedule::{SMALL, Schedule};
use crate::tools::generate::Draft;

/// New inputs tried at each smaller size.
const FRESH_PER_SIZE: usize = 40;

pub struct Shrinker {
    best: Draft,
    /// Inputs made afresh that wait their turn, the next one last.
    fresh: Vec<Draft>,
    has_tried_afresh: bool,
    /// The move to try next. It stays put after a success, where the next move has slid into place.
    cursor: Cursor,
    /// Whether anything has succeeded since the moves last started over.
    improved: bool,
    /// Hashes of the inputs proposed, ascending, so that none is run twice.
    seen: Vec<u64>,
}

#[derive(Clone, Copy)]
enum Cursor {
    KeepOnly(usize),
    Drop(usize),
    /// The same move in every case, for a failure that needs them alike.
    Together(usize),
    Within {
        case: usize,
        index: usize,
    },
}

impl Shrinker {
    pub fn new(failure: Draft, schedule: &mut Schedule) -> Self {
        let mut shrinker = Self {
            best: failure,
            // A solution that always fails is done with after this one.
            fresh: schedule.tiny_cases().take(1).collect(),
            has_tried_afresh: false,
            cursor: Cursor::KeepOnly(0),
            improved: false,
            seen: Vec::new(),
        };
        shrinker.is_new(&shrinker.best.text());
        shrinker
    }

    /// The next input to try, with its text, or `None` when nothing smaller is left to try.
    pub fn next(&mut self, schedule: &mut Schedule) -> Option<(Draft, String)> {
        loop {
            if let Some(draft) = self.fresh.pop().or_else(|| self.next_move()) {
                let text = draft.text();
                if self.is_new(&text) {
                    return Some((draft, text));
                }
            } else if std::mem::take(&mut self.improved) {
                self.cursor = Cursor::KeepOnly(0);
            } else if !std::mem::replace(&mut self.has_tried_afresh, true) {
                self.fresh = self.smaller_afresh(schedule);
            } else {
                return None;
            }
        }
    }

    /// Takes the input last proposed as the new best.
    pub fn accept(&mut self, failure: Draft) {
        self.best = failure;
        self.fresh.clear();
        self.improved = true;
        if let Cursor::Drop(index) | Cursor::Together(index) | Cursor::Within { index, .. } =
            &mut self.cursor
        {
            *index = index.saturating_sub(1);
        }
    }

    fn next_move(&mut self) -> Option<Draft> {
        let cases = &self.best.0;
        loop {
            match self.cursor {
                Cursor::KeepOnly(index) if index < cases.len() => {
                    self.cursor = Cursor::KeepOnly(index + 1);
                    return Some(Draft(vec![cases[index].clone()]));
                }
                Cursor::KeepOnly(_) => self.cursor = Cursor::Drop(0),
                Cursor::Drop(index) if index < cases.len() && cases.len() > 1 => {
                    self.cursor = Cursor::Drop(index + 1);
                    return Some(Draft([&cases[..index], &cases[index + 1..]].concat()));
                }
                Cursor::Drop(_) => self.cursor = Cursor::Together(0),
                Cursor::Together(index) => {
                    let shrunk = cases.iter().map_while(|case| Some(case.shrunk(index)?.into()));
                    let draft = Draft(shrunk.collect());
                    if draft.0.len() == cases.len() {
                        self.cursor = Cursor::Together(index + 1);
                        return Some(draft);
                    }
                    self.cursor = Cursor::Within { case: 0, index: 0 };
                }
                Cursor::Within { case, index } => {
                    let Some(shrunk) = cases.get(case)?.shrunk(index) else {
                        self.cursor = Cursor::Within { case: case + 1, index: 0 };
                        continue;
                    };
                    self.cursor = Cursor::Within { case, index: index + 1 };
                    let mut draft = self.best.clone();
                    draft.0[case] = shrunk.into();
                    return Some(draft);
                }
            }
        }
    }

    /// New inputs with no larger size and a shorter text than the best, the smallest last.
    fn smaller_afresh(&self, schedule: &mut Schedule) -> Vec<Draft> {
        let size_of = |draft: &Draft| draft.0.iter().map(|case| case.size()).max().unwrap_or(0);
        let (size, length) = (size_of(&self.best), self.best.text().len());
        let mut drafts: Vec<Draft> = schedule.tiny_cases().collect();
        for size in schedule.smallest()..=size.min(SMALL) {
            for shape in 0..FRESH_PER_SIZE {
                drafts.push(schedule.draft(shape, size, self.best.0.len()));
            }
        }
        drafts.retain(|draft| size_of(draft) <= size && draft.text().len() < length);
        drafts.reverse();
        drafts
    }

    fn is_new(&mut self, text: &str) -> bool {
        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        let hash = hasher.finish();
        self.seen.binary_search(&hash).map_err(|at| self.seen.insert(at, hash)).is_err()
    }
}
