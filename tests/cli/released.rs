//! The flags and the fields that scripts written against a release rely on.

use serde_json::Value;

use crate::folder::Folder;

#[test]
fn every_released_flag_is_still_taken() {
    let folder = Folder::new();
    for (command, flags) in [
        ("trace", "--case --method --json"),
        ("check", "--any-reading -appes"),
        ("generate", "--shape --seed --size --cases --suite --package"),
        ("hunt", "--seed --runs --time-limit --save --any-reading"),
        ("grade", "--time-limit --seed --any-reading --csv --json --feedback"),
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
    assert_eq!((ran.code, &ben["score"], ben["note"].is_string()), (1, &Value::Null, true));
}
