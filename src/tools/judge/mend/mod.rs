//! The search for one small change that mends a program, as a state machine with no I/O.
//!
//! `changes` proposes edits over plain tokens, and `queue` orders them. Each goes through a `trial`,
//! which most fail on its first input. In a compiled language they first run from a `draft` that
//! holds hundreds. A change is believed only on runs of the real source with that one change.

mod changes;
mod draft;
mod languages;
mod names;
mod outline;
mod queue;
mod terms;
mod tokens;
mod trial;

use super::check::{CheckOptions, check};
use super::hunt::HuntOptions;
use super::referee::hold_to_limit;
use super::run::{Ending, Run};
use super::verdict::Verdict;
use crate::registry::Problem;
use crate::text::error::InputError;
use crate::text::words::{capitalized, grouped};
use crate::tools::solve::solve;
use changes::Edit;
use draft::Draft;
pub use languages::Language;
use languages::Switch;
use queue::Queue;
pub use terms::{Build, Change, MendOptions, MendResult};
use trial::{Inputs, Trial};

const MOST_LINES: usize = 3;
/// How long the search goes on for more lines, once it has one.
const SECONDS_FOR_MORE: f64 = 1.5;
/// What a run counts for at least, since the compiling and the caller's work are not timed.
const LEAST_SECONDS: f64 = 0.005;
/// Many changes never end, so a known failure gets little more time than the original took on it.
const SHORT_SECONDS: f64 = 0.05;
const SECONDS_PER_BYTE: f64 = 2e-6;
/// A busy machine can use that up, so a change up to this cost later gets as long as a fresh input.
const SECOND_CHANCE_COST: i32 = 15;
const FRESH_SECONDS: f64 = 0.5;
/// How long a program is taken to need to start, until one has shown it.
const START_SECONDS: f64 = 0.15;

/// A search in progress. If there is a [`Mend::source`], compile it as the [`Mend::build`]. If there
/// is an [`Mend::input`], run that build on it. Go on until there is neither, or you have had enough.
pub struct Mend {
    problem: Problem,
    check_options: CheckOptions,
    limit: f64,
    original: String,
    /// Missing if there are no drafts.
    switch: Option<&'static Switch>,
    queue: Queue,
    inputs: Inputs,
    stage: Stage,
    /// The source that waits to be compiled.
    source: Option<String>,
    /// The changes in hand, and the index of the one on trial.
    edits: Vec<Edit>,
    current: usize,
    draft: Draft,
    trial: Trial,
    /// What the original printed for the first input.
    failed_output: String,
    /// How long the original took on it, if it came to an end, and the least that any run took.
    original_seconds: Option<f64>,
    least_seconds: f64,
    seconds_left: f64,
    changes: Vec<Change>,
    tried: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// The original has to fail, or any change would seem to mend it.
    Confirming,
    /// So does a draft with no change chosen. Undefined behaviour may need the optimiser to show.
    ConfirmingDraft,
    Screening,
    Proving,
    /// The original runs on an input that the change had no time for. If it passes with ease, the
    /// change is at fault.
    Comparing,
    Over,
}

impl Mend {
    /// Starts a search in `source`, which fails on `input`. Fails if `input` has no answer.
    pub fn new(
        problem: Problem,
        source: &str,
        input: &str,
        options: &MendOptions,
    ) -> Result<Self, InputError> {
        solve(problem, input)?;
        let Language(syntax) = options.language.unwrap_or_else(|| Language::of(source));
        Ok(Self {
            problem,
            check_options: CheckOptions { any_reading: options.any_reading },
            limit: options.time_limit.unwrap_or(problem.facts().recipes.time_limit()),
            original: source.into(),
            switch: syntax.switch.as_ref().filter(|_| options.drafts),
            queue: Queue::new(changes::propose(source, syntax)),
            inputs: Inputs::new(
                problem,
                input,
                options.seed.unwrap_or(HuntOptions::default().seed),
            ),
            stage: Stage::Confirming,
            source: None,
            edits: Vec::new(),
            current: 0,
            draft: Draft::default(),
            trial: Trial::default(),
            failed_output: String::new(),
            original_seconds: None,
            least_seconds: START_SECONDS,
            seconds_left: f64::INFINITY,
            changes: Vec::new(),
            tried: 0,
        })
    }

    /// The program to compile or to run next.
    pub fn build(&self) -> Build {
        match self.stage {
            Stage::ConfirmingDraft | Stage::Screening => Build::Draft,
            Stage::Proving => Build::Changed,
            Stage::Confirming | Stage::Comparing | Stage::Over => Build::Original,
        }
    }

    /// The source to compile, if that comes next. Answer with [`Mend::compiled`] or [`Mend::refused`].
    pub fn source(&self) -> Option<&str> {
        self.source.as_deref()
    }

    /// The input to run, if that comes next. Answer with [`Mend::record`].
    pub fn input(&self) -> Option<&str> {
        let is_due = self.stage != Stage::Over && self.source.is_none();
        is_due.then(|| self.inputs.texts[self.trial.at].as_str())
    }

    /// The number that tells a draft which of its changes to run.
    pub fn choice(&self) -> usize {
        let copy = self.draft.copies.get(self.current).filter(|_| self.stage == Stage::Screening);
        copy.map_or(0, |copy| copy.0)
    }

    /// The seconds to allow the next run.
    pub fn time_limit(&self) -> f64 {
        let is_late = self.edits.get(self.current).is_some_and(|edit| edit.was_late);
        let margin = match self.trial.at {
            _ if self.stage == Stage::Confirming || self.trial.is_in_suite(&self.inputs) => {
                self.limit
            }
            0 if !is_late && self.stage != Stage::ConfirmingDraft => SHORT_SECONDS,
            _ => FRESH_SECONDS,
        };
        let reading = SECONDS_PER_BYTE * self.input().map_or(0, str::len) as f64;
        let usual = self.original_seconds.unwrap_or(self.least_seconds);
        let limit = self.limit.min(3.0 * usual + reading + margin);
        if self.stage == Stage::Comparing { limit / 3.0 } else { limit }
    }

    /// Notes that [`Mend::source`] has compiled.
    pub fn compiled(&mut self) {
        self.source = None;
    }

    /// Notes that it has not. For a draft, give every line that the compiler's errors name.
    pub fn refused(&mut self, lines: &[usize]) {
        if self.source.take().is_none() {
            return;
        }
        if self.stage != Stage::ConfirmingDraft {
            return self.next_change();
        }
        let (count, mut copies) = (self.edits.len(), self.draft.copies.iter());
        self.edits
            .retain(|_| copies.next().is_some_and(|it| !lines.iter().any(|at| it.1.contains(at))));
        self.tried += count - self.edits.len();
        if self.edits.len() == count {
            // The errors are outside the changes, so halving has to find the one that causes them.
            self.queue.groups.push(self.edits.split_off(count / 2));
        }
        self.queue.groups.push(std::mem::take(&mut self.edits));
        self.next_group();
    }

    /// Takes the run on [`Mend::input`].
    pub fn record(&mut self, mut run: Run) {
        let Some(input) = self.input() else { return };
        let limit = if self.stage == Stage::Comparing { self.time_limit() } else { self.limit };
        hold_to_limit(&mut run, limit);
        let is_right = run.ending == Ending::Finished
            && check(self.problem, input, &run.output, &self.check_options)
                .is_ok_and(|judgement| judgement.verdict == Verdict::Accepted);
        let seconds = run.seconds.unwrap_or(0.0);
        self.least_seconds = self.least_seconds.min(seconds);
        self.seconds_left -= seconds.max(LEAST_SECONDS);
        match self.stage {
            Stage::Confirming if is_right || run.ending == Ending::Unjudgeable => {
                self.stage = Stage::Over
            }
            Stage::Confirming => {
                self.queue.suspect(run.line.unwrap_or(0));
                self.note_unchanged(run);
                self.next_group();
            }
            Stage::ConfirmingDraft if is_right => {
                self.switch = None;
                self.queue.waiting.append(&mut self.edits);
                self.queue.waiting.extend(self.queue.groups.drain(..).flatten());
                self.next_group();
            }
            Stage::ConfirmingDraft => {
                self.note_unchanged(run);
                self.stage = Stage::Screening;
            }
            Stage::Comparing if is_right => self.reject(),
            Stage::Comparing => {
                (self.stage, self.trial.late) = (Stage::Proving, self.trial.late + 1);
                self.advance(3.0 * limit);
            }
            _ => self.judge_change(&run, is_right, seconds),
        }
    }

    /// The result so far.
    pub fn result(&self) -> MendResult {
        let (tried, untried) = (self.tried, self.queue.len() + self.edits.len() - self.current);
        let clause = match (grouped(tried as u64), untried) {
            _ if tried == 0 => "no small change was tried".into(),
            (tried, 0) => format!("none of {tried} small changes mends it"),
            (tried, _) => format!("none of the {tried} likeliest small changes mends it"),
        };
        MendResult {
            changes: self.changes.clone(),
            tried,
            untried,
            stopped: self.stage != Stage::Over,
            ruled_out: format!("{}.", capitalized(&clause)),
            ruled_out_if_clean: format!("No undefined behaviour, and {clause}."),
        }
    }

    fn note_unchanged(&mut self, run: Run) {
        let has_ended = matches!(run.ending, Ending::Finished | Ending::Crashed);
        self.original_seconds = run.seconds.filter(|_| has_ended);
        self.failed_output = run.output;
    }

    fn judge_change(&mut self, run: &Run, is_right: bool, seconds: f64) {
        let (edit, is_first) = (&self.edits[self.current], self.trial.at == 0);
        let is_late = run.ending == Ending::TimedOut;
        if is_first && is_right {
            self.queue.suspect(edit.line);
        } else if is_first {
            self.queue.note_effect(edit.line, run.output != self.failed_output);
        }
        if is_right {
            self.trial.passed += 1;
            self.advance(seconds);
        } else if is_late && is_first && !edit.was_late && edit.cost <= SECOND_CHANCE_COST {
            let edit = self.edits[self.current].clone();
            let cost = edit.cost + SECOND_CHANCE_COST;
            self.queue.waiting.push(Edit { cost, was_late: true, ..edit });
            self.pass_on();
        } else if !is_late || self.trial.is_at_known_failure(&self.inputs) {
            self.reject();
        } else if self.stage == Stage::Screening {
            self.start_proving();
        } else {
            self.stage = Stage::Comparing;
        }
    }

    fn advance(&mut self, seconds: f64) {
        // A language that starts slowly still gets through the suite.
        let start = if self.trial.is_in_suite(&self.inputs) { self.least_seconds } else { 0.0 };
        match self.trial.advance(&self.inputs, seconds - start, self.limit) {
            _ if self.stage == Stage::Screening && self.trial.is_promising(&self.inputs) => {
                self.start_proving();
            }
            Some(true) => self.believe(),
            Some(false) => self.next_change(),
            None => {}
        }
    }

    fn reject(&mut self) {
        self.inputs.note_failure(&self.trial);
        self.next_change();
    }

    fn believe(&mut self) {
        let (edit, source) = (&self.edits[self.current], &self.original);
        let start = source[..edit.span.start].rfind('\n').map_or(0, |at| at + 1);
        let end = start + source[start..].lines().next().map_or(0, str::len);
        let (line, passed) = (edit.line, grouped(self.trial.passed as u64));
        let which = if self.trial.late > 0 { " that there was time for" } else { "" };
        let sentence = format!("A change to line {line} makes it pass all {passed} inputs{which}.");
        let (from, to) = (source[start..end].into(), edit.applied(source, start..end));
        self.changes.push(Change { line, from, to, sentence });
        self.queue.waiting.retain(|edit| edit.line != line);
        self.seconds_left = self.seconds_left.min(SECONDS_FOR_MORE);
        self.next_change();
    }

    fn next_change(&mut self) {
        self.tried += 1;
        self.pass_on();
    }

    /// Leaves the change on trial for the next one in hand, on a line that is not named yet.
    fn pass_on(&mut self) {
        let is_named = |edit: &Edit| self.changes.iter().any(|change| change.line == edit.line);
        self.current +=
            1 + self.edits[self.current + 1..].iter().take_while(|it| is_named(it)).count();
        (self.stage, self.trial) = (Stage::Screening, Trial::default());
        if self.changes.len() == MOST_LINES || self.seconds_left < 0.0 {
            self.stage = Stage::Over;
        } else if self.current == self.edits.len() {
            self.next_group();
        }
    }

    fn next_group(&mut self) {
        // A second line is not worth another draft.
        if self.switch.is_some() && !self.changes.is_empty() {
            self.stage = Stage::Over;
            return;
        }
        (self.edits, self.current) = (self.queue.take(self.switch.is_some()), 0);
        match (self.switch, &self.edits[..]) {
            (_, []) => self.stage = Stage::Over,
            (None, _) => self.start_proving(),
            (Some(_), [edit]) => {
                (self.stage, self.source) = (Stage::Screening, Some(self.changed_by(edit)));
            }
            (Some(switch), edits) => {
                self.draft = Draft::new(&self.original, switch, edits);
                self.source = Some(std::mem::take(&mut self.draft.source));
                self.stage = Stage::ConfirmingDraft;
            }
        }
    }

    fn start_proving(&mut self) {
        self.source = Some(self.changed_by(&self.edits[self.current]));
        (self.stage, self.trial) = (Stage::Proving, Trial::default());
    }

    fn changed_by(&self, edit: &Edit) -> String {
        edit.applied(&self.original, 0..self.original.len())
    }
}
