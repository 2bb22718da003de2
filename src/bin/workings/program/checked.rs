//! Runs a failing input once more with checks on, to name the line where the program goes wrong.
//! This only explains a failure, so whatever goes amiss here leaves it unexplained.

use std::path::Path;
use std::time::Duration;

use workings::{CheckOptions, Defect, Ending, Failure, Problem};

use super::build::{BuildFolder, Compiled};
use super::language::{EXECUTABLE, Language, split};
use super::{Program, sanitizers};
use crate::excerpt;
use crate::fault::Fault;
use crate::process::{self, Launch, Limits, Stop};

/// The two macros make GCC's and Clang's containers check their indices. A shift or an array's
/// length may be reported and yet be harmless, so the program goes on after those.
const CHECKS: &str = "-O0 -D_GLIBCXX_DEBUG -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG \
    -fsanitize=signed-integer-overflow,integer-divide-by-zero,shift,bounds,vla-bound,null \
    -fsanitize=return,builtin,float-cast-overflow \
    -fno-sanitize-recover=all -fsanitize-recover=shift-base,vla-bound";
/// Not every system has the address sanitizer. Older ones can fail to start in a program that is
/// loaded at a random address, which `-no-pie` prevents.
const ADDRESS_CHECKS: [&str; 2] = ["-fsanitize=address -no-pie", ""];
/// Under a shorter limit, the checked program could be stopped while it is still starting.
const LEAST_TIME: Duration = Duration::from_secs(1);

/// What came of a checked run.
pub enum Checked {
    /// There are no checks for this language or this machine, or they couldn't finish.
    Unknown,
    /// The program came to its end with no undefined behaviour that the checks can see.
    Clean,
    /// `text` has the line's number, what went wrong there, and the line itself. A second fault
    /// came after the wrong value was printed, so the cause is still to be found.
    Found { line: usize, text: String, is_second: bool },
}

impl Program {
    /// Looks for what goes wrong first on the input of `failure`.
    pub fn check(
        &self,
        problem: Problem,
        failure: &Failure,
        options: &CheckOptions,
        time_limit: Duration,
    ) -> Result<Checked, Fault> {
        let (input, ending) = (&failure.input, failure.run.ending);
        let Self::Built(build, compiled) = self else { return Ok(Checked::Unknown) };
        let Some(mut launch) = checked_launch(build, compiled, failure)? else {
            return Ok(Checked::Unknown);
        };
        let mut run_for = |time: Duration| {
            if is_stuck(failure) {
                // The first part of the run goes on loops that end, such as reading the input.
                launch.command.env("WORKINGS_WATCH_AFTER_MS", (time / 4).as_millis().to_string());
            }
            process::run(&mut launch, input, &Limits { aborts: true, ..self.limits(input, time) })
        };
        let ended = match run_for(time_limit.max(LEAST_TIME))? {
            // A shrunk input only just runs out of time, so this run may get to its end.
            Ok(ended) if ending == Ending::TimedOut && ended.succeeded() => {
                run_for(ended.time / 2)?
            }
            ended => ended,
        };
        let Ok(ended) = ended else { return Ok(Checked::Unknown) };
        let was_stopped = matches!(ended.stop, Stop::Time | Stop::Waiting);
        let Some((mut defect, places)) =
            sanitizers::first_defect(&ended.errors, was_stopped, ending)
        else {
            let is_clean =
                ended.succeeded() && build.language != Language::Python && failure.growth.is_none();
            return Ok(if is_clean { Checked::Clean } else { Checked::Unknown });
        };
        if ending == Ending::Finished {
            let placed = defect.place(problem, input, &failure.output, &ended.output, options);
            placed.expect("a failing input has an answer");
        }
        Ok(locate(build, &defect, &places).unwrap_or(Checked::Unknown))
    }
}

/// Whether the program ran out of time, and not merely because its time grows with the input.
fn is_stuck(failure: &Failure) -> bool {
    failure.run.ending == Ending::TimedOut && failure.growth.is_none()
}

fn checked_launch<'a>(
    build: &'a BuildFolder,
    compiled: &Compiled,
    failure: &Failure,
) -> Result<Option<Launch<'a>>, Fault> {
    match build.language {
        Language::C | Language::Cpp => checked_build(build, &compiled.compiler, failure),
        // Python names the line of every other failure by itself.
        Language::Python if failure.run.ending == Ending::TimedOut => {
            let mut launch = build.launch(&compiled.runner);
            launch.command.env("PYTHONFAULTHANDLER", "1");
            if is_stuck(failure) {
                build.write(".probes/sitecustomize.py", include_str!("probes/sitecustomize.py"))?;
                launch.command.env("PYTHONPATH", ".probes");
            }
            Ok(Some(launch))
        }
        _ => Ok(None),
    }
}

/// Compiles the program again beside the plain build, with checks and with the probe.
fn checked_build<'a>(
    build: &'a BuildFolder,
    plain: &[String],
    failure: &Failure,
) -> Result<Option<Launch<'a>>, Fault> {
    build.write(".probes/probe.c", include_str!("probes/probe.c"))?;
    let probe = [&plain[..1], &split("-w -c .probes/probe.c -o .probes/probe.o")].concat();
    if build.run_compiler(&probe)?.is_err() {
        return Ok(None);
    }
    let checks = match failure.run.ending {
        // With checks, a slow program would be stopped long before it got to its slow part.
        _ if failure.growth.is_some() => String::new(),
        Ending::TimedOut => format!("{CHECKS} -fsanitize-coverage=trace-pc"),
        _ => CHECKS.into(),
    };
    let checked = format!("./.probes/{EXECUTABLE}");
    let renamed = |word: &String| if word == EXECUTABLE { checked.clone() } else { word.clone() };
    for address_checks in ADDRESS_CHECKS {
        // Of two flags that disagree, the compiler takes the later.
        let added = split(&format!("-g {checks} {address_checks} .probes/probe.o -ldl"));
        if build.run_compiler(&plain.iter().map(renamed).chain(added).collect::<Vec<_>>())?.is_ok()
        {
            return Ok(Some(build.launch(&[checked])));
        }
    }
    Ok(None)
}

/// Puts `defect` on the first of `places` that is in one of the author's own files.
fn locate(build: &BuildFolder, defect: &Defect, places: &[sanitizers::Place]) -> Option<Checked> {
    places.iter().find_map(|&(path, line)| {
        let is_at = |copy: &str| Path::new(path).ends_with(&copy[2..]);
        let index = build.files.iter().position(|(_, copy)| is_at(copy))?;
        let (file, _) = &build.files[index];
        let name = if index == 0 { String::new() } else { format!(" of {}", file.path.display()) };
        let sentence = excerpt::printable(&defect.sentence());
        let text = format!("Line {line}{name}: {sentence}\n{}", excerpt::line(&file.text, line)?);
        Some(Checked::Found { line, text, is_second: defect.is_second })
    })
}
