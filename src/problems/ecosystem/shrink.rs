//! A food web as a table that can be cut down.

use super::parse::Case;
use crate::rules::{Blueprint, smaller_numbers};
use crate::text::words::push_line;

/// Row `i` is species `i`'s population, then its `i` diet entries.
#[derive(Clone)]
pub struct FoodWeb(pub Vec<Vec<u64>>);

#[derive(Clone, Copy)]
enum Move {
    /// Drops a run of species.
    Remove {
        first: usize,
        count: usize,
    },
    /// Replaces the first species' feeding by its result, so that they can be removed.
    Settle {
        count: usize,
    },
    /// Zeroes the diets of a run of species.
    Fast {
        first: usize,
        count: usize,
    },
    /// Zeroes the populations of a run of species.
    Empty {
        first: usize,
        count: usize,
    },
    /// Divides every number from `from_column` to `to_column`, rounding up so that none becomes 0.
    Divide {
        by: u64,
        from_column: usize,
        to_column: usize,
    },
    Set {
        species: usize,
        column: usize,
        value: u64,
    },
}

impl FoodWeb {
    pub fn of(case: &Case) -> Self {
        let rows = case.species.iter().enumerate().map(|(index, species)| {
            let mut row = vec![0; index + 1];
            row[0] = species.population;
            species.diet.needs().for_each(|(prey, need)| row[prey + 1] = need);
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

    fn moves(&self) -> Vec<Move> {
        let species = self.0.len();
        let mut moves = Vec::new();
        let mut count = species;
        while count > 0 {
            for first in (0..=species - count).rev().step_by(count) {
                if count < species {
                    moves.push(Move::Remove { first, count });
                }
                moves.extend([Move::Fast { first, count }, Move::Empty { first, count }]);
            }
            count /= 2;
        }
        moves.extend((2..species).rev().map(|count| Move::Settle { count }));
        for by in [1000, 10, 2] {
            for (from_column, to_column) in [(0, species), (0, 0), (1, species)] {
                moves.push(Move::Divide { by, from_column, to_column });
            }
        }
        for (species, row) in self.0.iter().enumerate() {
            for (column, &number) in row.iter().enumerate() {
                let set = |value| Move::Set { species, column, value };
                moves.extend(smaller_numbers(number).into_iter().map(set));
            }
        }
        moves
    }

    fn after(&self, chosen: Move) -> Self {
        let mut rows = self.0.clone();
        match chosen {
            Move::Remove { first, count } => {
                rows.drain(first..first + count);
                rows[first..].iter_mut().for_each(|row| drop(row.drain(first + 1..=first + count)));
            }
            Move::Settle { count } => {
                let mut alive = Vec::new();
                rows[..count].iter().for_each(|row| Self::feed(&mut alive, row));
                for (row, survivors) in rows.iter_mut().zip(alive) {
                    row.fill(0);
                    row[0] = survivors;
                }
            }
            Move::Fast { first, count } => {
                rows[first..first + count].iter_mut().for_each(|row| row[1..].fill(0));
            }
            Move::Empty { first, count } => {
                rows[first..first + count].iter_mut().for_each(|row| row[0] = 0);
            }
            Move::Divide { by, from_column, to_column } => {
                let columns = rows
                    .iter_mut()
                    .flat_map(|row| row.iter_mut().take(to_column + 1).skip(from_column));
                columns.for_each(|number| *number = number.div_ceil(by));
            }
            Move::Set { species, column, value } => rows[species][column] = value,
        }
        Self(rows)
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
        Some(Box::new(self.after(*self.moves().get(index)?)))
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
