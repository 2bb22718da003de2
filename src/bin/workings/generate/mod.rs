//! `workings generate`.

mod package;
mod statement;

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use workings::{GenerateOptions, Problem};

use crate::arguments::Generate;
use crate::fault::{Exit, Fault};
use crate::streams;

pub fn run(arguments: &Generate) -> Result<Exit, Fault> {
    let Generate { problem, seed, size, cases, .. } = *arguments;
    if let Some(folder) = &arguments.suite {
        write_suite(problem, seed, folder)?;
    } else if let Some(folder) = &arguments.package {
        package::write(problem, seed, folder)?;
    } else {
        let options = GenerateOptions { shape: arguments.shape.clone(), seed, size, cases };
        streams::print(&workings::generate(problem, &options).map_err(Fault::usage)?)?;
    }
    Ok(Exit::Success)
}

fn write_suite(problem: Problem, seed: u32, folder: &Path) -> Result<(), Fault> {
    streams::make_folder(folder)?;
    let tests = workings::suite(problem, seed);
    for test in &tests {
        for (extension, text) in [("in", &test.input), ("out", &test.output)] {
            streams::save(&folder.join(format!("{}.{extension}", test.name)), text)?;
            remove(&folder.join(format!("{}.{extension}", under_another_seed(&test.name))))?;
        }
    }
    streams::tell(format_args!("Wrote {} tests to {}.", tests.len(), folder.display()));
    Ok(())
}

/// The seed decides whether a test has a tie, and so whether its name ends in `-checker`. Nothing
/// else in a name depends on the seed, so this is the one stale file that a test can leave.
fn under_another_seed(name: &str) -> String {
    name.strip_suffix("-checker").map_or_else(|| format!("{name}-checker"), String::from)
}

fn remove(path: &Path) -> Result<(), Fault> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => {
            Err(Fault::cannot("remove", path, &error))
        }
        _ => Ok(()),
    }
}
