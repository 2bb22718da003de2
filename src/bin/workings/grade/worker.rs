//! Grades one student, and prints the marks as JSON for the process that started this one.

use std::time::Duration;

use workings::{CheckOptions, Ending, Failure, Score, Scorer, Verdict};

use super::marks::{COMPILE_ERROR, Grade, GroupGrade, Marks, Mistake, Symptom};
use super::{download, feedback, pool};
use crate::fault::{Exit, Fault};
use crate::program::{Obstacle, Program, Submission};
use crate::text::pattern;
use crate::{arguments, explain, problem, streams};

/// A time within this share of the limit can fall on its other side on another day.
const MARGIN: f64 = 0.1;

pub fn run(arguments: &arguments::Grade) -> Result<Exit, Fault> {
    pool::stop_with_the_parent();
    let parts = download::parts(arguments.paths.iter().map(AsRef::as_ref));
    let marks = match Submission::gather(&parts, arguments.problem) {
        Ok(submission) => mark(submission, arguments)?,
        Err(reason) => Marks::ungraded(reason),
    };
    hand_back(&marks).map(|()| Exit::Success)
}

fn hand_back(marks: &Marks) -> Result<(), Fault> {
    streams::print(&format!("{}\n", serde_json::json!(marks)))
}

fn mark(submission: Submission, arguments: &arguments::Grade) -> Result<Marks, Fault> {
    let arguments::Grade { problem, seed, any_reading, line_search, .. } = *arguments;
    let time_limit = problem::time_limit(problem, arguments.time_limit);
    let note = submission.note();
    let mut scorer = Scorer::new(problem, seed, &CheckOptions { any_reading })
        .with_time_limit(time_limit.as_secs_f64());
    let program = match Program::compile(submission)? {
        Ok(program) => program,
        Err(Obstacle::Unjudgeable(reason)) => return Ok(Marks::ungraded(reason)),
        Err(Obstacle::CompileError(complaint)) => {
            let mut grade = grade_of(&scorer.score(), note, &[]);
            grade.add_note(gist(&complaint));
            return Ok(Marks {
                grade,
                explanation: feedback::of_complaint(&complaint),
                ..Marks::default()
            });
        }
    };
    let near_limit = run_tests(&program, &mut scorer, time_limit)?;
    let score = scorer.score();
    if let Some(run) = score.unjudgeable {
        return Ok(Marks::ungraded(run.message.unwrap_or_default()));
    }
    let (grade, failure) =
        (grade_of(&score, note, &near_limit), score.failure.as_ref().map(symptom));
    let mut marks = Marks { grade, failure, ..Marks::default() };
    let (Some(failure), Some(hunt), true) = (score.failure, scorer.follow_up(), arguments.explains)
    else {
        return Ok(marks);
    };
    // The score stands, whatever keeps the failure from being shrunk or explained.
    marks.explanation = "\nThe search for the mistake was stopped.\n".into();
    hand_back(&marks)?;
    let shrunk = program.hunt(hunt, time_limit, |_| {}).ok().and_then(|result| result.failure);
    let failure = shrunk.unwrap_or(failure);
    let terms = explain::Terms { problem, seed, any_reading, time_limit, line_search };
    let account = explain::account(&program, &failure, &terms, |_| {});

    marks.explanation = feedback::of_failure(&failure, &account, &program);
    marks.failure = Some(symptom(&failure));
    marks.grade.line = account.line().or(failure.run.line);
    marks.grade.diagnosis = account.diagnosis.as_ref().map(Mistake::from);
    (marks.grade.input, marks.output) = match account.diagnosis {
        Some(diagnosis) => (Some(diagnosis.failing), Some(diagnosis.output)),
        // A program that is merely slow has no small input that shows it.
        None => (failure.growth.is_none().then_some(failure.input), None),
    };
    Ok(marks)
}

fn symptom(Failure { judgement, .. }: &Failure) -> Symptom {
    let message = judgement.tie.as_ref().unwrap_or(&judgement.message).clone();
    Symptom { is_time_out: judgement.verdict == Verdict::TimeLimit, message }
}

/// Runs the suite, and returns the index of each group in which a test came near the limit.
fn run_tests(program: &Program, scorer: &mut Scorer, limit: Duration) -> Result<Vec<usize>, Fault> {
    let (mut near_limit, mut timed_out_on) = (Vec::new(), None);
    let longer = limit.saturating_add(limit.mul_f64(MARGIN));
    while let Some(input) = scorer.input() {
        // The second run after a time-out goes on a little longer, to see if it only just fails.
        let is_second_try = timed_out_on.as_deref() == Some(input);
        let run = program.run(input, if is_second_try { longer } else { limit })?;
        let is_slow = run.seconds >= Some(limit.as_secs_f64() * (1.0 - MARGIN));
        if run.ending == Ending::Finished && (is_slow || is_second_try) {
            near_limit.extend(scorer.score().groups.iter().position(|it| it.verdict.is_none()));
        }
        timed_out_on = (run.ending == Ending::TimedOut).then(|| input.to_owned());
        scorer.record(run);
    }
    Ok(near_limit)
}

fn grade_of(score: &Score, note: Option<String>, near_limit: &[usize]) -> Grade {
    let groups = score.groups.iter().enumerate().map(|(index, group)| GroupGrade {
        name: group.name.into(),
        points: group.points,
        worth: group.worth,
        // Only a program that doesn't compile leaves a group unjudged.
        verdict: group.verdict.map_or(COMPILE_ERROR.into(), |verdict| verdict.to_string()),
        seconds: group.seconds.map(|seconds| (seconds * 1000.0).round() / 1000.0),
        skipped: group.skipped,
        near_limit: near_limit.contains(&index),
    });
    let (groups, failed_test) = (groups.collect(), score.failed_test.clone());
    let mut grade =
        Grade { score: Some(score.points), groups, failed_test, note, ..Grade::default() };
    let is_slow = score.groups.iter().any(|group| group.verdict == Some(Verdict::TimeLimit));
    if is_slow && score.failure.as_ref().is_some_and(|failure| !symptom(failure).is_time_out) {
        grade.add_note("It is not only slow: it fails on a lighter input in another way.");
    }
    if !near_limit.is_empty() {
        grade
            .add_note("A test came near the time limit, so another grading may score differently.");
    }
    grade
}

/// The line of a compiler's complaint that says most.
fn gist(complaint: &str) -> &str {
    let line = pattern!(r"(?m)^.*(\berror[:\[]|Error:|undefined reference).*").find(complaint);
    line.map(|line| line.as_str()).or(complaint.lines().next()).unwrap_or_default()
}
