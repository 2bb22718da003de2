//! Looks for a smaller input that fails in the same way.
//!
//! Each move makes one part of the failing input smaller. The moves are repeated until none of them
//! gives an input that still fails. A smaller failure may look quite different, so new inputs of
//! smaller sizes are tried after that.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::mem::take;
use std::rc::Rc;

use super::Hunter;
use super::schedule::Schedule;
use crate::rules::Blueprint;
use crate::tools::generate::{Blueprints, SMALL};
use crate::tools::judge::clock::Clock;
use crate::tools::judge::referee::{Failure, Ruling};

/// New inputs tried at each smaller size.
const GENERATED_PER_SIZE: usize = 40;
/// A smaller input may take this many times as long as the failure that it comes from.
const SLOWER_WHEN_SHRUNK: f64 = 2.0;

type Cases = Vec<Rc<dyn Blueprint>>;

pub async fn shrink(
    hunter: &Hunter,
    best: Failure,
    cases: Blueprints,
    schedule: Schedule,
) -> Option<()> {
    let (start, (seen, has_shrunk, unconfirmed)) = (hunter.referee.clock.get(), <_>::default());
    let mut shrinker = Shrinker { hunter, start, best, cases, seen, has_shrunk, unconfirmed };
    shrinker.try_all(schedule).await;
    hunter.result.borrow_mut().out_of_patience = !shrinker.has_time_left();
    // The run under a short limit was the first, so this one under the whole limit is the repeat.
    match hunter.referee.run_once(&shrinker.unconfirmed?, None).await {
        Ruling::Failed(failure) if failure.is_time_out() => hunter.keep(&failure)?,
        Ruling::Passed(_) => hunter.result.borrow_mut().out_of_patience = true,
        _ => {}
    }
    None
}

/// Its methods give `None` once the shrinking has to end.
struct Shrinker<'a> {
    hunter: &'a Hunter,
    start: Clock,
    best: Failure,
    /// The smallest input that has failed.
    cases: Blueprints,
    /// Hashes of the inputs tried, so that none is run twice.
    seen: HashSet<u64>,
    has_shrunk: bool,
    /// The smallest time-out so far. A time-out is slow to repeat, so only the last one is.
    unconfirmed: Option<String>,
}

impl Shrinker<'_> {
    async fn try_all(&mut self, mut schedule: Schedule) -> Option<()> {
        self.is_new(&self.cases.text());
        // For a solution that fails on everything, this first try is already the smallest.
        for cases in schedule.tiny_cases().take(1) {
            self.try_input(cases).await?;
        }
        self.try_moves().await?;
        for cases in self.generate_smaller(&mut schedule) {
            if self.try_input(cases).await? {
                return self.try_moves().await;
            }
        }
        Some(())
    }

    async fn try_moves(&mut self) -> Option<()> {
        self.has_shrunk = true;
        while take(&mut self.has_shrunk) {
            // Keep one case, or drop one.
            self.try_each(|cases, at| Some(vec![cases.get(at)?.clone()])).await?;
            self.try_each(|cases, at| {
                (cases.len() > at.max(1)).then(|| [&cases[..at], &cases[at + 1..]].concat())
            })
            .await?;
            // Make the same move in every case, for a failure that needs the cases to stay equal.
            self.try_each(|cases, at| cases.iter().map(|it| Some(it.shrunk(at)?.into())).collect())
                .await?;
            for case in 0..self.cases.0.len() {
                self.try_each(|cases, at| {
                    let shrunk = cases[case].shrunk(at)?.into();
                    Some([&cases[..case], &[shrunk], &cases[case + 1..]].concat())
                })
                .await?;
            }
        }
        Some(())
    }

    /// Tries the moves of one kind by their index, until there are no more. After a success the
    /// same index is tried again, because the smaller input has another move there.
    async fn try_each(&mut self, moved: impl Fn(&Cases, usize) -> Option<Cases>) -> Option<()> {
        let mut index = 0;
        while let Some(cases) = moved(&self.cases.0, index) {
            index += usize::from(!self.try_input(Blueprints(cases)).await?);
        }
        Some(())
    }

    /// Says whether `cases` is the new smallest failure.
    async fn try_input(&mut self, cases: Blueprints) -> Option<bool> {
        let (referee, input) = (&self.hunter.referee, cases.text());
        if !self.is_new(&input) {
            return Some(false);
        }
        match referee.run_once(&input, self.limit_for_a_run()?).await {
            // A different kind of failure may be another bug, so it isn't followed.
            Ruling::Failed(first) if !first.is_like(&self.best) => return Some(false),
            Ruling::Failed(first) if first.is_time_out() && self.start.limit.is_finite() => {
                self.unconfirmed = Some(input);
            }
            Ruling::Failed(first) => match referee.repeat(first, self.limit_for_a_run()?).await {
                Ruling::Failed(failure) if failure.is_like(&self.best) || failure.is_unsteady() => {
                    self.hunter.keep(&failure)?;
                    self.best = *failure;
                }
                _ => return Some(false),
            },
            _ => return Some(false),
        }
        (self.cases, self.has_shrunk) = (cases, true);
        Some(true)
    }

    /// The short limit of the next run, if it has one.
    fn limit_for_a_run(&self) -> Option<Option<f64>> {
        let clock = self.hunter.referee.clock.get();
        let has_runs_left = clock.runs - self.start.runs < self.hunter.options.shrink_runs;
        // Growth has been ruled out, so a smaller input ends at once unless it is stuck too.
        let before = if self.best.is_time_out() { Some(0.0) } else { self.best.run.seconds };
        let limit = before.map(|seconds| clock.short_limit(SLOWER_WHEN_SHRUNK * seconds));
        (has_runs_left && self.has_time_left()).then_some(limit)
    }

    /// Only runs that hit a limit, or that shrink a time-out, use the time up.
    fn has_time_left(&self) -> bool {
        let (clock, start) = (self.hunter.referee.clock.get(), self.start);
        let used = |it: Clock| if self.best.is_time_out() { it.worked } else { it.lost };
        clock.time_outs - start.time_outs < self.hunter.options.shrink_timeouts
            && (used(clock) - used(start) < start.shrinking_share() || clock.limit.is_infinite())
    }

    /// New inputs with no larger size and a shorter text than the best, the smallest first.
    fn generate_smaller(&self, schedule: &mut Schedule) -> Vec<Blueprints> {
        let size_of =
            |input: &Blueprints| input.0.iter().map(|case| case.size()).max().unwrap_or(0);
        let (size, length) = (size_of(&self.cases), self.cases.text().len());
        let mut inputs: Vec<Blueprints> = schedule.tiny_cases().collect();
        for size in schedule.smallest()..=size.min(SMALL) {
            for shape in 0..GENERATED_PER_SIZE {
                inputs.push(schedule.uniform_input(shape, size, self.cases.0.len()));
            }
        }
        inputs.retain(|input| size_of(input) <= size && input.text().len() < length);
        inputs
    }

    fn is_new(&mut self, input: &str) -> bool {
        self.seen.insert(self.seen.hasher().hash_one(input))
    }
}
