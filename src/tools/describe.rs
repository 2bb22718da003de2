//! What the problems say about themselves.

use serde::Serialize;
use tsify::Tsify;

use crate::registry::Problem;
use crate::rules::{Group, MethodInfo, Sample, Shape};

/// A problem with its methods, its samples and the shapes of input that can be generated for it.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProblemInfo {
    /// What to pass to the other functions.
    pub id: Problem,
    /// The name to show.
    pub title: &'static str,
    /// The task in one line.
    pub gist: &'static str,
    /// The ways to solve it. `solve` follows the first, and so does `trace` by default.
    pub methods: &'static [MethodInfo],
    /// The id of the method to learn first.
    pub first_method: &'static str,
    /// Whether `check` wants the smallest answer where the contest takes any.
    pub has_tie_rule: bool,
    /// Inputs worth stepping through.
    pub samples: &'static [Sample],
    /// What `generate` can make.
    pub shapes: &'static [Shape],
    /// What the size of a generated case counts.
    pub size_name: &'static str,
    /// The groups of its suite, from small to large.
    pub groups: &'static [Group],
    /// The seconds that one test may take.
    pub time_limit: f64,
    /// Whether that limit and the points are this project's, because the statement gives none.
    pub time_limit_is_ours: bool,
}

/// Describes every problem.
pub fn problems() -> Vec<ProblemInfo> {
    let describe = |&id: &Problem| {
        let facts = id.facts();
        ProblemInfo {
            id,
            title: facts.title,
            gist: facts.gist,
            methods: facts.methods,
            first_method: facts.methods[facts.methods.len() - 1].id,
            has_tie_rule: facts.has_tie_rule,
            samples: facts.samples,
            shapes: facts.recipes.shapes,
            size_name: facts.size_name,
            groups: facts.recipes.groups,
            time_limit: facts.recipes.time_limit(),
            time_limit_is_ours: facts.recipes.contest_seconds.is_none(),
        }
    };
    Problem::ALL.iter().map(describe).collect()
}
