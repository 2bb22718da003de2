//! How a solver shows its work. `solve` and `trace` run the same code with different recorders.

use std::cell::Cell;
use std::ops::Range;

use super::{Deciders, Slot};

/// Something that a solver did.
pub trait Event {
    /// The row of the case that it works on, as an index into `Rules::row_offsets`.
    fn row(&self) -> usize;

    /// The line of the method's pseudocode that it carries out, from 1.
    fn code_line(&self) -> usize;

    /// Whether it rules something out.
    fn is_dead_end(&self) -> bool {
        false
    }

    /// Whether an exercise that has this step is worth setting.
    fn is_twist(&self) -> bool {
        self.is_dead_end()
    }

    /// For a routine event, what to call a run of them.
    fn routine(&self) -> Option<&'static str> {
        None
    }
}

pub trait Recorder<E> {
    /// Lets a solver skip a loop that changes nothing and is there only for its steps.
    const IS_SILENT: bool = false;

    /// Counts a step. `event` is called only if somebody wants it.
    fn record<T: Into<E>>(&mut self, event: impl FnOnce() -> T);

    /// Counts a step of a search. There can be millions, so a scene looks at only some of them.
    fn record_try<T: Into<E>>(&mut self, event: impl FnOnce() -> T);

    /// Says that the last step decides `slot`, unless a later step does.
    fn decides(&mut self, slot: Slot);
}

/// A recorder that ignores every step. The compiler removes the calls to it.
pub struct Silent;

impl<E> Recorder<E> for Silent {
    const IS_SILENT: bool = true;

    #[inline(always)]
    fn record<T: Into<E>>(&mut self, _: impl FnOnce() -> T) {}

    #[inline(always)]
    fn record_try<T: Into<E>>(&mut self, _: impl FnOnce() -> T) {}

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
    fn record<T: Into<E>>(&mut self, event: impl FnOnce() -> T) {
        self.count(Interest::AllButTries, || event().into());
    }

    fn record_try<T: Into<E>>(&mut self, event: impl FnOnce() -> T) {
        self.count(Interest::All, || event().into());
    }

    fn decides(&mut self, slot: Slot) {
        if let Some(deciders) = &mut self.deciders
            && self.interest.get() != Interest::Over
        {
            deciders.set(slot, self.total);
        }
    }
}
