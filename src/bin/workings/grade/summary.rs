//! One page of Markdown on the whole class, to plan the next lecture by.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use workings::Problem;

use super::feedback::SIGNATURE;
use super::markdown::{self, escaped, fenced};
use super::marks::{Grade, Marks};
use crate::arguments;
use crate::text::counted;

/// What students are grouped by, in the order of the page.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Outcome<'a> {
    /// With the diagnosis's summary.
    Diagnosed(&'a str),
    Unexplained,
    TooSlow,
    NotCompiled,
    NotGraded,
    Right,
}

impl<'a> Outcome<'a> {
    fn of(Marks { grade, failure, .. }: &'a Marks) -> Self {
        match (&grade.diagnosis, failure) {
            (Some(mistake), _) => Self::Diagnosed(&mistake.summary),
            (None, Some(failure)) if failure.is_time_out => Self::TooSlow,
            (None, Some(_)) => Self::Unexplained,
            _ if grade.score.is_none() => Self::NotGraded,
            _ if grade.is_uncompiled() => Self::NotCompiled,
            _ => Self::Right,
        }
    }

    fn heading(&self) -> String {
        escaped(match self {
            Self::Diagnosed(summary) => summary.trim_end_matches('.'),
            Self::Unexplained => "Wrong, with no diagnosis",
            Self::TooSlow => "Too slow",
            Self::NotCompiled => "Didn't compile",
            Self::NotGraded => "Not graded",
            Self::Right => "None: passed every test",
        })
    }
}

pub fn page(arguments: &arguments::Grade, class: &[Marks]) -> String {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for marks in class {
        groups.entry(Outcome::of(marks)).or_default().push(marks);
    }
    let mut groups = Vec::from_iter(groups);
    // The commonest mistake is first, and those with no name keep their order at the end.
    groups.sort_by_key(|(_, them)| Reverse(them[0].grade.diagnosis.as_ref().map(|_| them.len())));

    let (mut rows, mut sections) = (String::new(), String::new());
    for (outcome, students) in &groups {
        let (heading, count) = (outcome.heading(), students.len());
        rows += &format!("| {heading} | {count} |\n");
        let body = match outcome {
            Outcome::Right => continue,
            Outcome::Diagnosed(_) => with_example(students, arguments.problem),
            _ => students.iter().map(|marks| item(marks)).collect(),
        };
        sections += &format!("\n## {heading} ({count})\n\n{body}");
    }
    format!(
        "# {}: {}\n\n| Mistake | Students |\n|---|--:|\n{rows}\n{}\n{sections}\n\
         ## For the record\n\nGraded {SIGNATURE}, as:\n\n{}",
        crate::problem::info(arguments.problem).title,
        counted(class.len(), "student"),
        spread(class),
        fenced(&command(arguments)),
    )
}

fn spread(class: &[Marks]) -> String {
    let mut scores: Vec<_> = class.iter().filter_map(|marks| marks.grade.score).collect();
    scores.sort_by_key(|&score| Reverse(score));
    let counts = scores.chunk_by(PartialEq::eq).map(|it| format!("{} scored {}", it.len(), it[0]));
    if scores.is_empty() {
        String::new()
    } else {
        format!("Of 100 points, {}.", Vec::from_iter(counts).join(", "))
    }
}

/// The students who share a mistake, and what it did to the one with the smallest input.
fn with_example(students: &[&Marks], problem: Problem) -> String {
    let names: String = students.iter().map(|marks| format!("- {}\n", who(&marks.grade))).collect();
    let examples = students.iter().filter_map(|Marks { grade, output, .. }| {
        Some((grade.input.as_ref()?, output.as_ref()?, grade.diagnosis.as_ref()?, grade.label()))
    });
    let (input, output, mistake, name) =
        examples.min_by_key(|(input, ..)| input.len()).expect("a diagnosis has an example");
    format!(
        "{names}\nAs found for {}: {}\n\n{}\n{}",
        escaped(name),
        escaped(&mistake.sentence),
        markdown::input(input),
        markdown::outputs(&workings::solve(problem, input).expect("it has an answer"), output),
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

/// The options that give these marks again, with the defaults spelt out.
fn command(arguments: &arguments::Grade) -> String {
    let arguments::Grade { problem, seed, any_reading, time_limit, points, .. } = *arguments;
    let own = || crate::problem::info(problem).groups.iter().map(|group| group.points).collect();
    let points: Vec<_> = points.map_or_else(own, Vec::from).iter().map(u32::to_string).collect();
    format!(
        "workings grade {problem} --seed {seed} --time-limit {} --points {} --line-search {}{}{}",
        crate::problem::time_limit(problem, time_limit).as_secs_f64(),
        points.join(","),
        arguments.line_search.as_secs_f64(),
        if any_reading { " --any-reading" } else { "" },
        if arguments.unconfined { " --unconfined" } else { "" },
    )
}
