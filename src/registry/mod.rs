//! The registry: the one place that names every problem.

pub(crate) mod erased;

use std::fmt;
use std::str::FromStr;

use serde::Serialize;
use tsify::Tsify;

use crate::problems::ecosystem::{Ecosystem, EcosystemEvent, EcosystemPicture};
use crate::problems::permutation::{Permutation, PermutationEvent, PermutationPicture};
use crate::problems::report::{Report, ReportEvent, ReportPicture};
use crate::registry::erased::Engine;
use crate::rules::Rules;
use crate::text::error::Error;
use crate::text::words::{listed, quote};
use crate::tools::generate::Shape;

macro_rules! registry {
    ($($(#[doc = $doc:literal])* $id:literal => $name:ident($rules:ty, $event:ty, $picture:ty),)*) => {
        /// One of the problems. Its id is its name in lower case.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Tsify)]
        #[serde(rename_all = "lowercase")]
        #[non_exhaustive]
        pub enum Problem {
            $($(#[doc = $doc])* $name,)*
        }

        /// The part of a step that is particular to its problem, tagged by `kind`.
        #[derive(Clone, Debug, Serialize, Tsify)]
        #[serde(untagged)]
        pub enum Action {
            $($name($event),)*
        }

        /// The part of a scene that is particular to its problem, tagged by `problem`.
        #[derive(Clone, Debug, Serialize, Tsify)]
        #[serde(untagged)]
        pub enum Picture {
            $($name($picture),)*
        }

        $(impl From<$event> for Action {
            fn from(event: $event) -> Self {
                Self::$name(event)
            }
        })*

        impl Problem {
            /// Every problem, in the page's order.
            pub const ALL: &'static [Self] = &[$(Self::$name),*];

            /// The name that the package, the command and links use.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$name => $id,)*
                }
            }

            pub(crate) fn engine(self) -> &'static dyn Engine {
                match self {
                    $(Self::$name => &std::marker::PhantomData::<$rules>,)*
                }
            }

            pub(crate) fn facts(self) -> &'static crate::rules::Facts {
                match self {
                    $(Self::$name => <$rules>::FACTS,)*
                }
            }
        }
    };
}

registry! {
    /// Who starves in a food chain.
    "ecosystem" => Ecosystem(Ecosystem, EcosystemEvent, EcosystemPicture),
    /// Rebuild a permutation from its one-element deletions.
    "permutation" => Permutation(Permutation, PermutationEvent, PermutationPicture),
    /// Put the spaces back into a sales table.
    "report" => Report(Report, ReportEvent, ReportPicture),
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.id())
    }
}

impl FromStr for Problem {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        Self::ALL.iter().copied().find(|problem| problem.id() == id).ok_or_else(|| {
            let choices = listed(Self::ALL, ", ");
            Error::Argument(format!("There is no problem {}. Choose from {choices}.", quote(id)))
        })
    }
}

/// A problem with its samples and the shapes of input that can be generated for it.
#[derive(Clone, Debug, Serialize, Tsify)]
#[non_exhaustive]
pub struct ProblemInfo {
    /// What to pass to the other functions.
    pub id: Problem,
    /// The name to show.
    pub title: &'static str,
    /// Inputs worth stepping through.
    pub samples: &'static [Sample],
    /// What `generate` can make.
    pub shapes: &'static [Shape],
}

/// A small input that shows one side of a problem.
#[derive(Clone, Debug, Serialize, Tsify)]
#[non_exhaustive]
pub struct Sample {
    /// What it shows.
    pub name: &'static str,
    /// Its text.
    pub input: &'static str,
}

/// Describes every problem.
pub fn problems() -> Vec<ProblemInfo> {
    let describe = |&id: &Problem| {
        let facts = id.facts();
        ProblemInfo { id, title: facts.title, samples: facts.samples, shapes: facts.recipes.shapes }
    };
    Problem::ALL.iter().map(describe).collect()
}
