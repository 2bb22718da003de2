//! The one place that names every problem. Past this layer, no code knows a problem's types.

mod erased;
mod reading;
mod step;

use std::any::Any;
use std::fmt;
use std::str::FromStr;

use serde::Serialize;
use tsify::Tsify;

use crate::problems::permutation::Comparison;
use crate::text::error::{Error, Read, named};
use crate::text::scanner::Scanner;
pub use erased::Case;
pub use reading::*;
pub use step::{Fold, Overview, Scene, Step, Trace};

/// Takes `folder => Rules(Event, Picture, Working, Answer)` for each problem. The folder's name is
/// its id.
macro_rules! register {
    ($($id:ident => $name:ident($event:ident, $picture:ident, $working:ident, $answer:ident),)*) => {
        $(use crate::problems::$id::{$answer, $event, $name, $picture, $working};)*

        /// The public types of every problem's folder.
        pub mod types {
            $(pub use crate::problems::$id::*;)*
        }

        /// One of the problems. Its id is its name in lower case.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Tsify)]
        #[serde(rename_all = "lowercase")]
        #[non_exhaustive]
        pub enum Problem {
            $(#[doc = concat!("The problem `", stringify!($id), "`.")] $name,)*
        }

        /// The part of a step that is particular to its problem, tagged by `kind`.
        #[derive(Clone, Debug, Serialize, Tsify)]
        #[serde(untagged)]
        #[non_exhaustive]
        pub enum Action {
            $(#[doc = concat!("A step of `", stringify!($id), "`.")] $name($event),)*
        }

        /// The part of a scene that is particular to its problem, tagged by `problem`.
        #[derive(Clone, Debug, Serialize, Tsify)]
        #[serde(tag = "problem", rename_all = "lowercase")]
        #[non_exhaustive]
        pub enum Picture {
            $(#[doc = concat!("A case of `", stringify!($id), "`.")] $name($picture),)*
        }

        /// The part of an overview that is particular to its problem, tagged by `problem`.
        #[derive(Clone, Debug, Serialize, Tsify)]
        #[serde(tag = "problem", rename_all = "lowercase")]
        #[non_exhaustive]
        pub enum Working {
            $(#[doc = concat!("A case of `", stringify!($id), "`.")] $name($working),)*
        }

        /// One case's answer as data.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
        #[serde(untagged)]
        #[non_exhaustive]
        pub enum Answer {
            $(#[doc = concat!("An answer of `", stringify!($id), "`.")] $name($answer),)*
        }

        #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
        const TYPES_BY_PROBLEM: &str = concat!(
            "export interface TypesByProblem {\n",
            $("    ", stringify!($id), ": { event: ", stringify!($event),
              "; answer: ", stringify!($answer), " };\n",)*
            "}"
        );

        $(impl erased::Registered for $name {
            const ACTION: fn($event) -> Action = Action::$name;
            const PICTURE: fn($picture) -> Picture = Picture::$name;
            const WORKING: fn($working) -> Working = Working::$name;
            const ANSWER: fn($answer) -> Answer = Answer::$name;
        })*

        impl Problem {
            /// Every problem, in the page's order.
            pub const ALL: &'static [Self] = &[$(Self::$name),*];

            /// The name that the package, the command and links use.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$name => stringify!($id),)*
                }
            }

            /// Reads case `number`.
            fn parse<'a>(self, scanner: &mut Scanner<'a>, number: usize) -> Read<Box<dyn Case + 'a>> {
                match self {
                    $(Self::$name => erased::parse::<$name>(scanner, number),)*
                }
            }

            pub(crate) fn facts(self) -> &'static crate::rules::Facts {
                match self {
                    $(Self::$name => <$name as crate::rules::Rules>::FACTS,)*
                }
            }
        }
    };
}

register! {
    ecosystem => Ecosystem(EcosystemEvent, EcosystemPicture, EcosystemWorking, EcosystemAnswer),
    permutation => Permutation(PermutationEvent, PermutationPicture, PermutationWorking, PermutationAnswer),
    report => Report(ReportEvent, ReportPicture, ReportWorking, ReportAnswer),
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.id())
    }
}

impl FromStr for Problem {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        named("problem", id, Self::ALL, |problem| problem.id()).copied()
    }
}

/// What a problem adds to a judgement. The judge passes it on without looking inside.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Details {
    /// For a wrong permutation of up to 300 values, its rows beside the input's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rows: Option<Vec<Comparison>>,
}

impl Details {
    /// Takes a mistake's `detail`.
    pub(crate) fn of(detail: Option<Box<dyn Any>>) -> Self {
        Self { rows: detail.and_then(|rows| Some(*rows.downcast().ok()?)) }
    }
}
