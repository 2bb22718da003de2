//! Ecosystem: who starves in a food chain.
//!
//! Species feed in order. A member eats only if it can have its whole diet, so the scarcest prey
//! sets how many eat, and one division per prey replaces feeding them one by one. The cost is
//! linear in the input.
//!
//! ```text
//! species 3 has 9 members; each needs 2 of species 1 and 1 of species 2
//! species 1 has 13 alive: enough for 6      species 2 has 8 alive: enough for 8
//! 6 eat and 3 starve, which leaves 1 of species 1 and 2 of species 2
//! ```

mod answer;
mod check;
mod clues;
mod generate;
mod overview;
mod parse;
mod practice;
mod scene;
mod shrink;
mod slips;
mod solve;
mod step;

use crate::rules::{Blueprint, Breach, Facts, Found, Parts, Recorder, Rules, Sample};
use crate::text::error::Read;
use crate::text::words::{grouped, push_line, push_number};
pub use answer::*;
pub use overview::*;
use parse::Case;
pub use scene::*;
pub use step::*;

const CONTEST_SPECIES: usize = 100;
const MAX_SPECIES: usize = 4000;
/// The largest number in any test. The contest gives no bound.
const BILLION: u64 = 1_000_000_000;

const SAMPLES: &[Sample] = &[
    Sample { name: "A meadow", input: "1\n5\n500\n60 5\n40 8 0\n12 0 4 1\n5 0 3 2 1\n" },
    Sample {
        name: "Extinct prey, and an exact fit",
        input: "2\n4\n12\n4 3\n6 0 0\n5 1 0 1\n3\n20\n5 4\n3 0 2\n",
    },
    Sample {
        name: "From plankton to one whale",
        input: "1\n6\n1000000000\n9000000 120\n50000 0 100\n700 0 0 60\n\
                30 0 1000 200 9\n1 40 3000000 0 0 2\n",
    },
    Sample { name: "The statement's example", input: "2\n3\n25\n8 2\n9 3 1\n2\n0\n4 0\n" },
];

pub(crate) struct Ecosystem;

impl Rules for Ecosystem {
    type Case<'a> = Case;
    /// The survivors of each species.
    type Solution = Vec<u64>;
    type Answer = EcosystemAnswer;
    type Event = EcosystemEvent;
    type Picture = EcosystemPicture;
    type Working = EcosystemWorking;

    const FACTS: &'static Facts = &Facts {
        title: "Ecosystem",
        gist: "Species eat in turn. Who starves, who is eaten, and who is left?",
        case_noun: "data set",
        size_name: "species",
        contest_cases: 0..=usize::MAX,
        separator: "\n",
        has_tie_rule: false,
        methods: METHODS,
        samples: SAMPLES,
        recipes: generate::RECIPES,
    };
    const PARTS: Parts<Self> = Parts {
        parse: parse::parse,
        mark: EcosystemEvent::mark,
        narrate: EcosystemEvent::narrate,
        question: practice::question,
        picture: EcosystemPicture::of,
        draw: EcosystemPicture::draw,
        digest: overview::digest,
        judge: check::judge,
        examine: clues::examine,
    };

    fn solve<R: Recorder<EcosystemEvent>>(
        _: &str,
        case: &Case,
        recorder: &mut R,
        found: Found<Vec<u64>>,
    ) -> Read<()> {
        let _ = found(solve::census(case, recorder).alive);
        Ok(())
    }

    fn print(_: &Case, survivors: &Vec<u64>, number: usize, out: &mut String) {
        out.push_str("Data Set ");
        push_number(out, number);
        out.push_str(":\n");
        survivors.iter().for_each(|&count| push_line(out, [count]));
    }

    fn answer(_: &Case, survivors: Vec<u64>) -> EcosystemAnswer {
        EcosystemAnswer(survivors.into_iter().map(Count).collect())
    }

    fn row_offsets(case: &Case) -> Vec<usize> {
        [case.offset].into_iter().chain(case.species.iter().map(|it| it.offset)).collect()
    }

    fn breaches(case: &Case) -> Vec<Breach> {
        let species = case.species.len();
        let breach = Breach::of_count(case.offset, "species", species, 1..=CONTEST_SPECIES);
        breach.into_iter().collect()
    }

    fn untested(case: &Case) -> Option<String> {
        let needs = case.species.iter().flat_map(|it| it.diet.nonzero()).map(|(_, need)| need);
        let largest = case.species.iter().map(|it| it.population).chain(needs).max()?;
        let (most, found) = (grouped(BILLION), grouped(largest));
        (largest > BILLION).then(|| format!("A test's numbers are at most {most}, not {found}."))
    }

    fn blueprint(case: &Case, _: &Vec<u64>) -> Box<dyn Blueprint> {
        Box::new(shrink::FoodWeb::of(case))
    }
}
