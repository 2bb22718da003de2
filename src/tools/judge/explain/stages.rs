//! Decides what is worth trying next.

use std::cell::OnceCell;
use std::rc::Rc;

use super::Goal;
use super::account::{Evidence, Role, Stage};
use crate::tools::judge::defect::{Defect, DefectKind};
use crate::tools::judge::diagnose::diagnose;
use crate::tools::judge::mend::{Inputs, LIKELY, Outcome, PLAUSIBLE, Search, Subject};
use crate::tools::judge::run::{Ending, Run};
use crate::tools::judge::shell::{Build, Shell};

/// How many passing inputs are checked for the undefined behaviour of the failing one.
const CONTROLS: usize = 3;

/// The explanation's own work. Its caller can weigh the evidence between any two requests.
pub struct Pipeline {
    pub shell: Rc<Shell>,
    pub evidence: Evidence,
    /// Making them takes a moment, which a mere diagnosis is spared.
    pub inputs: OnceCell<Inputs>,
}

impl Pipeline {
    pub async fn work(self: Rc<Self>, mut input: String, goal: Goal, subject: Option<Subject>) {
        let (mut run, mut is_only_slow, is_unsteady) = match goal {
            Goal::Diagnosis => return self.diagnose(&input).await,
            Goal::Change => return self.mend(&input, subject).await,
            Goal::Everything { run, is_only_slow, is_unsteady } => (run, is_only_slow, is_unsteady),
        };
        // Diagnosing an endless loop means waiting for it again and again, so its line comes first.
        let is_stuck = run.ending == Ending::TimedOut && !is_only_slow;
        if !is_stuck {
            self.diagnose(&input).await;
        }
        // No small change makes a program fast, but the diagnosis may have found it wrong as well.
        let wrong = self.evidence.diagnosis.borrow().as_ref().map(|it| it.failing.clone());
        // Any change could seem to mend a program that passes now and then.
        let can_mend = !is_unsteady && (!is_only_slow || wrong.is_some());
        if let Some(wrong) = wrong.filter(|_| is_only_slow) {
            run = self.shell.run(Build::Original, &wrong, None).await;
            (input, is_only_slow) = (wrong, false);
        }
        match subject.filter(|_| can_mend) {
            Some(subject) => self.locate(&input, &run, subject).await,
            None => self.inspect(&input, &run, is_only_slow).await,
        }
        if is_stuck {
            self.diagnose(&input).await;
        }
    }

    async fn locate(&self, input: &str, run: &Run, subject: Subject) {
        let mut search = self.start_search(subject, input, run);
        // A checked build takes seconds, and seldom says where a wrong answer comes from.
        let mut is_mended = run.ending == Ending::Finished && search.until(LIKELY).await;
        self.evidence.search.borrow_mut().is_over = is_mended;
        self.inspect(input, run, false).await;
        if is_mended {
            return;
        }
        self.evidence.stage.set(Stage::Searching);
        for (defect, role) in self.evidence.defects.borrow().iter() {
            if let Role::Cause { is_absent_from_passing } = role
                && let Some(line) = defect.line.filter(|_| defect.file.is_none())
            {
                search.suspect(line, &defect.values);
                search.undefined_at = is_absent_from_passing.then_some(line);
                break;
            }
        }
        is_mended = match search.undefined_at {
            Some(_) => search.until(PLAUSIBLE).await,
            None => search.exhaust().await,
        };
        self.end_search(is_mended);
        if !is_mended && run.ending != Ending::TimedOut {
            self.time().await;
        }
    }

    async fn diagnose(&self, input: &str) {
        self.evidence.stage.set(Stage::Diagnosing);
        let diagnosis = diagnose(&self.shell, input).await;
        self.evidence.diagnosis.replace(diagnosis);
    }

    async fn mend(&self, input: &str, subject: Option<Subject>) {
        let Some(subject) = subject else { return };
        if self.shell.compile(Build::Original, subject.source.clone()).await.is_err() {
            return;
        }
        // The original has to fail, or any change would seem to mend it.
        let run = self.shell.run(Build::Original, input, None).await;
        if run.ending == Ending::Unjudgeable || self.shell.accepts(input, &run) {
            return self.end_search(true);
        }
        let mut search = self.start_search(subject, input, &run);
        run.line.inspect(|&line| search.suspect(line, &[]));
        self.end_search(search.until(LIKELY).await || search.exhaust().await);
    }

    fn start_search(&self, subject: Subject, input: &str, run: &Run) -> Search<'_> {
        let (shell, evidence) = (&*self.shell, &self.evidence);
        evidence.stage.set(Stage::Searching);
        evidence.has_searched.set(true);
        Search::new(shell, self.inputs(), &evidence.search, subject, input, Some(run))
    }

    /// A search that was hurried counts as stopped, unless it has its answer.
    fn end_search(&self, has_answer: bool) {
        self.evidence.search.borrow_mut().is_over = has_answer || !self.shell.is_hurried.get();
    }

    /// Runs the failing input with checks, and tells a cause from what merely happens too.
    async fn inspect(&self, input: &str, run: &Run, is_only_slow: bool) {
        let (shell, evidence) = (&*self.shell, &self.evidence);
        evidence.stage.set(Stage::Checking);
        let mut checked = shell.check(Build::Original, input, run.clone(), is_only_slow).await;
        evidence.is_clean.set(checked.is_clean);
        if checked.defects.is_empty() && run.ending == Ending::Crashed && run.line.is_some() {
            let crash = Defect::new(DefectKind::Crash, Vec::new());
            checked.defects.push(Defect { line: run.line, ..crash });
        }
        for defect in checked.defects {
            let is_second = run.ending == Ending::Finished
                && defect.is_second(shell.problem, input, &run.output, &shell.options) == Ok(true);
            let has_control = !is_second && defect.kind.is_undefined();
            let is_common = if has_control { self.happens_on_passing(&defect).await } else { None };
            let role = match is_common {
                Some(true) => Role::Common,
                _ if is_second => Role::AfterWrongOutput,
                _ => Role::Cause { is_absent_from_passing: is_common.is_some() },
            };
            evidence.defects.borrow_mut().push((defect, role));
        }
    }

    /// Whether inputs that pass have the same defect, or `None` if no small input passes.
    async fn happens_on_passing(&self, defect: &Defect) -> Option<bool> {
        let (shell, inputs, mut controls) = (&*self.shell, self.inputs(), 0);
        for input in inputs.singles.iter().rev() {
            if controls < CONTROLS && input.original(shell, inputs.seconds).await == Outcome::Passed
            {
                controls += 1;
                let is_same = |it: &Defect| (it.line, &it.file) == (defect.line, &defect.file);
                if shell.hidden_defects(Build::Original, &input.text).await.iter().any(is_same) {
                    return Some(true);
                }
            }
        }
        (controls > 0).then_some(false)
    }

    /// Finds out whether a wrong program is slow as well. A busy machine can cause one time-out.
    async fn time(&self) {
        self.evidence.stage.set(Stage::Timing);
        let Some(heaviest) = self.inputs().suite.last() else { return };
        let is_late = async || {
            heaviest.outcome(&self.shell, Build::Original, None).await == Outcome::TimedOut
        };
        self.evidence.is_slow.set(is_late().await && is_late().await);
    }

    fn inputs(&self) -> &Inputs {
        self.inputs.get_or_init(|| Inputs::new(&self.shell))
    }
}
