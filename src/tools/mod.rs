//! The public functions, written once for any problem.

pub mod describe;
mod exercise;
pub mod generate;
pub mod judge;
pub mod overview;
pub mod solve;
pub mod survey;
pub mod trace;
