//! The public functions, written once for any problem.

pub mod describe;
mod exercise;
pub mod generate;
pub mod judge;
pub mod solve;
pub mod trace;
