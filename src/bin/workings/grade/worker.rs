//! Grades one student, and prints the marks as JSON for the process that started this one.

use workings::{CheckOptions, Score, Scorer};

use super::feedback::Page;
use super::{Grade, GroupGrade, Marks, pool};
use crate::fault::{Exit, Fault};
use crate::program::{Obstacle, Program, Submission};
use crate::text::pattern;
use crate::{arguments, problem, streams};

pub fn run(name: &str, arguments: &arguments::Grade) -> Result<Exit, Fault> {
    pool::stop_with_the_parent();
    let marks = match Submission::read(&arguments.paths[0], arguments.problem) {
        Ok(submission) => mark(name, submission, arguments)?,
        Err(reason) => Marks::ungraded(name, reason),
    };
    streams::print_with(|out| Ok(serde_json::to_writer(out, &marks)?))?;
    Ok(Exit::Success)
}

fn mark(name: &str, submission: Submission, arguments: &arguments::Grade) -> Result<Marks, Fault> {
    let arguments::Grade { problem, seed, any_reading, .. } = *arguments;
    let time_limit = problem::time_limit(problem, arguments.time_limit);
    let note = submission.note();
    let mut scorer = Scorer::new(problem, seed, &CheckOptions { any_reading })
        .with_time_limit(time_limit.as_secs_f64());
    let program = match Program::compile(submission)? {
        Ok(program) => program,
        Err(Obstacle::Unjudgeable(reason)) => return Ok(Marks::ungraded(name, reason)),
        Err(Obstacle::CompileError(complaint)) => {
            let notes: Vec<_> = note.as_deref().into_iter().chain(gist(&complaint)).collect();
            let grade = grade_of(name, &scorer.score(), Some(notes.join(" ")));
            let page = || Page::new(&grade, problem).with_complaint(&complaint);
            return Ok(Marks { feedback: arguments.feedback.is_some().then(page), grade });
        }
    };
    while let Some(input) = scorer.input() {
        let run = program.run(input, time_limit)?;
        scorer.record(run);
    }
    let score = scorer.score();
    if let Some(run) = score.unjudgeable {
        return Ok(Marks::ungraded(name, run.message.unwrap_or_default()));
    }
    let grade = grade_of(name, &score, note);
    if arguments.feedback.is_none() {
        return Ok(Marks { grade, feedback: None });
    }

    let page = Page::new(&grade, problem);
    let (Some(failure), Some(test), Some(mut hunt)) =
        (score.failure, score.failed_test, scorer.follow_up())
    else {
        return Ok(Marks { feedback: Some(page.with_no_failure()), grade });
    };
    program.hunt(&mut hunt, |_| {})?;
    let failure = hunt.result().failure.unwrap_or(failure);
    let diagnosis =
        program.check(problem, &failure, &CheckOptions { any_reading }, time_limit)?.text();
    Ok(Marks { feedback: Some(page.with_failure(&test, seed, &failure, diagnosis)), grade })
}

fn grade_of(name: &str, score: &Score, note: Option<String>) -> Grade {
    let groups = score.groups.iter().map(|group| GroupGrade {
        name: group.name.into(),
        points: group.points,
        // Only a program that doesn't compile leaves a group unjudged.
        verdict: group.verdict.map_or("compile-error".into(), |verdict| verdict.to_string()),
        seconds: group.seconds.map(|seconds| (seconds * 1000.0).round() / 1000.0),
    });
    Grade { name: name.into(), score: Some(score.points), groups: groups.collect(), note }
}

/// The line of a compiler's complaint that says most.
fn gist(complaint: &str) -> Option<&str> {
    let line = pattern!(r"(?m)^.*(\berror[:\[]|Error:|undefined reference).*").find(complaint);
    line.map(|line| line.as_str()).or(complaint.lines().next())
}
