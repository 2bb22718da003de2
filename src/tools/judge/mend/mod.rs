//! Repair by mutation: the search for one small change that mends a program.
//!
//! [`mutate`] makes the mutants, and the [`queue`] has them compiled, likeliest first. Most fail on
//! the one input that the original fails on. The few that pass the small [`inputs`] too get a
//! [`proof`], and only its runs are believed. If none is left, [`pairs`] of changes are tried.
//!
//! ```text
//! for (t = 1; t < T; t++)    fails; so do `t = 0` and `t--`; `t <= T` passes  →  line 5
//! ```
//!
//! The line is the finding. A mutant that passes may be a silly one, but it seldom passes hundreds
//! of cases on a line that has nothing wrong with it.

mod code;
mod inputs;
mod mutate;
mod pairs;
mod proof;
mod queue;
mod repair;
mod schema;

use std::cell::RefCell;
use std::rc::Rc;

use super::run::Run;
use super::shell::{Build, Shell};
pub use code::Language;
use code::Outline;
use inputs::Input;
pub use inputs::{Inputs, Outcome};
use mutate::Mutant;
use queue::Queue;
use repair::Repair;
pub use repair::{Change, Findings, MendResult};

/// The costs up to which mutants are tried: those that mend most slips, those worth a try where
/// something else explains the failure, and all.
pub const LIKELY: i32 = 16;
pub const PLAUSIBLE: i32 = 22;
const ANY: i32 = 44;

/// The program to mend, and how the shell can build its mutants.
#[derive(Clone)]
pub struct Subject {
    pub source: String,
    pub language: Language,
    pub has_schemas: bool,
    /// The seconds that a mutant gets on the failing input, beyond thrice the original's. Many never
    /// end, so this is much of the search's time.
    pub margin: f64,
}

pub struct Search<'a> {
    shell: &'a Shell,
    inputs: &'a Inputs,
    findings: &'a RefCell<Findings>,
    subject: Subject,
    /// When a second change is sought: the first, which the subject has, and the input that it mends.
    earlier: Repair,
    mended: Option<Rc<Input>>,
    queue: Queue,
    /// Mutants that pass the failing input, each with another that they fail.
    partials: Vec<(Mutant, &'a Input)>,
    /// A line whose undefined behaviour causes the failure. A mutant that keeps it passes by luck.
    pub undefined_at: Option<usize>,
}

impl<'a> Search<'a> {
    /// Starts a search in a program that fails on `failing`, with that `run` if it has been made.
    pub fn new(
        shell: &'a Shell,
        inputs: &'a Inputs,
        findings: &'a RefCell<Findings>,
        subject: Subject,
        failing: &str,
        run: Option<&Run>,
    ) -> Self {
        let mutants = mutate::mutants(&subject.source, subject.language);
        findings.borrow_mut().is_too_long = mutants.is_none();
        let queue = Queue::new(&subject, failing, run, mutants.unwrap_or_default());
        findings.borrow_mut().untried += queue.len();
        let (earlier, mended, partials, undefined_at) = Default::default();
        Self { shell, inputs, findings, subject, earlier, mended, queue, partials, undefined_at }
    }

    /// Tries first the mutants of a `line` where the program went wrong, of the lines that set its
    /// variables, and of a number that is among the `values` there, such as an array's size.
    pub fn suspect(&mut self, line: usize, values: &[String]) {
        let Subject { source, language, .. } = &self.subject;
        let feeders = Outline::new(source, language.0).map(|code| code.lines_that_feed(line));
        self.queue.favour(|mutant| {
            let changed = &source[mutant.edits[0].span.clone()];
            match mutant.line {
                _ if changed.len() > 1 && values.iter().any(|value| value == changed) => 12,
                own if own == line => 5,
                own => 3 * i32::from(feeders.iter().flatten().any(|&it| it == own)),
            }
        });
    }

    /// Tries the mutants that cost at most `most`, and says whether one mends the program.
    pub async fn until(&mut self, most: i32) -> bool {
        let others = self.findings.borrow().untried - self.queue.len();
        let mut is_mended = false;
        while !is_mended && let Some((mutant, build)) = self.queue.next(self.shell, most).await {
            let is_promising = self.screen(&mutant, build).await;
            self.findings.borrow_mut().tried += 1;
            self.findings.borrow_mut().untried = others + self.queue.len();
            is_mended = is_promising && self.prove(&mutant, build).await;
        }
        self.findings.borrow_mut().untried = others + self.queue.len();
        is_mended
    }

    /// Tries every mutant, and then pairs, in case the program has two faults.
    pub async fn exhaust(mut self) -> bool {
        self.until(ANY).await || self.try_pairs().await
    }

    /// Whether the mutant passes the failing input and the small ones.
    async fn screen(&mut self, mutant: &Mutant, build: Build) -> bool {
        if !self.queue.baseline.is_passed_by(self.shell, build).await {
            return false;
        }
        // An input that has ended a mutant before is likely to end the next, so those come first.
        let mut inputs: Vec<&Input> = Vec::new();
        for input in self.partials.iter().map(|it| it.1).chain(&self.inputs.small) {
            if !inputs.iter().any(|&known| std::ptr::eq(known, input)) {
                inputs.push(input);
            }
        }
        for input in inputs {
            if self.passes(input, build, self.inputs.seconds).await == Some(false) {
                self.partials.push((mutant.clone(), input));
                return false;
            }
        }
        true
    }

    /// Gives `None` if neither the build nor the original has time for the input. A program that is
    /// slow as well as wrong is searched on the others.
    async fn passes(&self, input: &Input, build: Build, seconds: f64) -> Option<bool> {
        let seconds = seconds + input.text.len() as f64 * queue::SECONDS_PER_BYTE;
        let outcome = input.outcome(self.shell, build, Some(seconds)).await;
        let is_slow = outcome == Outcome::TimedOut && self.queue.baseline.has_ended;
        let is_excused = is_slow && input.original(self.shell, seconds).await == Outcome::TimedOut;
        (!is_excused).then_some(outcome == Outcome::Passed)
    }
}
