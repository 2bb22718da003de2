//! `generate`, against the crate's own functions.

use std::fs;

use workings::{GenerateOptions, Problem, generate, problems, suite};

use crate::folder::Folder;

#[test]
fn every_option_reaches_the_generator() {
    let folder = Folder::new();
    let plain = generate(Problem::Report, &GenerateOptions::default()).unwrap();
    folder.run("workings generate report").gives(&plain);
    let options =
        GenerateOptions { shape: Some("runs".into()), seed: 9, size: Some(7), cases: Some(2) };
    let ran = folder.run("workings generate permutation --shape runs --seed 9 --size 7 --cases 2");
    ran.gives(&generate(Problem::Permutation, &options).unwrap());
}

#[test]
fn the_help_describes_every_shape() {
    let help = Folder::new().run("workings generate --help");
    for shape in problems().iter().flat_map(|problem| problem.shapes) {
        help.prints(0, &[shape.name, shape.description]);
    }
}

#[test]
fn a_suite_is_a_pair_of_files_for_each_test() {
    let (folder, tests) = (Folder::new(), suite(Problem::Report, 5));
    let ran = folder.run("workings generate report --seed 5 --suite new/tests");
    ran.says(0, &format!("Wrote {} tests to new/tests.", tests.len()));
    assert_eq!(fs::read_dir(folder.path().join("new/tests")).unwrap().count(), 2 * tests.len());
    for test in tests {
        assert_eq!(folder.read(&format!("new/tests/{}.in", test.name)), test.input);
        assert_eq!(folder.read(&format!("new/tests/{}.out", test.name)), test.output);
    }
}

#[test]
fn another_seed_replaces_the_whole_suite_and_nothing_else() {
    let mut renamed = 0;
    for problem in Problem::ALL {
        let folder = Folder::new();
        let write = |seed, name| {
            folder.run(&format!("workings generate {problem} --seed {seed} --suite {name}"));
            folder.run(&format!("ls {name}")).out
        };
        let own = "small-random-99.in subtask1-mine-1-checker.out notes.txt";
        folder.run(&format!(
            "mkdir used fresh; for it in used fresh; do (cd $it; touch {own}); done"
        ));
        renamed += usize::from(write(1, "used") != write(2, "fresh"));
        write(2, "used");
        folder.run(&format!("diff -r used fresh && cd used && cat {own}")).gives("");
    }
    assert!(renamed > 0, "the two seeds must differ in their ties for this to test anything");
}
