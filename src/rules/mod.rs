//! What a problem has to provide. Everything else is written once, on top of this.

pub mod dice;
pub mod recorder;

use std::ops::{ControlFlow, RangeInclusive};

use crate::registry::{Picture, Sample};
use crate::rules::recorder::{Event, Recorder};
use crate::text::error::Read;
use crate::text::scanner::Scanner;
use crate::tools::generate::{Blueprint, Recipes};
use crate::tools::judge::Mistake;

/// Takes a case's answers, smallest first, and says whether to look for another.
pub type Found<'a, Answer> = &'a mut dyn FnMut(Answer) -> ControlFlow<()>;

/// What the generic code needs to know of a problem.
pub struct Facts {
    pub title: &'static str,
    /// The statement's word for one case.
    pub case_noun: &'static str,
    pub contest_cases: RangeInclusive<usize>,
    pub samples: &'static [Sample],
    pub recipes: Recipes,
}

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

pub trait Rules {
    type Case<'a>;
    type Answer;
    type Event: Event;

    const FACTS: &'static Facts;
    /// What stands between two cases' output.
    const SEPARATOR: &'static str = "";

    /// Reads case `number`, within the product limits.
    fn parse<'a>(scanner: &mut Scanner<'a>, number: usize) -> Read<Self::Case<'a>>;

    /// Hands answers to `found`, telling `recorder` each step on the way.
    ///
    /// Fails if there is no answer, or if it gives up before `found` has had enough.
    fn solve(
        case: &Self::Case<'_>,
        recorder: &mut impl Recorder<Self::Event>,
        found: Found<Self::Answer>,
    ) -> Read<()>;

    /// Appends the output of case `number`.
    fn print(case: &Self::Case<'_>, answer: &Self::Answer, number: usize, out: &mut String);

    /// Where each row of the case starts in the input, its first line included.
    fn row_offsets(case: &Self::Case<'_>) -> Vec<usize>;

    /// One sentence on `event` for a learner.
    fn narrate(case: &Self::Case<'_>, event: &Self::Event) -> String;

    /// What the picture needs, given the line of each of [`Self::row_offsets`].
    fn picture(case: &Self::Case<'_>, lines: &[usize]) -> Picture;

    /// The contest limits that the case breaks.
    fn breaches(case: &Self::Case<'_>) -> Vec<Breach>;

    /// The case in the form that can be written tidily and shrunk.
    fn blueprint(case: &Self::Case<'_>, answer: &Self::Answer) -> Box<dyn Blueprint>;

    /// Judges `given`, which has as many lines and items as `expected`, the solver's own output.
    fn judge(
        case: &Self::Case<'_>,
        expected: &[Vec<&str>],
        given: &[Vec<&str>],
        any_reading: bool,
    ) -> Result<(), Mistake>;
}
