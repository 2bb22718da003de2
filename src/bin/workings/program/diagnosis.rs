//! Runs a failing input once more with checks on, to name the line where the program goes wrong.
//! This only explains a failure, so whatever goes amiss here gives no diagnosis.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use workings::{Ending, Failure};

use super::build::{BuildFolder, Compiled};
use super::language::{Language, split};
use super::{Program, sanitizers};
use crate::excerpt;
use crate::fault::Fault;
use crate::process::{self, Limits, Stop};

/// `_GLIBCXX_DEBUG` checks the indices of the standard containers, and names their values.
const CHECKS: &str = "-O0 -g -D_GLIBCXX_DEBUG -fno-sanitize-recover=all \
    -fsanitize=signed-integer-overflow,bounds,shift,integer-divide-by-zero,null,return,float-cast-overflow";
/// Not every system has the address sanitizer. Older ones can fail to start in a program that is
/// loaded at a random address, which `-no-pie` prevents.
const ADDRESS_CHECKS: [&str; 2] = ["-fsanitize=address -no-pie", ""];
/// Prints a stack for every fault, with only the file and the line of each call.
const OPTIONS: &str = "print_stacktrace=1:handle_abort=1:detect_leaks=0:print_legend=0:\
    malloc_context_size=0:alloc_dealloc_mismatch=0:stack_trace_format='#%n %s:%l'";
/// Under a shorter limit, the checked program could be stopped while it is still starting.
const LEAST_TIME: Duration = Duration::from_secs(1);

impl Program {
    /// What goes wrong first on the input of `failure`, with the line's text.
    /// The program is used up, since its checked build takes the place of the plain one.
    pub fn diagnosis(
        self,
        failure: &Failure,
        time_limit: Duration,
    ) -> Result<Option<String>, Fault> {
        let (input, ending) = (&failure.input, failure.run.ending);
        // A program that is only too slow has no line at fault.
        let (Self::Built(build, compiled), None) = (&self, &failure.growth) else {
            return Ok(None);
        };
        let Some(mut command) = checked_command(build, compiled, ending)? else {
            return Ok(None);
        };
        let limits = Limits { aborts: true, ..self.limits(input, time_limit.max(LEAST_TIME)) };
        let Ok(ended) = process::run(&mut command, input, &limits)? else { return Ok(None) };
        let was_stopped = matches!(ended.stop, Stop::Time | Stop::Waiting);
        let found = sanitizers::first_fault(&ended.errors, was_stopped, ending);
        Ok(found.and_then(|(sentence, stack)| locate(build, &sentence, stack)))
    }
}

fn checked_command(
    build: &BuildFolder,
    Compiled { compiler, runner }: &Compiled,
    ending: Ending,
) -> Result<Option<Command>, Fault> {
    match build.language {
        Language::C | Language::Cpp => {
            for address_checks in ADDRESS_CHECKS {
                // Of two flags that disagree, the compiler takes the later.
                let compiler = [compiler.clone(), split(CHECKS), split(address_checks)].concat();
                if build.run_compiler(&compiler)?.is_ok() {
                    let mut command = build.command(runner);
                    command.env("ASAN_OPTIONS", OPTIONS).env("UBSAN_OPTIONS", OPTIONS);
                    return Ok(Some(command));
                }
            }
            Ok(None)
        }
        // Python names the line of every other failure by itself.
        Language::Python if ending == Ending::TimedOut => {
            let mut command = build.command(runner);
            command.env("PYTHONFAULTHANDLER", "1");
            Ok(Some(command))
        }
        _ => Ok(None),
    }
}

/// Puts `sentence` on the innermost call of `stack` that is in one of the author's own files.
fn locate(build: &BuildFolder, sentence: &str, stack: &str) -> Option<String> {
    sanitizers::places(stack).find_map(|(path, line)| {
        let is_at = |copy: &str| Path::new(path).ends_with(&copy[2..]);
        let index = build.files.iter().position(|(_, copy)| is_at(copy))?;
        let (file, _) = &build.files[index];
        let name = if index == 0 { String::new() } else { format!(" of {}", file.path.display()) };
        Some(format!("Line {line}{name}: {sentence}\n{}", excerpt::line(&file.text, line)?))
    })
}
