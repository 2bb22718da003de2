//! The explanation of a failure, with each language's real compiler.

use std::fs;
use std::path::Path;

use crate::folder::{Folder, Ran};

const HUNT: &str = "workings hunt --line-search 600";

fn student(path: &str) -> String {
    let students = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/students");
    fs::read_to_string(students.join(path)).unwrap()
}

/// A folder with one of the students' right programs for Ecosystem spoilt, and the line at fault.
fn with_slip(extension: &str, from: &str, to: &str) -> (Folder, usize) {
    let right = student(&format!("right/ecosystem.{extension}"));
    let line = right[..right.find(from).unwrap()].split('\n').count();
    (Folder::new().with(&format!("class/ana.{extension}"), right.replace(from, to)), line)
}

fn hunt_wrong(path: &str) -> Ran {
    let (problem, name) = path.split_once('/').unwrap();
    let folder = Folder::new().with(name, student(&format!("wrong/{path}")));
    folder.run(&format!("{HUNT} {problem} {name}"))
}

#[test]
fn the_line_of_a_slip_is_named_in_java_and_rust() {
    for (extension, from, to) in [("java", "Math.min", "Math.max"), ("rs", "1..=sets", "1..sets")] {
        let (folder, line) = with_slip(extension, from, to);
        let before = folder.read(&format!("class/ana.{extension}"));
        let ran = folder.run(&format!("{HUNT} ecosystem class/ana.*"));
        let named = format!("A change to line {line} makes it pass all");
        ran.prints(1, &[&named, "--show-change", "tests of the suite too"]);
        assert!(!ran.out.contains(from), "the change is for the learner to find");
        assert_eq!(folder.read(&format!("class/ana.{extension}")), before);
    }
}

#[test]
fn a_missing_statement_is_shown_when_asked_for_and_the_crash_gives_way_to_it() {
    let folder = Folder::new().with("a.js", student("wrong/report/no-pop.js"));
    let ran = folder.run(&format!("{HUNT} report a.js --show-change"));
    ran.prints(1, &["change to line 15 ", "   + |       cur.pop();\n", "It shows at line 47: "]);
}

#[test]
fn undefined_behaviour_is_no_cause_if_passing_inputs_have_it_or_a_change_removes_it() {
    for (path, line, other) in [
        ("ecosystem/harmless-stray-read.cpp", 19, "Also, at line 17: "),
        ("permutation/one-place-too-many.cpp", 36, " at line 41: "),
    ] {
        let ran = hunt_wrong(path);
        ran.prints(1, &[&format!("A change to line {line} "), other]);
        assert!(
            !ran.out.contains("\nLine ") && !ran.out.contains("order of the rows"),
            "{}",
            ran.out
        );
    }
}

#[test]
fn a_fault_that_only_large_numbers_show_gets_its_line() {
    hunt_wrong("ecosystem/small-infinity.cpp").prints(1, &["A change to line 24 "]);
}

#[test]
fn a_program_that_is_wrong_and_slow_is_told_both() {
    hunt_wrong("ecosystem/wrong-and-slow.py").prints(1, &["A change to line 5 ", "also too slow"]);
}

#[test]
fn with_no_mend_it_says_what_it_ruled_out_unless_the_search_is_left_out() {
    let folder = Folder::new().with("a.c", "int puts(const char *);\nint main() { puts(\"7\"); }");
    let ran = folder.run(&format!("{HUNT} ecosystem a.c"));
    ran.prints(1, &["No undefined behaviour, and none of ", "mends it. Work the failing input"]);
    let ran = folder.run("workings hunt ecosystem a.c --line-search 0.000001");
    ran.prints(1, &["The search was stopped"]);
    assert!(
        !folder.run("workings hunt ecosystem a.c --line-search 0").out.contains("small change")
    );
}

#[test]
fn a_students_row_has_the_line_of_a_crash_in_the_main_file_only() {
    let mut folder = Folder::new()
        .with("class/header/util.h", "\n\nint at(int i) { int a[2] = {}; return a[i]; }")
        .with(
            "class/header/main.c",
            "#include \"util.h\"\nvolatile int i = 2;\nint main() { at(i); }",
        );
    for (name, source) in [
        ("a.py", "def f():\n    return [][0]\nf()"),
        ("b.js", "function f() {\n  null.x;\n}\nf();"),
        ("c.java", "class A { public static void main(String[] a) {\n  a[5].trim(); } }"),
        ("d.rs", "fn main() {\n  None::<u8>.unwrap();\n}"),
    ] {
        folder = folder.with(&format!("class/{name}"), source);
    }
    let ran = folder.run("workings grade ecosystem class --line-search 0 --json --feedback notes");
    let lines: Vec<_> = crate::grade::rows(&ran).iter().map(|row| row["line"].as_u64()).collect();
    assert_eq!(lines, [Some(2), Some(2), Some(2), Some(2), None]);
    assert!(folder.read("notes/header.md").contains("Line 3 of util.h: Index 2"));
}

#[test]
fn a_crash_that_only_shows_a_diagnosed_mistake_is_not_the_line_of_a_students_row() {
    let folder = Folder::new().with("class/ana.py", "answers = []\nprint(answers[0])");
    let ran =
        folder.run("workings grade ecosystem class --line-search 600 --json --feedback notes");
    assert!(folder.read("notes/ana.py.md").contains("It shows at line 2: "));
    assert!(crate::grade::rows(&ran)[0]["line"].is_null(), "{}", ran.out);
}

#[test]
fn a_students_feedback_and_row_have_the_line_of_a_change() {
    let folder = Folder::new().with("class/ana.py", student("wrong/ecosystem/prompts.py"));
    let ran =
        folder.run("workings grade ecosystem class --line-search 600 --json --feedback notes");
    assert_eq!(crate::grade::rows(&ran)[0]["line"], 1);
    let note = folder.read("notes/ana.py.md");
    assert!(note.contains("A change to line 1 ") && note.contains("<details>"), "{note}");
}
