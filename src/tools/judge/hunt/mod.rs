//! The hunt for the smallest input that breaks a solution.
//!
//! ```text
//! search ─ a time-out ────────> sweep ─ growth explains it ─> over
//!    │                            │ it doesn't
//!    └────── any other failure ───┴──> shrink ──────────────> over
//! ```

mod schedule;
mod shrink;
mod sweep;
mod terms;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::prepare::prepare;
use super::referee::{Failure, Referee, Ruling};
use super::run::Run;
use super::shell::{Reply, Shell, Task};
use crate::registry::Problem;
use crate::text::error::InputError;
use crate::tools::generate::Blueprints;
use crate::tools::solve::solve;
use schedule::Schedule;
use sweep::{Cause, sweep};
pub use terms::{HuntOptions, HuntResult, Phase, Progress};

/// A hunt in progress. Run the solution on [`Hunt::input`] and [`Hunt::record`] the run, until
/// there is no input left or you have had enough.
///
/// ```
/// use workings::{Ending, Hunt, HuntOptions, Problem, Run};
///
/// let mut hunt = Hunt::new(Problem::Permutation, &HuntOptions::default());
/// while hunt.input().is_some() {
///     hunt.record(Run::new(Ending::Finished, "1 2 3\n"));
/// }
/// assert!(hunt.result().failure.is_some());
/// ```
pub struct Hunt {
    pub(crate) task: Task,
    hunter: Rc<Hunter>,
}

impl Hunt {
    /// Starts a hunt.
    pub fn new(problem: Problem, options: &HuntOptions) -> Self {
        Self::start(problem, options, async |hunter| hunter.search(None).await)
    }

    /// Starts a hunt that tries `input`, as a judge would write it, before its own inputs. An input
    /// past the contest limits is judged but not shrunk. Fails if `input` has no answer.
    pub fn starting_from(
        problem: Problem,
        input: &str,
        options: &HuntOptions,
    ) -> Result<Self, InputError> {
        solve(problem, input)?;
        let first = Some(prepare(problem, input).input);
        Ok(Self::start(problem, options, async |hunter| hunter.search(first).await))
    }

    /// Starts from a test that has failed twice under `referee`, and goes on with its clock.
    pub(super) fn after(failure: Failure, steadier: Option<Blueprints>, referee: &Referee) -> Self {
        let Shell { problem, ref options, seed, time_limit, .. } = *referee.shell;
        let (any_reading, time_limit) = (options.any_reading, Some(time_limit));
        let options = HuntOptions { seed, any_reading, time_limit, ..HuntOptions::default() };
        let mut clock = referee.clock.get();
        clock.runs = 0;
        Self::start(problem, &options, async move |hunter| {
            hunter.referee.clock.set(clock);
            hunter.pursue(failure, None, steadier, Schedule::new(problem, seed)).await
        })
    }

    fn start(
        problem: Problem,
        options: &HuntOptions,
        work: impl AsyncFnOnce(&Hunter) -> Option<()> + 'static,
    ) -> Self {
        let &HuntOptions { seed, any_reading, time_limit, .. } = options;
        let shell = Shell::new(problem, any_reading, seed, time_limit.unwrap_or(f64::INFINITY));
        let hunter = Rc::new(Hunter {
            options: options.clone(),
            referee: Referee::new(shell.clone()),
            phase: Cell::new(Phase::Searching),
            result: RefCell::new(HuntResult { seed, ..HuntResult::default() }),
            has_new_best: Cell::new(false),
        });
        let shared = hunter.clone();
        Self { task: Task::start(shell, async move { _ = work(&shared).await }), hunter }
    }

    /// The input to run the solution on, or `None` when the hunt is over. An input that has failed
    /// comes again.
    pub fn input(&self) -> Option<&str> {
        Some(self.task.run_due()?.0)
    }

    /// The seconds to allow the next run, if the hunt has a time limit. After a failure this is
    /// often less than that limit, but no verdict rests on a shorter limit alone.
    pub fn time_limit(&self) -> Option<f64> {
        let whole = self.hunter.options.time_limit?;
        Some(self.task.run_due().map_or(whole, |(_, seconds)| seconds))
    }

    /// Takes the run on [`Hunt::input`]. Returns whether that input is the new best failure.
    pub fn record(&mut self, run: Run) -> bool {
        self.hunter.has_new_best.set(false);
        self.task.reply(Reply::Ran(run));
        self.hunter.has_new_best.get()
    }

    /// How far the hunt has come.
    pub fn progress(&self) -> Progress {
        Progress { phase: self.hunter.phase.get(), runs: self.hunter.referee.clock.get().runs }
    }

    /// The result so far.
    pub fn result(&self) -> HuntResult {
        let (stopped, forgiven) = (self.input().is_some(), self.hunter.referee.forgiven.get());
        let runs = self.progress().runs;
        HuntResult { runs, stopped, forgiven, ..self.hunter.result.borrow().clone() }
    }
}

/// The hunt's own work, which its caller can look at between any two runs.
struct Hunter {
    options: HuntOptions,
    referee: Referee,
    phase: Cell<Phase>,
    result: RefCell<HuntResult>,
    has_new_best: Cell<bool>,
}

impl Hunter {
    /// Tries the `first` input and then the schedule's, until a failure repeats.
    async fn search(&self, first: Option<String>) -> Option<()> {
        let mut schedule = Schedule::new(self.referee.shell.problem, self.options.seed);
        let tried = schedule.try_all(&self.referee, first, self.options.runs).await;
        match tried.break_value()? {
            (Ruling::Failed(failure), cases) => {
                self.pursue(*failure, cases, None, schedule).await?
            }
            (Ruling::Unjudgeable(run), _) => self.result.borrow_mut().unjudgeable = Some(run),
            (Ruling::Passed(_), _) => {}
        }
        None
    }

    /// Makes a failure easier to understand. For a slow solution, how its time grows explains more
    /// than a smaller input would. The `steadier` cases are timed if its own show no growth.
    async fn pursue(
        &self,
        mut best: Failure,
        cases: Option<Blueprints>,
        steadier: Option<Blueprints>,
        schedule: Schedule,
    ) -> Option<()> {
        self.keep(&best).filter(|()| self.options.shrink_runs > 0)?;
        let read = || Blueprints::read(self.referee.shell.problem, &best.input);
        let mut cases = cases.or_else(read)?;
        let is_timed = best.is_time_out() && self.options.time_limit.is_some();
        for heavy in [Some(cases.clone()), steadier].iter().flatten().filter(|_| is_timed) {
            self.phase.set(Phase::Timing);
            let cause = sweep(&self.referee, heavy).await;
            self.phase.set(Phase::Shrinking);
            match cause {
                Cause::Growth(growth) => {
                    best.judgement.message.clone_from(&growth.sentence);
                    self.result.borrow_mut().failure =
                        Some(Failure { growth: Some(growth), ..best });
                    return None;
                }
                Cause::Mistake(failure, lighter) => {
                    (best, cases) = (*failure, lighter);
                    self.keep(&best)?;
                    break;
                }
                Cause::Unknown => {}
            }
        }
        shrink::shrink(self, best, cases, schedule).await
    }

    /// Makes `failure` the best. Gives `None` if the program is unsteady, since a pass then says
    /// nothing about an input, and the hunt can't go on.
    fn keep(&self, failure: &Failure) -> Option<()> {
        self.result.borrow_mut().failure = Some(failure.clone());
        self.phase.set(Phase::Shrinking);
        self.has_new_best.set(true);
        (!failure.is_unsteady()).then_some(())
    }
}
