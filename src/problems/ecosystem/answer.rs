//! Populations as a caller gets them.

use std::fmt;

use serde::{Serialize, Serializer};
use tsify::Tsify;

/// The final population of each species.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct EcosystemAnswer(pub Vec<Count>);

/// A number of animals, which JavaScript gets as a decimal string since it can pass 2^53.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Tsify)]
#[tsify(type = "string")]
#[non_exhaustive]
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
