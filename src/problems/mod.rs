//! A folder for each problem. None of them knows another, the registry or the tools.

#![allow(missing_docs, reason = "a type's or a variant's comment covers its plain fields")]

pub mod ecosystem;
pub mod permutation;
pub mod report;
