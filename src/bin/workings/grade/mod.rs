//! `workings grade`: scores a class's submissions.

mod class;
mod download;
mod feedback;
mod gradebook;
mod markdown;
mod marks;
mod pool;
mod sheet;
mod summary;
mod worker;

use std::fs::{self, File};

use crate::fault::{Exit, Fault, Result};
use crate::process::{interrupt, sandbox};
use crate::{arguments, streams};
use gradebook::Gradebook;

pub fn run(arguments: &arguments::Grade) -> Result<Exit> {
    interrupt::listen()?;
    if arguments.unconfined {
        sandbox::turn_off();
    } else if !sandbox::is_on() {
        return Err(Fault::Usage(format!(
            "{} So the programs could read and change your files. Grade in a virtual machine or \
             on another system, or add --unconfined if you trust them all.",
            sandbox::LACKING
        )));
    }
    if !arguments.worker.is_empty() {
        return worker::run(arguments).map(|()| Exit::Success);
    }
    sandbox::gap().into_iter().filter(|_| !arguments.unconfined).for_each(streams::tell);
    let mut unpacked = Vec::new();
    let class = class::read(arguments, &mut unpacked)?;
    let read = |path: &_| Gradebook::read(path, &class, arguments);
    let mut gradebook = arguments.gradebook.as_deref().map(read).transpose()?;
    ensure_writable(arguments)?;
    let has_comments = gradebook.as_ref().is_some_and(|sheet| sheet.comments().is_some());
    let explains = arguments.feedback.is_some() || arguments.summary.is_some() || has_comments;
    let marks = pool::grade_all(&class, &arguments.terms, explains);

    // Each result is given even if another can't be.
    let problem = arguments.terms.problem;
    let notes = arguments.feedback.as_ref().map(|folder| feedback::save(folder, &marks, problem));
    let summary = arguments.summary.as_ref().filter(|_| !interrupt::has_come()).map(|path| {
        streams::save(path, &summary::page(arguments, &marks))
            .inspect(|()| streams::tell(format_args!("Wrote the summary to {}.", path.display())))
    });
    let grades: Vec<_> = marks.iter().map(|marks| &marks.grade).collect();
    let is_all_entered = gradebook.as_mut().is_none_or(|gradebook| {
        streams::tell(sheet::table(&grades).trim_end());
        gradebook.fill(&marks)
    });
    match gradebook {
        Some(gradebook) => streams::print(gradebook.to_bytes()),
        None if arguments.csv => streams::print(sheet::csv(&grades)),
        None if arguments.json => streams::print(sheet::json(&grades)),
        None => streams::print(sheet::table(&grades)),
    }?;
    summary.into_iter().chain(notes).collect::<Result>()?;
    interrupt::check()?;
    let (ungraded, count) = (grades.iter().filter(|it| it.score.is_none()).count(), grades.len());
    if ungraded > 0 {
        streams::tell(format!("{ungraded} of {count} could not be graded; the notes say why."));
    }
    Ok(if ungraded == 0 && is_all_entered { Exit::Success } else { Exit::Rejected })
}

/// What can't be written is better known before the grading than after it.
fn ensure_writable(arguments: &arguments::Grade) -> Result {
    if let Some(folder) = &arguments.feedback {
        streams::make_folder(folder)?;
        tempfile::tempfile_in(folder).map_err(|error| Fault::cannot("write in", folder, &error))?;
    }
    if let Some(path) = &arguments.summary {
        let opened = match path.exists() {
            true => File::options().append(true).open(path).map(drop),
            false => File::create(path).and_then(|_| fs::remove_file(path)),
        };
        opened.map_err(|error| Fault::cannot("write", path, &error))?;
    }
    Ok(())
}
