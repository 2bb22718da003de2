//! Grades as many students at a time as there are cores, each in a process of its own.
//!
//! A process can measure and end only what descends from it. So each student gets one, which is
//! this command again with the hidden option `--worker`, and no program can disturb another's score.
//!
//! A worker prints a line of JSON when it has the score, and another when it has explained it. It
//! stops when its standard input closes, as that does even if we are killed.

use std::io::{self, Seek};
use std::process::{self, Command, Output, Stdio};
use std::sync::{Mutex, mpsc};
use std::time::{Duration, Instant};
use std::{env, thread};

use wait_timeout::ChildExt;

use super::class::Student;
use super::marks::Marks;
use crate::process::interrupt;
use crate::{arguments, problem};

/// How long a worker has to end its program and itself, once it is told to.
const GRACE: Duration = Duration::from_secs(1);

/// Hands each student's marks to `take` as they come, with the student's index. After an interrupt
/// it starts on nobody else.
pub fn grade_all(
    students: &[Student],
    arguments: &arguments::Grade,
    mut take: impl FnMut(usize, Marks),
) {
    // Both deadlines are far past what a program can use by staying just within its limits.
    let limit = problem::time_limit(arguments.problem, arguments.time_limit);
    let allow = |runs| limit.saturating_mul(runs).saturating_add(Duration::from_secs(120));
    let deadlines = [allow(400), allow(30).saturating_add(arguments.line_search)];
    let grade = |student: &Student| match &student.fault {
        Some(fault) => Marks::ungraded(fault.clone()),
        None => worker(student, arguments)
            .and_then(|worker| supervise(worker, deadlines))
            .unwrap_or_else(|error| Marks::ungraded(format!("Can't start a worker: {error}."))),
    };
    let queue = Mutex::new(students.iter().enumerate());
    let next = || queue.lock().ok()?.next().filter(|_| !interrupt::has_come());
    let (sender, finished) = mpsc::channel();
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        for sender in std::iter::repeat_n(sender, cores) {
            scope.spawn(move || {
                while let Some((index, student)) = next() {
                    sender.send((index, grade(student))).expect("the receiver outlives the scope");
                }
            });
        }
        finished.iter().for_each(|(index, marks)| take(index, marks));
    });
}

/// The worker's side: it ends soon after its standard input does, even if it is stuck.
pub fn stop_with_the_parent() {
    thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        interrupt::send();
        thread::sleep(GRACE);
        process::exit(130);
    });
}

fn worker(student: &Student, arguments: &arguments::Grade) -> io::Result<Command> {
    let mut worker = Command::new(env::current_exe()?);
    worker.args(["grade", arguments.problem.id(), "--worker"]);
    worker.arg(format!("--seed={}", arguments.seed));
    worker.args(arguments.time_limit.map(|limit| format!("--time-limit={}", limit.as_secs_f64())));
    worker.arg(format!("--line-search={}", arguments.line_search.as_secs_f64()));
    worker.args(arguments.any_reading.then_some("--any-reading"));
    worker.args(arguments.unconfined.then_some("--unconfined"));
    worker.args(arguments.explains.then_some("--explains"));
    // Ctrl-Z must not suspend a worker while its program runs on unwatched.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut worker, 0);
    worker.arg("--").args(&student.paths);
    Ok(worker)
}

/// Runs `worker`, with so long to score and then so long to explain. Returns its latest marks.
fn supervise(mut worker: Command, [scoring, explaining]: [Duration; 2]) -> io::Result<Marks> {
    // Unlike a pipe, a file needs no thread to drain it.
    let mut log = tempfile::tempfile()?;
    worker.stdin(Stdio::piped()).stdout(log.try_clone()?).stderr(Stdio::piped());
    let (mut worker, start, mut scored) = (worker.spawn()?, Instant::now(), None);
    // `wait_timeout` would close it.
    let lifeline = worker.stdin.take();
    let mut is_late = false;
    while worker.wait_timeout(Duration::from_millis(50))?.is_none() {
        is_late = match log.metadata()?.len() {
            0 => start.elapsed() > scoring,
            _ => scored.get_or_insert_with(Instant::now).elapsed() > explaining,
        };
        if is_late || interrupt::has_come() {
            break;
        }
    }
    drop(lifeline);
    if worker.wait_timeout(2 * GRACE)?.is_none() {
        worker.kill()?;
    }
    let Output { status, stderr, .. } = worker.wait_with_output()?;
    log.rewind()?;
    let marks =
        io::read_to_string(log)?.lines().rev().find_map(|line| serde_json::from_str(line).ok());
    Ok(marks.unwrap_or_else(|| {
        Marks::ungraded(
            match String::from_utf8_lossy(&stderr).trim().trim_start_matches("error: ") {
                _ if is_late => format!("Its grading was stopped after {} s.", scoring.as_secs()),
                "" => format!("Its grading ended with {status}."),
                said => said.into(),
            },
        )
    }))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    const SOON: Duration = Duration::from_millis(10);

    fn stuck_after(script: &str, deadlines: [Duration; 2]) -> Marks {
        let mut worker = Command::new("sh");
        worker.args(["-c", &format!("{script}; exec sleep 600")]);
        supervise(worker, deadlines).unwrap()
    }

    #[test]
    fn a_worker_that_is_stuck_is_killed() {
        let grade = stuck_after("true", [SOON, Duration::MAX]).grade;
        assert_eq!(
            (grade.score, &*grade.note.unwrap()),
            (None, "Its grading was stopped after 0 s.")
        );
    }

    #[test]
    fn a_score_stands_if_its_explanation_is_stuck() {
        let scored = r#"echo '{"grade": {"name": "", "score": 30, "groups": []}}'"#;
        assert_eq!(stuck_after(scored, [Duration::MAX, SOON]).grade.score, Some(30));
    }
}
