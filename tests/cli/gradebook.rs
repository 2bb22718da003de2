//! `grade --gradebook` on the sheets that Moodle and Canvas give a teacher.

use crate::folder::{Folder, Ran, program};
use crate::grade::GRADE;

const MOODLE: &str = "\u{FEFF}Identifier,Full name,Grade,Maximum Grade,Grade can be changed,\
    Last modified (grade),Feedback comments
Participant 11,Ana Núñez,,25.00,Yes,-,Neat. Workings: An older diagnosis.
Participant 12,Ben Ode,,25.00,Yes,\"Monday, 4 May 2026, 9:00 AM\",
Participant 13,Cy Wu,,25.00,Yes,-,
Participant 111,Ana Núñez,,25.00,Yes,-,Ill
";

const CANVAS: &str = "Student,ID,SIS User ID,Section,Quiz (5),Ecosystem lab (6),Current Score
,,,,,Manual Posting,
    Points Possible,,,,5.00,25.00,(read only)
\"Núñez, Ana\",11,007,A,4.50,,90.00
\"Ode, Ben\",12,11,A,,,
\"Wu, Cy\",13,009,A,,,
";

/// Ana has 100 points, Ben 30 and Cy no score, in a download from each system.
fn course() -> Folder {
    let partly = program("c").replace("long", "int").replace("%ld", "%d");
    let names = [("Ana Núñez", "nunezana"), ("Ben Ode", "odeben"), ("Cy Wu", "wucy")];
    let files = [("a.c", program("c")), ("a.c", partly), ("a.pdf", String::new())];
    (11..).zip(names).zip(files).fold(Folder::new(), |folder, ((id, names), (file, text))| {
        folder
            .with(&format!("moodle/{}_{id}_assignsubmission_file_/{file}", names.0), &text)
            .with(&format!("canvas/{}_{id}_9{id}_{file}", names.1), &text)
    })
}

fn fill(folder: &Folder, download: &str, sheet: impl AsRef<[u8]>) -> Ran {
    std::fs::write(folder.path().join("sheet.csv"), sheet).unwrap();
    folder.run(&format!("{GRADE} ecosystem {download} --gradebook sheet.csv"))
}

#[test]
fn moodles_worksheet_gets_marks_and_comments_and_nothing_else() {
    let ran = fill(&course(), "moodle", MOODLE);
    let comment = ran.out.lines().nth(2).and_then(|row| row.split_once("AM\",")).unwrap().1;
    assert!(comment.trim_start_matches('"').starts_with("Workings: "), "{comment}");
    let expected = MOODLE
        .replace(",,25.00,Yes,-,Neat. Workings: An older diagnosis.", ",25,25.00,Yes,-,Neat.")
        .replace("Ode,,", "Ode,7.5,")
        .replace("AM\",", &format!("AM\",{comment}"));
    assert_eq!((ran.code, &ran.out), (1, &expected));
    for part in ["No mark for Cy Wu, who is not graded.", "Ana Núñez, who has no submission here."]
    {
        assert!(ran.err.contains(part), "{}", ran.err);
    }
}

#[test]
fn a_comment_is_written_in_the_sheets_own_encoding() {
    let latin: Vec<_> = MOODLE.chars().skip(1).map(|character| character as u8).collect();
    let grade = format!("{GRADE} ecosystem moodle --gradebook old.csv | iconv -f latin1 -t utf8");
    let ran = course().with("old.csv", latin).run(&grade);
    ran.prints(0, &["Ana Núñez,25,", " 2³¹ &#8722; 1"]);
}

#[test]
fn a_groups_mark_goes_to_its_members_and_not_to_the_student_with_its_number() {
    let folder = Folder::new().with("teams/Owls_3_assignsubmission_file/a.c", program("c"));
    let sheet = "Identifier,Group,Grade,Maximum grade\nParticipant 1,Owls,?,10\n\
                 Participant 2,Owls,?,10\nParticipant 3,Larks,,10\n";
    assert_eq!(fill(&folder, "teams", sheet.replace('?', "")).out, sheet.replace('?', "10"));
}

#[test]
fn canvass_gradebook_is_filled_in_however_it_was_saved() {
    let folder = course();
    let expected = CANVAS.replace("4.50,,", "4.50,25,").replace("11,A,,", "11,A,,7.5");
    assert_eq!(fill(&folder, "canvas", CANVAS).out, expected);

    let german = |sheet: &str| sheet.replace(',', ";").replace('.', ",");
    let titled = format!("Marks;;\r\n{}", german(CANVAS).replace('\n', "\r\n"));
    assert_eq!(fill(&folder, "canvas", titled).out, german(&expected));

    let tabs = format!("\u{FEFF}{}", CANVAS.replace(',', "\t").replace("\t ", ", "));
    let utf16: Vec<_> = tabs.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let filled = fill(&folder, "canvas", utf16).out;
    assert_eq!(filled, format!("\u{FEFF}{expected}"));

    let latin = |sheet: &str| sheet.chars().map(|it| it as u8).collect::<Vec<_>>();
    let folder = folder.with("old.csv", latin(CANVAS)).with("new.csv", latin(&expected));
    folder
        .run(&format!("{GRADE} ecosystem canvas --gradebook old.csv | cmp - new.csv"))
        .prints(0, &[]);
}

#[test]
fn an_excused_student_stays_so_and_one_with_no_row_is_named() {
    let sheet = CANVAS.replace("4.50,,", "4.50,EX,").replace(",12,", ",99,");
    let ran = fill(&course(), "canvas", &sheet);
    assert_eq!(ran.out, sheet);
    assert!(ran.err.contains("The sheet has no row for odeben."), "{}", ran.err);
}

#[test]
fn a_sheet_that_does_not_fit_is_refused_before_the_grading() {
    let folder = course();
    let renamed = CANVAS.replace("Ecosystem lab", "Week 2");
    for (download, sheet, message) in [
        ("moodle", "ID,Vollständiger Name,Bewertung,Bestwertung\n", "\"Identifier\", \"Grade\""),
        ("canvas", MOODLE, "None of its students' numbers"),
        ("moodle", &MOODLE.replace("25.00", ""), "should be a number"),
        ("canvas", &renamed, "--column, as one of \"Quiz (5)\", \"Week 2 (6)\"."),
        ("canvas", &CANVAS.replace("4.50,,", "4.50,3,"), "--column"),
    ] {
        let ran = fill(&folder, download, sheet);
        ran.says(2, message);
        assert!(!ran.err.contains("done"), "{}", ran.err);
    }
    fill(&folder, "canvas --column 'week 2'", renamed).prints(1, &[",4.50,25,"]);
}

#[test]
fn a_stray_byte_in_a_sheet_that_is_marked_as_utf_8_spoils_no_cell() {
    let spoilt = |sheet: &str| ["\u{FEFF}".as_bytes(), sheet.as_bytes(), b"\xE9,,,,,,\n"].concat();
    let expected = CANVAS.replace("4.50,,", "4.50,25,").replace("11,A,,", "11,A,,7.5");
    let folder = course().with("old.csv", spoilt(CANVAS)).with("new.csv", spoilt(&expected));
    let fill = format!("{GRADE} ecosystem canvas --gradebook old.csv | cmp - new.csv");
    folder.run(&fill).prints(0, &[]);
}
