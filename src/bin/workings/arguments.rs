//! The command line. The doc comments here are the text of `--help`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use clap::{Args, Parser};
use itertools::Itertools;
use workings::{GenerateOptions, HuntOptions, Problem, ProblemInfo, Shape, problems};

#[derive(Parser)]
#[command(name = "workings", version, about)]
pub enum Command {
    /// Print the answer to an input
    Solve(Input),
    /// Print the solver's steps for one case
    Trace(Trace),
    /// List what a strict contest judge would object to in an input
    Validate(Input),
    /// Judge an output, as a testlib checker does
    #[command(after_help = "Exits 0 for accepted, 1 for a wrong answer, 2 for a presentation \
                            error, and 3 when the input or the call is at fault.")]
    Check(Check),
    /// Print an input, or write a test suite or a problem package
    #[command(after_help = shapes())]
    Generate(Generate),
    /// Find a small input on which a program fails
    #[command(after_help = "Examples:\n  workings hunt permutation solution.cpp\n  \
                            workings hunt report --save failing.in -- ./solution")]
    Hunt(Hunt),
    /// Compile and score a class's submissions
    #[command(after_help = "Example:\n  workings grade permutation class --feedback feedback")]
    Grade(Grade),
}

#[derive(Args)]
pub struct Input {
    /// The problem
    #[arg(value_parser = problem())]
    pub problem: Problem,
    /// The input; - is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Trace {
    #[command(flatten)]
    pub input: Input,
    /// The case, from 1
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub case: usize,
    /// How to solve it, where the problem has several methods
    #[arg(long, value_name = "ID")]
    pub method: Option<String>,
    /// Print one JSON object, with the figures behind each step
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Check {
    /// The problem
    #[arg(value_parser = problem())]
    pub problem: Problem,
    /// The test's input; - is standard input
    pub input: PathBuf,
    /// The output to judge; - is standard input
    pub output: PathBuf,
    /// The jury's answer, which contest tools pass; it is not read
    pub answer: Option<OsString>,
    /// A file to write the verdict's message to
    pub report: Option<PathBuf>,
    /// Write REPORT as testlib's XML
    #[arg(value_name = "-appes", value_parser = ["-appes"], hide_possible_values = true)]
    #[arg(allow_hyphen_values = true, ignore_case = true)]
    pub appes: Option<String>,
    /// The name of the set of tests, which Polygon passes; it is not used
    #[arg(long, value_name = "NAME")]
    pub testset: Option<String>,
    /// The name of the test's group, likewise
    #[arg(long, value_name = "NAME")]
    pub group: Option<String>,
    /// Accept any reading of a report that satisfies the sums
    #[arg(long)]
    pub any_reading: bool,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Generate {
    /// The problem
    #[arg(value_parser = problem())]
    pub problem: Problem,
    /// One of the problem's shapes, listed below [default: its first]
    #[arg(long, value_name = "S")]
    pub shape: Option<String>,
    /// The same seed gives the same text
    #[arg(long, value_name = "N", default_value_t = GenerateOptions::default().seed)]
    pub seed: u32,
    /// Species, n or sellers [default: the shape's own]
    #[arg(long, value_name = "N")]
    pub size: Option<usize>,
    /// The count of cases [default: the shape's own]
    #[arg(long, value_name = "N")]
    pub cases: Option<usize>,
    /// Write NAME.in and NAME.out pairs for the shapes and sizes of the contest into DIR
    #[arg(long, value_name = "DIR", conflicts_with_all = ["shape", "size", "cases"])]
    pub suite: Option<PathBuf>,
    /// Write a problem package for Kattis and DOMjudge into DIR
    #[arg(long, value_name = "DIR", conflicts_with_all = ["shape", "size", "cases", "suite"])]
    pub package: Option<PathBuf>,
}

// How `hunt` and `grade` judge a program, and explain its failure.
#[derive(Args, Clone, Copy)]
#[command(allow_negative_numbers = true)]
pub struct Terms {
    /// The problem
    #[arg(value_parser = problem())]
    pub problem: Problem,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "N", default_value_t = GenerateOptions::default().seed)]
    pub seed: u32,
    /// How long one run may take [default: the problem's limit]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// How long to search a wrong source for a small change that mends it; 0 leaves that out
    #[arg(long, value_name = "SECONDS", value_parser = seconds_from_zero, default_value = "60")]
    pub line_search: Duration,
    /// Accept any reading of a report that satisfies the sums
    #[arg(long)]
    pub any_reading: bool,
}

#[derive(Args)]
#[command(override_usage = "workings hunt [OPTIONS] <PROBLEM> <SOURCE>\n       \
                            workings hunt [OPTIONS] <PROBLEM> -- <COMMAND>...")]
pub struct Hunt {
    #[command(flatten)]
    pub terms: Terms,
    /// A source file in C, C++, Java, JavaScript, Python or Rust, to compile as a judge does
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    pub source: Option<PathBuf>,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value_t = HuntOptions::default().runs)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=u32::MAX.into()))]
    pub runs: usize,
    /// Print the change that mends SOURCE, and not only its line
    #[arg(long)]
    pub show_change: bool,
    /// Try the input in FILE first, such as one that --save wrote
    #[arg(long, value_name = "FILE")]
    pub input: Option<PathBuf>,
    /// Write the failing input to FILE
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// In place of SOURCE, any program with its arguments
    #[arg(last = true)]
    pub command: Vec<OsString>,
}

#[derive(Args)]
#[command(mut_arg("line_search", |option| option.default_value("20")))]
pub struct Grade {
    #[command(flatten)]
    pub terms: Terms,
    /// Source files in C, C++, Java, JavaScript, Python or Rust, or folders or zips that hold a
    /// file, a subfolder or a zip for each student
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    /// What the three groups of tests are worth, 100 in all [default: the statement's]
    #[arg(long, value_name = "A,B,C", value_parser = points)]
    points: Option<[u32; 3]>,
    /// Print FILE with the marks filled in: Moodle's grading worksheet, or Canvas's gradebook
    #[arg(long, value_name = "FILE", conflicts_with_all = ["csv", "json"])]
    pub gradebook: Option<PathBuf>,
    /// The assignment to fill in, where Canvas's gradebook has several
    #[arg(long, value_name = "TITLE", requires = "gradebook")]
    pub column: Option<String>,
    /// Print CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Write a page of Markdown for each student into DIR
    #[arg(long, value_name = "DIR")]
    pub feedback: Option<PathBuf>,
    /// Write a page of Markdown on the whole class, grouped by mistake, to FILE
    #[arg(long, value_name = "FILE")]
    pub summary: Option<PathBuf>,
    /// Run the programs with your rights, as where they can't be confined; no change is then tried
    #[arg(long)]
    pub unconfined: bool,
    /// Grade these paths as one student's, for the process that grades the class
    #[arg(long, hide = true, allow_hyphen_values = true)]
    pub worker: Vec<PathBuf>,
    /// Whether a worker looks for the mistake too
    #[arg(long, hide = true)]
    pub explains: bool,
}

impl Terms {
    /// The seconds that a run may take.
    pub fn time_limit(&self) -> f64 {
        self.time_limit.map_or_else(|| info(self.problem).time_limit, |it| it.as_secs_f64())
    }
}

impl Grade {
    /// What each group of tests is worth.
    pub fn points(&self) -> Vec<u32> {
        let own = || info(self.terms.problem).groups.iter().map(|group| group.points).collect();
        self.points.map_or_else(own, Vec::from)
    }
}

/// What the crate says of the problem that an argument names.
pub fn info(problem: Problem) -> ProblemInfo {
    problems().into_iter().find(|info| info.id == problem).expect("all are listed")
}

fn problem() -> impl TypedValueParser<Value = Problem> {
    let ids = Problem::ALL.iter().map(|problem| problem.id());
    PossibleValuesParser::new(ids).try_map(|id| id.parse())
}

fn points(text: &str) -> Result<[u32; 3], &'static str> {
    let points: Option<Vec<u8>> = text.split(',').map(|it| it.trim().parse::<u8>().ok()).collect();
    let points = points.and_then(|it| <[u8; 3]>::try_from(it).ok()).map(|it| it.map(u32::from));
    let points = points.filter(|points| points.iter().sum::<u32>() == 100);
    points.ok_or("expected three whole numbers that add up to 100, such as 50,30,20")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = seconds_from_zero(text).ok();
    duration.filter(|it| !it.is_zero()).ok_or("expected a number above 0, such as 2 or 0.5")
}

fn seconds_from_zero(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number from 0, such as 30")
}

fn shapes() -> String {
    let line = |shape: &Shape| format!("\n  {:16} {}", shape.name, shape.description);
    let list =
        |it: ProblemInfo| format!("Shapes for {}:{}", it.id, it.shapes.iter().map(line).join(""));
    problems().into_iter().map(list).join("\n\n")
}
