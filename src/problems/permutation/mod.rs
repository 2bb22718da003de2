//! Permutation: rebuild `p` from its `n` one-element deletions.
//!
//! There are two methods, each explained at the top of its file. [`reinsertion`] is the one that
//! a contestant would invent, and is fast enough for the contest. [`column_sums`] is linear in the
//! input, so it is the one that `solve` uses.

mod answer;
mod check;
mod clues;
mod column_sums;
mod generate;
mod overview;
mod parse;
mod practice;
mod reinsertion;
mod rows;
mod scene;
mod sentences;
mod shrink;
mod step;

use crate::rules::{Blueprint, Breach, Facts, Found, Parts, Recorder, Rules, Sample, plain_number};
use crate::text::error::Read;
use crate::text::words::push_line;
pub use answer::PermutationAnswer;
use answer::Solution;
pub use check::Comparison;
pub use overview::*;
use parse::Case;
pub use scene::*;
pub use step::*;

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
    Sample {
        name: "The statement's example",
        input: "1\n5\n2 4 1 3\n1 4 3 2\n2 1 4 3\n2 4 1 3\n4 1 3 2\n",
    },
];

pub(crate) struct Permutation;

impl Rules for Permutation {
    type Case<'a> = Case;
    type Solution = Solution;
    type Answer = PermutationAnswer;
    type Event = PermutationEvent;
    type Picture = PermutationPicture;
    type Working = PermutationWorking;

    const FACTS: &'static Facts = &Facts {
        title: "Permutation",
        gist: "Each row is one hidden permutation with a different value removed. Which permutation?",
        case_noun: "case",
        size_name: "n",
        contest_cases: 1..=10,
        separator: "",
        has_tie_rule: false,
        methods: &[column_sums::METHOD, reinsertion::METHOD],
        samples: SAMPLES,
        recipes: generate::RECIPES,
    };
    const PARTS: Parts<Self> = Parts {
        parse: parse::parse,
        mark: PermutationEvent::mark,
        narrate: PermutationEvent::narrate,
        question: practice::question,
        picture: PermutationPicture::of,
        draw: PermutationPicture::draw,
        digest: overview::digest,
        judge: check::judge,
        examine: clues::examine,
    };

    fn solve<R: Recorder<PermutationEvent>>(
        method: &str,
        case: &Case,
        recorder: &mut R,
        found: Found<Solution>,
    ) -> Read<()> {
        // Reinsertion is there only for its steps.
        if !R::IS_SILENT && method == reinsertion::METHOD.id {
            reinsertion::solve(case, recorder, found)
        } else {
            column_sums::solve(case, recorder, found)
        }
    }

    fn print(_: &Case, solution: &Solution, _: usize, out: &mut String) {
        push_line(out, solution.values.iter().copied());
    }

    fn answer(_: &Case, solution: Solution) -> PermutationAnswer {
        PermutationAnswer(solution.values)
    }

    fn row_offsets(case: &Case) -> Vec<usize> {
        [&[case.offset], &*case.row_offsets].concat()
    }

    fn has_questions(method: &str, case: &Case) -> bool {
        method != reinsertion::METHOD.id || case.n <= practice::LONGEST_ASKED
    }

    fn refutes(event: &PermutationEvent, items: &[&str]) -> bool {
        let PermutationEvent::Miss { guess, .. } = event else { return false };
        let values = guess.values.iter().map(|&value| Some(value.into()));
        values.eq(items.iter().map(|item| plain_number(item)))
    }

    fn breaches(case: &Case) -> Vec<Breach> {
        Breach::of_count(case.offset, "values", case.n, CONTEST_N).into_iter().collect()
    }

    fn blueprint(_: &Case, solution: &Solution) -> Box<dyn Blueprint> {
        Box::new(solution.clone())
    }
}
