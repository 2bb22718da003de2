//! All that a problem must provide or may use. Everything else is written once, on top of this.

mod clues;
mod dice;
mod facts;
mod mistake;
mod recipes;
mod recorder;
mod step;

use std::ops::ControlFlow;

use crate::text::error::Read;
use crate::text::scanner::Scanner;
pub use clues::{Clues, Feature, FeatureKind, Fit, Misreading, Reply, Rewrite};
pub use dice::Dice;
pub use facts::{Breach, Facts, MethodInfo, Sample};
pub use mistake::{Evidence, EvidenceRow, Mistake, WRONG_HEADING, is_placeholder, plain_number};
pub(crate) use mistake::{Reason, reasons};
pub use recipes::{Blueprint, FixedTest, Group, Moves, Recipes, Scale, Shape, smaller_numbers};
pub use recorder::{Deciders, Interest, Listener, Recorder, Silent, Slot};
pub use step::{Digest, Mark, Question, Replay};

/// Takes a case's solutions, smallest first, and says whether to look for another.
pub type Found<'a, Solution> = &'a mut dyn FnMut(Solution) -> ControlFlow<()>;

/// A problem, which is then solved, traced, checked, hunted and shown.
pub trait Rules: Sized {
    type Case<'a>;
    /// An answer in the form that suits the solver.
    type Solution;
    /// An answer in the form that suits a caller.
    type Answer;
    /// Something that the solver did.
    type Event;
    /// What a view needs beside one step.
    type Picture;
    /// What an overview holds beside its sentences.
    type Working;

    const FACTS: &'static Facts;
    const PARTS: Parts<Self>;

    /// Where each row of the case starts in the input, its first line included.
    fn row_offsets(case: &Self::Case<'_>) -> Vec<usize>;

    /// Hands solutions to `found`, telling `recorder` each step on the way. A problem with several
    /// methods follows the one with the id `method`.
    ///
    /// Fails if there is no solution, or if it gives up before `found` has had enough.
    fn solve<R: Recorder<Self::Event>>(
        method: &str,
        case: &Self::Case<'_>,
        recorder: &mut R,
        found: Found<Self::Solution>,
    ) -> Read<()>;

    /// Appends the output of case `number`.
    fn print(case: &Self::Case<'_>, solution: &Self::Solution, number: usize, out: &mut String);

    fn answer(case: &Self::Case<'_>, solution: Self::Solution) -> Self::Answer;

    /// The case in a form that can be written afresh and cut down.
    fn blueprint(case: &Self::Case<'_>, solution: &Self::Solution) -> Box<dyn Blueprint>;

    /// The contest limits that the case breaks.
    fn breaches(case: &Self::Case<'_>) -> Vec<Breach>;

    /// How the case goes past every test, where the contest sets no limit.
    fn untested(_: &Self::Case<'_>) -> Option<String> {
        None
    }

    /// Whether the steps of `method` have any questions on a case of this size.
    fn has_questions(_method: &str, _: &Self::Case<'_>) -> bool {
        true
    }

    /// Whether `event` drops the wrong answer that has these items, in a method that tries answers.
    fn refutes(_: &Self::Event, _items: &[&str]) -> bool {
        false
    }

    /// The solution that the items of an output spell out, if the contest would take it. With this,
    /// a problem that has a tie rule can accept any answer without searching for the smallest.
    fn read_solution(_: &Self::Case<'_>, _items: Items) -> Option<Self::Solution> {
        None
    }

    /// Hands the first `most` solutions to `visit`, by the first method and with no steps.
    fn solutions(
        case: &Self::Case<'_>,
        most: usize,
        mut visit: impl FnMut(Self::Solution),
    ) -> Read<()> {
        let mut count = 0;
        Self::solve(Self::FACTS.methods[0].id, case, &mut Silent, &mut |solution| {
            visit(solution);
            count += 1;
            if count < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    }
}

/// The items of an output, one by one.
pub type Items<'a, 'text> = &'a mut dyn Iterator<Item = &'text str>;

/// The functions that do a problem's larger jobs, each in a file of its folder. A new problem can
/// start with no questions or clues, and an empty picture and working.
#[allow(clippy::type_complexity, reason = "each type is just a function's signature")]
pub struct Parts<R: Rules> {
    /// Reads the case with this number, within the product limits.
    pub parse: for<'a> fn(&mut Scanner<'a>, usize) -> Read<R::Case<'a>>,
    pub mark: fn(&R::Event) -> Mark,
    /// One sentence on a step for a learner.
    pub narrate: fn(&R::Event, &R::Case<'_>) -> String,
    /// What to ask a learner before a step is shown, if it is worth predicting.
    pub question: fn(&R::Case<'_>, &R::Event) -> Option<Question>,
    /// The picture before the first step, given the line of each of [`Rules::row_offsets`].
    pub picture: fn(&R::Case<'_>, &[usize]) -> R::Picture,
    /// Adds the step with this number, and says whether the picture needs the tries that follow.
    pub draw: fn(&mut R::Picture, usize, &R::Event) -> bool,
    /// Sums the steps up.
    pub digest: fn(&R::Case<'_>, Replay<R::Event>) -> Digest<R::Working>,
    /// Takes the solver's own output, and judges another that has as many lines and items.
    pub judge: fn(&R::Case<'_>, &[Vec<&str>], &[Vec<&str>]) -> Result<(), Mistake>,
    /// Lists the problem's misreadings with how a reply fits each, and the case's features.
    pub examine: fn(&R::Case<'_>, &Reply, &mut Clues),
}
