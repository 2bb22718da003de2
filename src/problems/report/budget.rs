//! A limit on one report's work. It counts steps and not time, so every machine agrees.

use super::parse::Case;
use super::{CONTEST_PRODUCTS, CONTEST_SELLERS};

/// A kept split costs this much, which holds their memory to a few megabytes.
pub const KEEPING_A_SPLIT: usize = 100;

pub struct Budget(u64);

/// Why a search ends before it has seen everything.
pub enum Stop {
    OutOfBudget,
    Satisfied,
}

impl Budget {
    /// Cuts tried, plus comparisons of a choice with a `TP` split.
    pub const LIMITED: Self = Self(20_000_000);

    /// A table of the contest's size has few enough splits to be searched in full.
    pub fn for_case(case: &Case) -> Self {
        let small = case.products <= CONTEST_PRODUCTS && case.sellers().len() <= CONTEST_SELLERS;
        if small { Self(u64::MAX) } else { Self::LIMITED }
    }

    pub fn spend(&mut self, work: usize) -> Result<(), Stop> {
        self.0 = self.0.checked_sub(work as u64).ok_or(Stop::OutOfBudget)?;
        Ok(())
    }
}
