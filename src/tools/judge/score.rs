//! Scores a solution on the suite, as a state machine with no I/O.

use serde::Serialize;
use tsify::Tsify;

use super::check::CheckOptions;
use super::hunt::{Clock, Hunt};
use super::referee::{Failure, Referee, Ruling, hold_to_limit};
use super::run::Run;
use super::verdict::Verdict;
use crate::registry::Problem;
use crate::rules::Dice;
use crate::rules::Group;
use crate::tools::generate::{Blueprints, SEVERAL_CASES, Test, light_inputs, tests};

/// How a solution has done in one group of tests.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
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
    #[tsify(type = "Reason")]
    pub reason: Option<&'static str>,
    /// The time of its slowest test, if any was run and timed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<f64>,
    /// How many of its tests have passed.
    pub passed: usize,
    /// How many tests it has, besides those of the smaller groups.
    pub tests: usize,
}

/// What a solution has earned so far.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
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
    referee: Referee,
    seed: u32,
    /// Has the time limit, and counts the time spent for a hunt that follows.
    clock: Clock,
    tests: Vec<Test>,
    /// How many tests have passed. The next is the one to run, or the one that ended the scoring.
    passed: usize,
    /// The time that the tests of the current group have taken.
    group_seconds: f64,
    /// After a time-out, the inputs still to try for a wrong answer, from the last. They earn nothing.
    light: Vec<String>,
    /// The time that those have taken.
    light_seconds: f64,
    score: Score,
}

impl Scorer {
    /// Starts scoring on the suite for `seed`, under the problem's own time limit.
    pub fn new(problem: Problem, seed: u32, options: &CheckOptions) -> Self {
        let (facts, tests) = (problem.facts(), tests(problem, seed));
        let undecided = |(index, group): (usize, &Group)| GroupScore {
            name: group.name,
            points: 0,
            worth: group.points,
            verdict: None,
            skipped: false,
            reason: None,
            seconds: None,
            passed: 0,
            tests: tests.iter().filter(|test| test.group == index).count(),
        };
        let score = Score {
            points: 0,
            groups: facts.recipes.groups.iter().enumerate().map(undecided).collect(),
            stopped: true,
            failure: None,
            failed_test: None,
            unjudgeable: None,
        };
        let referee = Referee::new(problem, options);
        let clock = Clock::new(facts.recipes.time_limit());
        let (passed, group_seconds, light, light_seconds) = (0, 0.0, Vec::new(), 0.0);
        Self { referee, seed, clock, tests, passed, group_seconds, light, light_seconds, score }
    }

    /// Allows each test `seconds` in place of the problem's own limit.
    #[must_use]
    pub fn with_time_limit(mut self, seconds: f64) -> Self {
        self.clock.limit = seconds;
        self
    }

    /// The seconds that a run may take.
    pub fn time_limit(&self) -> f64 {
        self.clock.limit
    }

    /// The input to run the solution on, or `None` when the score is final. An input that has
    /// failed comes again.
    pub fn input(&self) -> Option<&str> {
        let test = self.score.stopped.then(|| &self.tests[self.passed].input);
        test.or(self.light.last()).map(String::as_str)
    }

    /// Takes the run on [`Scorer::input`].
    pub fn record(&mut self, mut run: Run) {
        if self.input().is_none() {
            return;
        }
        hold_to_limit(&mut run, self.clock.limit);
        self.clock.note(&run);
        if !self.score.stopped {
            return self.record_light(run);
        }
        let (test, score, seconds) = (&self.tests[self.passed], &mut self.score, run.seconds);
        let group = &mut score.groups[test.group];
        match self.referee.rule(&test.input, run) {
            Ruling::Doubtful => return,
            Ruling::Passed => {
                group.note_time(seconds);
                group.passed += 1;
                self.passed += 1;
                let was_quick = self.group_seconds <= self.clock.limit;
                self.group_seconds += seconds.unwrap_or(0.0);
                if group.passed == group.tests {
                    (group.verdict, group.points) = (Some(Verdict::Accepted), group.worth);
                    score.points += group.worth;
                    self.group_seconds = 0.0;
                } else if was_quick && self.group_seconds > self.clock.limit {
                    // The heaviest test comes next, or a slow program would crawl through the rest.
                    self.tests[self.passed..][..group.tests - group.passed].rotate_right(1);
                }
                if self.passed < self.tests.len() {
                    return;
                }
            }
            Ruling::Failed(failure) => {
                group.note_time(failure.run.seconds);
                for (index, group) in score.groups.iter_mut().enumerate().skip(test.group) {
                    group.skipped = index > test.group;
                    group.verdict = Some(failure.judgement.verdict);
                    group.reason = failure.judgement.reason;
                }
                // A program that has passed nothing would only time out again.
                if failure.is_time_out() && self.passed > 0 {
                    self.light = light_inputs(self.referee.problem, self.seed);
                }
                (score.failure, score.failed_test) = (Some(*failure), Some(test.name.clone()));
            }
            Ruling::Unjudgeable(run) => score.unjudgeable = Some(run),
        }
        score.stopped = false;
    }

    /// The search for a wrong answer ends when it has taken as long as one test may.
    fn record_light(&mut self, run: Run) {
        self.light_seconds += run.seconds.unwrap_or(0.0);
        let input = self.light.last().expect("it was handed out");
        match (!run.ran_short()).then(|| self.referee.rule(input, run)) {
            Some(Ruling::Doubtful) => return,
            Some(Ruling::Passed) if self.light_seconds < self.clock.limit => {
                return drop(self.light.pop());
            }
            Some(Ruling::Failed(failure)) => self.score.failure = Some(*failure),
            _ => self.referee.suspect = None,
        }
        self.light.clear();
    }

    /// The score so far.
    pub fn score(&self) -> Score {
        self.score.clone()
    }

    /// A hunt that starts from the failure, if there is one. It shrinks that input, or times a
    /// solution that is merely too slow.
    pub fn follow_up(&self) -> Option<Hunt> {
        let failure = self.score.failure.clone()?;
        let (referee, clock) = (self.referee.clone(), self.clock.clone());
        let cases = failure.is_time_out().then(|| self.cases_to_time(&failure.input)).flatten();
        Some(Hunt::after(failure, cases, referee, self.seed, clock))
    }

    /// The cases of a test that ran out of time, with others as heavy beside them. The time of one
    /// case depends too much on luck to show how it grows.
    fn cases_to_time(&self, input: &str) -> Option<Blueprints> {
        let (problem, dice) = (self.referee.problem, &mut Dice::new(self.seed));
        let recipes = &problem.facts().recipes;
        let failed = self.score.groups.iter().position(|it| it.verdict != Some(Verdict::Accepted));
        // Any right method is quick in the first group, so a time-out there is a loop.
        let largest = recipes.groups[failed.filter(|&group| group > 0)?].largest;
        let mut cases = Blueprints::read(problem, input)?;
        let sizes = vec![largest; SEVERAL_CASES.saturating_sub(cases.0.len())];
        let others = Blueprints::build(recipes.heaviest_shape(), dice, sizes);
        cases.0.extend(others.lightened(cases.load().min(others.load())).0);
        Some(cases)
    }
}

impl GroupScore {
    fn note_time(&mut self, seconds: Option<f64>) {
        if seconds > self.seconds {
            self.seconds = seconds;
        }
    }
}
