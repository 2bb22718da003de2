//! What a hunt prints at its end.

use workings::{Failure, HuntResult};

use super::End;
use super::program::Run;
use crate::{arguments, excerpt, explanation};

/// The most lines shown of each text.
const LINES: usize = 40;

pub fn of_no_failure(HuntResult { runs, seed, .. }: &HuntResult, end: End) -> String {
    let passed = format!("{} passed with seed {seed}", counted(*runs, "input"));
    if end == End::Interrupted {
        format!("Interrupted: {passed}.\n")
    } else {
        format!("{passed}. That is no proof: another --seed or more --runs may find a failure.\n")
    }
}

/// The verdict comes last, where a terminal leaves it in sight.
pub fn of_failure(
    arguments: &arguments::Hunt,
    failure: &Failure,
    run: &Run,
    runs: usize,
    end: End,
) -> String {
    let Failure { input, expected, output, judgement, .. } = failure;
    let mut text = section("Input", input, "cut short; --save FILE writes all of it");
    text += &section("Expected output", expected, "cut short");
    text += &section("Given output", &run.output, "cut short");
    if !run.errors.is_empty() {
        text += &section("Standard error", &run.errors, "cut short");
    }
    text += &explanation::of(judgement, arguments.problem, input, output);
    text += &format!("\n\nFound in {} with seed {}.", counted(runs, "run"), arguments.seed);
    text + match end {
        End::Finished => "\n",
        End::Interrupted => " Shrinking was interrupted, so a smaller input may fail too.\n",
        End::OutOfPatience => " Shrinking was cut short by slow runs; try a lower --time-limit.\n",
    }
}

/// Not indented, so that it can be copied as it stands.
fn section(title: &str, text: &str, if_cut: &str) -> String {
    let block = excerpt::block(text, LINES);
    match (text.is_empty(), block.is_whole) {
        (true, _) => format!("{title}: nothing\n\n"),
        (_, true) => format!("{title}:\n{}\n", block.text),
        (_, false) => format!("{title} ({if_cut}):\n{}\n", block.text),
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
