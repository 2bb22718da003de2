//! One page of Markdown on the whole class, to plan the next lecture by.

use std::cmp::Reverse;

use itertools::Itertools;
use workings::{Diagnosis, Problem};

use super::feedback::SIGNATURE;
use super::markdown::{self, escaped, fenced};
use super::marks::{Grade, Marks};
use crate::arguments::{self, Terms};
use crate::text::counted;

pub fn page(arguments: &arguments::Grade, class: &[Marks]) -> String {
    let mut groups = Vec::from_iter(class.iter().into_group_map_by(|marks| heading(marks)));
    groups.sort_by_key(|((rank, heading), students)| (*rank, Reverse(students.len()), *heading));

    let (mut rows, mut sections) = (String::new(), String::new());
    for ((_, heading), students) in groups {
        let (heading, count) = (escaped(heading), students.len());
        rows += &format!("| {heading} | {count} |\n");
        if students[0].trouble().is_some() {
            sections += &format!("\n## {heading} ({count})\n\n");
            sections.extend(students.iter().map(|marks| item(marks)));
        }
        // The shortest example is the one for a slide.
        let examples = students.iter().filter_map(|it| Some((it.example.as_ref()?, &it.grade)));
        if let Some((example, grade)) = examples.min_by_key(|(example, _)| example.len()) {
            sections += &format!("\nAs found for {}: {example}", escaped(grade.label()));
        }
    }
    let title = arguments::info(arguments.terms.problem).title;
    let (students, spread) = (counted(class.len(), "student"), spread(class));
    format!(
        "# {title}: {students}\n\n| Mistake | Students |\n|---|--:|\n{rows}{spread}{sections}\n\
         ## For the record\n\nGraded {SIGNATURE}, as:\n\n{}",
        fenced(&command(arguments))
    )
}

/// A diagnosis with its input and both outputs, to show in a lecture.
pub fn example(diagnosis: &Diagnosis, problem: Problem) -> String {
    let Diagnosis { sentence, failing, output, .. } = diagnosis;
    let right = workings::solve(problem, failing).expect("it has an answer");
    let (input, outputs) = (markdown::whole(failing), markdown::outputs(&right, output));
    format!("{}\n\n{input}\n{outputs}", escaped(sentence))
}

/// What a student is grouped under, after its rank on the page.
fn heading(Marks { grade, failure, .. }: &Marks) -> (u8, &str) {
    match (&grade.diagnosis, failure) {
        (Some(mistake), _) => (0, mistake.summary.trim_end_matches('.')),
        (_, Some(failure)) if !failure.is_time_out => (1, "Wrong, with no diagnosis"),
        (_, Some(_)) => (2, "Too slow, or never ends"),
        _ if grade.is_uncompiled() => (3, "Didn't compile"),
        _ if grade.score.is_none() => (4, "Not graded"),
        _ => (5, "None: passed every test"),
    }
}

fn spread(class: &[Marks]) -> String {
    let scores = class.iter().filter_map(|marks| marks.grade.score).sorted().rev();
    let counts =
        scores.dedup_with_count().map(|(n, score)| format!("{n} scored {score}")).join(", ");
    if counts.is_empty() { counts } else { format!("\nOf 100 points, {counts}.\n") }
}

/// A name, with the points and the line at fault if any, and the trouble if no heading names it.
fn item(marks: &Marks) -> String {
    let grade @ Grade { score, line, diagnosis, .. } = &marks.grade;
    let mut item = format!("- {}", escaped(grade.label()));
    item.extend(score.filter(|&score| score > 0).map(|score| format!(", {score} points")));
    item.extend(line.map(|line| format!(", line {line}")));
    let trouble = marks.trouble().filter(|_| diagnosis.is_none());
    item.extend(trouble.map(|trouble| format!(": {}", escaped(trouble))));
    item + "\n"
}

/// The options that give these marks again, with the defaults spelt out.
fn command(arguments: &arguments::Grade) -> String {
    let terms @ Terms { problem, seed, .. } = arguments.terms;
    format!(
        "workings grade {problem} --seed {seed} --time-limit {} --points {} --line-search {}{}{}",
        terms.time_limit(),
        arguments.points().iter().join(","),
        terms.line_search.as_secs_f64(),
        if terms.any_reading { " --any-reading" } else { "" },
        if arguments.unconfined { " --unconfined" } else { "" },
    )
}
