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
fn canvas_may_add_a_uuid_and_a_group_may_start_with_a_digit() {
    let folder = Folder::new()
        .with("class/1ateam_77_90210_main.py", "import util")
        .with("class/1ateam_77_90211_util-0b9f3c1e-52aa-4d0c-9a41-7c1d2e3f4a5b.py", program("py"));
    let expected = json!([["1ateam_77_90210_main.py", "1ateam", 100]]);
    assert_eq!(names_and_scores(&folder, "class"), expected);
}

#[test]
fn a_class_that_only_looks_like_one_of_canvass_students_is_not_merged() {
    let (ana, ben) = ("hw_1_20231234_ana.py", "hw_1_20231235_ben.py");
    let folder = Folder::new().with(&format!("a/{ana}"), "1").with(&format!("a/{ben}"), "1");
    assert_eq!(names_and_scores(&folder, "a"), json!([[ana, null, 0], [ben, null, 0]]));
    let folder = folder.with("a/README.txt", "");
    let expected = json!([[ana, null, 0], [ben, null, 0], ["README.txt", null, null]]);
    assert_eq!(names_and_scores(&folder, "a"), expected);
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
fn a_zip_is_read_as_its_folder_is() {
    let files = [("ana.py", &b"1"[..]), ("ben.ipynb", b"{}"), ("cy.kt", b""), (".dee.py", b"1")];
    let inside = files.map(|(name, _)| format!("all/{name}"));
    let nested: Vec<_> = inside.iter().zip(files).map(|(name, file)| (&**name, file.1)).collect();
    let folder = nested.iter().fold(Folder::new(), |folder, (name, text)| folder.with(name, text));
    let folder = folder.with("flat.zip", zipped(&files)).with("nested.zip", zipped(&nested));
    let expected = json!([["ana.py", null, 0], ["ben.ipynb", null, null], ["cy.kt", null, null]]);
    for path in ["all", "flat.zip", "nested.zip"] {
        assert_eq!(names_and_scores(&folder, path), expected, "{path}");
        let said = folder.run(&format!("{GRADE} ecosystem {path}")).err;
        assert!(said.contains("/.dee.py is passed over"), "{said}");
    }
}

#[test]
fn a_fault_in_a_zip_costs_only_its_student() {
    let long = format!("{}.py", "l".repeat(300));
    let names = [
        "clash",
        "clash/a.py",
        "fine.py",
        "huge.zip",
        "locked.py",
        &long,
        "twice.py",
        "TWICE.py",
        "video/a.py",
        "video/a.mp4",
        "../../up.py",
    ];
    let mut zip = zipped(&names.map(|name| (name, &b"("[..])));
    // An entry's record in the zip's directory ends in its name.
    let record = |zip: &[u8], name: &str| {
        zip.windows(name.len()).rposition(|bytes| bytes == name.as_bytes()).unwrap() - 46
    };
    for name in ["huge.zip", "video/a.mp4"] {
        let size = record(&zip, name) + 24;
        zip[size..size + 4].copy_from_slice(&(600_u32 << 20).to_le_bytes());
    }
    let (flags, name) = (record(&zip, "locked.py") + 8, record(&zip, "TWICE.py") + 46);
    zip[flags] |= 1;
    zip[name..name + 5].copy_from_slice(b"twice");
    let folder = Folder::new().with("class.zip", zip);
    let ran = folder.run(&format!(
        "mkdir tmp; TMPDIR=$PWD/tmp {GRADE} ecosystem class.zip --csv --feedback notes"
    ));
    ran.prints(1, &["\nfine.py,0,", "\nvideo,0,", "\nup.py,0,"]);
    for (name, why) in [
        ("clash", "two entries have one name"),
        ("huge.zip", "past 512 MiB"),
        ("locked.py", "Password required"),
        (&long, "too long"),
        ("twice.py", "two entries have one name"),
    ] {
        let row = ran.out.lines().find(|row| row.starts_with(&format!("{name},,")));
        assert!(row.is_some_and(|row| row.contains(why)), "{name}: {ran:#?}");
    }
    assert_eq!(ran.out.lines().count(), 9);
    folder.run("find . -name up.py").gives("");
}

#[test]
fn a_link_is_followed_only_within_its_students_folder() {
    let links = [
        ("copies.py", "ana/main.c"),
        ("leaves/main.c", "../ana/main.c"),
        ("leaves-by-folder/src", "../ana"),
        ("stays/pond.h", "lib/empty.txt"),
    ];
    let (right, code) = (program("c"), with_header());
    let files = [("ana/main.c", &*right), ("stays/main.c", &code), ("stays/lib/empty.txt", "")];
    let mut zip =
        ZipWriter::new_append(Cursor::new(zipped(&files.map(|it| (it.0, it.1.as_bytes())))))
            .unwrap();
    let mut folder = files
        .iter()
        .fold(Folder::new(), |it, (name, text)| it.with(&format!("class/{name}"), text));
    for (name, target) in links {
        zip.add_symlink(name, target, SimpleFileOptions::default()).unwrap();
        folder
            .run(&format!("cd class; mkdir -p $(dirname {name}); ln -s {target} {name}"))
            .gives("");
    }
    folder = folder.with("class.zip", zip.finish().unwrap().into_inner());
    for path in ["class", "class.zip"] {
        let parts = [
            "\nana,100,",
            "\nstays,100,",
            "\ncopies.py,,",
            "It is a link, which is not followed.",
            "\nleaves,,",
            "main.c is a link that leads out of its folder.",
            "\nleaves-by-folder,,",
        ];
        folder.run(&format!("{GRADE} ecosystem {path} --csv")).prints(1, &parts);
    }
}

#[test]
fn of_two_programs_neither_is_graded() {
    let (starter, own) = ("print(input())", "print(input() * 2)");
    let folder = Folder::new()
        .with("class/beside/ecosystem.py", starter)
        .with("class/beside/main.py", own)
        .with("class/helped/ecosystem.py", starter)
        .with("class/helped/main.py", "import work")
        .with("class/helped/work.py", own)
        .with("class/notebook/ecosystem.py", starter)
        .with("class/notebook/work.ipynb", "{}")
        .with("class/packed/ecosystem.py", starter)
        .with("class/packed/work.zip", zipped(&[("main.py", own.as_bytes())]))
        .with("class/with-copy/main.py", own)
        .with("class/with-copy/main.zip", zipped(&[("main.py", own.as_bytes())]))
        .with("class/with-others/ecosystem.py", own)
        .with("class/with-others/report.py", starter);
    let parts = [
        "\nbeside: It holds several programs: ecosystem.py, main.py.",
        "\nhelped: It holds several programs: ecosystem.py, main.py.",
        "\nnotebook: It holds several programs: ecosystem.py, work.ipynb.",
        "\npacked: It holds several programs: ecosystem.py, work.zip/main.py.",
        "\nwith-copy        0 ",
        "\nwith-others      0 ",
    ];
    folder.run(&format!("{GRADE} ecosystem class")).prints(1, &parts);
}

#[test]
fn a_test_is_never_taken_for_the_program() {
    // Each program gives a wrong answer, and anything else that can be started crashes.
    let guarded = "if __name__ == '__main__':\n    input()";
    let faking = "import io, sys, pond\nsys.stdin = io.StringIO('1')\nexit(1)";
    let java = "public class Main { public static void main(String[] a) { Fish.swim(); } }";
    let fish = "public class Fish { public static void main(String[] a) { System.exit(1); }\n\
                static void swim() {} }";
    let reads = "require('fs').readFileSync(0);";
    let folder = Folder::new()
        .with("pytest/ecosystem.py", guarded)
        .with("pytest/ecosystem_test.py", "import ecosystem\ndef test_it(): pass\nexit(1)")
        .with("pytest/setup.py", "exit(1)")
        .with("script/pond.py", guarded)
        .with("script/tests/sample.py", faking)
        .with("named/test.py", "import pond\ninput()")
        .with("named/pond.py", "assert __name__ == 'pond'")
        .with("junit/src/main/java/Main.java", java)
        .with("junit/src/main/java/Fish.java", fish)
        .with("junit/src/test/java/FishTest.java", "import org.junit.Test;\nclass FishTest {}")
        .with("jest/index.js", reads)
        .with("jest/index.test.js", "require('./index');\ntest('it', () => {});")
        .with("jest/jest.config.js", "throw 1;")
        .with("alone/test_pond.py", "import unittest");
    folder.run("mkdir class; mv pytest script named junit jest alone class").gives("");
    let ran = folder.run(&format!("{GRADE} ecosystem class --csv"));
    ran.prints(1, &["test_pond.py is a test, and no program came with it."]);
    for name in ["pytest", "script", "named", "junit", "jest"] {
        ran.prints(1, &[&format!("\n{name},0,0,wrong-answer,")]);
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
