//! `workings trace`. A case can have millions of steps, so they are printed a window at a time.

use std::io::{self, Write};

use workings::{Step, Trace, TraceOptions};

use crate::arguments;
use crate::fault::{Exit, Fault};
use crate::source::Source;
use crate::streams;

/// Each window solves the case again, so this trades memory for time.
const WINDOW: usize = 50_000;

pub fn run(arguments: &arguments::Trace) -> Result<Exit, Fault> {
    let source = Source::read(&arguments.input.file)?;
    let text = source.text();
    let window = |from, limit, scene| {
        let options = TraceOptions { case_number: arguments.case, from, limit, scene };
        workings::trace(arguments.input.problem, &text, &options)
    };
    let outline = window(1, 0, arguments.json).map_err(|error| source.fault(&text, error))?;
    let steps = (1..=outline.total)
        .step_by(WINDOW)
        .flat_map(|from| window(from, WINDOW, false).expect("it was traced before").steps);
    if arguments.json {
        streams::print_with(|out| write_json(out, &outline, steps))?;
    } else {
        streams::print_with(|out| write_text(out, outline.total, steps))?;
        if outline.cases > 1 {
            let (case, cases) = (arguments.case, outline.cases);
            streams::tell(format_args!("That was case {case} of {cases}; --case picks another."));
        }
    }
    outline.error.map_or(Ok(Exit::Success), |error| Err(source.fault(&text, error)))
}

fn write_text(
    out: &mut dyn Write,
    total: usize,
    steps: impl Iterator<Item = Step>,
) -> io::Result<()> {
    let width = total.to_string().len();
    (1..).zip(steps).try_for_each(|(number, step): (usize, _)| {
        let mark = if step.dead_end { 'x' } else { ' ' };
        writeln!(out, "{number:width$} {mark} line {}: {}", step.line, step.text)
    })
}

/// The object that the package's `trace` returns, with every step, one to a line.
fn write_json(
    out: &mut dyn Write,
    outline: &Trace,
    steps: impl Iterator<Item = Step>,
) -> io::Result<()> {
    write!(out, r#"{{"cases":{},"total":{},"error":"#, outline.cases, outline.total)?;
    serde_json::to_writer(&mut *out, &outline.error)?;
    out.write_all(br#","scene":"#)?;
    serde_json::to_writer(&mut *out, &outline.scene)?;
    out.write_all(br#","steps":["#)?;
    for (index, step) in steps.enumerate() {
        out.write_all(if index == 0 { b"\n" } else { b",\n" })?;
        serde_json::to_writer(&mut *out, &step)?;
    }
    out.write_all(b"\n]}\n")
}
