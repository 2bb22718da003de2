//! Builds and runs a promising mutant as a judge would, and says what it passed.

use super::Search;
use super::inputs::{Input, Outcome};
use super::mutate::Mutant;
use crate::text::words::grouped;
use crate::tools::judge::run::Ending;
use crate::tools::judge::shell::Build;

/// No change is believed on fewer.
const LEAST_CASES: usize = 40;
/// The suite may take this many times the time limit.
const SUITE_LIMITS: f64 = 3.0;

impl<'a> Search<'a> {
    /// Says whether the mutant mends the program. If the original fails small inputs often, the
    /// line is reported before the suite has run.
    pub(super) async fn prove(&mut self, mutant: &Mutant, build: Build) -> bool {
        let (shell, failing) = (self.shell, self.queue.baseline.input.clone());
        let source = mutant.applied(&self.subject.source);
        if build != Build::Proof && shell.compile(Build::Proof, source).await.is_err() {
            return false;
        }
        let mut repair = self.earlier.with(&self.subject.source, mutant);
        let first = self.mended.clone();
        for input in [&*failing].into_iter().chain(first.as_deref()).chain(&self.inputs.small) {
            match self.passes(input, Build::Proof, 2.0 * self.inputs.seconds).await {
                Some(true) => repair.cases += input.cases,
                Some(false) => return false,
                None => repair.lacked_time = true,
            }
        }
        if repair.cases < LEAST_CASES {
            return false;
        }
        if let Some(line) = self.undefined_at {
            let defects = shell.hidden_defects(Build::Proof, &failing.text).await;
            let mut lines = defects.iter().filter(|it| it.file.is_none()).flat_map(|it| it.line);
            if lines.any(|it| repair.origin_of(it).0 == line) {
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
        suite.map_err(|input| self.partials.push((mutant.clone(), input))).is_ok()
    }

    /// Whether the original fails small inputs. If it doesn't, passing them shows nothing.
    async fn is_common_fault(&self) -> bool {
        let mut failed = 0;
        for input in &self.inputs.small {
            let outcome = input.original(self.shell, self.inputs.seconds).await;
            failed += usize::from(outcome != Outcome::Passed);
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
            let mut run = shell.run(Build::Proof, &test.text, None).await;
            if run.ending == Ending::TimedOut {
                // It is no mend for a time-out, nor for a program that passes this test with ease.
                if !self.queue.baseline.has_ended
                    || test.original(shell, shell.time_limit / 3.0).await == Outcome::Passed
                {
                    return Err(test);
                }
                run = shell.run(Build::Proof, &test.text, None).await;
            }
            match run.ending {
                Ending::TimedOut => {
                    return Ok(format!(
                        "It is also too slow: with the change it passes {passed} tests of the \
                         suite, and runs out of time on the next."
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
                "It then passes {passed} of the suite's {all} tests. The rest were not judged."
            ),
        })
    }
}
