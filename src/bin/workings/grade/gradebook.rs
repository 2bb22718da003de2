//! Fills in Moodle's offline grading worksheet, or the export of Canvas's gradebook.

use std::path::Path;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use itertools::Itertools;

use super::class::HandIn;
use super::download::{Origin, System};
use super::marks::Marks;
use super::sheet;
use crate::excerpt::printable;
use crate::fault::{Fault, Result};
use crate::text::pattern;
use crate::{arguments, streams};

/// What we write in a comment starts with this, so that a new grading replaces only its own part.
const SIGNATURE: &str = "Workings: ";
/// The byte order mark of UTF-8.
const MARK: &[u8] = "\u{FEFF}".as_bytes();

const UNKNOWN: &str = "It has neither the columns \"Identifier\", \"Grade\" and \"Maximum grade\" \
    of Moodle's grading worksheet, nor \"ID\" and \"Section\" with the row \"Points Possible\" of \
    Canvas's gradebook. Download it again as CSV, with the language set to English.";

type Row = Vec<String>;

pub struct Gradebook {
    system: System,
    has_byte_order_mark: bool,
    encoding: &'static Encoding,
    delimiter: u8,
    /// The first has the columns' titles.
    rows: Vec<Row>,
    /// The column that gets the marks.
    grade: usize,
    /// The rows of the students.
    places: Vec<Place>,
}

/// A student's row in the sheet.
struct Place {
    row: usize,
    name: String,
    maximum: f64,
    /// The indices in the class of the hand-ins with this student's number.
    hand_ins: Vec<usize>,
}

impl Gradebook {
    /// Reads the sheet and finds the students in it, so that a fault shows before the grading.
    pub fn read(path: &Path, class: &[HandIn], arguments: &arguments::Grade) -> Result<Self> {
        let bytes = std::fs::read(path).map_err(|error| Fault::cannot("read", path, &error))?;
        let sheet = b",;\t".iter().find_map(|&delimiter| Self::parse(&bytes, delimiter));
        let matched = sheet.ok_or(UNKNOWN.into()).and_then(|it| it.matched(class, arguments));
        let path = path.display();
        matched.map_err(|why| Fault::Usage(printable(&format!("Can't fill in {path}. {why}"))))
    }

    fn parse(bytes: &[u8], delimiter: u8) -> Option<Self> {
        let (mut text, marked, is_garbled) = UTF_8.decode(bytes);
        let mut encoding = UTF_8;
        // Windows-1252 has a character for every byte, so a cell in any encoding comes back as it was.
        if is_garbled && marked == UTF_8 {
            encoding = WINDOWS_1252;
            (text, ..) = encoding.decode(bytes.strip_prefix(MARK).unwrap_or(bytes));
        }
        let mut reader = csv::ReaderBuilder::new();
        reader.has_headers(false).flexible(true).delimiter(delimiter);
        let rows = reader.from_reader(text.as_bytes()).into_deserialize().flatten();
        // Neither system takes a title above the header.
        let mut rows: Vec<Row> = rows.skip_while(|row: &Row| system_of(row).is_none()).collect();
        let (system, width) = (system_of(rows.first()?)?, rows[0].len());
        rows.iter_mut().for_each(|row| row.resize(width.max(row.len()), String::new()));
        Some(Self {
            system,
            has_byte_order_mark: Encoding::for_bom(bytes).is_some(),
            encoding,
            // Moodle expects commas, and Canvas takes semicolons too.
            delimiter: if (system, delimiter) == (System::Canvas, b';') { b';' } else { b',' },
            rows,
            grade: 0,
            places: Vec::new(),
        })
    }

    fn matched(mut self, class: &[HandIn], arguments: &arguments::Grade) -> Result<Self, String> {
        self.grade = match self.system {
            System::Moodle => column(&self.rows[0], "Grade").ok_or(UNKNOWN)?,
            System::Canvas => self.assignment(arguments)?,
        };
        let is_maxima = |row: &&Row| row.iter().any(|cell| cell.trim() == "Points Possible");
        let maxima = self.rows.iter().find(is_maxima).map(|row| row[self.grade].trim());
        let groups: Vec<_> = self.rows[1..].iter().map(|row| self.cell(row, &["Group"])).collect();
        let mut places = Vec::new();
        for (index, row) in self.rows.iter().enumerate().skip(1) {
            let Some(id) = pattern!(r"\d+").find(self.cell(row, &["Identifier", "ID"])) else {
                continue;
            };
            let maximum = match self.system {
                System::Moodle => self.cell(row, &["Maximum grade"]),
                System::Canvas => maxima.ok_or(UNKNOWN)?,
            };
            let maximum = number(maximum).filter(|&it| it > 0.0).ok_or_else(|| {
                format!("The maximum grade should be a number above 0, not \"{maximum}\".")
            })?;
            // Moodle names a group's work by the group, with a number that is no student's.
            let is_theirs = |origin: &Origin| match groups.contains(&&*origin.student) {
                _ if origin.system != self.system => false,
                true if self.system == System::Moodle => origin.student == groups[index - 1],
                _ => origin.id == id.as_str(),
            };
            let hand_ins =
                (0..class.len()).filter(|&at| class[at].origin.as_ref().is_some_and(is_theirs));
            let name = self.cell(row, &["Full name", "Student", "LastName", "Identifier"]).into();
            places.push(Place { row: index, name, maximum, hand_ins: hand_ins.collect() });
        }
        if places.iter().all(|place| place.hand_ins.is_empty()) {
            return Err(format!(
                "None of its students' numbers is in a submission's name. Grade the download that \
                 {:?} made of the same assignment, under the names that it came with.",
                self.system
            ));
        }
        Ok(Self { places, ..self })
    }

    /// Canvas exports every assignment, each as `Title (1234)`.
    fn assignment(&self, arguments: &arguments::Grade) -> Result<usize, String> {
        let header = &self.rows[0];
        let assignment = pattern!(r"^(.*) \(\d+\)$");
        let title =
            |at: usize| Some((at, assignment.captures(header[at].trim())?[1].to_lowercase()));
        let total = pattern!(r"(current|final|override) (score|points|grade)$");
        let titles = (0..header.len()).filter_map(title);
        let all: Vec<_> = titles.filter(|(_, title)| !total.is_match(title)).collect();
        let own = arguments::info(arguments.terms.problem).title.to_lowercase();
        // "Lab report" may be another assignment, whose marks must not be lost.
        let is_blank = |at: usize| self.rows.iter().filter_map(|row| number(&row[at])).count() < 2;
        let is_meant = |(at, title): &&(usize, String)| match &arguments.column {
            Some(asked) => *title == asked.to_lowercase() || header[*at].trim() == asked,
            None => all.len() == 1 || *title == own || (title.contains(&own) && is_blank(*at)),
        };
        let listed = all.iter().map(|(at, _)| format!("\"{}\"", header[*at].trim())).join(", ");
        match all.iter().filter(is_meant).exactly_one() {
            Ok((at, _)) => Ok(*at),
            _ if all.is_empty() => Err("No column is titled like \"Lab 1 (1234)\".".into()),
            _ => Err(format!("Name the assignment with --column, as one of {listed}.")),
        }
    }

    /// The cell in the first of the columns `titles` that the sheet has.
    fn cell<'a>(&self, row: &'a Row, titles: &[&str]) -> &'a str {
        titles.iter().find_map(|title| column(&self.rows[0], title)).map_or("", |at| row[at].trim())
    }

    /// The column of comments, which only Moodle has.
    pub fn comments(&self) -> Option<usize> {
        column(&self.rows[0], "Feedback comments")
    }

    /// Enters the marks, and lists whoever gets none. Returns whether every hand-in has a row.
    pub fn fill(&mut self, class: &[Marks]) -> bool {
        let (comments, mut left) = (self.comments(), Vec::new());
        for Place { row, name, maximum, hand_ins } in &self.places {
            let is_closed = self.cell(&self.rows[*row], &["Grade can be changed"]) == "No"
                || ["EX", "N/A"].contains(&self.rows[*row][self.grade].trim());
            let (row, marks) = (&mut self.rows[*row], hand_ins.first().map(|&at| &class[at]));
            let why = match (marks, marks.and_then(|marks| marks.grade.score)) {
                (None, _) => "has no submission here",
                _ if hand_ins.len() > 1 => "has several rows in the table",
                (_, None) => "is not graded",
                _ if is_closed => "is excused, or has a grade that can't be changed",
                (Some(marks), Some(score)) => {
                    let mark = ((f64::from(score) * maximum).round() / 100.0).min(*maximum);
                    let point = if self.delimiter == b';' { "," } else { "." };
                    row[self.grade] = mark.to_string().replace('.', point);
                    comments.into_iter().for_each(|at| sign(&mut row[at], marks));
                    continue;
                }
            };
            left.push(format!("No mark for {name}, who {why}."));
        }
        let (filled, title) = (self.places.len() - left.len(), self.rows[0][self.grade].trim());
        let count = format!("Filled in \"{title}\" for {filled} of {}.", self.places.len());
        let is_placed = |at: &usize| self.places.iter().any(|place| place.hand_ins.contains(at));
        let strays = (0..class.len()).filter(|at| !is_placed(at)).map(|at| class[at].grade.label());
        left.extend(strays.map(|name| format!("The sheet has no row for {name}.")));
        [count].iter().chain(&left).for_each(|line| streams::tell(printable(line)));
        (0..class.len()).all(|at| is_placed(&at))
    }

    /// A character of ours that the encoding lacks becomes an entity, which Moodle shows rightly.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mark = if self.has_byte_order_mark { MARK } else { b"" };
        [mark, &self.encoding.encode(&sheet::delimited(&self.rows, self.delimiter)).0].concat()
    }
}

/// Puts what is wrong with a program after what the teacher has written. Moodle shows it as HTML.
fn sign(comment: &mut String, marks: &Marks) {
    let ours = comment.find(SIGNATURE);
    comment.truncate(ours.map_or(comment.len(), |at| comment[..at].trim_ascii_end().len()));
    let Some(trouble) = marks.trouble() else { return };
    let gap = if comment.is_empty() { "" } else { " " };
    let start = if marks.grade.is_uncompiled() { "The program doesn't compile. " } else { "" };
    let trouble = printable(trouble).replace('&', "&amp;").replace('<', "&lt;");
    *comment += &format!("{gap}{SIGNATURE}{start}{trouble}");
    comment.extend(marks.grade.line.map(|line| format!(" Look at line {line}.")));
}

fn system_of(header: &Row) -> Option<System> {
    let has = |titles: &[&str]| titles.iter().all(|title| column(header, title).is_some());
    let moodle = has(&["Identifier", "Grade", "Maximum grade"]).then_some(System::Moodle);
    moodle.or(has(&["ID", "Section"]).then_some(System::Canvas))
}

fn column(header: &Row, title: &str) -> Option<usize> {
    header.iter().position(|cell| cell.trim().eq_ignore_ascii_case(title))
}

/// As in Canvas's importer, the last comma or point is the decimal one.
fn number(cell: &str) -> Option<f64> {
    let (whole, fraction) = cell.trim().rsplit_once([',', '.']).unwrap_or((cell.trim(), "0"));
    let whole = Some(whole.replace([',', '.'], "")).filter(|it| !it.is_empty())?;
    format!("{whole}.{fraction}").parse().ok()
}
