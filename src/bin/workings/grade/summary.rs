//! One page of Markdown on the whole class, to plan the next lecture by.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use workings::Problem;

use super::feedback::SIGNATURE;
use super::markdown::{escaped, fenced};
use super::marks::{Grade, Marks, Mistake};
use crate::text::counted;
use crate::{arguments, excerpt};

/// The most lines shown of an input, which has to fit on a slide.
const LINES: usize = 20;

pub fn page(arguments: &arguments::Grade, class: &[Marks]) -> String {
    let problem = arguments.problem;
    let title = crate::problem::info(problem).title;
    let mut page = format!("# {title}: {}\n\n", counted(class.len(), "student"));
    page += &spread(class);
    for (mistake, students) in by_mistake(class) {
        page += &section_on(mistake, &students, problem);
    }
    for heading in [UNEXPLAINED, TOO_SLOW, NOT_COMPILED, NOT_GRADED] {
        let listed = class.iter().filter(|marks| list_of(marks) == Some(heading));
        let items: Vec<_> = listed.map(item).collect();
        if !items.is_empty() {
            page += &format!("\n## {heading} ({})\n\n{}", items.len(), items.concat());
        }
    }
    page + &record(arguments)
}

/// The command that gives these marks again, with the defaults spelt out.
fn record(arguments: &arguments::Grade) -> String {
    let arguments::Grade { problem, seed, any_reading, time_limit, points, .. } = *arguments;
    let own = || crate::problem::info(problem).groups.iter().map(|group| group.points).collect();
    let points: Vec<_> = points.map_or_else(own, Vec::from).iter().map(u32::to_string).collect();
    let command = format!(
        "workings grade {problem} --seed {seed} --time-limit {} --points {} --line-search {}{}",
        crate::problem::time_limit(problem, time_limit).as_secs_f64(),
        points.join(","),
        arguments.line_search.as_secs_f64(),
        if any_reading { " --any-reading" } else { "" },
    );
    format!("\n## For the record\n\nGraded {SIGNATURE}, as:\n\n{}", fenced(&command))
}

const UNEXPLAINED: &str = "Wrong, with no diagnosis";
const TOO_SLOW: &str = "Too slow";
const NOT_COMPILED: &str = "Didn't compile";
const NOT_GRADED: &str = "Not graded";

/// The list that a student is in, unless the program is right or its mistake has a section.
fn list_of(Marks { grade, failure, .. }: &Marks) -> Option<&'static str> {
    match (grade.score, failure) {
        (None, _) => Some(NOT_GRADED),
        _ if grade.diagnosis.is_some() => None,
        (_, Some(failure)) => Some(if failure.is_time_out { TOO_SLOW } else { UNEXPLAINED }),
        (Some(score), None) => (score == 0).then_some(NOT_COMPILED),
    }
}

fn spread(class: &[Marks]) -> String {
    let mut counts = BTreeMap::new();
    for marks in class {
        *counts.entry(marks.grade.score).or_insert(0) += 1;
    }
    let rows = counts.iter().rev().map(|(score, count)| {
        let score = score.map_or("none".into(), |score| score.to_string());
        let bar = "█".repeat(usize::div_ceil(20 * count, class.len()));
        format!("| {score} | {count} | {bar} |\n")
    });
    format!("| Score | Students | |\n|--:|--:|---|\n{}", rows.collect::<String>())
}

/// The largest group is first. Each has the diagnosis of its student with the smallest input.
fn by_mistake(class: &[Marks]) -> Vec<((&Mistake, &Grade), Vec<&Grade>)> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for Marks { grade, .. } in class {
        if let Some(mistake) = &grade.diagnosis {
            groups.entry(&mistake.id).or_default().push((mistake, grade));
        }
    }
    let with_example = groups.into_values().filter_map(|group| {
        let example = *group.iter().min_by_key(|(_, it)| it.input.as_ref().map(String::len))?;
        Some((example, group.into_iter().map(|(_, grade)| grade).collect::<Vec<_>>()))
    });
    let mut groups: Vec<_> = with_example.collect();
    groups.sort_by_key(|(_, students)| Reverse(students.len()));
    groups
}

fn section_on(
    (mistake, example): (&Mistake, &Grade),
    students: &[&Grade],
    problem: Problem,
) -> String {
    let says_the_same =
        |it: &&Grade| it.diagnosis.as_ref().is_some_and(|it| it.sentence == mistake.sentence);
    // A sentence with counts is true of one program only.
    let whose = match students.iter().all(says_the_same) {
        true => String::new(),
        false => format!("As found for {}: ", escaped(example.label())),
    };
    let names: String = students.iter().map(|grade| format!("- {}\n", who(grade))).collect();
    let input = example.input.as_deref().expect("a diagnosis has a failing input");
    let answer = workings::solve(problem, input).expect("a failing input has an answer");
    let [input, answer] = [input, &answer].map(|text| fenced(&excerpt::block(text, LINES).text));
    format!(
        "\n## {} ({})\n\n{whose}{}\n\n{names}\nAn input that shows it:\n\n{input}\nIts answer:\n\n{answer}",
        escaped(mistake.summary.trim_end_matches('.')),
        students.len(),
        escaped(&mistake.sentence),
    )
}

fn item(Marks { grade, failure, .. }: &Marks) -> String {
    let why = failure.as_ref().map(|failure| &failure.message).or(grade.note.as_ref());
    format!("- {}: {}\n", who(grade), escaped(why.map_or("", |why| why)))
}

/// A name, with the points and the line at fault if there are any.
fn who(grade: &Grade) -> String {
    let points = grade.score.filter(|&score| score > 0).map(|score| format!(", {score} points"));
    let line = grade.line.map(|line| format!(", line {line}"));
    [Some(escaped(grade.label())), points, line].into_iter().flatten().collect()
}
