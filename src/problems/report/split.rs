//! Every way to cut one line's digits into a number per product and their total.
//!
//! The total is cut off first. Knowing it, a prefix can be dropped as soon as the digits after it
//! can't make up the difference.

use super::budget::{Budget, KEEPING_A_SPLIT, Stop};
use super::cells::Cells;
use super::digits::{Digits, LONGEST_NUMBER, Prefixes};
use super::step::{Rejection, ReportEvent as Event};
use super::{MAX_PRODUCTS, MAX_QUANTITY};
use crate::rules::{Recorder, Silent};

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
        // This takes one comparison in place of two, because such branches are hard to predict.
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
            // Every quantity has at least one digit. The remaining digits give the smallest sum
            // when spread evenly, and the largest when they make three-digit numbers.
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

/// The ways in which one line of `digits` adds up, ascending.
pub fn splits(digits: &str, products: usize, limits: &impl Limits) -> Vec<Cells> {
    let (mut splits, mut budget, recorder) = (Vec::new(), Budget::LIMITED, &mut Silent);
    let mut splitter = Splitter { products, budget: &mut budget, recorder, splits: &mut splits };
    let _ = splitter.split(1, digits.as_bytes(), limits);
    splits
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

/// What is left of a line to cut.
#[derive(Clone, Copy)]
struct Rest<'a> {
    column: usize,
    digits: Digits<'a>,
    /// The sum of the numbers before it.
    sum: u32,
}

impl<'a> Rest<'a> {
    /// A first number of `length` digits, and what is left after it.
    #[inline(always)]
    fn cut(self, length: usize) -> (Digits<'a>, Self) {
        let (number, digits) = self.digits.split_at(length);
        (number, Self { column: self.column + 1, digits, sum: self.sum + number.value() })
    }
}

impl<R: Recorder<Event>> Splitter<'_, R> {
    /// Appends the splits of row `row` (from 1) to `splits`, in ascending order.
    pub fn split(&mut self, row: usize, digits: &[u8], limits: &impl Limits) -> Result<(), Stop> {
        self.recorder.record(|| Event::Line { row });
        let first = self.splits.len();
        let prefixes = Prefixes::of(digits);
        let mut line = Attempt { row, limits, total: 0, total_length: 0, cells: Cells::default() };
        let body = limits.length_from(0);
        let shortest = digits.len().saturating_sub(body.most as usize).max(1);
        let longest = digits.len().saturating_sub(body.least as usize).min(LONGEST_NUMBER);
        for total_length in shortest..longest + 1 {
            let (body, total) = prefixes.digits().split_at(digits.len() - total_length);
            (line.total, line.total_length) = (total.value(), total_length);
            let why = if total.has_leading_zero() {
                Some(Rejection::TotalLeadingZero)
            } else {
                line.miss(limits.sum_from(0, body.len() as u32))
            };
            match why {
                Some(why) => self.recorder.record_try(|| line.rejected(Vec::new(), why)),
                None => self.cut(&mut line, Rest { column: 0, digits: body, sum: 0 })?,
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

    /// Tries each length for the first number of `rest`.
    fn cut(&mut self, line: &mut Attempt<impl Limits>, rest: Rest) -> Result<(), Stop> {
        let mut lengths = line.lengths(rest);
        while lengths != 0 {
            let length = lengths.trailing_zeros() as usize;
            lengths &= lengths - 1;
            self.budget.spend(1)?;
            let (number, next) = rest.cut(length);
            line.cells[rest.column] = number.value() as u16;

            // The last number takes the digits that are left, and seldom makes the total. Testing
            // that first spares the search its widest level.
            let last_misses =
                next.column + 1 == self.products && next.sum + next.digits.value() != line.total;
            if last_misses || line.misfit(rest, length).is_some() {
                self.recorder.record_try(|| line.first_misfit(rest, length));
                if number.has_leading_zero() {
                    break;
                }
            } else if next.column < self.products {
                self.cut(line, next)?;
            } else {
                self.budget.spend(KEEPING_A_SPLIT)?;
                self.splits.push(line.cells);
                let (row, total, cells) = (line.row, line.total, &line.cells[..self.products]);
                self.recorder.record(|| Event::Split { row, numbers: cells.to_vec(), total });
            }
        }
        Ok(())
    }
}

impl<L: Limits> Attempt<'_, L> {
    /// A bit for each length that suits the first column of `rest` and leaves the later ones a
    /// fitting count of digits. A bit mask is faster than a range for a loop of two or three turns.
    #[inline(always)]
    fn lengths(&self, rest: Rest) -> u32 {
        let own = self.limits.length_from(rest.column);
        let later = self.limits.length_from(rest.column + 1);
        let left = rest.digits.len() as u32;
        let shortest = (own.least - later.least).max(left.saturating_sub(later.most));
        let longest = (own.most - later.most).min(left - later.least);
        (2 << longest) - (1 << shortest)
    }

    /// Why the first `length` digits of `rest` can't be its first number.
    #[inline(always)]
    fn misfit(&self, rest: Rest, length: usize) -> Option<Rejection> {
        let (number, Rest { column, digits, sum }) = rest.cut(length);
        let allowed @ Span { least, most } = self.limits.value(rest.column);
        if number.has_leading_zero() {
            Some(Rejection::LeadingZero)
        } else if !allowed.holds(number.value()) {
            Some(Rejection::OutOfRange { least, most })
        } else {
            let later = self.limits.sum_from(column, digits.len() as u32);
            self.miss(later.plus(Span { least: sum, most: sum }))
        }
    }

    /// How numbers whose sum lies within `reach` are bound to miss the total.
    #[inline(always)]
    fn miss(&self, reach: Span) -> Option<Rejection> {
        (!reach.holds(self.total)).then_some(if reach.least > self.total {
            Rejection::SumTooLarge { least: reach.least }
        } else {
            Rejection::SumTooSmall { most: reach.most }
        })
    }

    /// The step that rejects the first `length` digits of `rest`, or else the one number after them.
    fn first_misfit(&self, rest: Rest, length: usize) -> Event {
        let Some(why) = self.misfit(rest, length) else {
            let (_, last) = rest.cut(length);
            return self.first_misfit(last, last.digits.len());
        };
        let chosen =
            self.cells[..rest.column].iter().map(|&cell| cell.max(1).ilog10() as usize + 1);
        self.rejected(chosen.chain([length]).collect(), why)
    }

    fn rejected(&self, lengths: Vec<usize>, why: Rejection) -> Event {
        Event::Reject { row: self.row, lengths, total_length: self.total_length, why }
    }
}
