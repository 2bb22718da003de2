//! Proposes smaller inputs than the best failure so far.
//!
//! Each move makes one part of the failing input smaller. The moves are repeated until none of them
//! gives an input that still fails. A smaller failure may look quite different, so new inputs of
//! smaller sizes are tried after that.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::schedule::Schedule;
use crate::tools::generate::{Blueprints, SMALL};

/// New inputs tried at each smaller size.
const FRESH_PER_SIZE: usize = 40;

pub struct Shrinker {
    best: Blueprints,
    /// Newly generated inputs that are still to be tried, in reverse order.
    fresh: Vec<Blueprints>,
    has_tried_afresh: bool,
    /// The move to try next. After a success the same index is tried again, because the smaller
    /// input has another move there.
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
    pub fn new(failure: Blueprints, schedule: &mut Schedule) -> Self {
        let mut shrinker = Self {
            best: failure,
            // For a solution that fails on everything, this first try is already the smallest.
            fresh: schedule.tiny_cases().take(1).collect(),
            has_tried_afresh: false,
            cursor: Cursor::KeepOnly(0),
            improved: false,
            seen: Vec::new(),
        };
        shrinker.is_new(&shrinker.best.text());
        shrinker
    }

    /// The next input to try, or `None` when nothing smaller is left to try.
    pub fn next(&mut self, schedule: &mut Schedule) -> Option<Blueprints> {
        loop {
            if let Some(input) = self.fresh.pop().or_else(|| self.next_move()) {
                if self.is_new(&input.text()) {
                    return Some(input);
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
    pub fn accept(&mut self, failure: Blueprints) {
        self.best = failure;
        self.fresh.clear();
        self.improved = true;
        if let Cursor::Drop(index) | Cursor::Together(index) | Cursor::Within { index, .. } =
            &mut self.cursor
        {
            *index = index.saturating_sub(1);
        }
    }

    fn next_move(&mut self) -> Option<Blueprints> {
        let cases = &self.best.0;
        loop {
            match self.cursor {
                Cursor::KeepOnly(index) if index < cases.len() => {
                    self.cursor = Cursor::KeepOnly(index + 1);
                    return Some(Blueprints(vec![cases[index].clone()]));
                }
                Cursor::KeepOnly(_) => self.cursor = Cursor::Drop(0),
                Cursor::Drop(index) if index < cases.len() && cases.len() > 1 => {
                    self.cursor = Cursor::Drop(index + 1);
                    return Some(Blueprints([&cases[..index], &cases[index + 1..]].concat()));
                }
                Cursor::Drop(_) => self.cursor = Cursor::Together(0),
                Cursor::Together(index) => {
                    let shrunk = cases.iter().map_while(|case| Some(case.shrunk(index)?.into()));
                    let input = Blueprints(shrunk.collect());
                    if input.0.len() == cases.len() {
                        self.cursor = Cursor::Together(index + 1);
                        return Some(input);
                    }
                    self.cursor = Cursor::Within { case: 0, index: 0 };
                }
                Cursor::Within { case, index } => {
                    let Some(shrunk) = cases.get(case)?.shrunk(index) else {
                        self.cursor = Cursor::Within { case: case + 1, index: 0 };
                        continue;
                    };
                    self.cursor = Cursor::Within { case, index: index + 1 };
                    let mut input = self.best.clone();
                    input.0[case] = shrunk.into();
                    return Some(input);
                }
            }
        }
    }

    /// New inputs with no larger size and a shorter text than the best, the smallest last.
    fn smaller_afresh(&self, schedule: &mut Schedule) -> Vec<Blueprints> {
        let size_of =
            |input: &Blueprints| input.0.iter().map(|case| case.size()).max().unwrap_or(0);
        let (size, length) = (size_of(&self.best), self.best.text().len());
        let mut inputs: Vec<Blueprints> = schedule.tiny_cases().collect();
        for size in schedule.smallest()..=size.min(SMALL) {
            for shape in 0..FRESH_PER_SIZE {
                inputs.push(schedule.alike(shape, size, self.best.0.len()));
            }
        }
        inputs.retain(|input| size_of(input) <= size && input.text().len() < length);
        inputs.reverse();
        inputs
    }

    fn is_new(&mut self, text: &str) -> bool {
        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        let hash = hasher.finish();
        self.seen.binary_search(&hash).map_err(|at| self.seen.insert(at, hash)).is_err()
    }
}
