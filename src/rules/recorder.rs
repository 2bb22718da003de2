//! How a solver shows its work. `solve` and `trace` run the same code with different recorders.

use std::cell::Cell;
use std::ops::Range;

pub trait Recorder<E> {
    /// Lets a solver skip a loop that changes nothing and is there only for its steps.
    const IS_SILENT: bool = false;

    /// Counts a step. `event` is called only if somebody wants it.
    fn record(&mut self, event: impl FnOnce() -> E);

    /// Counts a step of a search. There can be millions, so a scene looks at only some of them.
    fn record_try(&mut self, event: impl FnOnce() -> E);

    /// Says that the last step decides `slot`, unless a later step does.
    fn decides(&mut self, slot: Slot);
}

/// A recorder that ignores every step. The compiler removes the calls to it.
pub struct Silent;

impl<E> Recorder<E> for Silent {
    const IS_SILENT: bool = true;

    #[inline(always)]
    fn record(&mut self, _: impl FnOnce() -> E) {}

    #[inline(always)]
    fn record_try(&mut self, _: impl FnOnce() -> E) {}

    #[inline(always)]
    fn decides(&mut self, _: Slot) {}
}

/// Which steps a [`Listener`] passes on beside those in its window, from the fewest to the most.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Interest {
    /// The trace is over, so later steps aren't even counted.
    Over,
    WindowOnly,
    AllButTries,
    All,
}

impl Interest {
    pub fn with_tries(are_needed: bool) -> Self {
        if are_needed { Self::All } else { Self::AllButTries }
    }
}

/// Numbers the steps from 1, and passes on those that are wanted.
pub struct Listener<'a, E> {
    pub total: usize,
    /// Set this to `Some` before solving, to collect the steps that decide the output.
    pub deciders: Option<Deciders>,
    window: Range<usize>,
    /// The caller may change it while the solver runs.
    interest: &'a Cell<Interest>,
    hear: &'a mut dyn FnMut(usize, E),
}

impl<'a, E> Listener<'a, E> {
    pub fn new(
        window: Range<usize>,
        interest: &'a Cell<Interest>,
        hear: &'a mut dyn FnMut(usize, E),
    ) -> Self {
        Self { total: 0, deciders: None, window, interest, hear }
    }

    #[inline(always)]
    fn count(&mut self, needed: Interest, event: impl FnOnce() -> E) {
        if self.interest.get() != Interest::Over {
            self.total += 1;
            if self.interest.get() >= needed || self.window.contains(&self.total) {
                (self.hear)(self.total, event());
            }
        }
    }
}

impl<E> Recorder<E> for Listener<'_, E> {
    fn record(&mut self, event: impl FnOnce() -> E) {
        self.count(Interest::AllButTries, event);
    }

    fn record_try(&mut self, event: impl FnOnce() -> E) {
        self.count(Interest::All, event);
    }

    fn decides(&mut self, slot: Slot) {
        if let Some(deciders) = &mut self.deciders
            && self.interest.get() != Interest::Over
        {
            deciders.set(slot, self.total);
        }
    }
}

/// Where a value stands in one case's output, from 0.
#[derive(Clone, Copy, Debug, Default)]
pub struct Slot {
    pub line: usize,
    /// Counted only on a line whose items are decided one by one.
    pub item: usize,
}

impl Slot {
    pub fn line(line: usize) -> Self {
        Self { line, item: 0 }
    }

    /// The last item of `line`, which completes it.
    pub fn last(line: usize) -> Self {
        Self { line, item: usize::MAX }
    }
}

/// For each line of the output and each of its items, the last step that decided it.
#[derive(Default)]
pub struct Deciders(Vec<Vec<usize>>);

impl Deciders {
    pub fn set(&mut self, Slot { line, item }: Slot, step: usize) {
        if self.0.len() <= line {
            self.0.resize(line + 1, Vec::new());
        }
        let items = &mut self.0[line];
        items.resize(items.len().max(item + 1), step);
        items[item] = step;
    }

    /// A heading, which no step decides, belongs to the first step.
    pub fn step(&self, slot: Slot) -> usize {
        let items = self.0.get(slot.line);
        items.and_then(|items| items.get(slot.item).or(items.last())).copied().unwrap_or(1)
    }
}
