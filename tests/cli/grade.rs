//! `grade` on classes as they hand their work in.

use serde_json::{Value, json};

use crate::folder::{Folder, Ran};

/// A busy machine must not turn a verdict into a time-out, and most tests need no line.
pub const GRADE: &str = "workings grade --time-limit 60 --line-search 0";

pub fn rows(ran: &Ran) -> Vec<Value> {
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:#?}"))
}

/// Each student's name, score and the verdict of the last group.
pub fn outcomes(ran: &Ran) -> Value {
    let grades = rows(ran);
    let last_verdict = |grade: &Value| Some(grade["groups"].as_array()?.last()?["verdict"].clone());
    grades.iter().map(|grade| json!([grade["name"], grade["score"], last_verdict(grade)])).collect()
}

#[test]
fn a_class_is_scored_and_its_folder_left_as_it_was() {
    let folder = Folder::new();
    let (c, cpp) = (folder.read("ecosystem.c"), folder.read("ecosystem.cpp"));
    let folder = folder
        .with("class/Ana María_123_assignsubmission_file_/v2/answer.c", c)
        .with("class/Ana María_123_assignsubmission_file_/report.pdf", "%PDF")
        .with("class/ben.cpp", cpp)
        .with("class/Cy.c", "int main() { return x; }")
        .with("class/dee.py", "open('litter', 'w')\nraise ValueError")
        .with("class/.DS_Store", "")
        .with("class/__MACOSX/._ben.cpp", "");
    let list = "ls -lRA --full-time class tmp | grep -v ^total";
    let before = folder.run(&format!("mkdir tmp; {list}"));
    let ran = folder.run("TMPDIR=$PWD/tmp workings grade ecosystem class --json");
    let expected = json!([
        ["Ana María_123_assignsubmission_file_", 100, "accepted"],
        ["ben.cpp", 30, "wrong-answer"],
        ["Cy.c", 0, "compile-error"],
        ["dee.py", 0, "runtime-error"],
    ]);
    assert_eq!((ran.code, outcomes(&ran)), (0, expected));
    assert!(ran.err.contains("\n4 of 4 done: "), "{}", ran.err);
    assert_eq!(folder.run(list), before);
}

#[test]
fn a_note_has_its_input_once_and_the_summary_starts_with_the_mistakes() {
    let right = Folder::new().read("ecosystem.c");
    let folder = Folder::new()
        .with("class/ana.c", right.replace("Data Set", "Case"))
        .with("class/ben.c", right.replace("Data Set", "Case"))
        .with("class/cy.c", &right)
        .with("class/dee.c", "(");
    folder.run(&format!("{GRADE} ecosystem class --feedback . --summary class.md")).prints(0, &[]);
    let note = folder.read("ana.c.md");
    let input = note.split("```\n").nth(1).unwrap();
    assert!(workings::solve(workings::Problem::Ecosystem, input).is_ok(), "{note}");
    assert_eq!(note.matches(&format!("```\n{input}```")).count(), 1, "{note}");
    let parts = [
        "# Ecosystem: 4 students\n\n| Mistake | Students |\n",
        " | 2 |\n| Didn't compile | 1 |\n| None: passed every test | 1 |\n",
        "1 scored 100, 3 scored 0.",
        "\nData Set 1:   | Case 1:\n",
    ];
    folder.run("cat class.md").prints(0, &parts);
}

#[test]
fn a_note_shows_what_the_program_prints_for_the_input_of_its_diagnosis() {
    let folder = Folder::new();
    folder.run(&format!("{GRADE} ecosystem ecosystem.cpp --feedback ."));
    folder.run("cat ecosystem.cpp.md").prints(0, &["\nThere it prints:\n\n```\nData Set 1:\n"]);
}

#[test]
fn java_with_no_class_is_graded_or_else_said_to_need_java_25() {
    let folder =
        Folder::new().with("a.java", "public record Fish() {}\nvoid main() { IO.println(1); }");
    let version = folder.run("javac -version | tr -c 0-9 ' ' | awk '{ print $1 }'").out;
    let ran = folder.run(&format!("{GRADE} ecosystem a.java"));
    match version.trim().parse().unwrap() {
        25.. => ran.prints(0, &["wrong-answer"]),
        0_u32..25 => ran.prints(1, &["not graded", "The program needs "]),
    }
}

#[test]
fn the_feedback_names_the_line_and_keeps_a_students_text_as_text() {
    let folder = Folder::new();
    let narrow = folder.read("ecosystem.c").replace("long", "int").replace("%ld", "%d");
    let folder = folder
        .with("class/narrow.c", narrow)
        .with("class/<b>*x*.c", r#"int puts(const char *); int main() { puts("```"); }"#)
        .with("class/typo.c", "int main() { return x; }");
    // The second time, the first time's feedback stands among the submissions.
    for _ in 0..2 {
        folder
            .run("workings grade ecosystem class --line-search 0 --feedback class/pages")
            .prints(0, &[]);
    }
    for (name, parts) in [
        ("narrow.c", &["Line 18: ", " doesn't fit in an int.", "Right output"][..]),
        ("<b>*x*.c", &["# \\<b\\>\\*x\\*.c\n", "````\nRight output", "| ```\n"]),
        ("typo.c", &["## The program doesn't compile", "typo.c:1:"]),
    ] {
        let page = folder.read(&format!("class/pages/{name}.md"));
        assert!(parts.iter().all(|part| page.contains(part)), "{parts:?} are not in:\n{page}");
    }
}

#[test]
fn what_cannot_be_judged_is_named_and_gets_no_score() {
    let folder = Folder::new()
        .with("class/ana.zip", "PK")
        .with("class/ben/essay.docx", "PK")
        .with("class/cy.py", "import no_such_library")
        .with("class/dee.java", "class Main {}")
        .with("class/eve.py", "")
        .with("javac", "#!/bin/sh\necho 'Unable to locate a Java Runtime.' >&2; exit 1");
    let grade = "chmod +x javac; PATH=$PWD:$PATH workings grade ecosystem class";
    let ran = folder.run(&format!("{grade} --json"));
    let ungraded = ["ana.zip", "ben", "cy.py", "dee.java"].map(|name| json!([name, null, null]));
    let expected = [&ungraded[..], &[json!(["eve.py", 0, "wrong-answer"])]].concat();
    assert_eq!((ran.code, outcomes(&ran)), (1, expected.into()));
    folder.run(grade).prints(
        1,
        &[
            "\nana.zip       -  not graded\n",
            "\nben: It holds no source file",
            "\ncy.py: The program needs no_such_library",
            "\ndee.java: Java needs javac, which is broken here. Unable to locate",
        ],
    );
}

#[test]
#[cfg(target_os = "linux")]
fn no_students_mischief_reaches_another() {
    let folder = Folder::new();
    let pids = folder.path().join("pids");
    // Each child leaves the process group, and would end by itself after a minute.
    let forks = format!(
        "#include <stdio.h>\n#include <unistd.h>\nint main() {{ for (int i = 0; i < 3; i++) {{ \
         int child = fork(); if (!child) {{ setsid(); sleep(60); return 0; }} \
         FILE *list = fopen({pids:?}, \"a\"); fprintf(list, \"%d \", child); fclose(list); }} }}"
    );
    let in_a_child = "#include <sys/wait.h>\n#include <time.h>\n#include <unistd.h>\n\
                      int main() { if (!fork()) while (clock() < 9 * CLOCKS_PER_SEC); wait(0); }";
    let right = folder.read("ecosystem.c");
    let folder = folder
        .with("class/child.c", in_a_child)
        .with("class/flood.c", "#include <stdio.h>\nint main() { for (;;) puts(\"1\"); }")
        .with("class/forks.c", forks)
        .with("class/loop.c", "int main() { for (;;); }")
        .with("class/right.c", right);
    let ran = folder.run("workings grade ecosystem class --json --time-limit 0.3 --unconfined");
    let expected = json!([
        ["child.c", 0, "time-limit"],
        ["flood.c", 0, "runtime-error"],
        ["forks.c", 0, "wrong-answer"],
        ["loop.c", 0, "time-limit"],
        ["right.c", 100, "accepted"],
    ]);
    assert_eq!((ran.code, outcomes(&ran)), (0, expected));
    folder.assert_ended();
}

#[test]
#[cfg(target_os = "linux")]
fn memory_is_capped() {
    let folder =
        Folder::new().with("hog.py", "import time\nhog = b'x' * (1100 << 20)\ntime.sleep(60)");
    let ran = folder.run("workings grade ecosystem hog.py --json --time-limit 60");
    assert_eq!(outcomes(&ran), json!([["hog.py", 0, "runtime-error"]]));
}

#[test]
fn an_interrupt_ends_the_programs_and_scores_nobody_for_it() {
    let folder = Folder::new();
    let wait = format!(
        "import os, time\nprint(os.getpid(), file=open({:?}, 'w'), flush=True)\ntime.sleep(60)",
        folder.path().join("pids")
    );
    let folder = folder.with("ana.py", wait).with("class.md", "Last week's");
    let ran = folder.run(
        "workings grade ecosystem ana.py --json --time-limit 60 --summary class.md --unconfined & \
         until [ -s pids ]; do sleep 0.05; done; kill $!; wait $!",
    );
    assert_eq!((ran.code, outcomes(&ran)), (130, json!([["ana.py", null, null]])));
    folder.assert_ended();
    assert_eq!(folder.read("class.md"), "Last week's");
}

#[test]
fn a_worker_does_not_outlive_its_parent() {
    let folder = Folder::new().with("ana.py", "import time\ntime.sleep(600)");
    let ran = folder.run(
        "workings grade ecosystem ana.py --time-limit 600 & \
         until worker=$(pgrep -P $! -f -- --worker) && pgrep -P $worker -f submission.py > pids; \
         do sleep 0.05; done; kill -9 $!; \
         timeout 60 sh -c \"while ps -o stat= -p $worker | grep -qv Z; do sleep 0.05; done\"",
    );
    assert_eq!(ran.code, 0, "{ran:?}");
    folder.assert_ended();
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let names = [
        ("=1+1", "'=1+1"),
        ("@x;-y", "'@x;'-y"),
        ("00123", "'00123"),
        ("12e3", "'12e3"),
        ("Zoë, \"Z\"", "\"Zoë, \"\"Z\"\"\""),
        ("2024 ana", "2024 ana"),
        ("a\x1B[2J\n=b\tc", "a�[2J�=b c"),
    ];
    let folder = names
        .iter()
        .fold(Folder::new(), |folder, (name, _)| folder.with(&format!("class/{name}/a.py"), ""));
    let ran = folder.run("workings grade ecosystem class --csv");
    ran.prints(0, &["\u{FEFF}name,score,small points,small verdict,small seconds,"]);
    for (_, cell) in names {
        ran.prints(0, &[&format!("\n{cell},0,0,wrong-answer,")]);
    }
}

#[test]
fn files_of_one_name_are_told_apart_by_their_paths() {
    let folder = Folder::new().with("ana/main.py", "(").with("ben/main.py", "(");
    let ran =
        folder.run("workings grade ecosystem ana/main.py ben --line-search 0 --feedback pages");
    ran.prints(0, &["\nana/main.py ", "\nben/main.py "]);
    folder.run("ls pages").gives("ana_main.py.md\nben_main.py.md\n");
}

#[test]
fn a_page_that_cannot_be_written_costs_no_other() {
    let folder = Folder::new().with("class/a.py", "(").with("class/b.py", "(");
    let ran = folder.run(&format!("mkdir -p pages/a.py.md; {GRADE} report class --feedback pages"));
    ran.prints(2, &["\na.py ", "\nb.py "]);
    assert!(ran.err.contains("Can't write pages/a.py.md"), "{}", ran.err);
    assert!(folder.read("pages/b.py.md").contains("doesn't compile"));
}

#[test]
#[cfg(target_os = "linux")]
fn an_unwritable_place_is_noticed_before_the_grading() {
    for option in ["--feedback /proc", "--summary absent/class.md"] {
        let ran = Folder::new().run(&format!("{GRADE} report report.py {option}"));
        ran.says(2, "Can't write ");
        assert!(!ran.err.contains("done"), "{}", ran.err);
    }
}

#[test]
fn a_students_page_keeps_the_seed_and_the_teachers_switch_to_itself() {
    let folder = Folder::new();
    folder.run(&format!("{GRADE} report report.py --seed 987654 --feedback .")).prints(0, &[]);
    let page = folder.read("report.py.md");
    assert!(page.contains("Report 1: "), "{page}");
    assert!(
        ["987654", "seed", "trace", "any-reading", "anyReading"]
            .iter()
            .all(|it| !page.contains(it))
    );
}

#[test]
fn the_points_are_the_teachers_and_every_record_agrees() {
    let folder = Folder::new();
    let grade = format!("{GRADE} ecosystem ecosystem.cpp --seed 77 --points");
    let ran = folder.run(&format!("{grade} 45,5,50 --csv --feedback . --summary class.md"));
    ran.prints(0, &["\necosystem.cpp,45,45,accepted,", ",0,wrong-answer,", ",0,not run,,"]);
    let version = concat!("by Workings ", env!("CARGO_PKG_VERSION"));
    let note = ["**45 of 100", "| 0 of 5 | wrong-answer on test medium-", "| 0 of 50 | not run |"];
    folder.run("cat ecosystem.cpp.md").prints(0, &[&note[..], &[version]].concat());
    let options = "--seed 77 --time-limit 60 --points 45,5,50";
    folder.run("cat class.md").prints(0, &[version, options]);
    for points in ["50,50", "1,1,1", "-10,10,100", "a,b,c"] {
        folder.run(&format!("{grade}={points}")).says(2, "add up to 100");
    }
}

#[test]
fn a_new_grading_leaves_no_old_note() {
    let right = Folder::new().read("ecosystem.c");
    let folder =
        Folder::new().with("class/ana_7_901_a.c", &right).with("class/ben_8_902_a.c", &right);
    let grade = format!("{GRADE} ecosystem class --feedback notes");
    folder.run(&grade).prints(0, &[]);
    let folder = folder
        .with("class/ana_7_901_a.c", "#include <no/such.h>")
        .with("notes/ben_8_902_mine.md", "Good!");
    folder.run(&format!("mv class/ben_8_902_a.c class/ben_8_903_a-1.c; {grade}")).prints(1, &[]);
    folder.run("ls notes").gives("ana_7_901_a.c.md\nben_8_902_mine.md\nben_8_903_a-1.c.md\n");
    folder.run("cat notes/ana*").prints(0, &["**not graded**", "needs no/such.h"]);
}

#[test]
fn the_seed_reaches_the_scorer() {
    let folder = Folder::new();
    let keep =
        format!("import sys\nopen({:?}, 'w').write(sys.stdin.read())", folder.path().join("first"));
    let folder = folder.with("keep.py", keep);
    folder.run("workings grade ecosystem keep.py --seed 5 --unconfined").prints(0, &[]);
    assert_eq!(folder.read("first"), workings::suite(workings::Problem::Ecosystem, 5)[0].input);
}
