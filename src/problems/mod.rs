//! A folder for each problem. None of them knows another, the registry or the tools.

pub mod ecosystem;
pub mod permutation;
pub mod report;
