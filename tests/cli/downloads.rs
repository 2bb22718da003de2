//! `grade` on what Canvas, Moodle and GitHub Classroom hand a teacher.

use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::folder::{Folder, program};
use crate::grade::{GRADE, rows};

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A right program that needs `pond.h`.
fn with_header() -> String {
    format!("#include \"pond.h\"\n{}", program("c"))
}

fn names_and_scores(folder: &Folder, paths: &str) -> Value {
    let rows = rows(&folder.run(&format!("{GRADE} ecosystem --json {paths}")));
    rows.iter().map(|row| json!([row["name"], row["student"], row["score"]])).collect()
}

#[test]
fn canvas_gives_a_student_one_row_and_the_files_their_own_names() {
    let folder = Folder::new()
        .with("class/ruizana_LATE_4811_90210_a-1.h", "")
        .with("class/ruizana_LATE_4811_90211_main-1.c", with_header())
        .with("class/ruizana_LATE_4811_90212_pond-2.h", "")
        .with("class/ruizana_4812_90213_main.c", with_header())
        .with("class/öztürkcan_4813_text.html", "<p>See my mail.</p>")
        .with("class/LATE_anon_Ab3dE_90214_work.zip", zipped(&[("work/a.py", b"")]));
    let expected = json!([
        ["LATE_anon_Ab3dE_90214_work.zip", "anon_Ab3dE", 0],
        ["ruizana_4812_90213_main.c", "ruizana (4812)", null],
        ["ruizana_LATE_4811_90211_main-1.c", "ruizana (4811)", 100],
        ["öztürkcan_4813_text.html", "öztürkcan", null],
    ]);
    assert_eq!(names_and_scores(&folder, "class"), expected);
    let ran = folder.run(&format!("{GRADE} ecosystem class/LATE* class/ruizana_4*"));
    ran.prints(1, &["anon_Ab3dE: Canvas marks it as late.", "ruizana: The program needs pond.h"]);
}

#[test]
fn a_class_that_only_looks_like_one_of_canvass_students_is_not_merged() {
    let folder =
        Folder::new().with("class/lab_3_1042_ana.py", "1").with("class/lab_3_1043_ben.py", "1");
    let expected = json!([["lab_3_1042_ana.py", null, 0], ["lab_3_1043_ben.py", null, 0]]);
    assert_eq!(names_and_scores(&folder, "class"), expected);
}

#[test]
fn moodles_zip_is_read_with_the_students_zips_in_it() {
    let code = with_header();
    let own = zipped(&[("src\\main.c", code.as_bytes()), ("src\\pond.h", b"")]);
    let download = zipped(&[
        ("Ana Núñez_481100_assignsubmission_file_/work.zip", &own),
        ("Ana Núñez_481100_assignsubmission_onlinetext_/onlinetext.html", b"Hello"),
        ("Ben Ode_481101_assignsubmission_onlinetext/onlinetext.html", b"Hello"),
        ("Cy Wu_481102_assignsubmission_file_main.c", code.as_bytes()),
        ("Cy Wu_481102_assignsubmission_file_pond.h", b""),
        ("Dee Li_481103_assignsubmission_file/broken.zip", b"PK"),
    ]);
    let folder = Folder::new().with("moodle.zip", download);
    let ran = folder.run(&format!(
        "mkdir tmp; TMPDIR=$PWD/tmp {GRADE} ecosystem moodle.zip --csv --feedback pages"
    ));
    let cells = ["\nAna Núñez,100,", "\nBen Ode,,", "\nCy Wu,100,", "Can't unpack broken.zip: "];
    ran.prints(1, &cells);
    assert_eq!(ran.out.lines().count(), 5);
    let page = folder.read("pages/Ana Núñez_481100_assignsubmission_file_.md");
    assert!(page.starts_with("# Ana Núñez\n"), "{page}");
    folder.run("ls tmp").gives("");
}

#[test]
fn a_zip_is_a_class_unless_it_holds_one_program() {
    let folder = Folder::new()
        .with("class.zip", zipped(&[("week 1/ana.py", b"1"), ("week 1/ben/a.py", b"1")]))
        .with("cy.zip", zipped(&[("main.py", b"import pond"), ("pond.py", b"1")]));
    let expected = json!([["ana.py", null, 0], ["ben", null, 0], ["cy.zip", null, 0]]);
    assert_eq!(names_and_scores(&folder, "class.zip cy.zip"), expected);
}

#[test]
fn a_zip_stays_in_the_temporary_folder_and_within_its_size() {
    let mut huge = zipped(&[("a.py", b"1")]);
    // The size that the zip's directory declares for its one file.
    let size = huge.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap() + 24;
    huge[size..size + 4].copy_from_slice(&(513_u32 << 20).to_le_bytes());
    let folder = Folder::new()
        .with("class/huge.zip", huge)
        .with("class/up.zip", zipped(&[("../../up.py", b"1"), ("../up.txt", b"1")]));
    let ran = folder.run(&format!("mkdir tmp; TMPDIR=$PWD/tmp {GRADE} ecosystem class"));
    ran.prints(1, &["\nup.zip        0 ", "Can't unpack huge.zip: it holds more than 512 MiB."]);
    folder.run("find . -name up.py -o -name up.txt").gives("");
    folder.run(&format!("{GRADE} ecosystem class/huge.zip")).says(2, "more than 512 MiB");
}

#[test]
fn a_test_is_never_taken_for_the_program() {
    // Each program names itself and fails, which takes the hunt only a few runs.
    let guarded = "if __name__ == '__main__':\n    input()\n    exit('the program')";
    let faking = "import io, sys, pond\nsys.stdin = io.StringIO('1')";
    let java = "public class Main { public static void main(String[] a) { Fish.swim(); } }";
    let fish = "public class Fish { public static void main(String[] a) {}\n\
                static void swim() { System.err.print(\"the program\"); } }";
    let reads = "require('fs').readFileSync(0); console.error('the program');";
    let folder = Folder::new()
        .with("pytest/ecosystem.py", guarded)
        .with("pytest/ecosystem_test.py", "import ecosystem\ndef test_it(): pass")
        .with("pytest/setup.py", "import setuptools")
        .with("script/pond.py", guarded)
        .with("script/tests/sample.py", faking)
        .with("script/timing.py", "import pond")
        .with("named/test.py", "import pond\ninput()\nexit('the program')")
        .with("named/pond.py", "def feed(): pass")
        .with("junit/src/main/java/Main.java", java)
        .with("junit/src/main/java/Fish.java", fish)
        .with("junit/src/test/java/FishTest.java", "import org.junit.Test;\nclass FishTest {}")
        .with("jest/index.js", reads)
        .with("jest/index.test.js", "require('./index');\ntest('it', () => {});")
        .with("jest/jest.config.js", "module.exports = {};")
        .with("alone/test_pond.py", "import unittest");
    folder.run("mkdir class; mv pytest script named junit jest alone class").gives("");
    let ran = folder.run(&format!("{GRADE} ecosystem class --feedback pages"));
    ran.prints(1, &["alone: test_pond.py is a test, and no program came with it."]);
    for name in ["pytest", "script", "named", "junit", "jest"] {
        let page = folder.read(&format!("pages/{name}.md"));
        assert!(page.contains("```\nthe program\n```"), "{page}");
    }
}

#[test]
fn a_student_named_like_a_build_folder_has_a_row() {
    let folder = Folder::new()
        .with("class/Target/Venv/a.py", "")
        .with("class/env/pyvenv.cfg", "")
        .with("class/venv/a.py", "");
    assert_eq!(names_and_scores(&folder, "class"), json!([["Target", null, 0], ["venv", null, 0]]));
}
