//! Repair by mutation: the search for one small change that mends a program.
//!
//! [`mutate`] makes the mutants, and the [`queue`] has them compiled, likeliest first. Most fail on
//! the one input that the original fails on. The few that pass the small [`inputs`] too are compiled
//! again as a judge would, and only those runs are believed.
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
mod queue;
mod repair;
mod schema;

use std::cell::RefCell;
use std::rc::Rc;

use super::run::{Ending, Run};
use super::shell::{Build, Shell};
use crate::text::words::grouped;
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
/// How many partial repairs are compared, and how many of them are searched for a second change.
const PARTIALS_COMPARED: usize = 40;
const PARTIALS_FOLLOWED: usize = 2;
/// No change is believed on fewer.
const LEAST_CASES: usize = 40;
/// The suite may take this many times the time limit.
const SUITE_LIMITS: f64 = 3.0;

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
    /// The changes that the subject has already, when a second is sought, and what they mend.
    earlier: Repair,
    first_failure: Option<Rc<Input>>,
    queue: Queue,
    /// Inputs that have ended a mutant before, and so are likely to end the next.
    failures: Vec<&'a Input>,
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
        let (earlier, first_failure, failures, partials, undefined_at) = Default::default();
        Self {
            shell,
            inputs,
            findings,
            subject,
            earlier,
            first_failure,
            queue,
            failures,
            partials,
            undefined_at,
        }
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
        if self.until(ANY).await {
            return true;
        }
        for (first, failing) in self.best_partials().await {
            let source = first.applied(&self.subject.source);
            let subject = Subject { source, ..self.subject.clone() };
            let mut second =
                Search::new(self.shell, self.inputs, self.findings, subject, &failing.text, None);
            second.earlier = self.earlier.with(&self.subject.source, &first);
            second.first_failure = Some(self.queue.baseline.input.clone());
            if second.until(PLAUSIBLE).await {
                return true;
            }
        }
        false
    }

    /// Whether the mutant passes the failing input and the small ones.
    async fn screen(&mut self, mutant: &Mutant, build: Build) -> bool {
        if !self.queue.baseline.is_passed_by(self.shell, build).await {
            return false;
        }
        let known = self.failures.iter().copied();
        let rest = self.inputs.small.iter().filter(|&it| !self.is_known(it));
        for input in known.chain(rest).collect::<Vec<_>>() {
            if self.passes(input, build, self.inputs.seconds).await == Some(false) {
                self.note_failure(mutant, input);
                return false;
            }
        }
        true
    }

    /// Gives `None` if neither the build nor the original has time for the input. A program that is
    /// slow as well as wrong is searched on the others.
    async fn passes(&self, input: &Input, build: Build, seconds: f64) -> Option<bool> {
        let seconds = seconds + input.text.len() as f64 * queue::SECONDS_PER_BYTE;
        let outcome = input.outcome(self.shell, build, seconds).await;
        let is_slow = outcome == Outcome::TimedOut && self.queue.baseline.has_ended;
        let is_excused = is_slow && input.original(self.shell, seconds).await == Outcome::TimedOut;
        (!is_excused).then_some(outcome == Outcome::Passed)
    }

    /// Runs the mutant as a judge would. Its line is named as soon as that is safe, and the suite
    /// runs behind it.
    async fn prove(&mut self, mutant: &Mutant, build: Build) -> bool {
        let (shell, failing) = (self.shell, self.queue.baseline.input.clone());
        let source = mutant.applied(&self.subject.source);
        if build != Build::Proof && shell.compile(Build::Proof, source).await.is_err() {
            return false;
        }
        let mut repair = self.earlier.with(&self.subject.source, mutant);
        let first = self.first_failure.clone();
        for input in [&*failing].into_iter().chain(first.as_deref()).chain(&self.inputs.small) {
            match self.passes(input, Build::Proof, 2.0 * self.inputs.seconds).await {
                Some(true) => repair.cases += input.cases,
                Some(false) => return false,
                None => {}
            }
        }
        if repair.cases < LEAST_CASES {
            return false;
        }
        if let Some(line) = self.undefined_at {
            let checked =
                shell.check(Build::Proof, &failing.text, Run::new(Ending::Finished, "")).await;
            if checked.sightings.iter().any(|it| it.line == Some(line)) {
                return false;
            }
        }
        let is_named = repair.lines.len() == 1 && self.is_common_fault().await;
        if is_named {
            self.findings.borrow_mut().repair = Some(repair.clone());
        }
        let suite = self.run_suite().await;
        let mut findings = self.findings.borrow_mut();
        findings.withdrawn =
            findings.withdrawn.or(Some(repair.line()).filter(|_| is_named && suite.is_err()));
        repair.suite = suite.clone().ok();
        findings.repair = suite.is_ok().then_some(repair);
        drop(findings);
        suite.map_err(|input| self.note_failure(mutant, input)).is_ok()
    }

    /// Whether the original fails small inputs. If it doesn't, passing them shows nothing.
    async fn is_common_fault(&self) -> bool {
        let mut failed = 0;
        for input in &self.inputs.small {
            failed += usize::from(
                input.original(self.shell, self.inputs.seconds).await != Outcome::Passed,
            );
            if failed == 2 {
                return true;
            }
        }
        false
    }

    /// What to say of the proof's runs on the suite, or else the test that it fails.
    async fn run_suite(&self) -> Result<String, &'a Input> {
        let (shell, suite) = (self.shell, &self.inputs.suite);
        let (mut passed, mut seconds_left, mut fastest) =
            (0, SUITE_LIMITS * shell.time_limit, f64::INFINITY);
        for test in suite {
            let mut run = shell.run(Build::Proof, &test.text, f64::INFINITY).await;
            if run.ending == Ending::TimedOut {
                // The change is at fault if the original passes with ease.
                if test.original(shell, shell.time_limit / 3.0).await == Outcome::Passed {
                    return Err(test);
                }
                run = shell.run(Build::Proof, &test.text, f64::INFINITY).await;
            }
            match run.ending {
                Ending::TimedOut => {
                    return Ok(format!(
                        "It is also too slow: with the change it passes {passed} tests of the suite, and runs out of time on the next."
                    ));
                }
                Ending::Unjudgeable => continue,
                _ if shell.accepts(&test.text, &run) => passed += 1,
                _ => return Err(test),
            }
            // A language that starts slowly still gets through the suite.
            let seconds = run.seconds.unwrap_or(0.0);
            fastest = fastest.min(seconds);
            seconds_left -= seconds - fastest;
            if seconds_left < 0.0 {
                break;
            }
        }
        let all = grouped(suite.len() as u64);
        Ok(match passed == suite.len() {
            true => format!("It then passes all {all} tests of the suite too."),
            false => format!(
                "It then passes {passed} of the suite's {all} tests too, and the rest were not judged."
            ),
        })
    }

    /// The partial repairs that mend most single cases and break none, each with an input that it
    /// still fails.
    async fn best_partials(&mut self) -> Vec<(Mutant, &'a Input)> {
        let (shell, Inputs { singles, seconds, .. }) = (self.shell, self.inputs);
        self.partials.truncate(PARTIALS_COMPARED);
        self.queue.restart(self.partials.iter().map(|it| it.0.clone()).collect());
        let mut ranked = Vec::new();
        'mutants: while let Some((mutant, build)) = self.queue.next(shell, i32::MAX).await {
            let mut failed = Vec::new();
            for single in singles {
                if single.outcome(shell, build, *seconds / 3.0).await != Outcome::Passed {
                    if single.original(shell, *seconds).await == Outcome::Passed {
                        continue 'mutants;
                    }
                    failed.push(single);
                }
            }
            let known = self.partials.iter().find(|it| it.0 == mutant).map(|it| it.1);
            let place = ranked.partition_point(|it: &(usize, _, _)| it.0 <= failed.len());
            ranked.insert(place, (failed.len(), mutant, failed.first().copied().or(known)));
        }
        let best = ranked.into_iter().filter_map(|(_, mutant, failing)| Some((mutant, failing?)));
        best.take(PARTIALS_FOLLOWED).collect()
    }

    fn note_failure(&mut self, mutant: &Mutant, input: &'a Input) {
        self.partials.push((mutant.clone(), input));
        if !self.is_known(input) {
            self.failures.push(input);
        }
    }

    fn is_known(&self, input: &Input) -> bool {
        self.failures.iter().any(|&known| std::ptr::eq(known, input))
    }
}
