//! Every way to cut one line's digits into a number per product and their total.
//!
//! The total is cut off first. Knowing it, a prefix can be dropped as soon as the digits after it
//! can't make up the difference.

use super::budget::{Budget, KEEPING_A_SPLIT, Stop};
use super::cells::Cells;
use super::digits::{Digits, LONGEST_NUMBER, Prefixes};
use super::step::{Rejection, ReportEvent as Event};
use super::{MAX_PRODUCTS, MAX_QUANTITY};
use crate::recorder::Recorder;

/// From the least to the most, both included.
#[derive(Clone, Copy, Default)]
pub struct Span {
    pub least: u32,
    pub most: u32,
}

impl Span {
    fn plus(self, other: Self) -> Self {
        Self { least: self.least + other.least, most: self.most + other.most }
    }

    fn holds(self, number: u32) -> bool {
        // One comparison, since the processor could predict neither of two.
        number.wrapping_sub(self.least) <= self.most - self.least
    }
}

/// What the numbers on a line may be.
pub trait Limits {
    /// The values allowed in `column`.
    fn value(&self, column: usize) -> Span;

    /// How many digits the columns from `column` on take together.
    fn length_from(&self, column: usize) -> Span;

    /// What the columns from `column` on can add up to, if they take `length` digits.
    fn sum_from(&self, column: usize, length: u32) -> Span;
}

/// A seller's line: so many quantities of 0 to 999.
pub struct Quantities(pub usize);

/// `SUMS[count][length]` is what `count` quantities can add up to, if they take `length` digits.
static SUMS: [[Span; 3 * MAX_PRODUCTS + 1]; MAX_PRODUCTS + 1] = {
    let mut sums = [[Span { least: 0, most: 0 }; _]; _];
    let mut count = 1;
    while count <= MAX_PRODUCTS as u32 {
        let mut spare = 0;
        while spare <= 2 * count {
            // Beyond one digit each, the spare digits give least when spread and most when paired.
            sums[count as usize][(count + spare) as usize] = Span {
                least: 10 * spare + 80 * spare.saturating_sub(count),
                most: 9 * count + 990 * (spare / 2) + 90 * (spare % 2),
            };
            spare += 1;
        }
        count += 1;
    }
    sums
};

impl Limits for Quantities {
    fn value(&self, _: usize) -> Span {
        Span { least: 0, most: MAX_QUANTITY.into() }
    }

    fn length_from(&self, column: usize) -> Span {
        let count = (self.0 - column) as u32;
        Span { least: count, most: 3 * count }
    }

    fn sum_from(&self, column: usize, length: u32) -> Span {
        SUMS[self.0 - column][length as usize]
    }
}

/// The `TP` line: each column lies between what the sellers' splits give at least and at most.
#[derive(Default)]
pub struct ColumnSums {
    values: [Span; MAX_PRODUCTS],
    lengths_from: [Span; MAX_PRODUCTS + 1],
    sums_from: [Span; MAX_PRODUCTS + 1],
}

impl ColumnSums {
    pub fn new(products: usize, least: &Cells, most: &Cells) -> Self {
        let digits = |number: u16| number.checked_ilog10().unwrap_or(0) + 1;
        let mut limits = Self::default();
        for column in (0..products).rev() {
            let value = Span { least: least[column].into(), most: most[column].into() };
            let length = Span { least: digits(least[column]), most: digits(most[column]) };
            limits.values[column] = value;
            limits.lengths_from[column] = limits.lengths_from[column + 1].plus(length);
            limits.sums_from[column] = limits.sums_from[column + 1].plus(value);
        }
        limits
    }
}

impl Limits for ColumnSums {
    fn value(&self, column: usize) -> Span {
        self.values[column]
    }

    fn length_from(&self, column: usize) -> Span {
        self.lengths_from[column]
    }

    fn sum_from(&self, column: usize, _: u32) -> Span {
        self.sums_from[column]
    }
}

/// Splits the lines of one report.
pub struct Splitter<'a, R> {
    pub products: usize,
    pub budget: &'a mut Budget,
    pub recorder: &'a mut R,
    /// The splits kept so far, line after line.
    pub splits: &'a mut Vec<Cells>,
}

/// One line, with its total cut off and its first numbers chosen.
struct Attempt<'a, L> {
    row: usize,
    limits: &'a L,
    total: u32,
    total_length: usize,
    cells: Cells,
}

impl<R: Recorder<Event>> Splitter<'_, R> {
    /// Appends the splits of row `row` (from 1) to `splits`, in ascending order.
    pub fn split(&mut self, row: usize, digits: &[u8], limits: &impl Limits) -> Result<(), Stop> {
        self.recorder.record(|| Event::Line { row });
        let first = self.splits.len();
        let prefixes = Prefixes::of(digits);
        let mut line = Attempt { row, limits, total: 0, total_length: 0, cells: Cells::default() };
        for total_length in 1..digits.len().min(LONGEST_NUMBER) + 1 {
            if !limits.length_from(0).holds((digits.len() - total_length) as u32) {
                continue;
            }
            let (body, total) = prefixes.digits().split_at(digits.len() - total_length);
            line.total_length = total_length;
            let Some(total) = total.value() else {
                self.reject(&line, 0, 0, || Rejection::TotalLeadingZero);
                continue;
            };
            line.total = total;
            if self.can_reach_total(&line, 0, body.len(), 0) {
                self.cut(&mut line, 0, body, 0)?;
            }
        }
        // Each total's splits ascend already, but those of two totals can interleave.
        for index in first + 1..self.splits.len() {
            let sorted = &self.splits[first..index];
            if sorted[sorted.len() - 1] > self.splits[index] {
                let at = first + sorted.partition_point(|split| *split < self.splits[index]);
                self.budget.spend((index - at) / 16)?;
                self.splits[at..=index].rotate_right(1);
            }
        }
        let count = self.splits.len() - first;
        self.recorder.record(|| Event::Splits { row, count });
        Ok(())
    }

    /// Tries each length for the number in `column`. The numbers before it add up to `sum`.
    fn cut(
        &mut self,
        line: &mut Attempt<impl Limits>,
        column: usize,
        digits: Digits,
        sum: u32,
    ) -> Result<(), Stop> {
        let (allowed, later) = (line.limits.value(column), line.limits.length_from(column + 1));
        let own = line.limits.length_from(column);
        // Only lengths that suit this column and leave the later ones a fitting number of digits.
        let shortest =
            (own.least - later.least).max((digits.len() as u32).saturating_sub(later.most));
        let longest = (own.most - later.most).min(digits.len() as u32 - later.least);
        // As bits: for a range, the compiler makes preparations that cost more than its two turns.
        let mut lengths: u32 = (2 << longest) - (1 << shortest);
        while lengths != 0 {
            let length = lengths.trailing_zeros() as usize;
            lengths &= lengths - 1;
            self.budget.spend(1)?;
            let (number, rest) = digits.split_at(length);
            let Some(value) = number.value() else {
                self.reject(line, column, length, || Rejection::LeadingZero);
                break;
            };
            if !allowed.holds(value) {
                let Span { least, most } = allowed;
                self.reject(line, column, length, || Rejection::OutOfRange { least, most });
                continue;
            }
            line.cells[column] = value as u16;
            if !self.can_reach_total(line, column + 1, rest.len(), sum + value) {
                continue;
            }
            if column + 1 < self.products {
                self.cut(line, column + 1, rest, sum + value)?;
            } else {
                self.budget.spend(KEEPING_A_SPLIT)?;
                self.splits.push(line.cells);
                let (row, total, cells) = (line.row, line.total, &line.cells[..self.products]);
                self.recorder.record(|| Event::Split { row, numbers: cells.to_vec(), total });
            }
        }
        Ok(())
    }

    /// Whether `length` digits in the columns from `column` on can bring `sum` to the total.
    #[inline(always)]
    fn can_reach_total(
        &mut self,
        line: &Attempt<impl Limits>,
        column: usize,
        length: usize,
        sum: u32,
    ) -> bool {
        let reach =
            line.limits.sum_from(column, length as u32).plus(Span { least: sum, most: sum });
        let reaches = reach.holds(line.total);
        if !reaches {
            self.reject(line, column, 0, || {
                if reach.least > line.total {
                    Rejection::SumTooLarge { least: reach.least }
                } else {
                    Rejection::SumTooSmall { most: reach.most }
                }
            });
        }
        reaches
    }

    /// Records the end of a prefix: `columns` numbers, then one of `refused` digits if not 0.
    fn reject(
        &mut self,
        line: &Attempt<impl Limits>,
        columns: usize,
        refused: usize,
        why: impl FnOnce() -> Rejection,
    ) {
        self.recorder.record(|| {
            let lengths =
                line.cells[..columns].iter().map(|&cell| cell.max(1).ilog10() as usize + 1);
            Event::Reject {
                row: line.row,
                lengths: lengths.chain((refused > 0).then_some(refused)).collect(),
                total_length: line.total_length,
                why: why(),
            }
        });
    }
}
