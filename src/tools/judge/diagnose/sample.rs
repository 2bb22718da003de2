//! Chooses the single cases to run, and decides when there have been enough.

use std::rc::Rc;

use super::conclude;
use super::lab::{Attempt, Lab};
use super::probe::{Probe, count, examine, shortest};
use crate::rules::{Blueprint, Clues, Dice, Recipes, Reply, Scale};
use crate::tools::generate::Blueprints;
use crate::tools::judge::Ending;

/// The most cases to draw, which it takes when failures or passes are rare.
const MOST_DRAWN: usize = 200;
/// Enough to tell the features apart, if a quarter have failed and a quarter passed.
const AMPLE: usize = 80;
/// If this many in a row all pass or all fail, the next ones will too.
const STREAK: usize = 40;
/// How many cases are cut from a failing one, before those that are drawn and after them.
const FIRST_NEIGHBOURS: usize = 4;
const NEIGHBOURS: usize = 30;
/// A new case is the most unusual of this many.
const DRAWS: usize = 5;
/// How many sizes count as small, from the contest's smallest on.
const SMALL_SIZES: usize = 5;

/// A shape and a size. The shape after the problem's last is its [`Recipes::probe`].
type Recipe = (usize, usize);

/// Runs the solution on cases like the `first` failure and unlike it.
pub async fn probes(lab: &mut Lab, first: Attempt) -> Vec<Probe> {
    let mut sampler = Sampler::new(lab, &first);
    // No probe is run for a failure that time alone explains, so a wrong answer has to be found.
    let is_slow = first.ending == Ending::TimedOut && !sampler.is_stuck;
    let first = if is_slow { sampler.light_failure().await } else { Some(first) };
    if let Some(first) = first {
        sampler.add(first, None);
        sampler.explore().await;
    }
    sampler.probes
}

struct Sampler<'a> {
    lab: &'a mut Lab,
    recipes: &'static Recipes,
    dice: Dice,
    probes: Vec<Probe>,
    /// How each probe's case was made, where that is known.
    origins: Vec<Option<Recipe>>,
    /// Whether a light case timed out at first, so that time-outs are the failure to explain.
    is_stuck: bool,
    /// The heaviest load to try. A solution may be slow as well as wrong.
    heaviest: u64,
}

impl<'a> Sampler<'a> {
    fn new(lab: &'a mut Lab, first: &Attempt) -> Self {
        let (has_timed_out, load) = (first.ending == Ending::TimedOut, first.cases.load());
        let recipes = &lab.shell.problem.facts().recipes;
        let Scale { light, stride, .. } = recipes.scale;
        let heaviest =
            if has_timed_out { light } else { light.max(load.saturating_add(load / stride * 3)) };
        let is_stuck = has_timed_out && load <= light && first.cases.0.len() == 1;
        let (dice, probes, origins) = (Dice::new(lab.shell.seed), Vec::new(), Vec::new());
        Self { lab, recipes, dice, probes, origins, is_stuck, heaviest }
    }

    async fn light_failure(&mut self) -> Option<Attempt> {
        for _ in 0..STREAK {
            let recipe = self.any_recipe();
            let case = self.build(recipe);
            let attempt = self.lab.run(Blueprints::single(case)).await?;
            if attempt.has_failed() {
                return Some(attempt);
            }
        }
        None
    }

    /// Ends early, with `None`, once a budget is spent or more runs would tell nothing.
    async fn explore(&mut self) -> Option<()> {
        self.try_neighbours(FIRST_NEIGHBOURS).await?;
        for turn in 0..MOST_DRAWN {
            let (case, recipe) = self.draw(turn);
            self.run(case, recipe).await?;
            let failures = count(&self.probes, &Probe::has_failed);
            let passes = self.probes.len() - failures;
            if conclude::is_settled(&self.probes) || passes == 0 && failures == STREAK {
                return None;
            } else if passes + failures >= AMPLE && passes.min(failures) >= AMPLE / 4
                || failures == AMPLE
            {
                break;
            }
        }
        self.try_neighbours(NEIGHBOURS).await
    }

    /// Near the shortest failing input lie a shorter one, and one like it that passes.
    async fn try_neighbours(&mut self, most: usize) -> Option<()> {
        let (mut model, mut moves, end) = (0, 0.., self.probes.len() + most);
        while self.probes.len() < end {
            let now = shortest(&self.probes, &Probe::has_failed);
            if now != model {
                (model, moves) = (now, 0..);
            }
            let Some(case) = self.case(model).shrunk(moves.next()?) else { break };
            self.run(case, None).await?;
        }
        Some(())
    }

    /// Runs `case` unless it has been run. `None` once a budget is spent.
    async fn run(&mut self, case: Box<dyn Blueprint>, recipe: Option<Recipe>) -> Option<()> {
        if self.is_new(&case.alone()) {
            let attempt = self.lab.run(Blueprints::single(case)).await?;
            self.add(attempt, recipe);
        }
        Some(())
    }

    fn is_new(&self, input: &str) -> bool {
        self.probes.iter().all(|probe| probe.attempt.input != input)
    }

    fn add(&mut self, attempt: Attempt, recipe: Option<Recipe>) {
        let has_timed_out = attempt.ending == Ending::TimedOut;
        if attempt.has_passed() || attempt.has_failed() || has_timed_out && self.is_stuck {
            self.probes.push(Probe::new(self.lab.shell.problem, attempt));
            self.origins.push(recipe);
        } else if has_timed_out {
            self.heaviest -= self.heaviest / (self.recipes.scale.stride + 1);
        }
    }

    fn case(&self, probe: usize) -> Rc<dyn Blueprint> {
        self.probes[probe].attempt.cases.0[0].clone()
    }

    /// Half of the cases are new. The others are like one with the rarer result.
    fn draw(&mut self, turn: usize) -> (Box<dyn Blueprint>, Option<Recipe>) {
        let (failed, passed): (Vec<_>, Vec<_>) =
            (0..self.probes.len()).partition(|&at| self.probes[at].has_failed());
        let is_passing_rarer = (1..failed.len() / 3).contains(&passed.len());
        let model = self.dice.pick(if is_passing_rarer { &passed } else { &failed });
        let recipe = self.origins[model];
        let alike = match turn % 4 {
            0 => recipe.map(|recipe| self.build(recipe)),
            2 => {
                // The first moves change most, and there may be only a few.
                let among = self.dice.pick(&[8, 32, 128]);
                self.case(model).shrunk(self.dice.index(among))
            }
            _ => None,
        };
        if let Some(case) = alike.filter(|case| self.is_new(&case.alone())) {
            return (case, recipe);
        }
        let drawn = [(); DRAWS].map(|()| {
            let recipe = self.any_recipe();
            (self.build(recipe), Some(recipe))
        });
        drawn.into_iter().min_by_key(|(case, _)| self.count_alike(&**case)).expect("DRAWS is not 0")
    }

    /// A small size, or now and then one near that of the first failure.
    fn any_recipe(&mut self) -> Recipe {
        let (least, most) = self.recipes.contest_sizes.clone().into_inner();
        let first = if self.probes.is_empty() { least } else { self.case(0).size() };
        let is_near = first >= least + SMALL_SIZES && self.dice.one_in(4);
        let sizes = if is_near {
            first - 2..=first + first / 2
        } else {
            least..=(least + SMALL_SIZES - 1).min(most)
        };
        (self.dice.count(0..=self.recipes.shapes.len()), self.dice.count(sizes).min(most))
    }

    fn build(&mut self, (shape, size): Recipe) -> Box<dyn Blueprint> {
        let case = match self.recipes.shapes.get(shape) {
            Some(shape) if shape.fair => (shape.build)(&mut self.dice, size),
            _ => (self.recipes.probe)(&mut self.dice, size),
        };
        let is_too_heavy = case.load() > self.heaviest;
        is_too_heavy.then(|| case.lightened(self.heaviest)).flatten().unwrap_or(case)
    }

    /// How many probes share with the first failure just the features that `case` does. Preferring
    /// a case with few puts each feature to the test apart from the others.
    fn count_alike(&self, case: &dyn Blueprint) -> usize {
        let input = case.alone();
        if !self.is_new(&input) {
            return usize::MAX;
        }
        let shared = |clues: &Clues| {
            let pairs = clues.features.iter().zip(&self.probes[0].clues.features);
            pairs.fold(0_u64, |set, (own, first)| set << 1 | u64::from(own.value >= first.value))
        };
        let wanted = shared(&examine(self.lab.shell.problem, &input, &Reply::default()));
        count(&self.probes, &|probe| shared(&probe.clues) == wanted)
    }
}
