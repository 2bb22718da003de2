//! The misreadings that any problem can have: an answer, or an input, in the wrong form.

use std::iter::zip;

use Flaw::*;

use crate::registry::Problem;
use crate::rules::{Clues, Fit, Rewrite};
use crate::text::words::quote;
use crate::tools::solve::{AlternativesOptions, alternatives};

#[derive(Clone, Copy, PartialEq)]
pub enum Flaw {
    Spacing,
    Unspaced,
    Surplus,
    ExtraLines,
    Prompt,
    Decimals,
    Gap,
    Wording,
}

/// Each flaw with its id, its summary and its text.
#[rustfmt::skip]
const FLAWS: &[(Flaw, &str, &str, &str)] = &[
    (Spacing, "output-layout", "The layout is not the statement's.",
        "have the right values with other spaces or line breaks, such as {}."),
    (Unspaced, "unspaced", "Spaces are missing.", "have items that run together, such as {}."),
    (Surplus, "several-answers", "Something follows the answer.",
        "go on after a right answer, with {}. A case gets one answer even if several fit, and \
         nothing may follow the last."),
    (ExtraLines, "extra-lines", "Lines are printed that aren't asked for.",
        "have the right answer among other lines, such as {}. Print what is only for you to \
         standard error, which a judge ignores: print(x, file=sys.stderr) in Python, \
         console.error(x) in JavaScript, fprintf(stderr, …) in C, cerr << x in C++."),
    (Prompt, "prompt", "A prompt or a label is printed.",
        "have the right answer after other text, such as {}. A judge takes all that is printed for \
         the answer, even the prompt in input(\"…\"), so print no prompts or labels."),
    (Decimals, "decimals", "Numbers are printed as fractions.",
        "have numbers such as {}, where every value is a whole number. A division that keeps its \
         fraction gives those, such as / for // in Python, and so does printing a float."),
    (Gap, "part-missing", "Part of the answer is missing.",
        "lack a part of the answer and are otherwise right, such as {}."),
    (Wording, "output-format", "The text is not the statement's.",
        "have the right numbers in another form, such as {}. Every letter and sign counts."),
];

impl Flaw {
    /// Whether an output with this flaw has every value right.
    pub fn keeps_values(self) -> bool {
        !matches!(self, Unspaced | Decimals | Gap)
    }
}

/// `input` has one case.
pub fn add_to(clues: &mut Clues, input: &str, found: Option<(Flaw, String)>) {
    for &(flaw, id, summary, text) in FLAWS {
        let is_shown = found.as_ref().is_some_and(|(found, _)| *found == flaw);
        let entry = (id, summary, text, &[if is_shown { Fit::Shown } else { Fit::Neutral }][..]);
        clues.add(&[entry], matches!(flaw, Gap | Wording));
    }
    if let Some((_, example)) = found {
        clues.example = example;
    }
    clues.rewrites.push(Rewrite {
        id: "one-case-short",
        summary: "The last case gets no answer.",
        sentence: "It answers one case fewer than the input has: given the same case twice, it \
                   prints the right answer once.",
        input: format!("2\n{}", input["1\n".len()..].repeat(2)),
    });
    clues.rewrites.push(Rewrite {
        id: "one-number-a-line",
        summary: "Only inputs with one number to a line get their answer.",
        sentence: "It finds the answer if every number is given on a line of its own. In the real \
                   input a line has several, with spaces between them.",
        input: input.replace(' ', "\n"),
    });
}

/// How a wrong `output` differs in form from an answer to `input`, with the part that shows it.
pub fn flaw(problem: Problem, input: &str, output: &str) -> Option<(Flaw, String)> {
    let limit = if problem.facts().has_tie_rule { 1 } else { 2 };
    let answers = alternatives(problem, input, &AlternativesOptions { case_number: 1, limit });
    answers.ok()?.answers.iter().find_map(|right| compare(right, output))
}

fn compare(right: &str, output: &str) -> Option<(Flaw, String)> {
    let [wanted, given]: [Vec<_>; 2] = [right, output].map(|it| it.split_whitespace().collect());
    let [wanted_lines, lines]: [Vec<_>; 2] =
        [right, output].map(|it| it.lines().map(str::trim_end).collect());
    let differing =
        zip(lines.iter().chain([&""]), &wanted_lines).find(|(given, wanted)| given != wanted);
    let contrast =
        differing.map(|(given, wanted)| format!("{} in place of {}", quote(given), quote(wanted)));
    if given.concat() == wanted.concat() && (given == wanted || given.len() < wanted.len()) {
        return Some((if given == wanted { Spacing } else { Unspaced }, contrast?));
    }
    if let Some(extra) = extra_text(&wanted_lines, &lines) {
        return Some(extra);
    }
    let is_decimal = |item: &&&str| {
        item.split_once('.')
            .or(item.split_once("e+"))
            .is_some_and(|(whole, _)| whole.parse::<i64>().is_ok())
    };
    if let Some(item) = given.iter().find(is_decimal).filter(|it| !it.ends_with('.')) {
        return Some((Decimals, quote(item)));
    }
    // With more than a line lost, there is no answer to speak of.
    let mut rest = wanted.iter();
    if given.iter().all(|item| rest.any(|wanted| wanted == item))
        && lines.len() + 1 >= wanted_lines.len()
        && !given.is_empty()
    {
        return Some((Gap, contrast?));
    }
    let has_heading = right.starts_with(char::is_alphabetic);
    let values = numbers(if has_heading { right.split_once('\n')?.1 } else { right });
    let is_reworded =
        numbers(output).ends_with(&values) && numbers(output).len() <= numbers(right).len() + 1;
    is_reworded.then_some((Wording, contrast?))
}

/// The first text that doesn't belong, if the `wanted` lines all stand among the `given` ones.
fn extra_text(wanted: &[&str], given: &[&str]) -> Option<(Flaw, String)> {
    // A prompt has no line break after it, so it starts a line of the answer.
    let is_prompt = |text: &str| text.trim_end().ends_with([':', '?', '>', '=']);
    [false, true].into_iter().find_map(|allows_prompts| {
        let (mut left, mut first) = (wanted, None);
        for &line in given {
            let before = left.first().and_then(|next| line.strip_suffix(next));
            let before = before.filter(|it| {
                it.is_empty()
                    || allows_prompts
                        && (is_prompt(it) || it.ends_with(' ') && it.contains(char::is_alphabetic))
            });
            let extra = before.unwrap_or(line).trim();
            let flaw = match before {
                _ if left.is_empty() => Surplus,
                None if !is_prompt(extra) => ExtraLines,
                _ => Prompt,
            };
            first = first.or((!extra.is_empty()).then(|| (flaw, quote(extra))));
            left = &left[usize::from(before.is_some())..];
        }
        first.filter(|_| left.is_empty())
    })
}

fn numbers(text: &str) -> Vec<&str> {
    text.split(|it: char| !it.is_ascii_digit() && it != '-').filter(|it| !it.is_empty()).collect()
}
