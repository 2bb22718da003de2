//! Chooses the single cases to run, and gathers what each run says.

use std::rc::Rc;

use super::conclude;
use super::lab::{Lab, Trial};
use crate::registry::{Problem, read_case};
use crate::rules::{Blueprint, Clues, Dice, Reply};
use crate::text::items;
use crate::tools::generate::Blueprints;
use crate::tools::judge::Ending;

/// The most probes to draw. The other runs go to the neighbours of the shortest failing input.
const PROBES: usize = 200;
const NEIGHBOURS: usize = 40;
/// A new probe is the most unusual of this many.
const DRAWS: usize = 5;
/// How many sizes count as small, from the contest's smallest on.
const SMALL_SIZES: usize = 5;

/// A run on one case, with what the problem makes of it.
pub struct Probe {
    pub trial: Trial,
    pub clues: Clues,
    pub recipe: Recipe,
}

/// A shape and a size. The shape after the problem's last is its [`Rules::probe`].
///
/// [`Rules::probe`]: crate::rules::Rules::probe
pub type Recipe = Option<(usize, usize)>;

/// Runs the solution on cases like the `first` and unlike it. Returns the runs that tell something.
pub async fn survey(lab: &mut Lab, first: Trial, seed: u32) -> Vec<Probe> {
    let Some(mut survey) = Survey::new(lab.problem, first, seed) else { return Vec::new() };
    for turn in 0..PROBES {
        let (case, recipe) = survey.draw(turn);
        if survey.run(lab, case, recipe).await.is_none() || conclude::is_settled(&survey.probes) {
            break;
        }
    }

    // The neighbours of the shortest failing input hold a shorter one, or one like it that passes.
    let (mut shortest, mut next_move, mut runs) = (0, 0, 0);
    while runs < NEIGHBOURS {
        let now = conclude::shortest(&survey.probes, &|probe| !probe.trial.has_passed);
        (shortest, next_move) = (now, if now == shortest { next_move } else { 0 });
        let Some(case) = survey.case(shortest).shrunk(next_move) else { break };
        let Some(has_run) = survey.run(lab, case, None).await else { break };
        (runs, next_move) = (runs + usize::from(has_run), next_move + 1);
    }
    survey.probes
}

struct Survey {
    problem: Problem,
    dice: Dice,
    probes: Vec<Probe>,
    /// Whether the first run timed out, so that time-outs are the failure to explain.
    is_stuck: bool,
    /// The heaviest load to try. A solution may be slow as well as wrong.
    heaviest: u64,
    stride: u64,
}

impl Survey {
    /// `None` if there is nothing to find: the problem lists nothing, or the solution is just slow.
    fn new(problem: Problem, first: Trial, seed: u32) -> Option<Self> {
        let (is_stuck, load) = (first.ending == Ending::TimedOut, first.cases.load());
        let (light, stride) = match &problem.facts().recipes.scale {
            Some(scale) => (scale.light, scale.stride),
            None => (u64::MAX, 1),
        };
        let heaviest =
            if is_stuck { light } else { light.max(load.saturating_add(load / stride * 3)) };
        let mut survey =
            Self { problem, dice: Dice::new(seed), probes: Vec::new(), is_stuck, heaviest, stride };
        survey.add(first, None);
        let Clues { misreadings, features } = &survey.probes[0].clues;
        (load <= heaviest && misreadings.len() + features.len() > 0).then_some(survey)
    }

    /// Runs `case` unless it has been run, and says whether it did. `None` once a budget is spent.
    async fn run(
        &mut self,
        lab: &mut Lab,
        case: Box<dyn Blueprint>,
        recipe: Recipe,
    ) -> Option<bool> {
        let is_new = self.is_new(&input_of(&*case));
        if is_new {
            self.add(lab.run(Blueprints::single(case)).await?, recipe);
        }
        Some(is_new)
    }

    fn is_new(&self, input: &str) -> bool {
        self.probes.iter().all(|probe| probe.trial.input != input)
    }

    fn add(&mut self, trial: Trial, recipe: Recipe) {
        if trial.has_passed
            || trial.has_failed()
            || trial.ending == Ending::TimedOut && self.is_stuck
        {
            let items = items(&trial.output, 0).map(|item| item.text).collect();
            let clues = self.examine(&trial.input, &Reply { is_right: trial.has_passed, items });
            self.probes.push(Probe { trial, clues, recipe });
        } else if trial.ending == Ending::TimedOut {
            self.heaviest -= self.heaviest / (self.stride + 1);
        }
    }

    fn examine(&self, input: &str, reply: &Reply) -> Clues {
        let mut clues = Clues::default();
        if let Ok((Some(case), _)) = read_case(self.problem, input, 1) {
            case.examine(reply, &mut clues);
        }
        clues
    }

    fn case(&self, probe: usize) -> Rc<dyn Blueprint> {
        self.probes[probe].trial.cases.0[0].clone()
    }

    /// Half of the probes are new. The others are like one that failed, since failures can be rare.
    fn draw(&mut self, turn: usize) -> (Box<dyn Blueprint>, Recipe) {
        let failed: Vec<usize> =
            (0..self.probes.len()).filter(|&at| !self.probes[at].trial.has_passed).collect();
        let model = self.dice.pick(&failed);
        let recipe = self.probes[model].recipe;
        let alike = match turn % 4 {
            0 => recipe.map(|recipe| self.build(recipe)),
            2 => {
                // The first moves change most, and there may be only a few.
                let among = self.dice.pick(&[8, 32, 128]);
                self.case(model).shrunk(self.dice.index(among))
            }
            _ => None,
        };
        if let Some(case) = alike.filter(|case| self.is_new(&input_of(&**case))) {
            return (case, recipe);
        }
        let mut best = None;
        for _ in 0..DRAWS {
            let recipe = self.any_recipe();
            let case = self.build(recipe);
            let likes = self.count_alike(&*case);
            if best.as_ref().is_none_or(|(fewest, _, _)| likes < *fewest) {
                best = Some((likes, case, recipe));
            }
        }
        let (_, case, recipe) = best.expect("something was drawn");
        (case, Some(recipe))
    }

    /// A small size, or now and then one near that of the first failure.
    fn any_recipe(&mut self) -> (usize, usize) {
        let recipes = &self.problem.facts().recipes;
        let (least, most) = (*recipes.contest_sizes.start(), *recipes.contest_sizes.end());
        let first = self.case(0).size();
        let is_near = first >= least + SMALL_SIZES && self.dice.one_in(4);
        let sizes = if is_near {
            first - 2..=first + first / 2
        } else {
            least..=(least + SMALL_SIZES - 1).min(most)
        };
        (self.dice.count(0..=recipes.shapes.len()), self.dice.count(sizes).min(most))
    }

    fn build(&mut self, (shape, size): (usize, usize)) -> Box<dyn Blueprint> {
        let case = match self.problem.facts().recipes.shapes.get(shape) {
            Some(shape) if shape.fair => (shape.build)(&mut self.dice, size),
            _ => self.problem.engine().probe(&mut self.dice, size),
        };
        if case.load() > self.heaviest {
            case.lightened(self.heaviest).unwrap_or(case)
        } else {
            case
        }
    }

    /// How many probes have just the same of the first failure's features as `case` has. Preferring
    /// a case with few puts each feature to the test apart from the others.
    fn count_alike(&self, case: &dyn Blueprint) -> usize {
        let input = input_of(case);
        if !self.is_new(&input) {
            return usize::MAX;
        }
        let shared = |clues: &Clues| {
            let pairs = clues.features.iter().zip(&self.probes[0].clues.features);
            pairs.fold(0_u64, |set, (own, first)| set << 1 | u64::from(own.value >= first.value))
        };
        let wanted = shared(&self.examine(&input, &Reply { is_right: true, items: Vec::new() }));
        self.probes.iter().filter(|probe| shared(&probe.clues) == wanted).count()
    }
}

fn input_of(case: &dyn Blueprint) -> String {
    let mut input = String::from("1\n");
    case.write(&mut input);
    input
}
