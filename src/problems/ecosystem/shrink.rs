//! A food web as a table that can be cut down.

use std::ops::Range;

use super::parse::Case;
use crate::rules::{Blueprint, Moves, smaller_numbers};
use crate::text::words::push_line;

/// Row `i` is species `i`'s population, then its `i` diet entries.
#[derive(Clone)]
pub struct FoodWeb(pub Vec<Vec<u64>>);

impl FoodWeb {
    pub fn of(case: &Case) -> Self {
        let rows = case.species.iter().enumerate().map(|(index, species)| {
            let mut row = vec![0; index + 1];
            row[0] = species.population;
            species.diet.nonzero().for_each(|(prey, need)| row[prey + 1] = need);
            row
        });
        Self(rows.collect())
    }

    /// Gives `row` its turn among those `alive`, and adds its survivors to them.
    pub fn feed(alive: &mut Vec<u64>, row: &[u64]) {
        let limits =
            alive.iter().zip(&row[1..]).filter_map(|(stock, &need)| stock.checked_div(need));
        let fed = limits.fold(row[0], u64::min);
        alive.iter_mut().zip(&row[1..]).for_each(|(stock, need)| *stock -= fed * need);
        alive.push(fed);
    }

    /// Drops a run of species.
    fn remove(&mut self, run: Range<usize>) {
        self.0.drain(run.clone());
        self.0[run.start..].iter_mut().for_each(|row| drop(row.drain(run.start + 1..=run.end)));
    }

    /// Replaces the first species' feeding by its result, so that they can be removed.
    fn settle(&mut self, count: usize) {
        let mut alive = Vec::new();
        self.0[..count].iter().for_each(|row| Self::feed(&mut alive, row));
        for (row, survivors) in self.0.iter_mut().zip(alive) {
            row.fill(0);
            row[0] = survivors;
        }
    }

    /// Rounds up, so that no number becomes 0.
    fn divide(&mut self, columns: Range<usize>, by: u64) {
        for row in &mut self.0 {
            let numbers = row.iter_mut().take(columns.end).skip(columns.start);
            numbers.for_each(|number| *number = number.div_ceil(by));
        }
    }
}

impl Blueprint for FoodWeb {
    fn size(&self) -> usize {
        self.0.len()
    }

    fn write(&self, out: &mut String) {
        push_line(out, [self.0.len()]);
        self.0.iter().for_each(|row| push_line(out, row.iter().copied()));
    }

    fn shrunk(&self, index: usize) -> Option<Box<dyn Blueprint>> {
        let (mut moves, species) = (Moves::new(self, index), self.size());
        for count in (0..=species.ilog2()).map(|halvings| species >> halvings) {
            for first in (0..=species - count).rev().step_by(count) {
                let run = || first..first + count;
                if count < species {
                    moves.offer(|web| web.remove(run()));
                }
                // The run needs no prey, or it has no members.
                moves.offer(|web| web.0[run()].iter_mut().for_each(|row| row[1..].fill(0)));
                moves.offer(|web| web.0[run()].iter_mut().for_each(|row| row[0] = 0));
            }
        }
        (2..species).rev().for_each(|count| moves.offer(|web| web.settle(count)));
        for by in [1000, 10, 2] {
            for columns in [0..species, 0..1, 1..species] {
                moves.offer(|web| web.divide(columns, by));
            }
        }
        for (species, row) in self.0.iter().enumerate() {
            for (column, &number) in row.iter().enumerate() {
                for value in smaller_numbers(number) {
                    moves.offer(|web| web.0[species][column] = value);
                }
            }
        }
        moves.shrunk()
    }

    /// A solution that feeds one member at a time is as slow as the populations are large.
    fn load(&self) -> u64 {
        self.0.iter().map(|row| row[0]).max().unwrap_or(0)
    }

    fn lightened(&self, load: u64) -> Option<Box<dyn Blueprint>> {
        let (mut web, heaviest) = (self.clone(), self.load().max(1));
        web.0.iter_mut().for_each(|row| row[0] = (row[0] * load).div_ceil(heaviest));
        Some(Box::new(web))
    }
}
