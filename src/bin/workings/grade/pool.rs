//! Grades as many students at a time as there are cores, each in a process of its own.
//!
//! A process can measure and end only what descends from it. So each student gets one, which is
//! this command again with the hidden option `--worker`, and no program can disturb another's score.

use std::io::{self, PipeReader};
use std::process::Command;
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{env, thread};

use super::class::Student;
use super::marks::Marks;
use crate::arguments;
use crate::fault::Fault;
use crate::process::interrupt;

/// Hands each student's marks to `take` as they come, with the student's index. After an interrupt
/// it starts on nobody else.
pub fn grade_all(
    students: &[Student],
    arguments: &arguments::Grade,
    mut take: impl FnMut(usize, Marks),
) -> Result<(), Fault> {
    // Every worker reads this pipe and stops when it closes, as it does even if we are killed.
    let (lifeline, holder) = io::pipe().map_err(|error| Fault::cannot("make", "a pipe", &error))?;
    let mut holder = Some(holder);
    let queue = Mutex::new(students.iter().enumerate());
    let next = || queue.lock().ok()?.next().filter(|_| !interrupt::has_come());
    let (sender, finished) = mpsc::channel();
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        for sender in std::iter::repeat_n(sender, cores) {
            let lifeline = &lifeline;
            scope.spawn(move || {
                while let Some((index, student)) = next() {
                    let marks = in_worker(student, arguments, lifeline).unwrap_or_else(|error| {
                        Marks::ungraded(format!("Can't start a worker: {error}."))
                    });
                    sender.send((index, marks)).expect("the receiver outlives the scope");
                }
            });
        }
        loop {
            match finished.recv_timeout(Duration::from_millis(50)) {
                Ok((index, marks)) => take(index, marks),
                Err(RecvTimeoutError::Timeout) => drop(holder.take_if(|_| interrupt::has_come())),
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
    });
    Ok(())
}

/// The worker's end of the lifeline.
pub fn stop_with_the_parent() {
    thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        interrupt::send();
    });
}

fn in_worker(
    student: &Student,
    arguments: &arguments::Grade,
    lifeline: &PipeReader,
) -> io::Result<Marks> {
    let mut worker = Command::new(env::current_exe()?);
    worker.args(["grade", arguments.problem.id(), &format!("--worker={}", student.label)]);
    worker.arg(format!("--seed={}", arguments.seed));
    worker.args(arguments.time_limit.map(|limit| format!("--time-limit={}", limit.as_secs_f64())));
    worker.arg(format!("--line-search={}", arguments.line_search.as_secs_f64()));
    worker.args(arguments.any_reading.then_some("--any-reading"));
    worker.args(arguments.unconfined.then_some("--unconfined"));
    // The worker only hands back what it finds, so the folder doesn't matter to it.
    let explains = arguments.feedback.is_some() || arguments.summary.is_some();
    worker.args(explains.then_some("--feedback=."));
    // Ctrl-Z must not suspend a worker while its program runs on unwatched.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut worker, 0);
    let ended = worker.arg("--").args(&student.paths).stdin(lifeline.try_clone()?).output()?;
    Ok(serde_json::from_slice(&ended.stdout).unwrap_or_else(|_| {
        let said = String::from_utf8_lossy(&ended.stderr);
        let reason = match said.trim().trim_start_matches("error: ") {
            "" => format!("Its grading ended with {}.", ended.status),
            said => said.into(),
        };
        Marks::ungraded(reason)
    }))
}
