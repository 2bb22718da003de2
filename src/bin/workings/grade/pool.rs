//! Grades as many students at a time as there are cores, each in a process of its own.
//!
//! A process can measure and end only what descends from it. So each student gets one, which is
//! this command again with the hidden option `--worker`, and no program can disturb another's score.
//!
//! A worker prints a line of JSON when it has the score, and another when it has explained it. It
//! stops when its standard input closes, as that does even if we are killed.

use std::io::{self, Seek};
use std::process::{self, Command, Output, Stdio};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};
use std::{env, thread};

use wait_timeout::ChildExt;

use super::class::HandIn;
use super::marks::Marks;
use crate::arguments::Terms;
use crate::excerpt::printable;
use crate::process::interrupt;
use crate::streams;

/// How long a worker has to end its program and itself, once it is told to.
const GRACE: Duration = Duration::from_secs(1);

/// The marks of each of `students`. After an interrupt it starts on nobody else.
pub fn grade_all(students: &[HandIn], terms: &Terms, explains: bool) -> Vec<Marks> {
    let mut class: Vec<_> = students.iter().map(|_| Marks::default()).collect();
    let queue = Mutex::new(students.iter().zip(&mut class));
    let (done, count) = (AtomicUsize::new(0), students.len());
    let spinner = streams::spinner(format!("0 of {count} done"));
    let work = || {
        while let Some((hand_in, marks)) = queue.lock().ok().and_then(|mut queue| queue.next()) {
            *marks = grade(hand_in, terms, explains);
            let done = done.fetch_add(1, Ordering::Relaxed) + 1;
            let line = format!("{done} of {count} done: {}", printable(marks.grade.label()));
            match spinner.is_hidden() {
                _ if interrupt::has_come() => {}
                true => streams::tell(line),
                false => spinner.set_message(line),
            }
        }
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| (0..cores).for_each(|_| drop(scope.spawn(work))));
    class
}

fn grade(hand_in: &HandIn, terms: &Terms, explains: bool) -> Marks {
    // Both deadlines are far past what a program can use by staying just within its limits.
    let allow = |runs| 120.0 + runs * terms.time_limit();
    let deadlines = [allow(400.0), allow(30.0) + terms.line_search.as_secs_f64()];
    let mut marks = match &hand_in.fault {
        _ if interrupt::has_come() => Marks::ungraded("Interrupted.".into()),
        Some(fault) => Marks::ungraded(fault.clone()),
        None => worker(hand_in, explains)
            .and_then(|worker| supervise(worker, deadlines))
            .unwrap_or_else(|error| Marks::ungraded(format!("Can't start a worker: {error}."))),
    };
    marks.grade.name = hand_in.name.display().to_string();
    marks.grade.student = hand_in.student.clone();
    if hand_in.origin.as_ref().is_some_and(|origin| origin.is_late) {
        marks.grade.add_note("Canvas marks it as late.");
    }
    marks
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

fn worker(hand_in: &HandIn, explains: bool) -> io::Result<Command> {
    let mut worker = Command::new(env::current_exe()?);
    let paths = hand_in.paths.iter().flat_map(|path| ["--worker".as_ref(), path.as_os_str()]);
    worker.arg("grade").args(paths).args(explains.then_some("--explains"));
    worker.args(env::args_os().skip(2));
    // Ctrl-Z must not suspend a worker while its program runs on unwatched.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut worker, 0);
    Ok(worker)
}

/// Runs `worker`, with so many seconds to score and then so many to explain. Returns its latest marks.
fn supervise(mut worker: Command, [scoring, explaining]: [f64; 2]) -> io::Result<Marks> {
    // Unlike a pipe, a file needs no thread to drain it.
    let mut log = tempfile::tempfile()?;
    worker.stdin(Stdio::piped()).stdout(log.try_clone()?).stderr(Stdio::piped());
    let (mut worker, start, mut scored) = (worker.spawn()?, Instant::now(), None);
    // `wait_timeout` would close it.
    let lifeline = worker.stdin.take();
    let mut is_late = false;
    while worker.wait_timeout(Duration::from_millis(50))?.is_none() {
        is_late = match log.metadata()?.len() {
            0 => start.elapsed().as_secs_f64() > scoring,
            _ => scored.get_or_insert_with(Instant::now).elapsed().as_secs_f64() > explaining,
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
    let reason = match String::from_utf8_lossy(&stderr).trim().trim_start_matches("error: ") {
        _ if is_late => format!("Its grading was stopped after {scoring:.0} s."),
        "" => format!("Its grading ended with {status}."),
        said => said.into(),
    };
    Ok(marks.unwrap_or(Marks::ungraded(reason)))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    const SOON: f64 = 0.01;

    fn stuck_after(script: &str, deadlines: [f64; 2]) -> Marks {
        let mut worker = Command::new("sh");
        worker.args(["-c", &format!("{script}; exec sleep 600")]);
        supervise(worker, deadlines).unwrap()
    }

    #[test]
    fn a_worker_that_is_stuck_is_killed() {
        let grade = stuck_after("true", [SOON, f64::MAX]).grade;
        assert_eq!(grade.score, None);
        assert_eq!(grade.note.unwrap(), "Its grading was stopped after 0 s.");
    }

    #[test]
    fn a_score_stands_if_its_explanation_is_stuck() {
        let scored = r#"echo '{"grade": {"name": "", "score": 30, "groups": []}}'"#;
        assert_eq!(stuck_after(scored, [f64::MAX, SOON]).grade.score, Some(30));
    }
}
