//! Grades one student, and prints the marks as JSON for the process that started this one.

use serde_json::json;
use workings::{CheckOptions, Ending, Score, Scorer, Verdict};

use super::marks::{COMPILE_ERROR, Grade, GroupGrade, Marks, Symptom};
use super::{download, feedback, pool, summary};
use crate::arguments::{self, Terms};
use crate::fault::{Fault, Result};
use crate::program::{Program, Submission};
use crate::text::pattern;
use crate::{explain, streams};

/// A time within this share of the limit can fall on its other side on another day.
const MARGIN: f64 = 0.1;

pub fn run(arguments: &arguments::Grade) -> Result {
    pool::stop_with_the_parent();
    match mark(arguments) {
        Err(Fault::Unjudgeable(reason)) => hand_back(&Marks::ungraded(reason)),
        marks => hand_back(&marks?),
    }
}

fn hand_back(marks: &Marks) -> Result {
    streams::print(format!("{}\n", json!(marks)))
}

fn mark(arguments: &arguments::Grade) -> Result<Marks> {
    let terms @ Terms { problem, seed, any_reading, .. } = arguments.terms;
    let (parts, limit) = (download::parts(&arguments.worker), terms.time_limit());
    let submission = Submission::gather(&parts, problem).map_err(Fault::Unjudgeable)?;
    let mut marks = Marks::default();
    marks.grade.note = submission.note.clone();
    let mut scorer =
        Scorer::new(problem, seed, &CheckOptions { any_reading }).with_time_limit(limit);
    let program = match Program::compile(submission) {
        Err(Fault::CompileError(complaint)) => {
            enter(&mut marks.grade, &scorer.score(), arguments.points(), &[]);
            marks.grade.add_note(gist(&complaint));
            return Ok(Marks { explanation: feedback::of_complaint(&complaint), ..marks });
        }
        program => program?,
    };
    let near_limit = run_tests(&program, &mut scorer)?;
    let score = scorer.score();
    if let Some(run) = score.unjudgeable {
        return Err(Fault::Unjudgeable(run.message.unwrap_or_default()));
    }
    enter(&mut marks.grade, &score, arguments.points(), &near_limit);
    marks.failure = score.failure.as_ref().map(Symptom::from);
    let hunt = scorer.follow_up().filter(|_| arguments.explains);
    let Some((failure, hunt)) = score.failure.zip(hunt) else { return Ok(marks) };
    // The score stands, whatever keeps the failure from being shrunk or explained.
    marks.explanation = "\nThe search for the mistake was stopped.\n".into();
    hand_back(&marks)?;
    let shrunk = program.hunt(hunt, limit, |_| {}).ok().and_then(|result| result.failure);
    let failure = shrunk.unwrap_or(failure);
    let account = explain::account(&program, &failure, &terms, |_| {});

    marks.explanation = feedback::of_failure(&failure, &account, &program);
    marks.example = account.diagnosis.as_ref().map(|it| summary::example(it, problem));
    marks.failure = Some(Symptom::from(&failure));
    marks.grade.line = account.line();
    marks.grade.diagnosis =
        serde_json::from_value(json!(account.diagnosis)).expect("it has the fields");
    // A program that is merely slow has no small input that shows it.
    let input = failure.growth.is_none().then_some(failure.input);
    marks.grade.input = account.diagnosis.map(|diagnosis| diagnosis.failing).or(input);
    Ok(marks)
}

/// Runs the suite, and returns the index of each group in which a test came near the limit.
fn run_tests(program: &Program, scorer: &mut Scorer) -> Result<Vec<usize>> {
    let (mut near_limit, mut timed_out_on, limit) = (Vec::new(), None, scorer.time_limit());
    while let Some(input) = scorer.input() {
        // The second run after a time-out goes on a little longer, to see if it only just fails.
        let is_second_try = timed_out_on.as_deref() == Some(input);
        let run = program.run(input, if is_second_try { limit * (1.0 + MARGIN) } else { limit })?;
        let is_slow = run.seconds >= Some(limit * (1.0 - MARGIN));
        if run.ending == Ending::Finished && (is_slow || is_second_try) {
            near_limit.extend(scorer.score().groups.iter().position(|it| it.verdict.is_none()));
        }
        timed_out_on = (run.ending == Ending::TimedOut).then(|| input.to_owned());
        scorer.record(run);
    }
    Ok(near_limit)
}

/// Enters `score` in `grade`, with each group at its `worth`.
fn enter(grade: &mut Grade, score: &Score, worth: Vec<u32>, near_limit: &[usize]) {
    let groups = score.groups.iter().enumerate().map(|(index, group)| GroupGrade {
        name: group.name.into(),
        points: if group.verdict == Some(Verdict::Accepted) { worth[index] } else { 0 },
        worth: worth[index],
        // Only a program that doesn't compile leaves a group unjudged.
        verdict: group.verdict.map_or(COMPILE_ERROR.into(), |verdict| verdict.to_string()),
        seconds: group.seconds.map(|seconds| (seconds * 1000.0).round() / 1000.0),
        skipped: group.skipped,
        near_limit: near_limit.contains(&index),
    });
    (grade.groups, grade.failed_test) = (groups.collect(), score.failed_test.clone());
    grade.score = Some(grade.groups.iter().map(|group| group.points).sum());
    let is_wrong = score.failure.as_ref().is_some_and(|it| !Symptom::from(it).is_time_out);
    if score.has_timed_out() && is_wrong {
        grade.add_note("It is not only slow: it fails on a lighter input in another way.");
    }
    if !near_limit.is_empty() {
        grade.add_note("A test came near the time limit, so another grading may differ.");
    }
}

/// The line of a compiler's complaint that says most.
fn gist(complaint: &str) -> &str {
    let line = pattern!(r"(?m)^.*(\berror[:\[]|Error:|undefined reference).*").find(complaint);
    line.map(|line| line.as_str()).or(complaint.lines().next()).unwrap_or_default()
}
