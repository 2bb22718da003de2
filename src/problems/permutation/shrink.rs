//! A case as its hidden permutation, which can be cut down and straightened.

use super::CONTEST_N;
use super::answer::Solution;
use super::rows::{delete, positions, without};
use crate::rules::{Blueprint, Moves};
use crate::text::words::push_line;

impl Solution {
    /// Drops the value at `position`, and its row.
    fn remove(&mut self, position: usize) {
        let row = positions(&self.removed)[usize::from(self.values[position]) - 1];
        self.values = without(&self.values, position);
        self.removed = without(&self.removed, row);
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
        let (mut moves, n) = (Moves::new(self, index), self.size());
        let mut count = n;
        while count > 0 {
            // Short runs are tried at every position. Long runs are tried without overlapping.
            for first in (0..=n - count).step_by(if count <= 2 { 1 } else { count }) {
                if n - count >= *CONTEST_N.start() {
                    moves.offer(|case| (0..count).for_each(|_| case.remove(first)));
                }
                moves.offer(|case| case.values[first..first + count].sort_unstable());
            }
            count = if count == 3 { 2 } else { count / 2 };
        }
        moves.offer(|case| case.removed.sort_unstable());
        moves.shrunk()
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
