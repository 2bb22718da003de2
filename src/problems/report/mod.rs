//! Report: put the spaces back into a sales table.
//!
//! Each seller's digits are split once, into every reading whose quantities add up to its total.
//! Those splits bound each column's sum, which leaves few ways to split the `TP` line. A
//! depth-first search then picks a split for each seller, in ascending order, and drops a choice
//! as soon as no `TP` split is within reach of the sellers still to come. So the first full match
//! is the smallest. The worst case is exponential, hence a budget past the contest's sizes.
//!
//! ```text
//! Ana11112   1 11 12  or  11 1 12
//! Bo235      2 3 5
//! TP13417    13 4 17: after 1 11, column 1 can reach only 3, so Ana sold 11 and 1
//! ```

mod answer;
mod budget;
mod cells;
mod check;
mod clues;
mod digits;
mod generate;
mod overview;
mod parse;
mod practice;
mod scene;
mod sentences;
mod shrink;
mod solve;
mod split;
mod step;
mod traps;

use crate::rules::{Blueprint, Breach, Facts, Found, Items, Parts, Recorder, Rules, Sample};
use crate::text::error::Read;
use crate::text::words::quote;
pub use answer::*;
use cells::{Cells, write_table};
pub use overview::*;
use parse::Case;
pub use scene::*;
pub use step::*;

const CONTEST_PRODUCTS: usize = 5;
const CONTEST_SELLERS: usize = 4;
const CONTEST_NAME_LENGTH: usize = 10;
const MAX_PRODUCTS: usize = 12;
const MAX_SELLERS: usize = 50;
const MAX_NAME_LENGTH: usize = 100;
const MAX_QUANTITY: u16 = 999;

const SAMPLES: &[Sample] = &[
    Sample {
        name: "A wrong turn, then the match",
        input: "1\nP1P2Totals\nMira22729\nOtto33336\nZoe112\nTP264167\n",
    },
    Sample {
        name: "Two readings fit",
        input: "2\nP1P2Totals\nLena11112\nKai11112\nTP121224\nP1P2P3Totals\nNoor2501439\nTP2501439\n",
    },
    Sample {
        name: "Rows with thirty splits",
        input: "1\nP1P2P3P4P5Totals\nIvo444444444540\nUma777777777945\nTP12178145181511485\n",
    },
    Sample {
        name: "The statement's example",
        input: "2\nP1P2Totals\nAna11112\nBo235\nTP13417\n\
                P1P2Totals\nCy11112\nDi11112\nTP121224\n",
    },
];

pub(crate) struct Report;

impl Rules for Report {
    type Case<'a> = Case<'a>;
    /// Each seller's quantities.
    type Solution = Vec<Cells>;
    type Answer = ReportAnswer;
    type Event = ReportEvent;
    type Picture = ReportPicture;
    type Working = ReportWorking;

    const FACTS: &'static Facts = &Facts {
        title: "Report",
        gist: "A sales table has lost its spaces. Where were they?",
        case_noun: "report",
        size_name: "sellers",
        contest_cases: 0..=usize::MAX,
        separator: "",
        has_tie_rule: true,
        methods: METHODS,
        samples: SAMPLES,
        recipes: generate::RECIPES,
    };
    const PARTS: Parts<Self> = Parts {
        parse: |scanner, _| parse::parse(scanner),
        mark: ReportEvent::mark,
        narrate: ReportEvent::narrate,
        question: practice::question,
        picture: ReportPicture::of,
        draw: ReportPicture::draw,
        digest: overview::digest,
        judge: check::judge,
        examine: clues::examine,
    };

    fn solve<R: Recorder<ReportEvent>>(
        _: &str,
        case: &Case,
        recorder: &mut R,
        found: Found<Vec<Cells>>,
    ) -> Read<()> {
        solve::solve(case, recorder, found)
    }

    fn print(case: &Case, quantities: &Vec<Cells>, _: usize, out: &mut String) {
        let names = case.sellers().iter().map(|seller| seller.name);
        write_table(out, " ", case.products, names.zip(quantities));
    }

    fn answer(case: &Case, quantities: Vec<Cells>) -> ReportAnswer {
        ReportAnswer::of(case, &quantities)
    }

    fn row_offsets(case: &Case) -> Vec<usize> {
        [case.offset].into_iter().chain(case.rows.iter().map(|row| row.offset)).collect()
    }

    fn breaches(case: &Case) -> Vec<Breach> {
        let sellers = case.sellers();
        let counts = [
            Breach::of_count(case.offset, "products", case.products, 1..=CONTEST_PRODUCTS),
            sellers.get(CONTEST_SELLERS).and_then(|first_extra| {
                Breach::of_count(first_extra.offset, "sellers", sellers.len(), 0..=CONTEST_SELLERS)
            }),
        ];
        let names = sellers.iter().filter(|it| !is_contest_name(it.name)).map(|seller| Breach {
            offset: seller.offset,
            message: format!(
                "The contest allows names of 1 to {CONTEST_NAME_LENGTH} ASCII letters that don't \
                 start with TP, not {}.",
                quote(seller.name)
            ),
        });
        counts.into_iter().flatten().chain(names).collect()
    }

    fn untested(case: &Case) -> Option<String> {
        case.sellers().is_empty().then(|| "In a test, every report has a seller.".into())
    }

    fn blueprint(case: &Case, quantities: &Vec<Cells>) -> Box<dyn Blueprint> {
        let names = case.sellers().iter().map(|seller| seller.name.to_owned());
        let sellers = names.zip(quantities.iter().copied()).collect();
        Box::new(shrink::Table { products: case.products, sellers })
    }

    fn read_solution(case: &Case, items: Items) -> Option<Vec<Cells>> {
        check::reading_in(case, items)
    }
}

fn is_contest_name(name: &str) -> bool {
    name.len() <= CONTEST_NAME_LENGTH && name.is_ascii() && !name.starts_with("TP")
}
