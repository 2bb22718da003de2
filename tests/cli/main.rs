//! The command as a user runs it: from a shell, in a folder of its own.
#![cfg(all(unix, feature = "cli"))]

mod blame;
mod check;
mod checked;
mod confinement;
mod downloads;
mod files;
mod folder;
mod generate;
mod grade;
mod gradebook;
mod hunt;
mod manual;
mod mend;
mod messages;
mod package;
mod released;
mod solutions;
mod sources;
mod trace;
mod unruly;

const ECOSYSTEM: &str = "1\n2\n10\n7 3\n";
const ECOSYSTEM_ANSWER: &str = "Data Set 1:\n1\n3\n";
