//! `workings generate`.

mod package;
mod statement;

use std::fs;
use std::path::Path;

use workings::{GenerateOptions, Problem, SuiteCase};

use crate::arguments::Generate;
use crate::fault::{Exit, Fault, Result};
use crate::streams;

pub fn run(arguments: &Generate) -> Result<Exit> {
    let Generate { problem, seed, size, cases, .. } = *arguments;
    if let Some(folder) = &arguments.suite {
        write_suite(problem, seed, folder)?;
    } else if let Some(folder) = &arguments.package {
        package::write(problem, seed, folder)?;
    } else {
        let options = GenerateOptions { shape: arguments.shape.clone(), seed, size, cases };
        streams::print(workings::generate(problem, &options).map_err(Fault::usage)?)?;
    }
    Ok(Exit::Success)
}

fn write_suite(problem: Problem, seed: u32, folder: &Path) -> Result {
    streams::make_folder(folder)?;
    let tests = workings::suite(problem, seed);
    for SuiteCase { name, input, output, .. } in &tests {
        // The seed decides whether a test has a tie, and so whether its name ends in `-checker`.
        // Nothing else in a name depends on the seed, so this is all that another seed can leave.
        let other = name.strip_suffix("-checker").map_or(format!("{name}-checker"), String::from);
        for (extension, text) in [("in", input), ("out", output)] {
            streams::save(&folder.join(format!("{name}.{extension}")), text)?;
            let stale = folder.join(format!("{other}.{extension}"));
            if stale.exists() {
                fs::remove_file(&stale).map_err(|error| Fault::cannot("remove", &stale, &error))?;
            }
        }
    }
    streams::tell(format_args!("Wrote {} tests to {}.", tests.len(), folder.display()));
    Ok(())
}
