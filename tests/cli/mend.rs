//! The search for one small change, with each language's real compiler.

use std::fs;
use std::path::Path;

use crate::folder::Folder;

/// A folder with one of the students' right programs for Ecosystem spoilt, and the line at fault.
fn with_slip(extension: &str, from: &str, to: &str) -> (Folder, usize) {
    let right = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/students/right");
    let right = fs::read_to_string(right.join(format!("ecosystem.{extension}"))).unwrap();
    let line = right[..right.find(from).unwrap()].split('\n').count();
    (Folder::new().with(&format!("class/ana.{extension}"), right.replace(from, to)), line)
}

const HUNT: &str = "workings hunt ecosystem --time-limit 60 --line-search 600 class/ana.*";

fn assert_named(slips: &[(&str, &str, &str)]) {
    for &(extension, from, to) in slips {
        let (folder, line) = with_slip(extension, from, to);
        let before = folder.read(&format!("class/ana.{extension}"));
        let ran = folder.run(HUNT);
        ran.prints(1, &[&format!("A change to line {line} makes it pass all"), "--show-change"]);
        assert!(!ran.out.contains(from), "the change is for the learner to find");
        assert_eq!(folder.read(&format!("class/ana.{extension}")), before);
    }
}

#[test]
fn the_line_of_a_slip_is_named_in_c_cpp_and_rust() {
    assert_named(&[
        ("c", "== 0) continue", "== 0) break"),
        ("cpp", "> alive[j]", ">= alive[j]"),
        ("rs", "1..=sets", "1..sets"),
    ]);
}

#[test]
fn and_in_java() {
    assert_named(&[("java", "Math.min", "Math.max")]);
}

#[test]
fn the_change_is_shown_when_asked_for() {
    let (folder, _) = with_slip("c", "s + 1);", "s);");
    folder.run(&format!("{HUNT} --show-change")).prints(1, &["With the change:", "s + 1);"]);
}

#[test]
fn with_no_mend_it_says_what_it_ruled_out_unless_the_search_is_left_out() {
    let (folder, _) = with_slip("c", "Data Set", "Case");
    folder.run(HUNT).prints(1, &["No undefined behaviour, and none of ", "small changes mends it"]);
    assert!(!folder.run(&HUNT.replace("600", "0")).out.contains("small change"));
}

#[test]
fn a_students_feedback_and_row_have_the_line() {
    let (folder, line) = with_slip("py", "> 0", "> 1");
    let grade = "workings grade ecosystem class --time-limit 60 --line-search 600 --json";
    let ran = folder.run(&format!("{grade} --feedback notes"));
    assert_eq!(crate::grade::rows(&ran)[0]["line"], line);
    let note = folder.read("notes/ana.py.md");
    assert!(note.contains(&format!("A change to line {line} ")) && note.contains("<details>"));
}
