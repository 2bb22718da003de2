//! `workings trace`. A case can have millions of steps, so each is printed as the solver takes it.

use std::io::{self, Write};
use std::ops::ControlFlow;

use serde_json::to_string;
use workings::{Method, Step, Trace, TraceOptions};

use crate::fault::{Exit, Fault, Result};
use crate::text_file::TextFile;
use crate::{arguments, streams};

pub fn run(arguments: &arguments::Trace) -> Result<Exit> {
    let arguments::Trace { ref input, case, json, .. } = *arguments;
    let method = Method::new(input.problem, arguments.method.as_deref()).map_err(Fault::usage)?;
    let file = TextFile::read(&input.file)?;
    let options = |limit, scene| TraceOptions { case_number: case, from: 1, limit, scene };

    // Both formats need the count of steps before the first one. Counting builds no step.
    let Trace { cases, total, error, scene, .. } =
        method.trace(&file.text, &options(0, json)).map_err(|error| file.fault(error))?;
    let width = total.to_string().len();
    streams::print_with(|out| {
        // This is the object that the package's `trace` returns, with every step, one to a line.
        if json {
            write!(out, r#"{{"cases":{cases},"total":{total},"error":{},"#, to_string(&error)?)?;
            write!(out, r#""scene":{},"steps":["#, to_string(&scene)?)?;
        }
        let (mut number, mut written) = (0, Ok(()));
        let streamed = method.stream(&file.text, &options(usize::MAX, false), &mut |step| {
            number += 1;
            let mark = if step.dead_end { 'x' } else { ' ' };
            written = match json {
                true => write_json(out, number, &step),
                false => writeln!(out, "{number:width$} {mark} line {}: {}", step.line, step.text),
            };
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        streamed.expect("it was traced before");
        written.and_then(|()| if json { out.write_all(b"\n]}\n") } else { Ok(()) })
    })?;
    if cases > 1 && !json {
        streams::tell(format_args!("That was case {case} of {cases}; --case picks another."));
    }
    error.map_or(Ok(Exit::Success), |error| Err(file.fault(error)))
}

fn write_json(out: &mut dyn Write, number: usize, step: &Step) -> io::Result<()> {
    out.write_all(if number == 1 { b"\n" } else { b",\n" })?;
    Ok(serde_json::to_writer(out, step)?)
}
