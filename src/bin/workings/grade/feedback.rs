//! A student's note, in Markdown: the score, and what to do about it.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use workings::{Account, Failure, Problem};

use super::download::Origin;
use super::markdown::{self, escaped, fenced, folded};
use super::marks::{GroupGrade, Marks, Symptom};
use crate::excerpt::{self, printable};
use crate::fault::{Fault, Result};
use crate::process::interrupt;
use crate::program::Program;
use crate::text::pattern;
use crate::{arguments, exhibits, streams};

/// Every note says this, and so does the summary.
pub const SIGNATURE: &str = concat!("by Workings ", env!("CARGO_PKG_VERSION"));
/// In bytes. It leaves room for an ending, since most file systems allow 255.
const LONGEST_NAME: usize = 240;

/// It doesn't give the seed, from which a student could make all the tests.
fn note(Marks { grade, explanation, .. }: &Marks, problem: Problem) -> String {
    let title = arguments::info(problem).title;
    let score = grade.score.map_or("not graded".into(), |it| format!("{it} of 100 points"));
    let mut text = format!("# {}\n\n{title}: **{score}**, {SIGNATURE}.\n", escaped(grade.label()));
    if grade.is_uncompiled() {
        return text + explanation;
    } else if grade.score.is_some() {
        text += "\n| Group | Points | Verdict |\n|---|---|---|\n";
    }
    let mut test = grade.failed_test.as_ref();
    for group @ GroupGrade { name, points, worth, verdict, .. } in &grade.groups {
        let test = test.take_if(|_| verdict != "accepted").map(|it| format!(" on test {it}"));
        let verdict = group.in_brief() + &test.unwrap_or_default();
        text += &format!("| {name} | {points} of {worth} | {verdict} |\n");
    }
    text.extend(grade.note.iter().map(|note| format!("\n{}\n", escaped(note))));
    text + explanation
}

pub fn of_complaint(complaint: &str) -> String {
    section("The program doesn't compile", &fenced(&excerpt::block(complaint, 60)))
}

pub fn of_failure(failure: &Failure, account: &Account, program: &Program) -> String {
    let Failure { input, expected, output, run, growth, .. } = failure;
    let mut text = String::new();
    if let Some(diagnosis) = &account.diagnosis {
        text += &section("The mistake", &format!("{}\n", escaped(&diagnosis.sentence)));
        for (title, shown) in exhibits::of_diagnosis(diagnosis, failure) {
            text += &format!("\n{title}:\n\n{}", markdown::whole(&shown));
        }
    }
    let message = escaped(&Symptom::from(failure).message);
    if growth.is_some() {
        text += &section("The time", &format!("{message}\n"));
    } else {
        let (input, outputs) = (markdown::whole(input), markdown::outputs(expected, output));
        text += &section("An input to try", &format!("{input}\n{message}\n\n{outputs}"));
        let errors = run.stderr.as_ref().map(|errors| fenced(&excerpt::block(errors, 40)));
        text.extend(errors.map(|errors| format!("\nOn standard error it printed:\n\n{errors}")));
    }
    text.extend(account.remarks.first().map(|_| "\n## In the program\n"));
    for remark in &account.remarks {
        text += &format!("\n{}\n", escaped(&remark.text));
        text.extend(program.line_of(remark).map(|line| format!("\n{}", fenced(&line))));
        // The change is folded, so that the student gets to find it.
        let change = remark.change.as_ref().map(exhibits::of_change);
        text.extend(change.map(|change| format!("\n{}", folded("Show the change", &change))));
    }
    text
}

fn section(heading: &str, body: &str) -> String {
    format!("\n## {heading}\n\n{body}")
}

pub fn save(folder: &Path, class: &[Marks], problem: Problem) -> Result {
    // An interrupt is no news of a student, so the old note stays.
    let is_news = |marks: &&Marks| marks.grade.score.is_some() || !interrupt::has_come();
    let class: Vec<_> = class.iter().filter(is_news).collect();
    remove_old_notes(folder, &class);
    // Some file systems take names that differ only in case for the same.
    let (mut taken, mut lost) = (HashSet::new(), Vec::new());
    for marks in class {
        let flat = pattern!(r"[/\\:]").replace_all(&marks.grade.name, "_");
        let mut name = flat.trim_start_matches('.').to_owned();
        while name.len() > LONGEST_NAME {
            name.pop();
        }
        while !taken.insert(name.to_lowercase()) {
            name.push('_');
        }
        let saved = streams::save(&folder.join(name + ".md"), &note(marks, problem));
        lost.extend(saved.err().map(|fault| printable(&fault.to_string())));
    }
    if !lost.is_empty() {
        return Err(Fault::Usage(lost.join("\n")));
    }
    streams::tell(format_args!("Wrote the feedback to {}.", folder.display()));
    Ok(())
}

/// A student who hands in again gets another name from the course system, and so a second note.
fn remove_old_notes(folder: &Path, class: &[&Marks]) {
    let origins: Vec<_> =
        class.iter().filter_map(|it| Origin::of(it.grade.name.as_ref())).collect();
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let old = Origin::of(&path.with_extension(""));
        let is_theirs = old.is_some_and(|old| origins.iter().any(|it| it.is_like(&old)));
        let is_note =
            |text: String| pattern!(r"\A# .*\n\n\w+: \*\*(\d+ of 100|not gr)").is_match(&text);
        if is_theirs && fs::read_to_string(&path).is_ok_and(is_note) {
            let _ = fs::remove_file(path);
        }
    }
}
