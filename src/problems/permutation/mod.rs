//! Permutation: rebuild `p` from its `n` one-element deletions.
//!
//! There are two methods, each explained at the top of its folder. [`reinsertion`] is the one that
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
mod shrink;
mod solve;
mod step;

use crate::rules::{
    Blueprint, Breach, Clues, Dice, Digest, Facts, Found, Listener, Mistake, Question, Recorder,
    Replay, Reply, Rules, Sample, plain_number,
};
use crate::text::error::Read;
use crate::text::scanner::Scanner;
use crate::text::words::push_line;
pub use answer::*;
pub use check::Comparison;
pub use column_sums::step::{Column, ColumnSumsEvent};
pub use overview::*;
use parse::Case;
pub use reinsertion::step::{Deletion, Guess, ReinsertionEvent};
pub use scene::*;
use solve::Solution;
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
        has_tie_rule: false,
        methods: &[column_sums::step::METHOD, reinsertion::step::METHOD],
        samples: SAMPLES,
        recipes: generate::RECIPES,
    };

    fn parse(scanner: &mut Scanner, number: usize) -> Read<Case> {
        parse::parse(scanner, number)
    }

    fn solve(
        case: &Case,
        recorder: &mut impl Recorder<PermutationEvent>,
        found: Found<Solution>,
    ) -> Read<()> {
        column_sums::solve(case, recorder, found)
    }

    fn solve_by(
        method: &str,
        case: &Case,
        listener: &mut Listener<PermutationEvent>,
        found: Found<Solution>,
    ) -> Read<()> {
        if method == reinsertion::step::METHOD.id {
            reinsertion::solve(case, listener, found)
        } else {
            column_sums::solve(case, listener, found)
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

    fn narrate(case: &Case, event: &PermutationEvent) -> String {
        event.narrate(case)
    }

    fn question(case: &Case, event: &PermutationEvent) -> Option<Question> {
        practice::question(case, event)
    }

    fn has_questions(method: &str, case: &Case) -> bool {
        method != reinsertion::step::METHOD.id || case.n <= practice::LONGEST_ASKED
    }

    fn exercise(dice: &mut Dice) -> Box<dyn Blueprint> {
        generate::random(dice, 5)
    }

    fn picture(case: &Case, lines: &[usize]) -> PermutationPicture {
        PermutationPicture::of(case, lines)
    }

    fn draw(picture: &mut PermutationPicture, _: usize, event: &PermutationEvent) -> bool {
        if let PermutationEvent::ColumnSums(event) = event {
            picture.draw(event);
        }
        false
    }

    fn digest(case: &Case, replay: Replay<PermutationEvent>) -> Digest<PermutationWorking> {
        overview::digest(case, replay)
    }

    fn refutes(event: &PermutationEvent, items: &[&str]) -> bool {
        let PermutationEvent::Reinsertion(ReinsertionEvent::Miss { guess, .. }) = event else {
            return false;
        };
        guess
            .values
            .iter()
            .map(|&value| Some(value.into()))
            .eq(items.iter().map(|it| plain_number(it)))
    }

    fn breaches(case: &Case) -> Vec<Breach> {
        Breach::of_count(case.offset, "values", case.n, CONTEST_N).into_iter().collect()
    }

    fn blueprint(_: &Case, solution: &Solution) -> Option<Box<dyn Blueprint>> {
        Some(Box::new(solution.clone()))
    }

    fn examine(case: &Case, reply: &Reply, clues: &mut Clues) {
        clues::examine(case, reply, clues);
    }

    fn probe(dice: &mut Dice, n: usize) -> Box<dyn Blueprint> {
        generate::unshuffled(dice, n)
    }

    fn judge(case: &Case, expected: &[Vec<&str>], given: &[Vec<&str>]) -> Result<(), Mistake> {
        check::judge(case, &expected[0], &given[0])
    }
}
