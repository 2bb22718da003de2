//! What a problem says about itself, and about a case that is past its limits.

use std::ops::RangeInclusive;

use serde::Serialize;
use tsify::Tsify;

use super::Recipes;

pub struct Facts {
    pub title: &'static str,
    /// The task in one line.
    pub gist: &'static str,
    /// The statement's word for one case.
    pub case_noun: &'static str,
    /// What the size of a generated case counts.
    pub size_name: &'static str,
    pub contest_cases: RangeInclusive<usize>,
    /// What stands between two cases' output.
    pub separator: &'static str,
    /// Whether the checker wants the smallest answer where the contest takes any.
    pub has_tie_rule: bool,
    /// The first is the one that `solve` follows, and the last is the one to learn first.
    pub methods: &'static [MethodInfo],
    pub samples: &'static [Sample],
    pub recipes: Recipes,
}

/// One way of solving a problem.
#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct MethodInfo {
    /// What to pass as `method`.
    pub id: &'static str,
    /// The name to show.
    pub title: &'static str,
    /// Its pseudocode, a line each.
    pub code: &'static [&'static str],
}

/// A small input that shows one side of a problem.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Sample {
    /// What it shows.
    pub name: &'static str,
    /// Its text.
    pub input: &'static str,
}

/// A contest limit that a case breaks.
pub struct Breach {
    pub offset: usize,
    pub message: String,
}

impl Breach {
    /// The breach of having `count` of `what`, unless that is `allowed`.
    pub fn of_count(
        offset: usize,
        what: &str,
        count: usize,
        allowed: RangeInclusive<usize>,
    ) -> Option<Self> {
        let (least, most) = (allowed.start(), allowed.end());
        let message = || format!("The contest allows {least} to {most} {what}, not {count}.");
        (!allowed.contains(&count)).then(|| Self { offset, message: message() })
    }
}
