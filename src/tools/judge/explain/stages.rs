//! Decides what is worth trying next.

use std::cell::OnceCell;
use std::rc::Rc;

use super::Goal;
use super::account::{Evidence, Role, Stage};
use crate::tools::judge::defect::{Defect, DefectKind};
use crate::tools::judge::diagnose::diagnose;
use crate::tools::judge::mend::{Inputs, LIKELY, Outcome, PLAUSIBLE, Search, Subject};
use crate::tools::judge::run::{Ending, Run};
use crate::tools::judge::shell::{Build, Shell, Sighting};

/// How many passing inputs are checked for the undefined behaviour of the failing one.
const CONTROLS: usize = 3;

/// The explanation's own work. Its caller can weigh the evidence between any two requests.
pub struct Pipeline {
    pub shell: Rc<Shell>,
    pub evidence: Evidence,
    /// Making them takes a moment, which a mere diagnosis is spared.
    pub inputs: OnceCell<Inputs>,
}

/// Where a failed run went wrong.
struct Lead {
    line: usize,
    values: Vec<String>,
    /// Whether it is undefined behaviour that inputs which pass were seen not to have.
    is_absent_from_passing: bool,
}

impl Pipeline {
    pub async fn work(self: Rc<Self>, mut input: String, goal: Goal, subject: Option<Subject>) {
        let (mut run, is_only_slow, is_unsteady) = match goal {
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
            run = self.shell.run(Build::Original, &wrong, f64::INFINITY).await;
            input = wrong;
        }
        match subject.filter(|_| can_mend) {
            Some(subject) => self.locate(&input, &run, subject).await,
            None => drop(self.inspect(&input, &run).await),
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
        let lead = self.inspect(input, run).await;
        if is_mended {
            return;
        }
        self.evidence.stage.set(Stage::Searching);
        if let Some(Lead { line, values, is_absent_from_passing }) = &lead {
            search.suspect(*line, values);
            search.undefined_at = is_absent_from_passing.then_some(*line);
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
        let run = self.shell.run(Build::Original, input, f64::INFINITY).await;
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
    async fn inspect(&self, input: &str, run: &Run) -> Option<Lead> {
        let (shell, evidence) = (&*self.shell, &self.evidence);
        evidence.stage.set(Stage::Checking);
        let mut checked = shell.run_checked(Build::Original, input, run.clone()).await;
        evidence.is_clean.set(checked.is_clean);
        if checked.sightings.is_empty() && run.ending == Ending::Crashed && run.line.is_some() {
            let (defect, line) = (Defect::new(DefectKind::Crash, Vec::new()), run.line);
            checked.sightings.push(Sighting { defect, printed: String::new(), line, file: None });
        }
        let mut lead = None;
        for mut sighting in checked.sightings {
            if run.ending == Ending::Finished {
                let Sighting { defect, printed, .. } = &mut sighting;
                let placed =
                    defect.place(shell.problem, input, &run.output, printed, &shell.options);
                placed.expect("the input has an answer");
            }
            let is_second = sighting.defect.is_second;
            let has_control = !is_second && sighting.defect.kind.is_undefined();
            let is_common =
                if has_control { self.happens_on_passing(&sighting).await } else { None };
            let role = match is_common {
                Some(true) => Role::Common,
                _ if is_second => Role::AfterWrongOutput,
                _ => Role::Cause,
            };
            if let (None, Role::Cause, Some(line), None) =
                (&lead, role, sighting.line, &sighting.file)
            {
                let values = sighting.defect.values.clone();
                lead = Some(Lead { line, values, is_absent_from_passing: is_common.is_some() });
            }
            evidence.sightings.borrow_mut().push((sighting, role));
        }
        lead
    }

    /// Whether inputs that pass have the same defect, or `None` if no small input passes.
    async fn happens_on_passing(&self, sighting: &Sighting) -> Option<bool> {
        let (shell, inputs, mut controls) = (&*self.shell, self.inputs(), 0);
        for input in inputs.singles.iter().rev() {
            if controls < CONTROLS && input.original(shell, inputs.seconds).await == Outcome::Passed
            {
                controls += 1;
                let checked = shell
                    .run_checked(Build::Original, &input.text, Run::new(Ending::Finished, ""))
                    .await;
                let is_same =
                    |it: &Sighting| (it.line, &it.file) == (sighting.line, &sighting.file);
                if checked.sightings.iter().any(is_same) {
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
            heaviest.outcome(&self.shell, Build::Original, f64::INFINITY).await == Outcome::TimedOut
        };
        self.evidence.is_slow.set(is_late().await && is_late().await);
    }

    fn inputs(&self) -> &Inputs {
        self.inputs.get_or_init(|| Inputs::new(&self.shell))
    }
}
