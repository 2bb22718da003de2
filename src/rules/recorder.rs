//! How a solver shows its work. `solve` and `trace` run the same code with different recorders.

use std::ops::Range;

use crate::registry::Action;

/// Something that a solver did.
pub trait Event: Into<Action> {
    /// The row of the case that it works on, as an index into `Rules::row_offsets`.
    fn row(&self) -> usize;

    /// Whether it rules something out.
    fn is_dead_end(&self) -> bool;

    /// For a routine event, what to call a run of them.
    fn routine(&self) -> Option<&'static str>;

    /// The place in the case's output that it writes. The last to write a place decides it.
    fn writes(&self) -> Option<Place>;
}

/// A place in one case's output, from 0.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub line: usize,
    /// Counted only on a line whose items are decided one by one.
    pub item: usize,
}

impl Place {
    pub fn line(line: usize) -> Self {
        Self { line, item: 0 }
    }
}

pub trait Recorder<E> {
    /// Lets a solver skip a loop that changes nothing and is there only for its steps.
    const IS_SILENT: bool = false;

    /// Counts a step. `event` is called only if somebody wants it.
    fn record(&mut self, event: impl FnOnce() -> E);
}

/// Wants nothing, and compiles to nothing.
pub struct Silent;

impl<E> Recorder<E> for Silent {
    const IS_SILENT: bool = true;

    #[inline(always)]
    fn record(&mut self, _: impl FnOnce() -> E) {}
}

/// Passes on the steps in a range, with their numbers from 1, and only counts the others.
pub struct Listener<'a, E> {
    pub total: usize,
    wanted: Range<usize>,
    hear: &'a mut dyn FnMut(usize, E),
}

impl<'a, E> Listener<'a, E> {
    pub fn new(wanted: Range<usize>, hear: &'a mut dyn FnMut(usize, E)) -> Self {
        Self { total: 0, wanted, hear }
    }
}

impl<E> Recorder<E> for Listener<'_, E> {
    fn record(&mut self, event: impl FnOnce() -> E) {
        self.total += 1;
        if self.wanted.contains(&self.total) {
            (self.hear)(self.total, event());
        }
    }
}
