//! `workings generate`.

use std::fs;
use std::path::Path;

use workings::{GenerateOptions, Problem};

use crate::arguments::Generate;
use crate::fault::{Exit, Fault};
use crate::streams;

pub fn run(arguments: &Generate) -> Result<Exit, Fault> {
    let Generate { problem, seed, size, cases, .. } = *arguments;
    if let Some(folder) = &arguments.suite {
        write_suite(problem, seed, folder)?;
    } else {
        let options = GenerateOptions { shape: arguments.shape.clone(), seed, size, cases };
        streams::print(&workings::generate(problem, &options).map_err(Fault::usage)?)?;
    }
    Ok(Exit::Success)
}

fn write_suite(problem: Problem, seed: u32, folder: &Path) -> Result<(), Fault> {
    fs::create_dir_all(folder).map_err(|error| Fault::cannot("make the folder", folder, &error))?;
    let tests = workings::suite(problem, seed);
    for test in &tests {
        for (extension, text) in [("in", &test.input), ("out", &test.output)] {
            let path = folder.join(format!("{}.{extension}", test.name));
            fs::write(&path, text).map_err(|error| Fault::cannot("write", &path, &error))?;
        }
    }
    streams::tell(format_args!("Wrote {} tests to {}.", tests.len(), folder.display()));
    Ok(())
}
