//! Hides each problem's types behind trait objects, so that the tools are compiled only once.

use std::cell::Cell;
use std::mem::replace;
use std::ops::{ControlFlow, Range};

use super::step::Folder;
use super::{Action, Answer, Overview, Picture, Scene, Step, Trace, Working};
use crate::rules::{
    Blueprint, Breach, Clues, Deciders, Digest, Interest, Items, Listener, Mistake, Reply, Rules,
    Slot,
};
use crate::text::error::{InputError, Read, Refusal};
use crate::text::line_starts;
use crate::text::scanner::Scanner;

/// The tries up to this step are looked at for folds. Nobody scrolls further through a search.
const FOLDED_TRIES: usize = 50_000;
/// Nobody predicts more steps than this, and a player would take long to find the next question.
const MOST_PRACTISED: usize = 20_000;

/// A problem with its variant of each of the registry's enums.
pub trait Registered: Rules + 'static {
    const ACTION: fn(Self::Event) -> Action;
    const PICTURE: fn(Self::Picture) -> Picture;
    const WORKING: fn(Self::Working) -> Working;
    const ANSWER: fn(Self::Answer) -> Answer;
}

/// Reads case `number` of the problem `R`.
pub fn parse<'a, R: Registered>(
    scanner: &mut Scanner<'a>,
    number: usize,
) -> Read<Box<dyn Case + 'a>> {
    let case = (R::PARTS.parse)(scanner, number)?;
    Ok(Box::new(Parsed::<R> { case, number, input: scanner.read_so_far() }))
}

/// A well-formed case of any problem. Each method solves it at most once.
pub trait Case {
    /// The line on which each row starts, the case's first line included.
    fn lines(&self) -> Vec<usize>;

    /// The offset in the input at which the case ends.
    fn end(&self) -> usize;

    /// Appends the smallest answer's output.
    fn print(&self, out: &mut String) -> Read<()>;

    /// Appends the answer that `items` start with, if the contest would take it. Solves nothing.
    fn print_if_valid(&self, items: Items, out: &mut String) -> bool;

    /// The smallest answer as data.
    fn answer(&self) -> Read<Answer>;

    /// The output of the `most` smallest answers, and whether the solver got that far or to the end.
    fn outputs(&self, most: usize) -> Result<(Vec<String>, bool), InputError>;

    /// Hands the steps in `window` to `visit`, and gathers the scene on the way if asked to.
    fn trace(
        &self,
        method: &str,
        window: Range<usize>,
        with_scene: bool,
        visit: &mut dyn FnMut(Step) -> ControlFlow<()>,
    ) -> Trace;

    /// The step of `method` that decides `slot`. If the method tries the answer whose items are
    /// `wrong`, it is the step that drops that answer.
    fn step_for(&self, method: &str, slot: Slot, wrong: Option<&[&str]>) -> usize;

    fn overview(&self, method: &str) -> Overview;

    fn breaches(&self) -> Vec<Breach>;

    /// The first way in which the case goes past the contest limits, or past the tests.
    fn untested(&self) -> Option<String>;

    /// A blueprint needs the answer, so its `output` can be appended at no further cost.
    fn blueprint(&self, output: Option<&mut String>) -> Read<Box<dyn Blueprint>>;

    fn judge(&self, expected: &[Vec<&str>], given: &[Vec<&str>]) -> Result<(), Mistake>;

    fn examine(&self, reply: &Reply, clues: &mut Clues);
}

struct Parsed<'a, R: Rules> {
    case: R::Case<'a>,
    number: usize,
    /// The input from its start to the end of this case.
    input: &'a str,
}

impl<R: Registered> Parsed<'_, R> {
    fn smallest(&self) -> Read<R::Solution> {
        let mut smallest = None;
        R::solutions(&self.case, 1, |solution| smallest = Some(solution))?;
        Ok(smallest.expect("a solver that succeeds has found a solution"))
    }

    fn output(&self, solution: &R::Solution) -> String {
        let mut output = String::new();
        R::print(&self.case, solution, self.number, &mut output);
        output
    }

    fn step(&self, event: R::Event, lines: &[usize]) -> Step {
        let mark = (R::PARTS.mark)(&event);
        Step {
            text: (R::PARTS.narrate)(&event, &self.case),
            line: lines[mark.row],
            dead_end: mark.is_dead_end,
            is_twist: mark.is_twist,
            code_line: mark.code_line,
            question: (R::PARTS.question)(&self.case, &event),
            action: R::ACTION(event),
        }
    }

    fn locate(&self, refusal: Box<Refusal>) -> InputError {
        refusal.in_case(self.number).locate(self.input)
    }
}

impl<R: Registered> Case for Parsed<'_, R> {
    fn lines(&self) -> Vec<usize> {
        let (mut line, mut counted) = (1, 0);
        let line_of = |offset| {
            line += line_starts(self.input, replace(&mut counted, offset)..offset).count();
            line
        };
        R::row_offsets(&self.case).into_iter().map(line_of).collect()
    }

    fn end(&self) -> usize {
        self.input.len()
    }

    fn print(&self, out: &mut String) -> Read<()> {
        self.smallest().map(|solution| R::print(&self.case, &solution, self.number, out))
    }

    fn print_if_valid(&self, items: Items, out: &mut String) -> bool {
        let solution = R::read_solution(&self.case, items);
        solution.map(|solution| R::print(&self.case, &solution, self.number, out)).is_some()
    }

    fn answer(&self) -> Read<Answer> {
        self.smallest().map(|solution| R::ANSWER(R::answer(&self.case, solution)))
    }

    fn outputs(&self, most: usize) -> Result<(Vec<String>, bool), InputError> {
        let mut outputs = Vec::new();
        match R::solutions(&self.case, most, |it| outputs.push(self.output(&it))) {
            Err(refusal) if outputs.is_empty() => Err(self.locate(refusal)),
            ending => Ok((outputs, ending.is_ok())),
        }
    }

    fn trace(
        &self,
        method: &str,
        window: Range<usize>,
        with_scene: bool,
        visit: &mut dyn FnMut(Step) -> ControlFlow<()>,
    ) -> Trace {
        let lines = self.lines();
        let mut picture = with_scene.then(|| (R::PARTS.picture)(&self.case, &lines));
        let mut folder = Folder::default();
        let interest = Cell::new(if with_scene { Interest::All } else { Interest::WindowOnly });
        let mut hear = |step: usize, event: R::Event| {
            if let Some(picture) = &mut picture {
                folder.add(step, (R::PARTS.mark)(&event));
                let needs_tries = (R::PARTS.draw)(picture, step, &event) || step < FOLDED_TRIES;
                interest.set(Interest::with_tries(needs_tries));
            }
            if window.contains(&step) && visit(self.step(event, &lines)).is_break() {
                interest.set(Interest::Over);
            }
        };
        let mut listener = Listener::new(window.clone(), &interest, &mut hear);
        listener.deciders = with_scene.then(Deciders::default);

        // The trace ends at the first solution. For a scene the solver goes on, to find a second.
        let (mut solutions, mut output_lines) = (0, 0);
        let ending = R::solve(method, &self.case, &mut listener, &mut |solution| {
            interest.set(Interest::Over);
            solutions += 1;
            if !with_scene || solutions > 1 {
                return ControlFlow::Break(());
            }
            output_lines = self.output(&solution).lines().count();
            ControlFlow::Continue(())
        });

        let Listener { total, deciders, .. } = listener;
        let scene = picture.zip(deciders).map(|(picture, deciders)| Scene {
            output_steps: (0..output_lines).map(|line| deciders.step(Slot::last(line))).collect(),
            folds: folder.into_folds(),
            has_alternatives: (ending.is_ok() || solutions == 0).then_some(solutions > 1),
            can_practise: total <= MOST_PRACTISED && R::has_questions(method, &self.case),
            picture: R::PICTURE(picture),
        });
        let error = ending.err().filter(|_| solutions == 0).map(|refusal| self.locate(refusal));
        Trace { total, scene, error, ..Trace::default() }
    }

    fn step_for(&self, method: &str, slot: Slot, wrong: Option<&[&str]>) -> usize {
        let interest = Cell::new(wrong.map_or(Interest::WindowOnly, |_| Interest::All));
        let mut refuting = None;
        let mut hear = |step, event| {
            if wrong.is_some_and(|items| R::refutes(&event, items)) {
                refuting = Some(step);
                interest.set(Interest::Over);
            }
        };
        let mut listener = Listener::new(0..0, &interest, &mut hear);
        listener.deciders = Some(Deciders::default());
        let _ = R::solve(method, &self.case, &mut listener, &mut |_| ControlFlow::Break(()));
        let deciding = listener.deciders.unwrap_or_default().step(slot);
        refuting.unwrap_or(deciding)
    }

    fn overview(&self, method: &str) -> Overview {
        let (interest, mut ending) = (Cell::new(Interest::All), Ok(()));
        let Digest { summary, left_out, working } = (R::PARTS.digest)(&self.case, &mut |observe| {
            let mut hear = |step, event| interest.set(Interest::with_tries(observe(step, event)));
            let mut listener = Listener::new(0..0, &interest, &mut hear);
            ending = R::solve(method, &self.case, &mut listener, &mut |_| ControlFlow::Break(()));
        });
        let error = ending.err().map(|refusal| self.locate(refusal));
        Overview { summary, left_out, error, working: R::WORKING(working) }
    }

    fn breaches(&self) -> Vec<Breach> {
        R::breaches(&self.case)
    }

    fn untested(&self) -> Option<String> {
        let breach = self.breaches().into_iter().next();
        breach.map(|breach| breach.message).or_else(|| R::untested(&self.case))
    }

    fn blueprint(&self, output: Option<&mut String>) -> Read<Box<dyn Blueprint>> {
        let solution = self.smallest()?;
        if let Some(output) = output {
            R::print(&self.case, &solution, self.number, output);
        }
        Ok(R::blueprint(&self.case, &solution))
    }

    fn judge(&self, expected: &[Vec<&str>], given: &[Vec<&str>]) -> Result<(), Mistake> {
        (R::PARTS.judge)(&self.case, expected, given)
    }

    fn examine(&self, reply: &Reply, clues: &mut Clues) {
        // The package's first module never diagnoses, but a trait object would keep the code.
        if cfg!(any(feature = "coach", not(target_arch = "wasm32"))) {
            (R::PARTS.examine)(&self.case, reply, clues);
        }
    }
}
