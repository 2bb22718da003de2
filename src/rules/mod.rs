//! All that a problem must provide or may use. Everything else is written once, on top of this.

mod clues;
mod dice;
mod facts;
mod mistake;
mod overview;
mod question;
mod reason;
mod recipes;
mod recorder;
mod slots;

use std::ops::{ControlFlow, RangeInclusive};

use serde::Serialize;
use tsify::Tsify;

use crate::text::error::Read;
use crate::text::scanner::Scanner;
pub use clues::{Clues, Feature, FeatureKind, Fit, Misreading, Reply, Rewrite};
pub use dice::Dice;
pub use facts::{Facts, MethodInfo, Sample};
pub use mistake::{Evidence, EvidenceRow, Mistake, WRONG_HEADING, is_placeholder, plain_number};
pub use overview::{Digest, Observer, Replay};
pub use question::Question;
pub use reason::Reason;
pub(crate) use reason::reasons;
pub use recipes::{Blueprint, FixedTest, Group, Recipes, Scale, Shape, Verbatim, smaller_numbers};
pub use recorder::{Event, Interest, Listener, Recorder, Silent};
pub use slots::{Deciders, Slot};

/// Takes a case's solutions, smallest first, and says whether to look for another.
pub type Found<'a, Solution> = &'a mut dyn FnMut(Solution) -> ControlFlow<()>;

/// A problem. With the required items alone it is solved, traced, checked, hunted and shown.
pub trait Rules {
    type Case<'a>;
    /// An answer in the form that suits the solver.
    type Solution;
    /// An answer in the form that suits a caller.
    type Answer;
    type Event: Event;
    /// What a view needs beside one step, or [`NoPicture`].
    type Picture: Default;
    /// What an overview holds beside its sentences, or [`NoPicture`].
    type Working: Default;

    const FACTS: &'static Facts;
    /// What stands between two cases' output.
    const SEPARATOR: &'static str = "";

    /// Reads case `number`, within the product limits.
    fn parse<'a>(scanner: &mut Scanner<'a>, number: usize) -> Read<Self::Case<'a>>;

    /// Where each row of the case starts in the input, its first line included.
    fn row_offsets(case: &Self::Case<'_>) -> Vec<usize>;

    /// Hands solutions to `found`, telling `recorder` each step on the way.
    ///
    /// Fails if there is no solution, or if it gives up before `found` has had enough.
    fn solve(
        case: &Self::Case<'_>,
        recorder: &mut impl Recorder<Self::Event>,
        found: Found<Self::Solution>,
    ) -> Read<()>;

    /// Appends the output of case `number`.
    fn print(case: &Self::Case<'_>, solution: &Self::Solution, number: usize, out: &mut String);

    fn answer(case: &Self::Case<'_>, solution: Self::Solution) -> Self::Answer;

    /// One sentence on `event` for a learner.
    fn narrate(case: &Self::Case<'_>, event: &Self::Event) -> String;

    /// What to ask a learner before `event` is shown, if it is worth predicting.
    fn question(_: &Self::Case<'_>, _: &Self::Event) -> Option<Question> {
        None
    }

    /// Whether the steps of `method` have any questions on a case of this size.
    fn has_questions(_method: &str, _: &Self::Case<'_>) -> bool {
        true
    }

    /// A random case that is small enough to work by hand. Those with no twist are thrown away.
    fn exercise(dice: &mut Dice) -> Box<dyn Blueprint> {
        let shape = &Self::FACTS.recipes.shapes[0];
        (shape.build)(dice, shape.size)
    }

    /// Solves by the method with this id. Only a problem with several methods has to choose.
    fn solve_by(
        _method: &str,
        case: &Self::Case<'_>,
        listener: &mut Listener<Self::Event>,
        found: Found<Self::Solution>,
    ) -> Read<()> {
        Self::solve(case, listener, found)
    }

    /// The picture before the first step, given the line of each of [`Self::row_offsets`].
    fn picture(_: &Self::Case<'_>, _lines: &[usize]) -> Self::Picture {
        Self::Picture::default()
    }

    /// Adds a step to the picture, and says whether the picture needs the tries that follow it.
    fn draw(_: &mut Self::Picture, _step: usize, _: &Self::Event) -> bool {
        false
    }

    /// Sums up the steps that `replay` shows. Without this, a problem has an empty overview.
    fn digest(_: &Self::Case<'_>, replay: Replay<Self::Event>) -> Digest<Self::Working> {
        replay(&mut |_, _| false);
        Digest::default()
    }

    /// Whether `event` drops the wrong answer that has these items, in a method that tries answers.
    fn refutes(_: &Self::Event, _items: &[&str]) -> bool {
        false
    }

    /// The contest limits that the case breaks.
    fn breaches(_: &Self::Case<'_>) -> Vec<Breach> {
        Vec::new()
    }

    /// How the case goes past every test, where the contest sets no limit.
    fn untested(_: &Self::Case<'_>) -> Option<String> {
        None
    }

    /// The case in a form that can be cut down. Without one, a hunt shrinks an input by dropping
    /// cases and by generating smaller ones.
    fn blueprint(_: &Self::Case<'_>, _: &Self::Solution) -> Option<Box<dyn Blueprint>> {
        None
    }

    /// The solution that the items of an output spell out, if the contest would take it. With this,
    /// a problem that has a tie rule can accept any answer without searching for the smallest.
    fn read_solution(
        _: &Self::Case<'_>,
        _items: &mut dyn Iterator<Item = &str>,
    ) -> Option<Self::Solution> {
        None
    }

    /// Judges `given`, which has as many lines and items as `expected`, the solver's own output.
    fn judge(
        _: &Self::Case<'_>,
        expected: &[Vec<&str>],
        given: &[Vec<&str>],
    ) -> Result<(), Mistake> {
        Mistake::in_items(expected, given)
    }

    /// Lists the problem's misreadings with how `reply` fits each, and the case's features.
    fn examine(_: &Self::Case<'_>, _reply: &Reply, _: &mut Clues) {}

    /// A case that tells misreadings apart, of a kind that no shape makes.
    fn probe(dice: &mut Dice, size: usize) -> Box<dyn Blueprint> {
        (Self::FACTS.recipes.shapes[0].build)(dice, size)
    }
}

/// The picture of a problem that has no view.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
#[allow(dead_code, reason = "a new problem starts with it")]
pub struct NoPicture {}

/// A contest limit that a case breaks.
pub struct Breach {
    pub offset: usize,
    pub message: String,
}

impl Breach {
    /// The breach of having `count` of `what`, unless that is `allowed`.
    pub fn of_count(
        offset: usize,
        what: &str,
        count: usize,
        allowed: RangeInclusive<usize>,
    ) -> Option<Self> {
        let (least, most) = (allowed.start(), allowed.end());
        (!allowed.contains(&count)).then(|| Self {
            offset,
            message: format!("The contest allows {least} to {most} {what}, not {count}."),
        })
    }
}
