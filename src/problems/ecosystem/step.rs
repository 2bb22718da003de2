//! The steps of a food chain, and their sentences.

use serde::Serialize;
use tsify::Tsify;

use super::answer::Count;
use super::parse::Case;
use crate::rules::{Mark, MethodInfo};

pub(super) const METHODS: &[MethodInfo] = &[MethodInfo {
    id: "scarcest-prey",
    title: "Scarcest prey",
    code: &[
        "for each species s, in order:",
        "  fed = population of s",
        "  for each prey with need > 0:",
        "    fed = min(fed, alive[prey] // need)",
        "  alive[s] = fed, and the rest starve",
        "  for each prey with need > 0:",
        "    alive[prey] -= fed × need",
        "print alive[s] for each species",
    ],
}];

/// A step of Ecosystem. Species count from 1.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum EcosystemEvent {
    /// A species comes to feed.
    Turn { species: usize, population: Count, prey_count: usize },
    /// One prey is weighed. `limit` is the prey that feeds the fewest so far, if any falls short.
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
    pub(super) fn narrate(&self, _: &Case) -> String {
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
                format!("Species {species} has no members, so it eats nothing and stays at 0.")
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

    pub(super) fn mark(&self) -> Mark {
        match *self {
            Self::Turn { species, .. } => Mark::new(species, 2),
            Self::Prey { species, .. } => Mark::new(species, 4).routine("prey weighed"),
            // A shortage starves some members of a species, but not all.
            Self::Feed { species, fed: Count(1..), limit: Some(_), .. } => {
                Mark::new(species, 5).twist()
            }
            Self::Feed { species, .. } => Mark::new(species, 5),
            Self::Eat { species, fed: Count(0), .. } => {
                Mark::new(species, 7).routine("prey left alone")
            }
            Self::Eat { species, .. } => Mark::new(species, 7).routine("prey eaten"),
            Self::Balance { species, .. } => Mark::new(species, 8).routine("balances"),
        }
    }
}
