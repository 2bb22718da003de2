//! The module that is loaded when a failure is first to be explained.

mod diagnose;
mod mend;
