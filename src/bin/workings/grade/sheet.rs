//! The class's marks as a table, as CSV or as JSON.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::marks::{Grade, GroupGrade};
use crate::excerpt::printable;
use crate::text::pattern;

/// The notes follow the table, since they are too long for a column.
pub fn write_table(out: &mut dyn Write, grades: &[Grade]) -> io::Result<()> {
    let head = ["Name", "Score"].into_iter().chain(group_names(grades)).map(String::from);
    let row = |grade: &Grade| {
        let score = grade.score.map_or("-".into(), |score| score.to_string());
        let mut cells = vec![printable(grade.label()), format!("{score:>5}")];
        cells.extend(grade.groups.iter().map(GroupGrade::in_brief));
        cells.extend(grade.score.is_none().then(|| "not graded".into()));
        cells
    };
    let rows: Vec<Vec<_>> = [head.collect()].into_iter().chain(grades.iter().map(row)).collect();
    let width = |column| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell: &String| cell.width()).max()
    };
    for row in &rows {
        let padded = row.iter().enumerate().map(|(column, cell)| {
            format!("{cell}{}", " ".repeat(width(column).unwrap_or(0) - cell.width() + 2))
        });
        writeln!(out, "{}", padded.collect::<String>().trim_end())?;
    }
    let notes = grades.iter().filter_map(|grade| Some((grade.label(), grade.note.as_ref()?)));
    for (index, (name, note)) in notes.enumerate() {
        let gap = if index == 0 { "\n" } else { "" };
        writeln!(out, "{gap}{}", printable(&format!("{name}: {note}")))?;
    }
    Ok(())
}

pub fn write_csv(out: &mut dyn Write, grades: &[Grade]) -> io::Result<()> {
    let mut sheet = csv::Writer::from_writer(Vec::new());
    let columns = |group| ["points", "verdict", "seconds"].map(|it| format!("{group} {it}"));
    let mut head = vec!["name".to_owned(), "score".to_owned()];
    head.extend(group_names(grades).flat_map(columns));
    sheet.write_record(head.iter().map(String::as_str).chain(["note"]))?;
    for grade @ Grade { score, groups, note, .. } in grades {
        let score = score.map(|it| it.to_string()).unwrap_or_default();
        let mut row = vec![as_text(grade.label()), score];
        for group @ GroupGrade { points, seconds, .. } in groups {
            let seconds = seconds.map(|it| it.to_string()).unwrap_or_default();
            row.extend([points.to_string(), group.outcome().into(), seconds]);
        }
        row.resize(head.len(), String::new());
        row.push(note.as_deref().map(as_text).unwrap_or_default());
        sheet.write_record(row)?;
    }
    let bytes = sheet.into_inner().map_err(|error| error.into_error())?;
    // Without a byte order mark, Excel garbles every letter outside ASCII.
    if !bytes.is_ascii() {
        out.write_all("\u{FEFF}".as_bytes())?;
    }
    out.write_all(&bytes)
}

pub fn write_json(out: &mut dyn Write, grades: &[Grade]) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, grades)?;
    writeln!(out)
}

/// All who were graded have the same groups.
fn group_names(grades: &[Grade]) -> impl Iterator<Item = &str> {
    let graded = grades.iter().find(|grade| grade.score.is_some());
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
