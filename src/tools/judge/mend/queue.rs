//! Has the mutants compiled, likeliest first, and hands them out ready to run.

use std::ops::Range;
use std::rc::Rc;

use super::Subject;
use super::code::Selector;
use super::inputs::Input;
use super::mutate::Mutant;
use super::schema::Schema;
use crate::tools::judge::run::{Ending, Run};
use crate::tools::judge::shell::{Build, Shell};

/// The bytes of copied code in a schema. More would make Java's methods too long.
const ROOM: usize = 40_000;
/// The extra cost of a mutant that needs a compile of its own. It grows with each that is tried.
const ALONE_COST: i32 = 6;
pub const SECONDS_PER_BYTE: f64 = 2e-6;
/// How long a program is taken to need, until a run has ended.
const FIRST_GUESS: f64 = 0.15;

pub struct Queue {
    source: String,
    /// With one, the mutants that fit in a schema are compiled together.
    selector: Option<&'static Selector>,
    /// The build of a mutant that is compiled alone.
    build: Build,
    waiting: Vec<Mutant>,
    /// Mutants to compile together before any others, the last group first.
    groups: Vec<Vec<Mutant>>,
    /// Those in the schema that has been compiled, each with its number, the likeliest last.
    compiled: Vec<(Mutant, usize)>,
    alone_cost: i32,
    pub baseline: Baseline,
}

/// The input that the unchanged program fails on, and how long a mutant is given for it.
pub struct Baseline {
    pub input: Rc<Input>,
    /// Whether the unchanged program comes to an end on it.
    pub has_ended: bool,
    /// Its time if so, and otherwise that of the quickest mutant.
    seconds: f64,
    margin: f64,
    /// Whether a quick build of it has been seen to fail.
    is_confirmed: bool,
}

impl Baseline {
    pub async fn is_passed_by(&mut self, shell: &Shell, build: Build) -> bool {
        let reading = SECONDS_PER_BYTE * self.input.text.len() as f64;
        let allowed = 3.0 * self.seconds + reading + self.margin;
        let run = shell.run(build, &self.input.text, Some(allowed)).await;
        if !self.has_ended && matches!(run.ending, Ending::Finished | Ending::Crashed) {
            self.seconds = self.seconds.min(run.seconds.unwrap_or(0.0));
        }
        shell.accepts(&self.input.text, &run)
    }

    /// Whether a quick build with no change fails too. Undefined behaviour may need the optimiser.
    async fn still_fails_in(&mut self, shell: &Shell, unchanged: Build) -> bool {
        let run = shell.run(unchanged, &self.input.text, Some(5.0 * self.seconds + 0.25)).await;
        self.note(&run);
        self.is_confirmed =
            run.ending != Ending::Unjudgeable && !shell.accepts(&self.input.text, &run);
        self.is_confirmed
    }

    fn note(&mut self, unchanged: &Run) {
        self.has_ended = matches!(unchanged.ending, Ending::Finished | Ending::Crashed);
        if self.has_ended {
            self.seconds = unchanged.seconds.unwrap_or(0.0);
        }
    }
}

impl Queue {
    /// `run` is that of the unchanged program on `failing`, if it has been made.
    pub fn new(subject: &Subject, failing: &str, run: Option<&Run>, waiting: Vec<Mutant>) -> Self {
        let build = if subject.language.0.is_compiled() { Build::Proof } else { Build::Mutant };
        let selector = subject.language.0.selector.as_ref().filter(|_| subject.has_schemas);
        let (input, margin) = (Rc::new(Input::new(failing.into())), subject.margin);
        let mut baseline =
            Baseline { input, has_ended: false, seconds: FIRST_GUESS, margin, is_confirmed: false };
        run.inspect(|run| baseline.note(run));
        let (source, alone_cost) = (subject.source.clone(), ALONE_COST);
        let (groups, compiled) = (Vec::new(), Vec::new());
        Self { source, selector, build, waiting, groups, compiled, alone_cost, baseline }
    }

    /// Forgets the mutants that are left, and takes others.
    pub fn restart(&mut self, mutants: Vec<Mutant>) {
        (self.waiting, self.groups, self.compiled) = (mutants, Vec::new(), Vec::new());
    }

    pub fn len(&self) -> usize {
        self.waiting.len() + self.compiled.len() + self.groups.iter().map(Vec::len).sum::<usize>()
    }

    /// Lowers the cost of each mutant that waits by what `suspicion` gives for it.
    pub fn favour(&mut self, suspicion: impl Fn(&Mutant) -> i32) {
        self.waiting.iter_mut().for_each(|mutant| mutant.cost -= suspicion(mutant));
    }

    /// The next mutant that compiles and costs at most `most`, with the build that runs it.
    pub async fn next(&mut self, shell: &Shell, most: i32) -> Option<(Mutant, Build)> {
        if self.build == Build::Mutant && !self.baseline.is_confirmed {
            let compiled = shell.compile(Build::Mutant, self.source.clone()).await;
            if compiled.is_err() || !self.baseline.still_fails_in(shell, Build::Mutant).await {
                self.build = Build::Proof;
            }
        }
        while !shell.is_hurried.get() {
            if let Some((mutant, number)) = self.compiled.pop() {
                return Some((mutant, Build::Schema(number)));
            }
            let mut group = self.groups.pop().or_else(|| self.take(most))?;
            let Some(first) = group.first() else { continue };
            if let Some(selector) = self.selector.filter(|_| fits(first)) {
                self.compile_schema(shell, selector, group).await;
            } else if shell.compile(self.build, first.applied(&self.source)).await.is_ok() {
                return Some((group.remove(0), self.build));
            }
        }
        None
    }

    /// The likeliest mutant, or as many of the likeliest as fit in a schema.
    fn take(&mut self, most: i32) -> Option<Vec<Mutant>> {
        let is_for_schema = self.selector.is_some();
        let (mut taken, mut bytes) = (Vec::new(), 0);
        while bytes < ROOM {
            let costs = self.waiting.iter().enumerate().filter_map(|(index, mutant)| {
                let is_alone = is_for_schema && !fits(mutant);
                let cost = mutant.cost + if is_alone { self.alone_cost } else { 0 };
                (cost <= most && (!is_alone || taken.is_empty())).then_some((cost, index))
            });
            let Some((_, index)) = costs.min() else { break };
            let mutant = self.waiting.remove(index);
            if !is_for_schema || !fits(&mutant) {
                self.alone_cost += 2;
                return Some(vec![mutant]);
            }
            let slots = mutant
                .edits
                .iter()
                .flat_map(|edit| Some(edit.slot.as_ref()?.span.len() + edit.text.len()));
            bytes += slots.sum::<usize>() + 30;
            taken.push(mutant);
        }
        Some(taken).filter(|taken| !taken.is_empty())
    }

    async fn compile_schema(&mut self, shell: &Shell, selector: &Selector, group: Vec<Mutant>) {
        let Schema { source, copies, .. } = Schema::new(&self.source, selector, &group);
        let copies_of = |index: usize| copies.iter().filter(move |copy| copy.0 == index);
        let (count, members) = (group.len(), group.into_iter().enumerate());
        match shell.compile(Build::Schema(0), source).await {
            Ok(()) if self.baseline.still_fails_in(shell, Build::Schema(0)).await => {
                for (index, mut mutant) in members.rev() {
                    if copies_of(index).count() == mutant.edits.len() {
                        self.compiled.push((mutant, index + 1));
                    } else {
                        mutant.edits[0].slot = None;
                        self.waiting.push(mutant);
                    }
                }
            }
            Ok(()) => {
                self.selector = None;
                self.waiting.extend(members.map(|it| it.1).chain(self.groups.drain(..).flatten()));
            }
            Err(errors) => {
                let errors = believable(errors, &copies);
                let is_blamed = |index| {
                    copies_of(index).any(|it| errors.iter().any(|line| it.1.contains(line)))
                };
                let mut rest: Vec<_> =
                    members.filter(|it| !is_blamed(it.0)).map(|it| it.1).collect();
                // If the errors are outside the copies, halving has to find the mutant at fault.
                match rest.len() {
                    1 if count == 1 => rest[0].edits[0].slot = None,
                    left if left == count => self.groups.push(rest.split_off(count / 2)),
                    _ => {}
                }
                self.groups.push(rest);
            }
        }
    }
}

fn fits(mutant: &Mutant) -> bool {
    mutant.edits.iter().all(|edit| edit.slot.is_some())
}

/// A copy that derails the parser causes errors in the sound copies after it, and then outside any
/// copy. So where there is an error outside, only those up to the start of that trail are believed.
fn believable(mut errors: Vec<usize>, copies: &[(usize, Range<usize>)]) -> Vec<usize> {
    let is_outside = |line: &&usize| !copies.iter().any(|copy| copy.1.contains(line));
    let Some(&outside) = errors.iter().filter(is_outside).min() else { return errors };
    let is_blamed = |lines: &&Range<usize>| errors.iter().any(|line| lines.contains(line));
    let before = copies.iter().rev().map(|copy| &copy.1).skip_while(|lines| lines.start > outside);
    let end = before.take_while(is_blamed).last().map_or(outside, |first| first.end);
    if errors.iter().any(|&line| line < end) {
        errors.retain(|&line| line < end);
    }
    errors
}
