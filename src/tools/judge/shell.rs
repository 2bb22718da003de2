//! The caller of an explanation, as its stages see it: something that compiles and runs on request.
//!
//! The crate does no I/O. A stage is an `async` function that leaves a request here and waits, and
//! the caller's reply resumes it. So each stage reads from top to bottom.

use std::cell::Cell;
use std::future::poll_fn;
use std::task::Poll;

use serde::Serialize;
use tsify::Tsify;

use super::check::{CheckOptions, check};
use super::defect::Defect;
use super::referee::hold_to_limit;
use super::run::{Ending, Run};
use super::verdict::Verdict;
use crate::registry::Problem;

/// One of the programs that the caller keeps. A compile replaces the last of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "name", content = "change", rename_all = "lowercase")]
pub enum Build {
    /// The source as it was given. Only [`Goal::Change`](super::Goal::Change) asks to compile it.
    Original,
    /// A script with one change. It need only be quick to run and to stop.
    Mutant,
    /// Many mutants in one source, to be compiled without optimising. A run needs this number in
    /// the environment variable `WORKINGS_CHANGE`.
    Schema(usize),
    /// A changed source, to be compiled and run as a judge does. Only its runs are believed.
    Proof,
}

/// What an explanation needs next.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[allow(missing_docs, reason = "the variants' comments explain their fields")]
pub enum Request {
    /// Compile `source`, and keep it as `build`.
    Compile { build: Build, source: String },
    /// Run `build` on `input`, and stop it after `seconds`, which may be infinite.
    Run { build: Build, input: String, seconds: f64 },
    /// Repeat `run` with checks for undefined behaviour, and find where it goes wrong.
    Check { build: Build, input: String, run: Run },
}

/// The answer to the [`Request`] of the same name.
pub enum Reply {
    /// If the source doesn't compile, every line that the errors name.
    Compiled(Result<(), Vec<usize>>),
    /// How the run went.
    Ran(Run),
    /// What the checks saw.
    Checked(Checked),
}

/// What came of a checked run. The default is for a language that has no checks.
#[derive(Default)]
pub struct Checked {
    /// Likeliest cause first.
    pub sightings: Vec<Sighting>,
    /// Whether the program came to its end with no undefined behaviour that the checks can see.
    pub is_clean: bool,
}

/// A defect at its place in a program.
pub struct Sighting {
    /// What went wrong.
    pub defect: Defect,
    /// What the program had printed by then.
    pub printed: String,
    /// From 1.
    pub line: Option<usize>,
    /// The file that has the line, unless that is the main one.
    pub file: Option<String>,
}

/// The stages' end of the conversation with the shell, and the terms that they all work under.
pub struct Shell {
    pub problem: Problem,
    pub options: CheckOptions,
    pub seed: u32,
    /// The seconds that a run may take, which may be infinite.
    pub time_limit: f64,
    pub request: Cell<Option<Request>>,
    pub reply: Cell<Option<Reply>>,
    /// Whether the caller has had enough of the search for a change.
    pub is_hurried: Cell<bool>,
}

impl Shell {
    pub async fn compile(&self, build: Build, source: String) -> Result<(), Vec<usize>> {
        match self.ask(Request::Compile { build, source }).await {
            Reply::Compiled(compiled) => compiled,
            _ => panic!("a compile is answered with Compiled"),
        }
    }

    /// A run gets at most `seconds`, unless the caller has set no limit at all.
    pub async fn run(&self, build: Build, input: &str, seconds: f64) -> Run {
        let limit = self.time_limit;
        let seconds = if limit.is_finite() { limit.min(seconds) } else { limit };
        let Reply::Ran(mut run) =
            self.ask(Request::Run { build, input: input.into(), seconds }).await
        else {
            panic!("a run is answered with Ran")
        };
        hold_to_limit(&mut run, if build == Build::Original { seconds } else { limit });
        run
    }

    pub async fn run_checked(&self, build: Build, input: &str, run: Run) -> Checked {
        match self.ask(Request::Check { build, input: input.into(), run }).await {
            Reply::Checked(checked) => checked,
            _ => panic!("a check is answered with Checked"),
        }
    }

    pub fn accepts(&self, input: &str, run: &Run) -> bool {
        run.ending == Ending::Finished
            && check(self.problem, input, &run.output, &self.options)
                .is_ok_and(|judgement| judgement.verdict == Verdict::Accepted)
    }

    async fn ask(&self, request: Request) -> Reply {
        self.request.set(Some(request));
        poll_fn(|_| self.reply.take().map_or(Poll::Pending, Poll::Ready)).await
    }
}
