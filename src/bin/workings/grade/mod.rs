//! `workings grade`: scores a class's submissions.

mod class;
mod feedback;
mod pool;
mod sheet;
mod worker;

use std::collections::HashSet;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::excerpt::printable;
use crate::fault::{Exit, Fault};
use crate::process::interrupt;
use crate::text::pattern;
use crate::{arguments, progress, streams};

/// One student's row. This is what `--json` prints.
#[derive(Serialize, Deserialize)]
struct Grade {
    name: String,
    /// `None` if it could not be graded, which is not the same as failing.
    score: Option<u32>,
    groups: Vec<GroupGrade>,
    /// What the teacher should know beside the score.
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct GroupGrade {
    name: String,
    points: u32,
    verdict: String,
    /// The slowest test's, or `None` if none was run.
    seconds: Option<f64>,
}

/// What a worker hands back.
#[derive(Serialize, Deserialize)]
struct Marks {
    grade: Grade,
    feedback: Option<String>,
}

impl GroupGrade {
    fn in_brief(&self) -> String {
        match self.seconds.filter(|_| self.verdict == "accepted") {
            Some(seconds) => format!("{} in {seconds:.2} s", self.verdict),
            None => self.verdict.clone(),
        }
    }
}

impl Marks {
    fn ungraded(name: &str, reason: String) -> Self {
        let grade =
            Grade { name: name.into(), score: None, groups: Vec::new(), note: Some(reason) };
        Self { grade, feedback: None }
    }
}

pub fn run(arguments: &arguments::Grade) -> Result<Exit, Fault> {
    interrupt::listen()?;
    if let Some(name) = &arguments.worker {
        return worker::run(name, arguments);
    }
    let students = class::students(&arguments.paths, arguments.feedback.as_deref())?;
    // A folder that can't be made is better known before the grading than after it.
    if let Some(folder) = &arguments.feedback {
        streams::make_folder(folder)?;
    }
    let unreached =
        |student: &class::Student| Marks::ungraded(&student.name, "Interrupted.".into());
    let mut marks: Vec<_> = students.iter().map(unreached).collect();
    let (mut done, count) = (0, students.len());
    let spinner = progress::spinner(format!("0 of {count} done"));
    pool::grade_all(&students, arguments, |index, new| {
        done += 1;
        let line = format!("{done} of {count} done: {}", printable(&new.grade.name));
        if spinner.is_hidden() {
            streams::tell(line)
        } else {
            spinner.set_message(line)
        }
        marks[index] = new;
    })?;
    drop(spinner);

    let saved = arguments.feedback.as_ref().map(|folder| save_feedback(folder, &marks));
    let grades: Vec<_> = marks.into_iter().map(|marks| marks.grade).collect();
    streams::print_with(|out| match arguments {
        arguments::Grade { csv: true, .. } => sheet::write_csv(out, &grades),
        arguments::Grade { json: true, .. } => sheet::write_json(out, &grades),
        _ => sheet::write_table(out, &grades),
    })?;
    saved.transpose()?;
    interrupt::check()?;
    let ungraded = grades.iter().filter(|grade| grade.score.is_none()).count();
    if ungraded == 0 {
        return Ok(Exit::Success);
    }
    streams::tell(format_args!("{ungraded} of {count} could not be graded; the notes say why."));
    Ok(Exit::Rejected)
}

fn save_feedback(folder: &Path, marks: &[Marks]) -> Result<(), Fault> {
    // Some file systems take names that differ only in case for the same.
    let mut taken = HashSet::new();
    for Marks { grade, feedback } in marks {
        let Some(page) = feedback else { continue };
        let flat = pattern!(r"[/\\:]").replace_all(&grade.name, "_");
        let mut name = flat.trim_start_matches('.').to_owned();
        while !taken.insert(name.to_lowercase()) {
            name.push('_');
        }
        streams::save(&folder.join(name + ".md"), page)?;
    }
    streams::tell(format_args!("Wrote the feedback to {}.", folder.display()));
    Ok(())
}
