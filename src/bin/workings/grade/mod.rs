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

use crate::excerpt::printable;
use crate::fault::{Exit, Fault};
use crate::process::{interrupt, sandbox};
use crate::{arguments, progress, streams};
use class::{Class, Student};
use gradebook::Gradebook;
use marks::Marks;

pub fn run(arguments: &arguments::Grade) -> Result<Exit, Fault> {
    interrupt::listen()?;
    confine(arguments)?;
    if arguments.worker {
        return worker::run(arguments);
    }
    let class = Class::read(arguments)?;
    let read = |path: &_| Gradebook::read(path, &class.students, arguments);
    let mut gradebook = arguments.gradebook.as_deref().map(read).transpose()?;
    ensure_writable(arguments)?;
    let has_comments = gradebook.as_ref().is_some_and(|sheet| sheet.comments().is_some());
    let explains = arguments.feedback.is_some() || arguments.summary.is_some() || has_comments;
    let marks = grade_all(&class.students, &arguments::Grade { explains, ..arguments.clone() });

    // Each result is given even if another can't be.
    let notes =
        arguments.feedback.as_ref().map(|folder| feedback::save(folder, &marks, arguments.problem));
    let summary = arguments.summary.as_ref().filter(|_| !interrupt::has_come()).map(|path| {
        streams::save(path, &summary::page(arguments, &marks))
            .inspect(|()| streams::tell(format_args!("Wrote the summary to {}.", path.display())))
    });
    let grades: Vec<_> = marks.iter().map(|marks| marks.grade.clone()).collect();
    let is_all_entered = gradebook.as_mut().is_none_or(|gradebook| {
        let _ = sheet::write_table(&mut std::io::stderr(), &grades);
        gradebook.fill(&marks)
    });
    streams::print_with(|out| match &gradebook {
        Some(gradebook) => gradebook.write(out),
        None if arguments.csv => sheet::write_csv(out, &grades),
        None if arguments.json => sheet::write_json(out, &grades),
        None => sheet::write_table(out, &grades),
    })?;
    summary.into_iter().chain(notes).collect::<Result<(), _>>()?;
    interrupt::check()?;
    let (ungraded, count) = (grades.iter().filter(|it| it.score.is_none()).count(), grades.len());
    if ungraded > 0 {
        streams::tell(format_args!(
            "{ungraded} of {count} could not be graded; the notes say why."
        ));
    }
    Ok(if ungraded == 0 && is_all_entered { Exit::Success } else { Exit::Rejected })
}

fn confine(arguments: &arguments::Grade) -> Result<(), Fault> {
    if arguments.unconfined {
        sandbox::turn_off();
    } else if !sandbox::is_on() {
        return Err(Fault::usage(format!(
            "{} So the programs could read and change your files. Grade in a virtual machine or \
             on another system, or add --unconfined if you trust them all.",
            sandbox::LACKING
        )));
    } else if let Some(gap) = sandbox::gap().filter(|_| !arguments.worker) {
        streams::tell(gap);
    }
    Ok(())
}

/// What can't be written is better known before the grading than after it.
fn ensure_writable(arguments: &arguments::Grade) -> Result<(), Fault> {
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

fn grade_all(students: &[Student], arguments: &arguments::Grade) -> Vec<Marks> {
    let (mut done, count) = (0, students.len());
    let mut marks: Vec<_> = (0..count).map(|_| Marks::ungraded("Interrupted.".into())).collect();
    let spinner = progress::spinner(format!("0 of {count} done"));
    pool::grade_all(students, arguments, |index, new| {
        done += 1;
        let line = format!("{done} of {count} done: {}", printable(&students[index].label));
        if spinner.is_hidden() {
            streams::tell(line)
        } else {
            spinner.set_message(line)
        }
        marks[index] = new;
    });
    for (Marks { grade, .. }, student) in marks.iter_mut().zip(students) {
        grade.name = student.name.clone();
        grade.student = Some(student.label.clone()).filter(|label| *label != student.name);
        if let Some(points) = arguments.points {
            grade.weigh(points);
        }
        if student.origin.as_ref().is_some_and(|origin| origin.is_late) {
            grade.add_note("Canvas marks it as late.");
        }
    }
    marks
}
