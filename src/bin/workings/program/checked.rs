//! Runs a failing input once more with checks on, to name the line where the program goes wrong.
//! This only explains a failure, so whatever goes amiss here leaves it unexplained.

use std::path::Path;
use std::time::Duration;

use workings::{Checked, Defect, Ending, Run, Sighting};

use super::build::{BuildFolder, Compiled};
use super::language::{EXECUTABLE, Language, split};
use super::{Program, sanitizers};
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

/// A loop that floods the output has to run on until it has been watched.
const FLOOD_BYTES: usize = 256 << 20;

/// How the program failed, as far as that decides how to look for the place.
#[derive(Clone, Copy, PartialEq)]
enum Trouble {
    /// It is right, but its time grows too fast.
    Slow,
    /// It ran out of time, or printed without end.
    Stuck,
    Wrong,
}

impl Program {
    /// Looks for what goes wrong first on `input`, on which the program made this `run`.
    pub fn check(
        &self,
        input: &str,
        run: &Run,
        is_only_slow: bool,
        limit: Duration,
    ) -> Result<Checked, Fault> {
        let (ending, trouble) = match run.ending {
            _ if is_only_slow => (Ending::TimedOut, Trouble::Slow),
            Ending::TimedOut | Ending::Flooded => (Ending::TimedOut, Trouble::Stuck),
            ending => (ending, Trouble::Wrong),
        };
        let Self::Built(build, compiled) = self else { return Ok(Checked::default()) };
        let Some(mut launch) = checked_launch(build, compiled, trouble)? else {
            return Ok(Checked::default());
        };
        let mut run_for = |time: Duration| {
            let mut limits = Limits { aborts: true, ..self.limits(input, time) };
            if trouble == Trouble::Stuck {
                // The first part of the run goes on loops that end, such as reading the input.
                launch.command.env("WORKINGS_WATCH_AFTER_MS", (time / 4).as_millis().to_string());
                limits.output = FLOOD_BYTES;
            }
            process::run(&mut launch, input, &limits)
        };
        // Where the time goes shows long before the limit.
        let time = LEAST_TIME.max(match trouble {
            Trouble::Wrong => limit,
            Trouble::Slow => limit / 3,
            Trouble::Stuck => Duration::ZERO,
        });
        let ended = match run_for(time)? {
            // A shrunk input only just runs out of time, so this run may get to its end.
            Ok(ended) if trouble != Trouble::Wrong && ended.succeeded() => run_for(ended.time / 2)?,
            ended => ended,
        };
        let Ok(ended) = ended else { return Ok(Checked::default()) };
        let was_stopped = matches!(ended.stop, Stop::Time | Stop::Waiting);
        let found = sanitizers::first_defect(&ended.errors, was_stopped, ending);
        let is_clean = found.is_none() && ended.succeeded() && trouble == Trouble::Wrong;
        let sighting =
            found.and_then(|(defect, places)| locate(build, defect, &places, ended.output));
        Ok(Checked { sightings: sighting.into_iter().collect(), is_clean })
    }
}

fn checked_launch<'a>(
    build: &'a BuildFolder,
    compiled: &Compiled,
    trouble: Trouble,
) -> Result<Option<Launch<'a>>, Fault> {
    match build.language {
        Language::C | Language::Cpp => {
            if build.checked_runner.get().is_none() {
                let _ =
                    build.checked_runner.set(checked_build(build, &compiled.compiler, trouble)?);
            }
            Ok(build.checked_runner.get().cloned().flatten().map(|runner| build.launch(&[runner])))
        }
        // Python names the line of every other failure by itself.
        Language::Python if trouble != Trouble::Wrong => {
            let mut launch = build.launch(&compiled.runner);
            launch.command.env("PYTHONFAULTHANDLER", "1");
            if trouble == Trouble::Stuck {
                build.write(".probes/sitecustomize.py", include_str!("probes/sitecustomize.py"))?;
                launch.command.env("PYTHONPATH", ".probes");
            }
            Ok(Some(launch))
        }
        _ => Ok(None),
    }
}

/// Compiles the program again beside the plain build, with checks and with the probe.
fn checked_build(
    build: &BuildFolder,
    plain: &[String],
    trouble: Trouble,
) -> Result<Option<String>, Fault> {
    build.write(".probes/probe.c", include_str!("probes/probe.c"))?;
    let probe = [&plain[..1], &split("-w -c .probes/probe.c -o .probes/probe.o")].concat();
    if build.run_compiler(&probe)?.is_err() {
        return Ok(None);
    }
    let checks = match trouble {
        // With checks, a slow program would be stopped long before it got to its slow part.
        Trouble::Slow => String::new(),
        Trouble::Stuck => format!("{CHECKS} -fsanitize-coverage=trace-pc"),
        Trouble::Wrong => CHECKS.into(),
    };
    let checked = format!("./.probes/{EXECUTABLE}");
    let renamed = |word: &String| if word == EXECUTABLE { checked.clone() } else { word.clone() };
    for address_checks in ADDRESS_CHECKS {
        // Of two flags that disagree, the compiler takes the later.
        let added = split(&format!("-g {checks} {address_checks} .probes/probe.o -ldl"));
        if build.run_compiler(&plain.iter().map(renamed).chain(added).collect::<Vec<_>>())?.is_ok()
        {
            return Ok(Some(checked));
        }
    }
    Ok(None)
}

/// Puts `defect` on the first of `places` that is in one of the author's own files.
fn locate(
    build: &BuildFolder,
    defect: Defect,
    places: &[sanitizers::Place],
    printed: String,
) -> Option<Sighting> {
    let (index, line) = places.iter().find_map(|&(path, line)| {
        let is_at = |copy: &str| Path::new(path).ends_with(&copy[2..]);
        Some((build.files.iter().position(|(_, copy)| is_at(copy))?, line))
    })?;
    let file = (index > 0).then(|| build.files[index].0.path.display().to_string());
    Some(Sighting { defect, printed, line: Some(line), file })
}
