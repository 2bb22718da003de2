//! `workings trace`. A case can have millions of steps, so each is printed as the solver takes it.

use std::io::{self, Write};
use std::ops::ControlFlow;

use workings::{Method, Step, Trace, TraceOptions};

use crate::arguments;
use crate::fault::{Exit, Fault, Result};
use crate::streams;
use crate::text_file::TextFile;

type WriteStep<'a> = &'a mut dyn FnMut(usize, Step) -> io::Result<()>;

pub fn run(arguments: &arguments::Trace) -> Result<Exit> {
    let method = Method::new(arguments.input.problem, arguments.method.as_deref());
    let method = method.map_err(Fault::usage)?;
    let file = TextFile::read(&arguments.input.file)?;
    let options =
        |limit, scene| TraceOptions { case_number: arguments.case, from: 1, limit, scene };

    // Both formats need the count of steps before the first one. Counting builds no step.
    let outline = method.trace(&file.text, &options(0, arguments.json));
    let outline = outline.map_err(|error| file.fault(error))?;
    let each_step = |write: WriteStep| {
        let (mut number, mut written) = (0, Ok(()));
        let streamed = method.stream(&file.text, &options(usize::MAX, false), &mut |step| {
            number += 1;
            written = write(number, step);
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        streamed.expect("it was traced before");
        written
    };

    if arguments.json {
        streams::print_with(|out| write_json(out, &outline, each_step))?;
    } else {
        let width = outline.total.to_string().len();
        streams::print_with(|out| {
            each_step(&mut |number, step| {
                let mark = if step.dead_end { 'x' } else { ' ' };
                writeln!(out, "{number:width$} {mark} line {}: {}", step.line, step.text)
            })
        })?;
        if outline.cases > 1 {
            let (case, cases) = (arguments.case, outline.cases);
            streams::tell(format_args!("That was case {case} of {cases}; --case picks another."));
        }
    }
    outline.error.map_or(Ok(Exit::Success), |error| Err(file.fault(error)))
}

/// The object that the package's `trace` returns, with every step, one to a line.
fn write_json(
    out: &mut dyn Write,
    outline: &Trace,
    each_step: impl FnOnce(WriteStep) -> io::Result<()>,
) -> io::Result<()> {
    write!(out, r#"{{"cases":{},"total":{},"error":"#, outline.cases, outline.total)?;
    serde_json::to_writer(&mut *out, &outline.error)?;
    out.write_all(br#","scene":"#)?;
    serde_json::to_writer(&mut *out, &outline.scene)?;
    out.write_all(br#","steps":["#)?;
    each_step(&mut |number, step| {
        out.write_all(if number == 1 { b"\n" } else { b",\n" })?;
        Ok(serde_json::to_writer(&mut *out, &step)?)
    })?;
    out.write_all(b"\n]}\n")
}
