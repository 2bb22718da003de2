//! What one member of a species must eat.

use crate::text::scanner::Row;

/// An amount for each earlier species.
pub struct Diet(pub Row);

impl Diet {
    pub fn len(&self) -> usize {
        self.needs().count()
    }

    /// Each prey's index, with the amount needed of it, which is never 0.
    #[inline]
    pub fn needs(&self) -> impl Iterator<Item = (usize, u64)> {
        self.0.nonzero()
    }
}
