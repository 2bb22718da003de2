//! Runs a program from a [`Server`], where that is seen to give what a fresh process gives.

use std::time::Duration;

use workings::{Ending, Failure, Run};

use super::Program;
use super::build::{BuildFolder, Compiled};
use super::language::{Language, split};
use crate::fault::Fault;
use crate::process::{Server, sandbox};

/// In the original's folder. The folders of its mutants may read it.
pub const SERVERS: &str = ".servers";
/// A program that is still running after this long has at least started as it should.
const STUCK: Duration = Duration::from_millis(200);

impl Program {
    /// Has [`Program::run_warm`] use a server from now on, if one repeats the `failure` twice.
    pub fn warm_up(&self, failure: &Failure, time_limit: Duration) -> Result<(), Fault> {
        let Self::Built(build, compiled) = self else { return Ok(()) };
        if !cfg!(target_os = "linux") || !sandbox::is_on() || build.server_command.get().is_some() {
            return Ok(());
        }
        let command = server_command(build, compiled)?;
        build.is_warm.set(command.is_some());
        build.server_command.get_or_init(|| command.unwrap_or_default());
        let Failure { input, run: fresh, .. } = failure;
        let limit =
            if fresh.ending == Ending::TimedOut { time_limit.min(STUCK) } else { time_limit };
        for _ in 0..2 {
            build.is_warm.set(self.is_warm() && are_alike(fresh, &self.run_warm(input, limit)?));
        }
        Ok(())
    }

    pub(super) fn is_warm(&self) -> bool {
        matches!(self, Self::Built(build, _) if build.is_warm.get())
    }

    /// Like [`Program::run`], but not fit for a verdict.
    pub fn run_warm(&self, input: &str, time_limit: Duration) -> Result<Run, Fault> {
        let Self::Built(build, _) = self else { return self.run(input, time_limit) };
        let Some(command) = build.server_command.get().filter(|_| build.is_warm.get()) else {
            return self.run(input, time_limit);
        };
        let started = || Server::start(build.launch(command)).ok().filter(Server::wait_until_ready);
        let Some(mut server) =
            build.server.take().filter(Server::wait_until_ready).or_else(started)
        else {
            build.is_warm.set(false);
            return self.run(input, time_limit);
        };
        let limits = self.limits(input, time_limit);
        let (ended, can_go_on) = server.run(build.mutant.get().unwrap_or(0), input, &limits)?;
        build.server.set(can_go_on.then_some(server));
        Ok(self.as_run(ended, &limits))
    }
}

pub fn are_alike(one: &Run, other: &Run) -> bool {
    (one.ending, one.line) == (other.ending, other.line)
        && (one.ending != Ending::Finished || one.output == other.output)
}

/// Writes the language's server, if it has one, and gives the command that starts it.
fn server_command(build: &BuildFolder, compiled: &Compiled) -> Result<Option<Vec<String>>, Fault> {
    let (name, text) = match build.language {
        Language::Python => ("serve.py", include_str!("servers/serve.py")),
        Language::JavaScript => ("serve.cjs", include_str!("servers/serve.cjs")),
        Language::Java => ("Serve.java", include_str!("servers/Serve.java")),
        Language::C | Language::Cpp | Language::Rust => return Ok(None),
    };
    let folder = build.sandbox.folder().join(SERVERS);
    let path = folder.join(name).display().to_string();
    build.write(&path, text)?;
    let mut server = vec![path];
    if build.language == Language::Java {
        let javac = compiled.compiler.iter().take_while(|word| *word != "-d").cloned();
        if build.run_compiler(&javac.chain(server).collect::<Vec<_>>())?.is_err() {
            return Ok(None);
        }
        server = split("-XX:TieredStopAtLevel=1 -cp");
        server.extend([folder.display().to_string(), "Serve".into()]);
    }
    // The program's main file or class becomes the server's first argument.
    let (entry, runner) = compiled.runner.split_last().expect("a command has words");
    Ok(Some([runner, &server, std::slice::from_ref(entry)].concat()))
}
