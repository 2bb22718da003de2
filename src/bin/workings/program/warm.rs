//! Runs a program from a [`Server`], where that is seen to give what a fresh process gives.

use workings::{Ending, Failure, Run};

use super::Program;
use super::build::BuildFolder;
use super::language::{Language, split};
use crate::fault::Result;
use crate::process::{Limits, Role, Server, sandbox};

/// In the original's folder. The folders of its mutants may read it.
pub const SERVERS: &str = ".servers";
/// A program that is still running after so many seconds has at least started as it should.
const STUCK: f64 = 0.2;

#[derive(Default)]
pub enum Warmth {
    #[default]
    Untried,
    /// Every run gets a fresh process.
    Cold,
    /// With the command that starts a server, and the one that is running.
    Warm(Vec<String>, Option<Server>),
}

impl Program {
    /// Has [`Program::run_warm`] use a server from now on, if one repeats the `failure` twice.
    /// Returns whether it does.
    pub fn warm_up(&self, Failure { input, run: fresh, .. }: &Failure, limit: f64) -> Result<bool> {
        let Some(build) = self.build() else { return Ok(false) };
        if matches!(*build.warmth.borrow(), Warmth::Untried) {
            build.warmth.replace(with_server(build)?);
            let limit = if fresh.ending == Ending::TimedOut { limit.min(STUCK) } else { limit };
            let is_alike = |run: Run| are_alike(fresh, &run);
            let repeats = || served(build, input, limit).map(|run| run.is_some_and(is_alike));
            if !(repeats()? && repeats()?) {
                build.warmth.replace(Warmth::Cold);
            }
        }
        Ok(matches!(*build.warmth.borrow(), Warmth::Warm(..)))
    }

    /// Like [`Program::run`], but not fit for a verdict.
    pub fn run_warm(&self, input: &str, seconds: f64) -> Result<Run> {
        let run = self.build().map_or(Ok(None), |build| served(build, input, seconds))?;
        run.map_or_else(|| self.run(input, seconds), Ok)
    }
}

pub fn are_alike(one: &Run, other: &Run) -> bool {
    (one.ending, one.line) == (other.ending, other.line)
        && (one.ending != Ending::Finished || one.output == other.output)
}

/// A run in the server. If none can be started, the build stays cold.
fn served(build: &BuildFolder, input: &str, seconds: f64) -> Result<Option<Run>> {
    let Warmth::Warm(command, server) = build.warmth.replace(Warmth::Cold) else { return Ok(None) };
    let started = || Server::start(build.launch(&command)).ok().filter(Server::wait_until_ready);
    let Some(server) = server.filter(Server::wait_until_ready).or_else(started) else {
        return Ok(None);
    };
    let limits = Limits::new(Role::Solution, seconds, input);
    let (run, server) = server.run(build.mutant.get().unwrap_or(0), input, &limits)?;
    build.warmth.replace(Warmth::Warm(command, server));
    Ok(Some(build.retold(run)))
}

/// Writes the language's server, if it has one.
fn with_server(build: &BuildFolder) -> Result<Warmth> {
    let (name, text) = match build.language {
        _ if !cfg!(target_os = "linux") || !sandbox::is_on() => return Ok(Warmth::Cold),
        Language::C | Language::Cpp | Language::Rust => return Ok(Warmth::Cold),
        Language::Python => ("serve.py", include_str!("servers/serve.py")),
        Language::JavaScript => ("serve.cjs", include_str!("servers/serve.cjs")),
        Language::Java => ("Serve.java", include_str!("servers/Serve.java")),
    };
    let folder = build.sandbox.folder().join(SERVERS);
    let mut server = vec![folder.join(name).display().to_string()];
    build.write(&server[0], text)?;
    if build.language == Language::Java {
        let javac = build.compiler.iter().take_while(|word| *word != "-d").cloned();
        if build.complaint_of(&javac.chain(server).collect::<Vec<_>>())?.is_some() {
            return Ok(Warmth::Cold);
        }
        server = split("-XX:TieredStopAtLevel=1 -cp");
        server.extend([folder.display().to_string(), "Serve".into()]);
    }
    // The program's main file or class becomes the server's first argument.
    let mut command = build.runner();
    let entry = command.split_off(command.len() - 1);
    Ok(Warmth::Warm([command, server, entry].concat(), None))
}
