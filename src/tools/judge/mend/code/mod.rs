//! Reads a program in any of six languages, just well enough to change it.
//!
//! There is no grammar, so any text can be read, in time that is linear in its length. A wrong guess
//! only makes a mutant that doesn't compile, or leaves one out.

mod languages;
mod names;
mod outline;
mod tokens;

pub use languages::{Language, Layout, Selector};
pub use names::Names;
pub use outline::{Outline, Precedence};
pub use tokens::Kind;
