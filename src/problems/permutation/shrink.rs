//! A case as its hidden permutation, which can be cut down and straightened.

use std::collections::BinaryHeap;

use super::CONTEST_N;
use super::rows::{delete, positions};
use super::solve::Solution;
use crate::rules::Blueprint;
use crate::text::words::push_line;

#[derive(Clone, Copy)]
enum Move {
    /// Drops the values at a run of positions, and their rows.
    Remove { first: usize, count: usize },
    /// Sorts a run of positions.
    Sort { first: usize, count: usize },
    /// Puts the rows in the order of the values removed.
    Unshuffle,
}

impl Solution {
    fn moves(&self) -> Vec<Move> {
        let n = self.values.len();
        let mut moves = Vec::new();
        let mut count = n;
        while count > 0 {
            // Short runs are tried at every position. Long runs are tried without overlapping.
            for first in (0..=n - count).step_by(if count <= 2 { 1 } else { count }) {
                if n - count >= *CONTEST_N.start() {
                    moves.push(Move::Remove { first, count });
                }
                moves.push(Move::Sort { first, count });
            }
            count = if count == 3 { 2 } else { count / 2 };
        }
        moves.push(Move::Unshuffle);
        moves
    }

    fn after(&self, chosen: Move) -> Self {
        let mut next = self.clone();
        match chosen {
            Move::Remove { first, count } => (0..count).for_each(|_| next.remove(first)),
            Move::Sort { first, count } => sort(&mut next.values[first..first + count]),
            Move::Unshuffle => sort(&mut next.removed),
        }
        next
    }

    fn remove(&mut self, position: usize) {
        let row = positions(&self.removed)[usize::from(self.values[position]) - 1];
        delete(&self.values.clone(), position, &mut self.values);
        delete(&self.removed.clone(), row, &mut self.removed);
    }
}

impl Blueprint for Solution {
    fn size(&self) -> usize {
        self.values.len()
    }

    fn write(&self, out: &mut String) {
        push_line(out, [self.values.len()]);
        let (positions, mut row) = (positions(&self.values), Vec::new());
        for &removed in &self.removed {
            delete(&self.values, positions[usize::from(removed) - 1], &mut row);
            push_line(out, row.iter().copied());
        }
    }

    fn shrunk(&self, index: usize) -> Option<Box<dyn Blueprint>> {
        Some(Box::new(self.after(*self.moves().get(index)?)))
    }

    /// Keeps the values that the first rows lack. A solution that works from the first row then
    /// gets about as far through its search at every size.
    fn lightened(&self, n: u64) -> Option<Box<dyn Blueprint>> {
        let kept = self.removed.get(..(n as usize).max(*CONTEST_N.start()))?;
        let rank = |value: &u16| kept.iter().filter(|&other| other <= value).count() as u16;
        let values = self.values.iter().filter(|value| kept.contains(value)).map(rank).collect();
        Some(Box::new(Self { values, removed: kept.iter().map(rank).collect() }))
    }
}

/// Speed hardly matters here, and the standard sort would add 4 KB to the package.
fn sort(values: &mut [u16]) {
    values.copy_from_slice(&BinaryHeap::from(values.to_vec()).into_sorted_vec());
}
