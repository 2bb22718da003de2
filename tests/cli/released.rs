//! The flags and the fields that scripts written against a release rely on.

use serde_json::Value;

use crate::folder::{Folder, program};

#[test]
fn every_released_flag_is_still_taken() {
    let folder = Folder::new();
    for (command, flags) in [
        ("trace", "--case --method --json"),
        ("check", "--any-reading -appes"),
        ("generate", "--shape --seed --size --cases --suite --package"),
        ("hunt", "--seed --runs --time-limit --save --any-reading --line-search --show-change"),
        (
            "grade",
            "--time-limit --seed --any-reading --csv --json --feedback --summary --line-search",
        ),
    ] {
        let flags: Vec<_> = flags.split(' ').collect();
        folder.run(&format!("workings {command} --help")).prints(0, &flags);
    }
}

#[test]
fn a_graded_row_keeps_its_released_fields() {
    let folder = Folder::new().with("class/ana.py", "print(0)").with("class/ben.pas", "begin end.");
    let ran = folder.run("workings grade permutation class --json");
    let rows: Value = serde_json::from_str(&ran.out).unwrap();
    let (ana, group, ben) = (&rows[0], &rows[0]["groups"][0], &rows[1]);
    assert_eq!((&ana["name"], &ana["score"]), (&"ana.py".into(), &0.into()));
    assert_eq!((&group["name"], &group["points"]), (&"subtask1".into(), &0.into()));
    assert_eq!((&group["verdict"], group["seconds"].is_number()), (&"wrong-answer".into(), true));
    assert_eq!(ana["groups"][1]["skipped"], true);
    assert_eq!((ran.code, &ben["score"], ben["note"].is_string()), (1, &Value::Null, true));
}

const PATIENT: &str = "--time-limit 60 --line-search 600";

/// A class of one, whose program numbers its data sets wrongly on line 22.
fn class_with_a_slip() -> Folder {
    let slip = program("c").replace(r#"%d:\n", number)"#, r#"%d:\n", cases)"#);
    Folder::new().with("class/ana.c", slip)
}

#[test]
fn an_explained_row_keeps_its_released_fields() {
    let grade = format!("workings grade ecosystem class {PATIENT} --json --summary class.md");
    let rows: Value = serde_json::from_str(&class_with_a_slip().run(&grade).out).unwrap();
    let ana = &rows[0];
    for field in ["id", "kind", "summary", "sentence"] {
        assert!(ana["diagnosis"][field].is_string(), "{field} is not in {ana}");
    }
    assert!(ana["line"] == 22 && ana["input"].is_string(), "{ana}");
}

#[test]
fn a_hunt_keeps_the_words_that_scripts_look_for() {
    let ran = class_with_a_slip().run(&format!("workings hunt ecosystem class/ana.c {PATIENT}"));
    ran.prints(1, &["change to line 22"]);
    assert!(ran.out.lines().any(|line| line.starts_with("Diagnosis: ")), "{}", ran.out);

    let folder =
        Folder::new().with("zero.c", "volatile int none;\nint main() { return 7 / none; }");
    let ran = folder.run("workings hunt ecosystem zero.c --time-limit 60 --line-search 0");
    ran.prints(1, &["\nLine 2: "]);
}
