//! Permutation: rebuild `p` from its `n` one-element deletions.
//!
//! Shuffling the rows leaves each column's sum alone, and that sum depends only on two neighbours
//! in `p`. So the first value, for which the first column leaves two candidates, gives all the
//! others. Sums can't vouch for a corrupt input, so the candidate's rows are then compared with
//! the input's. The cost is linear in the input.
//!
//! ```text
//! rows  2 1 3 / 1 2 3 / 2 3 1 / 2 1 3     column 1 has median 2, so p₁ is 2 or 3
//! p₁ = 2: column 1 sums to 7, and p₁ gives 5 of that; the other 2 make p₂ = 3
//! and so on to 2 3 1 4, whose deletions are exactly those rows
//! ```

mod check;
mod generate;
mod parse;
mod rows;
mod scene;
mod shrink;
mod solve;
mod step;

use crate::registry::{Picture, Sample};
use crate::rules::recorder::Recorder;
use crate::rules::{Breach, Facts, Found, Rules};
use crate::text::error::Read;
use crate::text::scanner::Scanner;
use crate::text::words::push_line;
use crate::tools::generate::Blueprint;
use crate::tools::judge::Mistake;
use parse::Case;
pub use scene::PermutationPicture;
use solve::Answer;
pub use step::PermutationEvent;

const CONTEST_N: std::ops::RangeInclusive<usize> = 3..=300;
const MAX_N: usize = 4000;

const SAMPLES: &[Sample] = &[
    Sample {
        name: "Six values",
        input: "1\n6\n4 1 5 2 3\n3 5 1 4 2\n3 1 5 2 4\n4 1 2 5 3\n3 1 5 4 2\n1 5 2 4 3\n",
    },
    Sample {
        name: "Two answers fit",
        input: "2\n4\n1 3 2\n3 1 2\n2 3 1\n2 1 3\n3\n1 2\n2 1\n2 1\n",
    },
    Sample {
        name: "Equal rows",
        input: "1\n7\n4 5 6 1 2 3\n5 6 1 2 3 4\n4 5 6 1 2 3\n5 6 1 2 3 4\n4 5 6 1 2 3\n\
                5 6 1 2 3 4\n4 5 6 1 2 3\n",
    },
];

pub struct Permutation;

impl Rules for Permutation {
    type Case<'a> = Case;
    type Answer = Answer;
    type Event = PermutationEvent;

    const FACTS: &'static Facts = &Facts {
        title: "Permutation",
        case_noun: "case",
        contest_cases: 1..=10,
        samples: SAMPLES,
        recipes: generate::RECIPES,
    };

    fn parse(scanner: &mut Scanner, number: usize) -> Read<Case> {
        parse::parse(scanner, number)
    }

    fn solve(
        case: &Case,
        recorder: &mut impl Recorder<PermutationEvent>,
        found: Found<Answer>,
    ) -> Read<()> {
        solve::solve(case, recorder, found)
    }

    fn print(_: &Case, answer: &Answer, _: usize, out: &mut String) {
        push_line(out, answer.values.iter().copied());
    }

    fn row_offsets(case: &Case) -> Vec<usize> {
        [&[case.offset], &*case.row_offsets].concat()
    }

    fn narrate(case: &Case, event: &PermutationEvent) -> String {
        event.narrate(case.n)
    }

    fn picture(case: &Case, lines: &[usize]) -> Picture {
        Picture::Permutation(scene::picture(case, lines))
    }

    fn breaches(case: &Case) -> Vec<Breach> {
        Breach::of_count(case.offset, "values", case.n, CONTEST_N).into_iter().collect()
    }

    fn blueprint(_: &Case, answer: &Answer) -> Box<dyn Blueprint> {
        Box::new(answer.clone())
    }

    fn judge(
        case: &Case,
        expected: &[Vec<&str>],
        given: &[Vec<&str>],
        _: bool,
    ) -> Result<(), Mistake> {
        check::judge(case, &expected[0], &given[0])
    }
}
