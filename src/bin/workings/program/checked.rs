//! Runs a failing input once more with checks on, to name the line where the program goes wrong.
//! This only explains a failure, so whatever goes amiss here leaves it unexplained.

use std::path::Path;

use workings::{Checked, Defect, Ending, Run};

use super::build::BuildFolder;
use super::language::{EXECUTABLE, Language, split};
use super::{Program, sanitizers};
use crate::fault::Result;
use crate::process::{self, Launch, Limits, Role};

/// The two macros make GCC's and Clang's containers check their indices. A shift or an array's
/// length may be reported and yet be harmless, so the program goes on after those.
const CHECKS: &str = "-O0 -D_GLIBCXX_DEBUG -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG \
    -fsanitize=signed-integer-overflow,integer-divide-by-zero,shift,bounds,vla-bound,null \
    -fsanitize=return,builtin,float-cast-overflow \
    -fno-sanitize-recover=all -fsanitize-recover=shift-base,vla-bound";
/// Not every system has the address sanitizer. Older ones can fail to start in a program that is
/// loaded at a random address, which `-no-pie` prevents.
const ADDRESS_CHECKS: &str = "-fsanitize=address -no-pie";
/// With fewer seconds, the checked program could be stopped while it is still starting.
const LEAST_TIME: f64 = 1.0;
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
    pub fn check(&self, input: &str, run: &Run, is_only_slow: bool, limit: f64) -> Result<Checked> {
        // Where the time goes shows long before the limit.
        let (trouble, ending, seconds) = match run.ending {
            _ if is_only_slow => (Trouble::Slow, Ending::TimedOut, limit / 3.0),
            Ending::TimedOut | Ending::Flooded => (Trouble::Stuck, Ending::TimedOut, 0.0),
            ending => (Trouble::Wrong, ending, limit),
        };
        let prepare = |build| Some((build, checked_launch(build, trouble)?));
        let Some((build, mut launch)) = self.build().and_then(prepare) else {
            return Ok(Checked::default());
        };
        let mut run_for = |seconds: f64| {
            let mut limits = Limits { aborts: true, ..Limits::new(Role::Solution, seconds, input) };
            if trouble == Trouble::Stuck {
                // The first part of the run goes on loops that end, such as reading the input.
                let wait = (limits.time / 4).as_millis().to_string();
                launch.command.env("WORKINGS_WATCH_AFTER_MS", wait);
                limits.output = FLOOD_BYTES;
            }
            process::run(&mut launch, input, &limits)
        };
        let mut checked = run_for(seconds.max(LEAST_TIME))?;
        if checked.ending == Ending::Finished && trouble != Trouble::Wrong {
            // A shrunk input only just runs out of time, so this run has got to its end.
            checked = run_for(checked.seconds.unwrap_or_default() / 2.0)?;
        }
        let errors = checked.stderr.unwrap_or_default();
        let found = sanitizers::first_defect(&errors, checked.ending == Ending::TimedOut, ending);
        let is_clean =
            found.is_none() && checked.ending == Ending::Finished && trouble == Trouble::Wrong;
        let placed = found.and_then(|(defect, places)| {
            // The first place that is in one of the author's own files is the one.
            let (index, line) = places.iter().find_map(|&(path, line)| {
                let is_at = |copy: &str| Path::new(path).ends_with(&copy[2..]);
                Some((build.files.iter().position(|file| is_at(&file.copy))?, line))
            })?;
            let file = (index > 0).then(|| build.files[index].path.display().to_string());
            Some(Defect { printed: checked.output, line: Some(line), file, ..defect })
        });
        Ok(Checked { defects: placed.into_iter().collect(), is_clean })
    }
}

fn checked_launch(build: &BuildFolder, trouble: Trouble) -> Option<Launch<'_>> {
    match build.language {
        Language::C | Language::Cpp => {
            let executable = format!("./.probes/{EXECUTABLE}");
            let compile = || compile_with_checks(build, &executable, trouble).unwrap_or(false);
            build.has_checks.get_or_init(compile).then(|| build.launch(&[executable]))
        }
        // Python names the line of every other failure by itself.
        Language::Python if trouble != Trouble::Wrong => {
            let mut launch = build.launch(&build.runner());
            launch.command.env("PYTHONFAULTHANDLER", "1");
            if trouble == Trouble::Stuck {
                let probe = include_str!("probes/sitecustomize.py");
                build.write(".probes/sitecustomize.py", probe).ok()?;
                launch.command.env("PYTHONPATH", ".probes");
            }
            Some(launch)
        }
        _ => None,
    }
}

/// Compiles the program again beside the plain build, with checks and with the probe.
fn compile_with_checks(build: &BuildFolder, executable: &str, trouble: Trouble) -> Result<bool> {
    let compiles = |start: &[String], added: &str| {
        build.complaint_of(&[start, &split(added)].concat()).map(|complaint| complaint.is_none())
    };
    build.write(".probes/probe.c", include_str!("probes/probe.c"))?;
    let checks = match trouble {
        // With checks, a slow program would be stopped long before it got to its slow part.
        Trouble::Slow => String::new(),
        Trouble::Stuck => format!("{CHECKS} -fsanitize-coverage=trace-pc"),
        Trouble::Wrong => CHECKS.into(),
    };
    // Of two flags that disagree, the compiler takes the later.
    let added = format!("-g {checks} -o {executable} .probes/probe.o -ldl");
    Ok(compiles(&build.compiler[..1], "-w -c .probes/probe.c -o .probes/probe.o")?
        && (compiles(&build.compiler, &format!("{added} {ADDRESS_CHECKS}"))?
            || compiles(&build.compiler, &added)?))
}
