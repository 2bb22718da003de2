//! The caller, as a hunt, a score and an explanation see it: something that compiles and runs on
//! request.
//!
//! The crate does no I/O. Each of the three is an `async` function that leaves a request here and
//! waits, and the caller's reply resumes it. So each reads from top to bottom.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::check::{CheckOptions, check};
use super::defect::Defect;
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

/// What is needed next. A hunt and a score only ask for runs of the original.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase", rename_all_fields = "camelCase")]
#[allow(missing_docs, reason = "the variants' comments explain their fields")]
pub enum Request {
    /// Compile `source`, and keep it as `build`.
    Compile { build: Build, source: String },
    /// Run `build` on `input`, and stop it after `seconds`, which may be infinite. A run that
    /// `must_be_fresh` is relied on, so it can't be left to a process that has run before.
    Run { build: Build, input: String, seconds: f64, must_be_fresh: bool },
    /// Repeat `run` with checks for undefined behaviour, and find where it goes wrong. For a
    /// program that `is_only_slow`, find where its time goes.
    Check { build: Build, input: String, run: Run, is_only_slow: bool },
}

/// The answer to the [`Request`] of the same name.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reply {
    /// If the source doesn't compile, every line that the errors name.
    Compiled(Result<(), Vec<usize>>),
    /// How the run went.
    Ran(Run),
    /// What the checks saw.
    Checked(Checked),
}

/// What came of a checked run. The default is for a language that has no checks.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Checked {
    /// Likeliest cause first.
    pub defects: Vec<Defect>,
    /// Whether the program came to its end with no undefined behaviour that the checks can see.
    pub is_clean: bool,
}

/// The work's end of the conversation, and the terms that it is done under.
pub struct Shell {
    pub problem: Problem,
    pub options: CheckOptions,
    pub seed: u32,
    /// The seconds that a run may take, which may be infinite.
    pub time_limit: f64,
    request: Cell<Option<Request>>,
    reply: Cell<Option<Reply>>,
    /// Whether the caller has had enough of the search for a change.
    pub is_hurried: Cell<bool>,
}

impl Shell {
    pub fn new(problem: Problem, any_reading: bool, seed: u32, time_limit: f64) -> Rc<Self> {
        let (options, (request, reply, is_hurried)) =
            (CheckOptions { any_reading }, <_>::default());
        Rc::new(Self { problem, options, seed, time_limit, request, reply, is_hurried })
    }

    pub async fn compile(&self, build: Build, source: String) -> Result<(), Vec<usize>> {
        match self.ask(Request::Compile { build, source }).await {
            Reply::Compiled(compiled) => compiled,
            _ => panic!("a compile is answered with Compiled"),
        }
    }

    /// A run with `short_limit` gets at most those seconds, unless the caller has set no limit at
    /// all. One without has the whole limit and is relied on, as every run of a proof is.
    pub async fn run(&self, build: Build, input: &str, short_limit: Option<f64>) -> Run {
        let limit = self.time_limit;
        let must_be_fresh = build == Build::Proof || short_limit.is_none();
        let seconds = short_limit.filter(|_| limit.is_finite()).map_or(limit, |it| it.min(limit));
        let request = Request::Run { build, input: input.into(), seconds, must_be_fresh };
        let Reply::Ran(mut run) = self.ask(request).await else {
            panic!("a run is answered with Ran")
        };
        run.hold_to(if build == Build::Original { seconds } else { limit });
        run
    }

    pub async fn check(&self, build: Build, input: &str, run: Run, is_only_slow: bool) -> Checked {
        match self.ask(Request::Check { build, input: input.into(), run, is_only_slow }).await {
            Reply::Checked(checked) => checked,
            _ => panic!("a check is answered with Checked"),
        }
    }

    /// The defects of a build on an input that it passes.
    pub async fn hidden_defects(&self, build: Build, input: &str) -> Vec<Defect> {
        self.check(build, input, Run::new(Ending::Finished, ""), false).await.defects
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

/// The caller's end of the conversation.
pub struct Task {
    work: Pin<Box<dyn Future<Output = ()>>>,
    shell: Rc<Shell>,
    /// What the work waits for, or `None` once it is over.
    pub request: Option<Request>,
}

impl Task {
    /// Does `work` up to its first request.
    pub fn start(shell: Rc<Shell>, work: impl Future<Output = ()> + 'static) -> Self {
        let mut task = Self { work: Box::pin(work), shell, request: None };
        task.resume();
        task
    }

    /// The input of the run that is asked for, and the seconds to allow it.
    pub fn run_due(&self) -> Option<(&str, f64)> {
        let Some(Request::Run { input, seconds, .. }) = &self.request else { return None };
        Some((input, *seconds))
    }

    /// Answers the request, and works on up to the next.
    pub fn reply(&mut self, reply: Reply) {
        if self.request.is_some() {
            self.shell.reply.set(Some(reply));
            self.resume();
        }
    }

    fn resume(&mut self) {
        let _ = self.work.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        self.request = self.shell.request.take();
    }
}
