//! Seeded chance that rolls the same in wasm and native code.

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u32) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed.into()))
    }

    pub fn number(&mut self, range: RangeInclusive<u64>) -> u64 {
        self.0.random_range(range)
    }

    /// Rolled as a `u64`, since `usize` is narrower in wasm.
    pub fn count(&mut self, range: RangeInclusive<usize>) -> usize {
        self.number(*range.start() as u64..=*range.end() as u64) as usize
    }

    pub fn index(&mut self, length: usize) -> usize {
        self.count(0..=length - 1)
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.index(chances) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.index(choices.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.count(0..=last));
        }
    }
}
