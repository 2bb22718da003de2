//! Fills in Moodle's offline grading worksheet, or the export of Canvas's gradebook.
//!
//! Cells stay bytes, so that those we don't fill come back as they were in any encoding.

use std::io::{self, Write};
use std::path::Path;

use encoding_rs::UTF_8;

use super::class::Student;
use super::download::{Origin, System};
use super::marks::Marks;
use crate::excerpt::printable;
use crate::fault::Fault;
use crate::text::pattern;
use crate::{arguments, problem, streams};

/// What we write in a comment starts with this, so that a new grading replaces only its own part.
const SIGNATURE: &str = "Workings: ";

const UNKNOWN: &str = "It has neither the columns \"Identifier\", \"Grade\" and \"Maximum grade\" \
    of Moodle's grading worksheet, nor \"ID\" and \"Section\" with the row \"Points Possible\" of \
    Canvas's gradebook. Download it again as CSV, with the language set to English.";

type Row = Vec<Vec<u8>>;

pub struct Gradebook {
    system: System,
    has_byte_order_mark: bool,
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
    pub fn read(
        path: &Path,
        class: &[Student],
        arguments: &arguments::Grade,
    ) -> Result<Self, Fault> {
        let bytes = std::fs::read(path).map_err(|error| Fault::cannot("read", path, &error))?;
        let sheet = b",;\t".iter().find_map(|&delimiter| Self::parse(&bytes, delimiter));
        let matched = sheet.ok_or(UNKNOWN.into()).and_then(|it| it.matched(class, arguments));
        matched.map_err(|why| {
            Fault::usage(format!("Can't fill in {}. {}", path.display(), printable(&why)))
        })
    }

    fn parse(bytes: &[u8], delimiter: u8) -> Option<Self> {
        let (text, _, is_garbled) = UTF_8.decode(bytes);
        let mut reader = csv::ReaderBuilder::new();
        reader.has_headers(false).flexible(true).delimiter(delimiter);
        let records = reader.from_reader(if is_garbled { bytes } else { text.as_bytes() });
        let rows =
            records.into_byte_records().flatten().map(|it| it.iter().map(Vec::from).collect());
        // Neither system takes a title above the header.
        let mut rows: Vec<Row> = rows.skip_while(|row: &Row| system_of(row).is_none()).collect();
        let (system, width) = (system_of(rows.first()?)?, rows[0].len());
        rows.iter_mut().for_each(|row| row.resize(width.max(row.len()), Vec::new()));
        Some(Self {
            system,
            has_byte_order_mark: encoding_rs::Encoding::for_bom(bytes).is_some(),
            // Moodle expects commas, and Canvas takes semicolons too.
            delimiter: if (system, delimiter) == (System::Canvas, b';') { b';' } else { b',' },
            rows,
            grade: 0,
            places: Vec::new(),
        })
    }

    fn matched(mut self, class: &[Student], arguments: &arguments::Grade) -> Result<Self, String> {
        self.grade = match self.system {
            System::Moodle => column(&self.rows[0], "Grade").ok_or(UNKNOWN)?,
            System::Canvas => self.assignment(arguments)?,
        };
        let groups: Vec<_> = self.rows[1..].iter().map(|row| self.cell(row, &["Group"])).collect();
        for (index, row) in self.rows.iter().enumerate().skip(1) {
            let id = self.cell(row, &["Identifier", "ID"]);
            let Some(id) = pattern!(r"\d+").find(&id) else { continue };
            let maximum = match self.system {
                System::Moodle => self.cell(row, &["Maximum grade"]),
                System::Canvas => {
                    let is_it = |row: &&Row| row.iter().any(|it| text(it) == "Points Possible");
                    text(&self.rows.iter().find(is_it).ok_or(UNKNOWN)?[self.grade])
                }
            };
            let maximum = number(&maximum).filter(|&it| it > 0.0).ok_or_else(|| {
                format!("The maximum grade should be a number above 0, not \"{maximum}\".")
            })?;
            // Moodle names a group's work by the group, with a number that is no student's.
            let is_theirs = |origin: &Origin| match groups.contains(&origin.student) {
                _ if origin.system != self.system => false,
                true if self.system == System::Moodle => origin.student == groups[index - 1],
                _ => origin.id == id.as_str(),
            };
            let hand_ins =
                (0..class.len()).filter(|&at| class[at].origin.as_ref().is_some_and(is_theirs));
            let name = self.cell(row, &["Full name", "Student", "LastName", "Identifier"]);
            self.places.push(Place { row: index, name, maximum, hand_ins: hand_ins.collect() });
        }
        if self.places.iter().all(|place| place.hand_ins.is_empty()) {
            return Err(format!(
                "None of its students' numbers is in a submission's name. Grade the download that \
                 {:?} made of the same assignment, under the names that it came with.",
                self.system
            ));
        }
        Ok(self)
    }

    /// Canvas exports every assignment, each as `Title (1234)`.
    fn assignment(&self, arguments: &arguments::Grade) -> Result<usize, String> {
        let titled = |(index, cell): (usize, &Vec<u8>)| {
            let title = pattern!(r"^(.*) \(\d+\)$").captures(&text(cell))?[1].to_owned();
            let is_total =
                pattern!(r"(Current|Final|Override) (Score|Points|Grade)$").is_match(&title);
            (!is_total).then_some((index, title))
        };
        let all: Vec<_> = self.rows[0].iter().enumerate().filter_map(titled).collect();
        let own = problem::info(arguments.problem).title.to_lowercase();
        // "Lab report" may be another assignment, whose marks must not be lost.
        let is_blank = |at: usize| {
            self.rows.iter().filter(|row| number(&text(&row[at])).is_some()).count() < 2
        };
        let is_meant =
            |(at, title): &&(usize, String)| match (&arguments.column, title.to_lowercase()) {
                (Some(asked), title) => {
                    title == asked.to_lowercase() || text(&self.rows[0][*at]) == *asked
                }
                (None, title) => {
                    all.len() == 1 || title == own || (title.contains(&own) && is_blank(*at))
                }
            };
        match all.iter().filter(is_meant).collect::<Vec<_>>()[..] {
            [(at, _)] => Ok(*at),
            _ if all.is_empty() => {
                Err("No column is titled like an assignment: \"Lab 1 (1234)\".".into())
            }
            _ => {
                let titles = all.iter().map(|(at, _)| format!("\"{}\"", text(&self.rows[0][*at])));
                let titles = titles.collect::<Vec<_>>().join(", ");
                Err(format!("Name the assignment with --column, as one of {titles}."))
            }
        }
    }

    /// The cell in the first of the columns `titles` that the sheet has.
    fn cell(&self, row: &Row, titles: &[&str]) -> String {
        let at = titles.iter().find_map(|title| column(&self.rows[0], title));
        at.map(|at| text(&row[at])).unwrap_or_default()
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
                || ["EX", "N/A"].contains(&&*text(&self.rows[*row][self.grade]));
            let (row, marks) = (&mut self.rows[*row], hand_ins.first().map(|&at| &class[at]));
            let why = match (marks, marks.and_then(|marks| marks.grade.score)) {
                (None, _) => "has no submission here",
                _ if hand_ins.len() > 1 => "has several rows in the table",
                (_, None) => "is not graded",
                _ if is_closed => "is excused, or has a grade that can't be changed",
                (Some(marks), Some(score)) => {
                    let mark = ((f64::from(score) * maximum).round() / 100.0).min(*maximum);
                    let point = if self.delimiter == b';' { "," } else { "." };
                    row[self.grade] = mark.to_string().replace('.', point).into();
                    comments.into_iter().for_each(|at| sign(&mut row[at], marks));
                    continue;
                }
            };
            left.push(format!("No mark for {name}, who {why}."));
        }
        let (filled, title) = (self.places.len() - left.len(), text(&self.rows[0][self.grade]));
        let count = format!("Filled in \"{title}\" for {filled} of {}.", self.places.len());
        let is_placed = |at: &usize| self.places.iter().any(|place| place.hand_ins.contains(at));
        let strays = (0..class.len()).filter(|at| !is_placed(at));
        let strays: Vec<_> = strays
            .map(|at| format!("The sheet has no row for {}.", class[at].grade.label()))
            .collect();
        [count].iter().chain(&left).chain(&strays).for_each(|line| streams::tell(printable(line)));
        strays.is_empty()
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.has_byte_order_mark {
            out.write_all("\u{FEFF}".as_bytes())?;
        }
        let mut sheet =
            csv::WriterBuilder::new().flexible(true).delimiter(self.delimiter).from_writer(out);
        self.rows.iter().try_for_each(|row| sheet.write_record(row))?;
        sheet.flush()
    }
}

/// Puts what is wrong with a program after what the teacher has written. Moodle shows it as HTML.
fn sign(comment: &mut Vec<u8>, marks: &Marks) {
    let ours = comment.windows(SIGNATURE.len()).position(|it| it == SIGNATURE.as_bytes());
    comment.truncate(ours.map_or(comment.len(), |at| comment[..at].trim_ascii_end().len()));
    if let Some(words) = marks.in_a_sentence() {
        let words = printable(&words).replace('&', "&amp;").replace('<', "&lt;");
        let gap = if comment.is_empty() { "" } else { " " };
        comment.extend(format!("{gap}{SIGNATURE}{words}").bytes());
    }
}

fn system_of(header: &Row) -> Option<System> {
    let has = |titles: &[&str]| titles.iter().all(|title| column(header, title).is_some());
    let moodle = has(&["Identifier", "Grade", "Maximum grade"]).then_some(System::Moodle);
    moodle.or(has(&["ID", "Section"]).then_some(System::Canvas))
}

fn column(header: &Row, title: &str) -> Option<usize> {
    header.iter().position(|cell| text(cell).eq_ignore_ascii_case(title))
}

fn text(cell: &[u8]) -> String {
    String::from_utf8_lossy(cell).trim().into()
}

/// As in Canvas's importer, the last comma or point is the decimal one.
fn number(cell: &str) -> Option<f64> {
    let (whole, fraction) = cell.rsplit_once([',', '.']).unwrap_or((cell, "0"));
    let whole = Some(whole.replace([',', '.'], "")).filter(|it| !it.is_empty())?;
    format!("{whole}.{fraction}").parse().ok()
}
