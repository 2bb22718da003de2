//! The search for one split per seller whose columns add up to a split of the `TP` line.

use std::ops::Range;

use super::budget::{Budget, KEEPING_A_SPLIT, Stop};
use super::cells::{Cells, Vector, sum_of, to_cells, to_vector};
use super::parse::{Case, Row};
use super::split::{ColumnSums, Quantities, Splitter};
use super::step::{Miss, ReportEvent as Event, TableState};
use crate::rules::{Found, Recorder, Slot};
use crate::text::error::{Read, Refusal};
use crate::text::words::{counted, quote};

/// Finds the readings of a report in ascending order.
pub fn solve(
    case: &Case,
    recorder: &mut impl Recorder<Event>,
    found: Found<Vec<Cells>>,
) -> Read<()> {
    recorder.record(|| Event::Header { products: case.products, sellers: case.sellers().len() });
    let mut search = Search {
        case,
        recorder,
        found,
        budget: Budget::for_case(case),
        splits: Vec::with_capacity(2 * case.rows.len()),
        levels: Vec::with_capacity(case.rows.len()),
        targets: Vec::new(),
        readings: 0,
    };
    match search.run() {
        Err(Stop::Satisfied) => Ok(()),
        Ok(()) if search.readings > 0 => Ok(()),
        Ok(()) => Err(match case.sellers().get(search.levels.len()) {
            Some(seller) => no_split(seller, case.products),
            None => no_reading(case),
        }),
        Err(Stop::OutOfBudget) => {
            search.recorder.record(|| Event::GiveUp);
            Err(too_ambiguous(case))
        }
    }
}

/// What some rows can add to each column.
#[derive(Clone, Copy, Default)]
struct Reach {
    least: Vector,
    most: Vector,
}

impl Reach {
    #[inline(always)]
    fn exactly(sums: Vector) -> Self {
        Self { least: sums, most: sums }
    }

    fn of(splits: &[Cells]) -> Self {
        splits.iter().map(to_vector).fold(Self::exactly(to_vector(&splits[0])), |reach, split| {
            Self { least: reach.least.min(split), most: reach.most.max(split) }
        })
    }

    #[inline(always)]
    fn plus(&self, other: &Self) -> Self {
        Self { least: self.least + other.least, most: self.most + other.most }
    }

    /// How far each column of `target` lies outside the reach.
    #[inline(always)]
    fn distances(&self, target: &Cells) -> Vector {
        let target = to_vector(target);
        self.least.saturating_sub(target) + target.saturating_sub(self.most)
    }

    #[inline(always)]
    fn covers(&self, target: &Cells) -> bool {
        self.distances(target) == Vector::ZERO
    }
}

/// One seller in the search.
struct Level {
    /// Its part of [`Search::splits`].
    splits: Range<usize>,
    /// The one being tried.
    chosen: usize,
    /// What the sellers after it can add.
    later: Reach,
}

struct Search<'a, 'f, R> {
    case: &'a Case<'a>,
    recorder: &'a mut R,
    found: Found<'f, Vec<Cells>>,
    budget: Budget,
    splits: Vec<Cells>,
    levels: Vec<Level>,
    /// The `TP` line's splits. Those still within reach are kept at the front.
    targets: Vec<Cells>,
    readings: usize,
}

impl<R: Recorder<Event>> Search<'_, '_, R> {
    /// Stops at the first seller whose digits have no split, and adds no level for that seller.
    fn run(&mut self) -> Result<(), Stop> {
        let Case { products, ref rows, .. } = *self.case;
        let (budget, recorder) = (&mut self.budget, &mut *self.recorder);
        let mut splitter = Splitter { products, budget, recorder, splits: &mut self.splits };
        for (row, seller) in (1..).zip(self.case.sellers()) {
            let first = splitter.splits.len();
            splitter.split(row, seller.digits.as_bytes(), &Quantities(products))?;
            let splits = first..splitter.splits.len();
            if splits.is_empty() {
                return Ok(());
            }
            self.levels.push(Level { splits, chosen: first, later: Reach::default() });
        }

        let mut reach = Reach::default();
        for level in self.levels.iter_mut().rev() {
            level.later = reach;
            reach = reach.plus(&Reach::of(&splitter.splits[level.splits.clone()]));
        }
        splitter.splits = &mut self.targets;
        let limits = ColumnSums::new(products, &to_cells(reach.least), &to_cells(reach.most));
        splitter.split(rows.len(), rows[rows.len() - 1].digits.as_bytes(), &limits)?;
        if self.targets.is_empty() {
            return Ok(());
        }
        self.choose(0, Vector::ZERO, self.targets.len())
    }

    /// Tries each split of seller `depth`, with the first `live` targets still within reach.
    fn choose(&mut self, depth: usize, sums: Vector, live: usize) -> Result<(), Stop> {
        let products = self.case.products;
        let Some(&Level { ref splits, later, .. }) = self.levels.get(depth) else {
            return self.accept(&to_cells(sums));
        };
        for chosen in splits.clone() {
            self.budget.spend(live)?;
            self.levels[depth].chosen = chosen;
            let sums = sums + to_vector(&self.splits[chosen]);
            let reach = later.plus(&Reach::exactly(sums));
            let mut kept = 0;
            for index in 0..live {
                if reach.covers(&self.targets[index]) {
                    self.targets.swap(kept, index);
                    kept += 1;
                }
            }

            let numbers = |splits: &[Cells]| splits[chosen][..products].to_vec();
            let state = |levels: &[Level], target: &Cells| {
                TableState::new(&levels[..=depth], &to_cells(sums)[..products], &target[..products])
            };
            if kept == 0 {
                self.recorder.record_try(|| {
                    let (target, miss) = nearest_miss(&reach, &self.targets[..live]);
                    let at = state(&self.levels, target);
                    Event::DeadEnd { at, miss, numbers: numbers(&self.splits) }
                });
                continue;
            }
            self.recorder.record_try(|| Event::Choose {
                at: state(&self.levels, &self.targets[0]),
                numbers: numbers(&self.splits),
                targets_left: kept,
            });
            self.recorder.decides(Slot::line(depth + 1));
            self.choose(depth + 1, sums, kept)?;
            self.recorder.record_try(|| Event::Back {
                at: state(&self.levels, &self.targets[0]),
                numbers: numbers(&self.splits),
            });
        }
        Ok(())
    }

    fn accept(&mut self, sums: &Cells) -> Result<(), Stop> {
        let sums = &sums[..self.case.products];
        self.recorder.record(|| Event::Match { at: TableState::new(&self.levels, sums, sums) });
        self.recorder.decides(Slot::line(self.case.rows.len()));
        self.readings += 1;
        self.budget.spend(KEEPING_A_SPLIT)?;
        let reading = self.levels.iter().map(|level| self.splits[level.chosen]).collect();
        if (self.found)(reading).is_break() { Err(Stop::Satisfied) } else { Ok(()) }
    }
}

impl TableState {
    fn new(levels: &[Level], sums: &[u16], target: &[u16]) -> Self {
        let path = levels.iter().map(|level| level.chosen - level.splits.start).collect();
        let Reach { least, most } = levels.last().map(|level| level.later).unwrap_or_default();
        let later = [to_cells(least), to_cells(most)];
        Self { path, sums: sums.to_vec(), target: target.to_vec(), later }
    }
}

/// The target that is missed by least, and the first column in which it is missed.
fn nearest_miss<'a>(reach: &Reach, targets: &'a [Cells]) -> (&'a Cells, Miss) {
    let distance = |target: &&Cells| sum_of(&to_cells(reach.distances(target)));
    let target = targets.iter().min_by_key(distance).expect("a search has a live target");
    let distances = to_cells(reach.distances(target));
    let column = distances.iter().position(|&by| by > 0).expect("the target is out of reach");
    let over = to_cells(reach.least)[column] > target[column];
    let bound = to_cells(if over { reach.least } else { reach.most })[column];
    (target, Miss { column: column + 1, over, bound, by: distances[column] })
}

#[cold]
fn no_split(seller: &Row, products: usize) -> Box<Refusal> {
    let expected = format!(
        "{} from 0 to 999 and the total after {}",
        counted(products, "number"),
        quote(seller.name)
    );
    let found = format!("{}, where no split adds up", quote(seller.digits));
    Refusal::new(seller.offset, expected, found)
        .hint(seller.digits.starts_with('0').then_some("No number may have a leading zero."))
}

#[cold]
fn no_reading(case: &Case) -> Box<Refusal> {
    let totals = &case.rows[case.rows.len() - 1];
    let found = format!("{}, which no reading of the sellers' rows gives", quote(totals.digits));
    Refusal::new(totals.offset, "the column sums and their total after TP", found)
}

#[cold]
fn too_ambiguous(case: &Case) -> Box<Refusal> {
    let expected = "a report that can be searched within the work limit";
    Refusal::new(case.offset, expected, "one that is too ambiguous")
        .hint("It may well have a reading, but its rows can be split in too many ways.")
}
