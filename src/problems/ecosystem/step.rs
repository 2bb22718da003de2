//! The steps of a food chain, and their sentences.

use std::fmt;

use serde::{Serialize, Serializer};
use tsify::Tsify;

use crate::rules::recorder::{Event, Place};

/// A number of animals, as a decimal string, since it can pass 2^53.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Tsify)]
#[tsify(type = "string")]
pub struct Count(pub u64);

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(itoa::Buffer::new().format(self.0))
    }
}

impl fmt::Display for Count {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A step of Ecosystem. Species count from 1.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum EcosystemEvent {
    /// A species comes to feed.
    #[serde(rename_all = "camelCase")]
    Turn { species: usize, population: Count, prey_count: usize },
    /// One prey is weighed. `limit` is the prey that feeds the fewest so far, if any falls short.
    #[serde(rename_all = "camelCase")]
    Prey {
        species: usize,
        prey: usize,
        need: Count,
        stock: Count,
        enough_for: Count,
        fed_so_far: Count,
        limit: Option<usize>,
    },
    /// It is settled how many eat.
    Feed { species: usize, fed: Count, starved: Count, limit: Option<usize> },
    /// They eat one prey, or leave it alone if `fed` is 0.
    Eat {
        species: usize,
        prey: usize,
        fed: Count,
        need: Count,
        eaten: Count,
        left: Count,
        limit: Option<usize>,
    },
    /// What became of a species.
    Balance { species: usize, start: Count, starved: Count, eaten: Count, survivors: Count },
}

impl EcosystemEvent {
    pub fn narrate(&self) -> String {
        match *self {
            Self::Turn { species, population, prey_count: 0 } => {
                format!("Species {species} has a population of {population} and needs no prey.")
            }
            Self::Turn { species, population, prey_count } => format!(
                "Species {species} has a population of {population}, and each member needs its \
                 share of {prey_count} earlier species."
            ),
            Self::Prey { species, prey, need, stock, enough_for, limit, .. } => {
                let ending = if limit == Some(prey) { ", the tightest limit so far" } else { "" };
                format!(
                    "Species {prey} has {stock} alive; at {need} each, that is enough for \
                     {enough_for} of species {species}{ending}."
                )
            }
            Self::Feed { species, fed: Count(0), limit: None, .. } => {
                format!("Species {species} has nobody to feed.")
            }
            Self::Feed { species, fed, limit: None, .. } => {
                format!("Nothing runs short, so species {species} keeps its population of {fed}.")
            }
            Self::Feed { species, fed, starved, limit: Some(prey) } => format!(
                "Species {prey} runs short, so {fed} of species {species} can eat and {starved} \
                 will starve."
            ),
            Self::Eat { species, prey, fed: Count(0), left, .. } => format!(
                "All of species {species} starve and take nothing, so species {prey} stays at \
                 {left}."
            ),
            Self::Eat { species, prey, fed, need, eaten, left, .. } => format!(
                "Species {species} eats {fed} × {need} = {eaten} of species {prey}, which leaves \
                 {left}."
            ),
            Self::Balance { species, start, starved, eaten, survivors } => format!(
                "Species {species} ends with {survivors}: {start} at the start = {starved} \
                 starved + {eaten} eaten + {survivors} alive."
            ),
        }
    }
}

impl Event for EcosystemEvent {
    fn row(&self) -> usize {
        let (Self::Turn { species, .. }
        | Self::Prey { species, .. }
        | Self::Feed { species, .. }
        | Self::Eat { species, .. }
        | Self::Balance { species, .. }) = *self;
        species
    }

    fn is_dead_end(&self) -> bool {
        false
    }

    fn routine(&self) -> Option<&'static str> {
        match self {
            Self::Prey { .. } => Some("prey weighed"),
            Self::Eat { fed: Count(0), .. } => Some("prey left alone"),
            Self::Eat { .. } => Some("prey eaten"),
            Self::Balance { .. } => Some("balances"),
            Self::Turn { .. } | Self::Feed { .. } => None,
        }
    }

    fn writes(&self) -> Option<Place> {
        // The heading is line 0, so a species' line is its number.
        match *self {
            // Extinct prey had nothing to lose, so an earlier step decided it.
            Self::Eat { fed: Count(0), left: Count(0), .. } => None,
            Self::Feed { species, .. } | Self::Eat { prey: species, .. } => {
                Some(Place::line(species))
            }
            _ => None,
        }
    }
}
