//! `hunt` on real C++ and Python solutions.

use workings::{Problem, solve, validate};

use crate::folder::Folder;

/// A busy machine must not turn a verdict into a time-out.
pub const HUNT: &str = "workings hunt --time-limit 60 --line-search 0";

#[test]
fn an_overflow_in_cpp_is_found_shrunk_and_saved() {
    let folder = Folder::new();
    folder.run("g++ -o solution ecosystem.cpp").gives("");
    let ran = folder.run(&format!("{HUNT} ecosystem --seed 7 --save saved -- ./solution"));
    let input = folder.read("saved");
    assert!(input.starts_with("1\n2\n"), "one case of two species is enough:\n{input}");
    assert_eq!(validate(Problem::Ecosystem, &input), []);
    let expected = solve(Problem::Ecosystem, &input).unwrap();
    let given = folder.run("./solution < saved").out;
    let start = format!("Input:\n{input}\nExpected output:\n{expected}\nGiven output:\n{given}");
    ran.prints(1, &[&start, "wrong-answer: Data set 1: ", " with seed 7.\n"]);
    assert_eq!(ran.err, "Saved the input to saved.\n");
    assert_eq!(folder.run(&format!("{HUNT} ecosystem --seed 7 -- ./solution")).out, ran.out);
}

#[test]
fn a_diagnosis_does_not_repeat_the_failing_input() {
    let folder = Folder::new();
    let ran = folder.run(&format!("{HUNT} ecosystem ecosystem.cpp --save saved"));
    ran.prints(1, &["\nIt passes on:\n"]);
    assert_eq!(ran.out.matches(&format!(":\n{}", folder.read("saved"))).count(), 1, "{}", ran.out);
}

#[test]
fn the_mended_cpp_passes_with_no_claim_of_proof() {
    let folder = Folder::new();
    folder.run("g++ -DCount=int64_t -o solution ecosystem.cpp").gives("");
    folder.run(&format!("{HUNT} ecosystem --save saved -- ./solution")).gives(
        "1000 inputs passed with seed 1. \
         That is no proof: another --seed or more --runs may find a failure.\n",
    );
    assert!(!folder.path().join("saved").exists());
}

#[test]
fn a_given_input_is_tried_first() {
    let folder = Folder::new().with("small.in", crate::ECOSYSTEM).with("bad.in", "1\n2\n");
    let hunt =
        |name| folder.run(&format!("{HUNT} ecosystem ecosystem.cpp --runs 2 --input {name}"));
    let silent = folder.run(&format!("{HUNT} ecosystem --input small.in -- true"));
    silent.prints(1, &["The program fails on small.in.\n", "wrong-answer"]);
    let score = "For its score, run: workings grade ecosystem ecosystem.cpp\n";
    hunt("small.in")
        .prints(0, &["The program now passes on small.in.\n", "2 inputs passed", score]);
    hunt("bad.in").says(2, "line 2");
}

#[test]
fn python_that_ignores_repeated_rows_fails_at_three_values() {
    let ran = Folder::new().run(&format!("{HUNT} permutation -- python3 permutation.py sets"));
    ran.prints(1, &["Input:\n1\n3\n", "wrong-answer: Case 1: "]);
}

#[test]
fn python_that_prints_the_other_valid_permutation_passes() {
    let ran = Folder::new().run(&format!("{HUNT} permutation --runs 24 -- python3 permutation.py"));
    ran.prints(0, &["24 inputs passed"]);
}

#[test]
fn any_reading_passes_python_that_breaks_ties_the_other_way() {
    let folder = Folder::new();
    let hunt =
        |option| folder.run(&format!("{HUNT} report --runs 40 {option} -- python3 report.py"));
    hunt("").prints(1, &["wrong-answer: Report 1: ", "--any-reading"]);
    hunt("--any-reading").prints(0, &["40 inputs passed"]);
}

#[test]
fn an_exception_is_shown_with_what_was_printed_before_it() {
    let folder = Folder::new().with("raises.py", "print('so far')\nraise KeyError('Ana')");
    folder.run(&format!("{HUNT} permutation -- python3 raises.py")).prints(
        1,
        &[
            "Given output:\nso far\n\nStandard error:\nTraceback",
            "KeyError: 'Ana'\n\nruntime-error: The program ended with exit status 1.\n",
        ],
    );
}

#[test]
fn a_long_input_is_cut_on_the_screen_and_whole_in_the_file() {
    let script = "cat > in; [ $(sed -n 2p in) -le 45 ] && workings solve permutation in";
    let folder = Folder::new().with("small.sh", script);
    let ran = folder.run(&format!("{HUNT} permutation --runs 100 --save saved -- sh small.sh"));
    ran.prints(1, &["Input (cut short; --save FILE writes all of it):\n1\n46\n", "\n…\n"]);
    assert_eq!(folder.read("saved").lines().count(), 48);
}

#[test]
fn a_file_that_cannot_be_saved_does_not_cost_the_finding() {
    let ran = Folder::new().run(&format!("{HUNT} ecosystem --save absent/saved -- true"));
    ran.prints(2, &["Input:\n", "wrong-answer: "]);
    assert!(ran.err.contains("Can't write absent/saved"), "{}", ran.err);
}

#[test]
#[cfg(target_os = "linux")]
fn nor_does_a_screen_that_cannot_be_written_cost_the_file() {
    let folder = Folder::new();
    let ran = folder.run(&format!("{HUNT} ecosystem --save saved -- true > /dev/full"));
    ran.says(2, "Can't write to standard output");
    assert!(folder.read("saved").starts_with("1\n1\n"));
}

#[test]
fn a_program_that_cannot_start_is_wrong_usage() {
    let folder = Folder::new().with("my-solution", "");
    for (command, part) in [
        ("./absent", "Can't start ./absent: No such file"),
        ("my-solution", "-- ./solution"),
        ("./report.py", "-- python3 solution.py"),
        ("'python3 report.py'", "no quotes"),
    ] {
        folder.run(&format!("{HUNT} report -- {command}")).says(2, part);
    }
}

#[test]
fn progress_shows_on_a_terminal() {
    // The solution holds back its answer until the progress line has been seen.
    let on_terminal = "import os, subprocess, sys
screen, terminal = os.openpty()
hunt = subprocess.Popen(sys.argv[1:], stderr=terminal, env={**os.environ, 'TERM': 'xterm'})
os.close(terminal)
shown = b''
while b'Searching: 0 of 1 inputs passed' not in shown:
    shown += os.read(screen, 4096)
open('seen', 'w').close()
sys.exit(hunt.wait())";
    let waiting = "until [ -e seen ]; do sleep 0.05; done; workings solve ecosystem";
    let folder = Folder::new().with("terminal.py", on_terminal).with("waiting.sh", waiting);
    let ran =
        folder.run(&format!("python3 terminal.py {HUNT} ecosystem --runs 1 -- sh waiting.sh"));
    ran.prints(0, &["1 input passed"]);
}
