//! An input held as data, so that it can be cut down and stay valid.

use std::rc::Rc;

use crate::registry::{Problem, read_cases};
use crate::rules::{Blueprint, Dice, FixedTest, Shape};
use crate::text::words::push_line;

/// The cases of one input.
#[derive(Clone)]
pub struct Blueprints(pub Vec<Rc<dyn Blueprint>>);

impl Blueprints {
    pub fn single(case: Box<dyn Blueprint>) -> Self {
        Self(vec![case.into()])
    }

    /// A case of `shape` for each of `sizes`.
    pub fn build(shape: &Shape, dice: &mut Dice, sizes: Vec<usize>) -> Self {
        Self(sizes.into_iter().map(|size| (shape.build)(dice, size).into()).collect())
    }

    pub fn fixed(test: &FixedTest, size: usize) -> Self {
        Self((test.cases)(size).into_iter().map(Rc::from).collect())
    }

    /// `None` unless `input` has cases, all with an answer and within the contest limits. Only such
    /// cases are sure to keep an answer when they are cut down.
    pub fn read(problem: Problem, input: &str) -> Option<Self> {
        let (mut cases, mut is_proper) = (Vec::new(), true);
        let read = read_cases(problem, input, &mut |_, case| {
            is_proper &= case.breaches().is_empty();
            if is_proper {
                cases.push(case.blueprint(None)?.into());
            }
            Ok(())
        });
        (is_proper && read.is_ok_and(|count| count > 0)).then_some(Self(cases))
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        push_line(&mut text, [self.0.len()]);
        self.0.iter().for_each(|case| case.write(&mut text));
        text
    }

    /// The load of the heaviest case.
    pub fn load(&self) -> u64 {
        self.0.iter().map(|case| case.load()).max().unwrap_or(0)
    }

    /// Every case lightened in proportion, so that the heaviest has about `load`.
    pub fn lightened(&self, load: u64) -> Self {
        let heaviest = self.load();
        let lighten = |case: &Rc<dyn Blueprint>| {
            let lighter = case.lightened((case.load() * load).div_ceil(heaviest));
            lighter.map_or_else(|| case.clone(), Rc::from)
        };
        Self(self.0.iter().map(lighten).collect())
    }
}
