//! The class's marks as a table, as CSV or as JSON.

use super::marks::{Grade, GroupGrade};
use crate::excerpt::{self, printable};
use crate::text::pattern;
use crate::text_file::decode;

/// The notes follow the table, since they are too long for a column.
pub fn table(grades: &[&Grade]) -> String {
    let head = ["Name", "Score"].into_iter().chain(group_names(grades)).map(String::from);
    let (mut rows, mut notes) = (vec![head.collect()], String::new());
    for grade @ Grade { score, groups, note, .. } in grades {
        let name = printable(grade.label());
        notes.extend(note.as_ref().map(|note| format!("{name}: {}\n", printable(note))));
        let mut row = vec![name, format!("{:>5}", score.map_or("-".into(), |it| it.to_string()))];
        row.extend(groups.iter().map(GroupGrade::in_brief));
        row.extend(score.is_none().then(|| "not graded".into()));
        rows.push(row);
    }
    excerpt::columns(rows) + if notes.is_empty() { "" } else { "\n" } + &notes
}

pub fn csv(grades: &[&Grade]) -> String {
    let columns = |group| ["points", "verdict", "seconds"].map(|it| format!("{group} {it}"));
    let mut rows = vec![vec!["name".to_owned(), "score".to_owned()]];
    rows[0].extend(group_names(grades).flat_map(columns).chain(["note".into()]));
    for grade @ Grade { score, groups, note, .. } in grades {
        let mut row =
            vec![as_text(grade.label()), score.map(|it| it.to_string()).unwrap_or_default()];
        for group @ GroupGrade { points, seconds, .. } in groups {
            let seconds = seconds.map(|it| it.to_string()).unwrap_or_default();
            row.extend([points.to_string(), group.outcome().into(), seconds]);
        }
        row.resize(rows[0].len() - 1, String::new());
        row.push(note.as_deref().map(as_text).unwrap_or_default());
        rows.push(row);
    }
    // Without a byte order mark, Excel garbles every letter outside ASCII.
    let text = delimited(&rows, b',');
    if text.is_ascii() { text } else { format!("\u{FEFF}{text}") }
}

pub fn json(grades: &[&Grade]) -> String {
    serde_json::to_string_pretty(grades).expect("a grade is plain data") + "\n"
}

pub fn delimited(rows: &[Vec<String>], delimiter: u8) -> String {
    let mut sheet =
        csv::WriterBuilder::new().flexible(true).delimiter(delimiter).from_writer(vec![]);
    rows.iter().try_for_each(|row| sheet.write_record(row)).expect("it is in memory");
    decode(sheet.into_inner().expect("it is in memory"))
}

/// All who were graded have the same groups.
fn group_names<'a>(grades: &[&'a Grade]) -> impl Iterator<Item = &'a str> {
    let graded = grades.iter().copied().find(|grade| grade.score.is_some());
    graded.into_iter().flat_map(|grade| &grade.groups).map(|group| group.name.as_str())
}

/// Puts an apostrophe before what a spreadsheet would take for a formula, a number, a date or a
/// truth value. One that splits at semicolons would also start a cell after those.
fn as_text(cell: &str) -> String {
    let value = pattern!(r"(?i)^(\s|[=+\-@]|[\d.,:/%$()e+\- ]*\d[%)]?$|(true|false)$)");
    let cell = printable(cell);
    let cell = pattern!(r"(;\s*)([=+\-@])").replace_all(&cell, "$1'$2");
    if value.is_match(&cell) { format!("'{cell}") } else { cell.into() }
}
