//! How a problem sums up one case's steps.

/// Hears a step with its number, and says whether it needs the tries that follow.
pub type Observer<'a, Event> = &'a mut dyn FnMut(usize, Event) -> bool;

/// Runs the solver up to its first solution, and shows the steps to an observer.
pub type Replay<'a, Event> = &'a mut dyn FnMut(Observer<Event>);

/// What a problem puts in an overview.
#[derive(Default)]
pub struct Digest<Working> {
    /// What the working comes to, in a sentence or two.
    pub summary: String,
    /// What a case past the contest's sizes has no room for, as a sentence.
    pub left_out: Option<String>,
    pub working: Working,
}
