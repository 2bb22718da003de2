//! How a problem's inputs are made and cut down.

use std::ops::RangeInclusive;

use serde::Serialize;
use tsify::Tsify;

use super::Dice;

/// A case held as data and not as text, so that it stays valid when a shrinker changes it.
pub trait Blueprint {
    /// Species, n or sellers.
    fn size(&self) -> usize;

    /// Appends the case as a strict judge would lay it out.
    fn write(&self, out: &mut String);

    /// An input that has this case and no other.
    fn alone(&self) -> String {
        let mut input = String::from("1\n");
        self.write(&mut input);
        input
    }

    /// The case after shrinking move `index`, or `None` past the last. The moves that remove
    /// the most come first.
    fn shrunk(&self, index: usize) -> Option<Box<dyn Blueprint>>;

    /// What a slow solution's time depends on, as the problem's [`Scale`] counts it.
    fn load(&self) -> u64 {
        self.size() as u64
    }

    /// The most digits that stand together in its text.
    fn most_digits(&self) -> usize {
        let text = self.alone();
        text.as_bytes().split(|byte| !byte.is_ascii_digit()).map(<[u8]>::len).max().unwrap_or(0)
    }

    /// A case like this one with a load of about `load`, or `None` if there is no lighter one.
    fn lightened(&self, load: u64) -> Option<Box<dyn Blueprint>>;
}

/// Counts through a case's shrinking moves, and makes only the one that is asked for.
pub struct Moves<Case> {
    case: Case,
    wanted: usize,
    offered: usize,
}

impl<Case: Blueprint + Clone + 'static> Moves<Case> {
    pub fn new(case: &Case, wanted: usize) -> Self {
        Self { case: case.clone(), wanted, offered: 0 }
    }

    pub fn offer(&mut self, change: impl FnOnce(&mut Case)) {
        if self.offered == self.wanted {
            change(&mut self.case);
        }
        self.offered += 1;
    }

    /// The changed case, unless there were too few moves.
    pub fn shrunk(self) -> Option<Box<dyn Blueprint>> {
        (self.offered > self.wanted).then(|| Box::new(self.case) as _)
    }
}

/// How to make a problem's inputs.
pub struct Recipes {
    /// The first is the default.
    pub shapes: &'static [Shape],
    pub contest_sizes: RangeInclusive<usize>,
    pub product_sizes: RangeInclusive<usize>,
    /// A suite's groups, from small to large. Their points add up to 100.
    pub groups: &'static [Group],
    /// Whether the plainest right method is quick on a case. The first group has no other cases.
    pub is_light: fn(&dyn Blueprint) -> bool,
    /// The statement's time limit in seconds, if it gives one. Only then are the points its too.
    pub contest_seconds: Option<f64>,
    pub scale: Scale,
    /// The cases so tiny that a hunt tries them all, smallest first.
    pub tiny_cases: fn(&mut Dice) -> Vec<Box<dyn Blueprint>>,
    /// Catches a shortcut that random cases let through.
    pub fixed_test: Option<FixedTest>,
    /// A random case that is small enough to work by hand. Those with no twist are thrown away.
    pub exercise: fn(&mut Dice) -> Box<dyn Blueprint>,
    /// A case for a diagnosis, which may be of a kind that no shape makes.
    pub probe: Build,
}

/// One input whose cases are chosen, not drawn. Every group of a suite has it, and so does a hunt.
pub struct FixedTest {
    pub name: &'static str,
    /// Makes the cases for a size.
    pub cases: fn(usize) -> Vec<Box<dyn Blueprint>>,
}

impl Recipes {
    /// The statement's limit, or else ours.
    pub fn time_limit(&self) -> f64 {
        self.contest_seconds.unwrap_or(2.0)
    }

    /// The shape that takes a slow solution longest.
    pub fn heaviest_shape(&self) -> &'static Shape {
        self.shapes.iter().find(|shape| shape.name == self.scale.shape).expect("it names a shape")
    }
}

/// Tests up to one size, which earn their points together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Group {
    /// What its tests' names start with.
    pub name: &'static str,
    /// The largest size of a case.
    pub largest: usize,
    /// What passing it and every smaller group earns.
    pub points: u32,
}

/// The measure of a case over which a slow solution is timed. See [`Blueprint::load`].
pub struct Scale {
    pub symbol: &'static str,
    /// What it counts, as the rest of the sentence "n is …".
    pub meaning: &'static str,
    /// The lightest load worth timing.
    pub least: u64,
    /// A load that even a brute force gets through at once.
    pub light: u64,
    /// The heaviest load in a suite.
    pub largest: u64,
    /// From one timing to the next the load grows by one part in this many.
    pub stride: u64,
    /// The name of the shape with the heaviest cases.
    pub shape: &'static str,
}

/// A kind of input that `generate` can make.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Shape {
    /// What to pass as `shape`.
    pub name: &'static str,
    /// What its inputs are like, and which mistake they bring out.
    pub description: &'static str,
    /// The size when none is given.
    pub size: usize,
    /// The count of cases when none is given.
    pub cases: usize,
    /// Whether a contest solution can be expected to handle it. Hunts and suites skip the others.
    #[serde(skip)]
    pub(crate) fair: bool,
    /// Whether its cases are seldom or never [light](Recipes::is_light).
    #[serde(skip)]
    pub(crate) heavy: bool,
    #[serde(skip)]
    pub(crate) build: Build,
}

type Build = fn(&mut Dice, usize) -> Box<dyn Blueprint>;

impl Shape {
    pub(crate) const fn new(
        name: &'static str,
        size: usize,
        build: Build,
        description: &'static str,
    ) -> Self {
        Self { name, description, size, cases: 1, fair: true, heavy: false, build }
    }

    pub(crate) const fn with_cases(self, cases: usize) -> Self {
        Self { cases, ..self }
    }

    pub(crate) const fn heavy(self) -> Self {
        Self { heavy: true, ..self }
    }

    pub(crate) const fn unfair(self) -> Self {
        Self { fair: false, ..self }
    }
}

/// What to try in place of `number`: small and round values first, then one digit lower at a time.
pub fn smaller_numbers(number: u64) -> Vec<u64> {
    let powers = || (0..=number.max(1).ilog10()).map(|exponent| 10_u64.pow(exponent));
    let mut values = vec![0, 1, 2];
    values.extend(powers().skip(1));
    values.extend(powers().rev().map(|power| number - number % power));
    values.push(number / 2);
    values.extend(powers().rev().map(|power| number.saturating_sub(power)));
    values.retain(|&value| value < number);
    values
}
