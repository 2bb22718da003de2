//! Scores a solution on the suite.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::check::CheckOptions;
use super::hunt::Hunt;
use super::referee::{Failure, Referee, Ruling};
use super::run::Run;
use super::shell::{Reply, Shell, Task};
use super::verdict::Verdict;
use crate::registry::Problem;
use crate::rules::{Dice, Group, Reason};
use crate::tools::generate::{Blueprints, SEVERAL_CASES, Test, light_inputs, tests};

/// How a solution has done in one group of tests.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[non_exhaustive]
pub struct GroupScore {
    /// The group's name.
    pub name: &'static str,
    /// The points earned: all that the group is worth, or none.
    pub points: u32,
    /// The points to be earned.
    pub worth: u32,
    /// Missing until the group is decided. A group fails with any smaller one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Verdict>,
    /// Whether it fails only with a smaller group, so that none of its own tests was run.
    pub skipped: bool,
    /// The code for the kind of mistake, if it failed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// The time of its slowest test, if any was run and timed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<f64>,
    /// How many of its tests have passed.
    pub passed: usize,
    /// How many tests it has, besides those of the smaller groups.
    pub tests: usize,
}

/// What a solution has earned so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Score {
    /// Out of 100.
    pub points: u32,
    /// From the smallest group to the largest.
    pub groups: Vec<GroupScore>,
    /// Whether tests are left to run.
    pub stopped: bool,
    /// The first failure, on a whole test. If that is a time-out and a lighter input then gets a
    /// wrong answer, it is that one: a mistake matters more than speed.
    pub failure: Option<Failure>,
    /// The failed test's name in the suite, without any `-checker`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failed_test: Option<String>,
    /// The run that could not be judged. The groups from there on have no verdict.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unjudgeable: Option<Run>,
}

/// A scoring in progress. Run the solution on [`Scorer::input`] and [`Scorer::record`] the run,
/// until there is no input left.
///
/// ```
/// use workings::{CheckOptions, Ending, Problem, Run, Scorer, solve};
///
/// let mut scorer = Scorer::new(Problem::Report, 1, &CheckOptions::default());
/// while let Some(input) = scorer.input() {
///     let output = solve(Problem::Report, input)?;
///     scorer.record(Run::new(Ending::Finished, output));
/// }
/// assert_eq!(scorer.score().points, 100);
/// # Ok::<(), workings::InputError>(())
/// ```
pub struct Scorer {
    pub(crate) task: Task,
    sheet: Rc<Sheet>,
}

/// What the scoring and its caller share.
struct Sheet {
    referee: Referee,
    tests: Rc<[Test]>,
    score: RefCell<Score>,
}

impl Scorer {
    /// Starts scoring on the suite for `seed`, under the problem's own time limit.
    pub fn new(problem: Problem, seed: u32, options: &CheckOptions) -> Self {
        let limit = problem.facts().recipes.time_limit();
        let shell = Shell::new(problem, options.any_reading, seed, limit);
        Self::start(shell, tests(problem, seed).into())
    }

    /// Starts with `seconds` for each test, in place of the problem's own limit.
    #[must_use]
    pub fn with_time_limit(self, seconds: f64) -> Self {
        let Shell { problem, options, seed, .. } = &*self.sheet.referee.shell;
        let shell = Shell::new(*problem, options.any_reading, *seed, seconds);
        Self::start(shell, self.sheet.tests.clone())
    }

    fn start(shell: Rc<Shell>, tests: Rc<[Test]>) -> Self {
        let undecided = |(index, &Group { name, points: worth, .. }): (usize, &Group)| {
            let tests = tests.iter().filter(|test| test.group == index).count();
            GroupScore { name, worth, tests, ..GroupScore::default() }
        };
        let groups = shell.problem.facts().recipes.groups.iter().enumerate().map(undecided);
        let score = Score { groups: groups.collect(), stopped: true, ..Score::default() }.into();
        let sheet = Rc::new(Sheet { referee: Referee::new(shell.clone()), tests, score });
        Self { task: Task::start(shell, sheet.clone().fill_in()), sheet }
    }

    /// The seconds that a run may take.
    pub fn time_limit(&self) -> f64 {
        self.sheet.referee.shell.time_limit
    }

    /// The input to run the solution on, or `None` when the score is final. An input that has
    /// failed comes again.
    pub fn input(&self) -> Option<&str> {
        Some(self.task.run_due()?.0)
    }

    /// Takes the run on [`Scorer::input`].
    pub fn record(&mut self, run: Run) {
        self.task.reply(Reply::Ran(run));
    }

    /// The score so far.
    pub fn score(&self) -> Score {
        self.sheet.score.borrow().clone()
    }

    /// A hunt that starts from the failure, if there is one. It shrinks that input, or times a
    /// solution that is merely too slow.
    pub fn follow_up(&self) -> Option<Hunt> {
        let failure = self.sheet.score.borrow().failure.clone()?;
        let cases = failure.is_time_out().then(|| self.cases_to_time(&failure.input)).flatten();
        Some(Hunt::after(failure, cases, &self.sheet.referee))
    }

    /// The cases of a test that ran out of time, with others as heavy beside them. The time of one
    /// case depends too much on luck to show how it grows.
    fn cases_to_time(&self, input: &str) -> Option<Blueprints> {
        let Shell { problem, seed, .. } = *self.sheet.referee.shell;
        let (recipes, score) = (&problem.facts().recipes, self.sheet.score.borrow());
        let failed = score.groups.iter().position(|it| it.verdict != Some(Verdict::Accepted));
        // Any right method is quick in the first group, so a time-out there is a loop.
        let largest = recipes.groups[failed.filter(|&group| group > 0)?].largest;
        let mut cases = Blueprints::read(problem, input)?;
        let sizes = vec![largest; SEVERAL_CASES.saturating_sub(cases.0.len())];
        let others = Blueprints::build(recipes.heaviest_shape(), &mut Dice::new(seed), sizes);
        cases.0.extend(others.lightened(cases.load().min(others.load())).0);
        Some(cases)
    }
}

impl Sheet {
    async fn fill_in(self: Rc<Self>) {
        for group in self.tests.chunk_by(|test, next| test.group == next.group) {
            if !self.run_group(group).await {
                break;
            }
        }
        self.score.borrow_mut().stopped = false;
        // A program that has passed nothing would only time out again.
        let is_slow = |score: &Score| score.has_timed_out() && score.groups[0].passed > 0;
        if is_slow(&self.score.borrow())
            && let Some(failure) = self.wrong_answer().await
        {
            self.score.borrow_mut().failure = Some(failure);
        }
    }

    /// Says whether all these tests pass.
    async fn run_group(&self, tests: &[Test]) -> bool {
        let (mut left, mut spent) = (VecDeque::from_iter(tests), 0.0);
        while let Some(test) = left.pop_front() {
            let ruling = self.referee.rule(&test.input).await;
            let Some(seconds) = self.score.borrow_mut().enter(test, ruling) else { return false };
            // Once the group has taken as long as one test may, its heaviest test comes next.
            // Otherwise a slow program would crawl through the rest.
            if (spent..spent + seconds).contains(&self.referee.shell.time_limit) {
                left.rotate_right(left.len().min(1));
            }
            spent += seconds;
        }
        true
    }

    /// Tries light inputs, which earn nothing, for as long as one test may take.
    async fn wrong_answer(&self) -> Option<Failure> {
        let Shell { problem, seed, time_limit, .. } = *self.referee.shell;
        let mut spent = 0.0;
        for input in light_inputs(problem, seed).iter().rev() {
            match self.referee.rule_on_mistakes(input, None).await {
                Ruling::Passed(seconds) => spent += seconds.unwrap_or(0.0),
                Ruling::Failed(failure) if !failure.run.ran_short() => return Some(*failure),
                _ => break,
            }
            if spent >= time_limit {
                break;
            }
        }
        None
    }
}

impl Score {
    /// Whether a group failed on time, whatever [`Score::failure`] has become since.
    pub fn has_timed_out(&self) -> bool {
        self.groups.iter().any(|group| group.verdict == Some(Verdict::TimeLimit))
    }

    /// Enters the ruling on a test. If it passed, gives the seconds that it took.
    fn enter(&mut self, test: &Test, ruling: Ruling) -> Option<f64> {
        let group = &mut self.groups[test.group];
        let mut note_time = |seconds: Option<f64>| {
            group.seconds = group.seconds.into_iter().chain(seconds).reduce(f64::max);
        };
        match ruling {
            Ruling::Passed(seconds) => {
                note_time(seconds);
                group.passed += 1;
                if group.passed == group.tests {
                    (group.verdict, group.points) = (Some(Verdict::Accepted), group.worth);
                    self.points += group.worth;
                }
                return Some(seconds.unwrap_or(0.0));
            }
            Ruling::Failed(failure) => {
                note_time(failure.run.seconds);
                for (index, group) in self.groups.iter_mut().enumerate().skip(test.group) {
                    group.skipped = index > test.group;
                    group.verdict = Some(failure.judgement.verdict);
                    group.reason = failure.judgement.reason;
                }
                (self.failure, self.failed_test) = (Some(*failure), Some(test.name.clone()));
            }
            Ruling::Unjudgeable(run) => self.unjudgeable = Some(run),
        }
        None
    }
}
