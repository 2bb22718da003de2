//! Proposes smaller inputs than the best failure so far.
//!
//! Each move makes one part of the failing input smaller. The moves are repeated until none of them
//! gives an input that still fails. A smaller failure may look quite different, so new inputs of
//! smaller sizes are tried after that.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::schedule::Schedule;
use crate::tools::generate::{Blueprints, SMALL};

/// New inputs tried at each smaller size.
const GENERATED_PER_SIZE: usize = 40;

pub struct Shrinker {
    best: Blueprints,
    /// Newly generated inputs that are still to be tried, in reverse order.
    generated: Vec<Blueprints>,
    has_generated: bool,
    /// The move to try next. After a success the same index is tried again, because the smaller
    /// input has another move there.
    next_move: Move,
    /// Whether anything has succeeded since the moves last started over.
    improved: bool,
    /// Hashes of the inputs proposed, ascending, so that none is run twice.
    seen: Vec<u64>,
}

#[derive(Clone, Copy)]
enum Move {
    /// Keeps this case and no other.
    KeepOnly(usize),
    /// Removes this case.
    Drop(usize),
    /// The same move in every case, for a failure that needs the cases to stay equal.
    Together(usize),
    /// One of the moves that the problem defines, in one case.
    Within { case: usize, index: usize },
}

impl Shrinker {
    pub fn new(failure: Blueprints, schedule: &mut Schedule) -> Self {
        let mut shrinker = Self {
            best: failure,
            // For a solution that fails on everything, this first try is already the smallest.
            generated: schedule.tiny_cases().take(1).collect(),
            has_generated: false,
            next_move: Move::KeepOnly(0),
            improved: false,
            seen: Vec::new(),
        };
        shrinker.is_new(&shrinker.best.text());
        shrinker
    }

    /// The next input to try, or `None` when nothing smaller is left to try.
    pub fn next(&mut self, schedule: &mut Schedule) -> Option<Blueprints> {
        loop {
            if let Some(input) = self.generated.pop().or_else(|| self.apply_next_move()) {
                if self.is_new(&input.text()) {
                    return Some(input);
                }
            } else if std::mem::take(&mut self.improved) {
                self.next_move = Move::KeepOnly(0);
            } else if !std::mem::replace(&mut self.has_generated, true) {
                self.generated = self.generate_smaller(schedule);
            } else {
                return None;
            }
        }
    }

    /// Takes the input last proposed as the new best.
    pub fn accept(&mut self, failure: Blueprints) {
        self.best = failure;
        self.generated.clear();
        self.improved = true;
        if let Move::Drop(index) | Move::Together(index) | Move::Within { index, .. } =
            &mut self.next_move
        {
            *index = index.saturating_sub(1);
        }
    }

    fn apply_next_move(&mut self) -> Option<Blueprints> {
        let cases = &self.best.0;
        loop {
            match self.next_move {
                Move::KeepOnly(index) if index < cases.len() => {
                    self.next_move = Move::KeepOnly(index + 1);
                    return Some(Blueprints(vec![cases[index].clone()]));
                }
                Move::KeepOnly(_) => self.next_move = Move::Drop(0),
                Move::Drop(index) if index < cases.len() && cases.len() > 1 => {
                    self.next_move = Move::Drop(index + 1);
                    return Some(Blueprints([&cases[..index], &cases[index + 1..]].concat()));
                }
                Move::Drop(_) => self.next_move = Move::Together(0),
                Move::Together(index) => {
                    let shrunk = cases.iter().map_while(|case| Some(case.shrunk(index)?.into()));
                    let input = Blueprints(shrunk.collect());
                    if input.0.len() == cases.len() {
                        self.next_move = Move::Together(index + 1);
                        return Some(input);
                    }
                    self.next_move = Move::Within { case: 0, index: 0 };
                }
                Move::Within { case, index } => {
                    let Some(shrunk) = cases.get(case)?.shrunk(index) else {
                        self.next_move = Move::Within { case: case + 1, index: 0 };
                        continue;
                    };
                    self.next_move = Move::Within { case, index: index + 1 };
                    let mut input = self.best.clone();
                    input.0[case] = shrunk.into();
                    return Some(input);
                }
            }
        }
    }

    /// New inputs with no larger size and a shorter text than the best, the smallest last.
    fn generate_smaller(&self, schedule: &mut Schedule) -> Vec<Blueprints> {
        let size_of =
            |input: &Blueprints| input.0.iter().map(|case| case.size()).max().unwrap_or(0);
        let (size, length) = (size_of(&self.best), self.best.text().len());
        let mut inputs: Vec<Blueprints> = schedule.tiny_cases().collect();
        for size in schedule.smallest()..=size.min(SMALL) {
            for shape in 0..GENERATED_PER_SIZE {
                inputs.push(schedule.uniform_input(shape, size, self.best.0.len()));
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
