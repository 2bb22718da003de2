//! The solutions that the page reveals, compiled and run over their problem's whole suite.

use std::fs;
use std::path::Path;

use workings::Problem;

use crate::folder::Folder;

/// Runs each problem's `file` through its suite, once `build` has turned it into `program`.
fn passes_every_suite(file: &str, build: &str, program: &str) {
    let problems = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/problems");
    let mut tried = 0;
    for problem in Problem::ALL {
        let id = problem.id();
        let Ok(source) = fs::read(problems.join(id).join("solutions").join(file)) else { continue };
        let ran = Folder::new().with(file, source).run(&format!(
            "set -e; {build}
            workings generate {id} --suite tests
            for input in tests/*.in; do
                echo {id} $input
                {program} < $input > given
                workings check {id} $input given
            done"
        ));
        ran.prints(0, &[]);
        tried += 1;
    }
    assert!(tried > 0, "no problem has a {file}");
}

#[test]
fn the_cpp_solutions_pass() {
    passes_every_suite("solution.cpp", "g++ -O2 -Wall -Werror solution.cpp", "./a.out");
}

#[test]
fn the_python_solutions_pass() {
    passes_every_suite("solution.py", "true", "python3 solution.py");
}
