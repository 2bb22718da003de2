//! A zero is the student's own doing. Whatever may be this machine's gets a note and no score.

use serde_json::json;
use workings::{Problem, suite};

use crate::folder::{Folder, program};
use crate::grade::{GRADE, outcomes, rows};

/// Each file gets no score and a note with the words given, or else a score of 0.
fn assert_blamed(files: &[(&str, &[u8], Option<&str>)]) {
    let add =
        |folder: Folder, (name, code, _): &(_, _, _)| folder.with(&format!("class/{name}"), code);
    let folder = files.iter().fold(Folder::new(), add);
    let rows = rows(&folder.run(&format!("{GRADE} ecosystem class --json")));
    for (name, _, excuse) in files {
        let row = rows.iter().find(|row| row["name"] == *name).unwrap();
        assert_eq!(row["score"], json!(excuse.is_none().then_some(0)), "{row}");
        assert!(excuse.is_none_or(|it| row["note"].as_str().unwrap().contains(it)), "{row}");
    }
}

#[test]
fn a_missing_library_is_told_from_a_misspelt_name() {
    assert_blamed(&[
        ("a.rs", b"use proconio::input;\nfn main() {}", Some("needs proconio")),
        ("b.rs", b"fn main() { io::stdin(); }", None),
        ("c.java", b"import com.google.common.base.Joiner;\nclass A {}", Some("needs com.google")),
        ("d.java", b"import java.utl.*;\nclass A { { system.out.println(); } }", None),
        ("e.c", b"#include <conio.h>", Some("needs conio.h")),
        ("f.cpp", b"#include <iostrem>", None),
        ("g.py", b"from itertools import not_yet", Some("needs not_yet")),
    ]);
}

#[test]
fn python_2_is_told_from_a_slip_in_python_3() {
    assert_blamed(&[
        ("a.py", b"t = input()\nprint t", Some("Python 2")),
        ("b.py", b"for _ in xrange(1): print(1)", Some("Python 2")),
        ("c.py", b"#!/usr/bin/python2\nrange(input())", Some("Python 2")),
        ("d.py", b"print(f'{1}')\nprint 2", None),
    ]);
}

#[test]
fn an_encoding_is_named_only_where_it_is_the_cause() {
    assert_blamed(&[
        ("a.py", b"n\xFAmero = 1", Some("a.py is in an encoding")),
        ("b.rs", b"fn main() { let n\xFAmero = 1; }", Some("Save it as UTF-8.")),
        ("c.py", b"x\0=\x001\0", Some("Save it as UTF-8.")),
        ("d.py", b"# coding: latin-1\nn\xFAmero = (", None),
        ("e.py", b"# Jos\xE9\nx = (", None),
    ]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_nobodys_fault() {
    let full = "#!/bin/sh\ncase \"$*\" in *empty*) exit;; esac\n\
                echo 'error writing to a.s: No space left on device' >&2; exit 1";
    let folder =
        Folder::new().with("gcc", full).with("a.py", "open('/dev/full', 'wb', 0).write(b'1')");
    let ran = folder.run(&format!("chmod +x gcc; PATH=$PWD:$PATH {GRADE} ecosystem *.c a.py"));
    ran.prints(1, &["\necosystem.c: The disk of ", "\na.py: The disk of "]);
}

#[test]
fn what_a_program_writes_is_limited_and_removed_after_each_run() {
    let start = "#include <stdio.h>\nchar page[1 << 20];\nint main() { for (int i = 0;; i++) {";
    let log =
        |name| format!("{start} {name} fwrite(page, 1, sizeof page, fopen(name, \"a\")); }} }}");
    let once = "int main(void) { if (!fopen(\"log\", \"wx\")) return 1;";
    let folder = Folder::new()
        .with("class/many.c", log("char name[20]; sprintf(name, \"%d\", i);"))
        .with("class/one.c", log("char *name = \"log\";"))
        .with("class/tidy.c", program("c").replace("int main(void) {", once));
    let expected = json!([
        ["many.c", 0, "runtime-error"],
        ["one.c", 0, "runtime-error"],
        ["tidy.c", 100, "accepted"],
    ]);
    assert_eq!(outcomes(&folder.run(&format!("{GRADE} ecosystem class --json"))), expected);
    let ran = folder.run("workings hunt ecosystem --line-search 0 --time-limit 60 class/one.c");
    ran.prints(1, &["The program wrote 64 MiB to files and was stopped."]);
}

#[test]
fn a_score_that_can_flip_is_marked() {
    // Each takes its share of the limit on the first test only, which it knows by its length.
    let length = suite(Problem::Ecosystem, 1)[0].input.len();
    let burning = |share| {
        let start = format!(
            "int main(void) {{ fseek(stdin, 0, SEEK_END); \
             if (ftell(stdin) == {length}) while (clock() < {share} * 1e6); \
             rewind(stdin);"
        );
        format!("#include <time.h>\n{}", program("c").replace("int main(void) {", &start))
    };
    let programs = [("far", 0.1), ("over", 1.03), ("under", 0.92), ("well over", 9.0)];
    let programs = programs.map(|(name, share)| (format!("class/{name}.c"), burning(share)));
    let folder =
        programs.iter().fold(Folder::new(), |folder, (name, code)| folder.with(name, code));
    let rows = rows(&folder.run("workings grade ecosystem class --json --time-limit 1"));
    let marks: Vec<_> =
        rows.iter().map(|row| json!([row["score"], row["groups"][0]["nearLimit"]])).collect();
    assert_eq!(json!(marks), json!([[100, null], [0, true], [100, true], [0, null]]));
    assert!(rows[2]["note"].as_str().unwrap().contains("near the time limit"));
}
