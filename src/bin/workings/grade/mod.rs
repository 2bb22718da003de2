//! `workings grade`: scores a class's submissions.

mod class;
mod download;
mod feedback;
mod markdown;
mod marks;
mod pool;
mod sheet;
mod summary;
mod worker;

use std::collections::HashSet;
use std::fs::File;
use std::path::Path;

use crate::excerpt::printable;
use crate::fault::{Exit, Fault};
use crate::process::{interrupt, sandbox};
use crate::text::{counted, pattern};
use crate::{arguments, progress, streams};
use class::{Class, Student};
use marks::Marks;

pub fn run(arguments: &arguments::Grade) -> Result<Exit, Fault> {
    interrupt::listen()?;
    confine(arguments)?;
    if let Some(name) = &arguments.worker {
        return worker::run(name, arguments);
    }
    let class = Class::read(arguments)?;
    ensure_writable(arguments)?;
    let marks = grade_all(&class.students, arguments)?;

    // Each result is given even if another can't be.
    let notes = arguments.feedback.as_ref().map(|folder| save_feedback(folder, &marks));
    let summary = arguments.summary.as_ref().map(|path| {
        streams::save(path, &summary::page(arguments.problem, &marks))
            .inspect(|()| streams::tell(format_args!("Wrote the summary to {}.", path.display())))
    });
    let grades: Vec<_> = marks.into_iter().map(|marks| marks.grade).collect();
    streams::print_with(|out| match arguments {
        arguments::Grade { csv: true, .. } => sheet::write_csv(out, &grades),
        arguments::Grade { json: true, .. } => sheet::write_json(out, &grades),
        _ => sheet::write_table(out, &grades),
    })?;
    summary.into_iter().chain(notes).collect::<Result<(), _>>()?;
    interrupt::check()?;
    let (ungraded, count) = (grades.iter().filter(|it| it.score.is_none()).count(), grades.len());
    if ungraded == 0 {
        return Ok(Exit::Success);
    }
    streams::tell(format_args!("{ungraded} of {count} could not be graded; the notes say why."));
    Ok(Exit::Rejected)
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
    } else if let Some(gap) = sandbox::gap().filter(|_| arguments.worker.is_none()) {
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
        let opened = File::options().create(true).append(true).open(path);
        opened.map_err(|error| Fault::cannot("write", path, &error))?;
    }
    Ok(())
}

fn grade_all(students: &[Student], arguments: &arguments::Grade) -> Result<Vec<Marks>, Fault> {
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
    })?;
    for (Marks { grade, .. }, student) in marks.iter_mut().zip(students) {
        grade.name = student.name.clone();
        grade.student = Some(student.label.clone()).filter(|label| *label != student.name);
        if student.is_late {
            grade.add_note("Canvas marks it as late.");
        }
    }
    Ok(marks)
}

fn save_feedback(folder: &Path, marks: &[Marks]) -> Result<(), Fault> {
    // Some file systems take names that differ only in case for the same.
    let (mut taken, mut lost) = (HashSet::new(), 0);
    for Marks { grade, feedback, .. } in marks {
        let Some(page) = feedback else { continue };
        let flat = pattern!(r"[/\\:]").replace_all(&grade.name, "_");
        let mut name = flat.trim_start_matches('.').to_owned();
        while !taken.insert(name.to_lowercase()) {
            name.push('_');
        }
        if let Err(fault) = streams::save(&folder.join(name + ".md"), page) {
            streams::tell(printable(&fault.message));
            lost += 1;
        }
    }
    if lost > 0 {
        let lost = counted(lost, "page");
        return Err(Fault::usage(format!("{lost} of feedback could not be written.")));
    }
    streams::tell(format_args!("Wrote the feedback to {}.", folder.display()));
    Ok(())
}
