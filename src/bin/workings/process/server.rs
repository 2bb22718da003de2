//! A process that runs a program again and again, since starting Python, Node or Java costs many
//! times what a small case does. Its runs guide a search, and are never a verdict.
//!
//! Its standard streams are three files, which we refill and read between runs. The last two of its
//! arguments are pipes. It writes a line when it is ready, reads the mutant's number and the time
//! limit in ms, runs the program, and writes how that ended and the µs that its children took.

use std::fs::File;
use std::io::{self, BufRead, BufReader, PipeWriter, Read, Seek, Write};
use std::path::PathBuf;
use std::process::ExitStatus;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use workings::Run;

use super::{Launch, Limits, ProcessTree, Scratch, Stop, TICK, Usage, interrupt, scratch};
use crate::fault::{Fault, Result};
use crate::text_file::decode;

/// Collecting garbage and compiling take processor time that is no part of the run.
const GRACE: Duration = Duration::from_millis(20);
const LONGEST_START: Duration = Duration::from_secs(30);

pub struct Server {
    tree: ProcessTree,
    folder: PathBuf,
    streams: [File; 3],
    requests: PipeWriter,
    replies: Receiver<String>,
}

impl Server {
    /// Only for Linux, which alone can watch a run inside a process that goes on.
    #[cfg_attr(not(unix), expect(unused_variables))]
    pub fn start(mut launch: Launch) -> io::Result<Self> {
        let folder = launch.sandbox.ok_or(io::ErrorKind::Unsupported)?.folder().to_owned();
        // A program may open its output a second time, and what it writes there must not be overwritten.
        let file = |appends| tempfile::Builder::new().append(appends).tempfile_in(&folder);
        let streams = [file(false)?, file(true)?, file(true)?].map(|file| file.into_file());
        let [input, output, errors] = streams.each_ref().map(File::try_clone);
        launch.command.stdin(input?).stdout(output?).stderr(errors?);
        let ((from_us, requests), (from_it, to_us)) = (io::pipe()?, io::pipe()?);
        // Unlike the originals, these copies are handed down to a child.
        #[cfg(unix)]
        let inherited = [rustix::io::dup(from_us)?, rustix::io::dup(to_us)?];
        #[cfg(unix)]
        for pipe in inherited.iter().map(std::os::fd::AsRawFd::as_raw_fd) {
            launch.command.arg(format!("/dev/fd/{pipe}"));
        }
        let tree =
            ProcessTree::start(&mut launch, Some(scratch::MOST_BYTES)).map_err(io::Error::other)?;
        let (sender, replies) = mpsc::sync_channel(2);
        // A program could write to the pipe too, so no more than a long search needs is read.
        let mut lines = BufReader::new(from_it.take(16 << 20)).lines().map_while(Result::ok);
        thread::spawn(move || lines.try_for_each(|line| sender.send(line)));
        Ok(Self { tree, folder, streams, requests, replies })
    }

    /// Waits until it can take a run. If it can't, it has ended and must be replaced.
    pub fn wait_until_ready(&self) -> bool {
        self.replies.recv_timeout(LONGEST_START).is_ok_and(|line| line == "ready")
    }

    /// Gives the server back, if it can go on.
    pub fn run(
        mut self,
        mutant: usize,
        input: &str,
        limits: &Limits,
    ) -> Result<(Run, Option<Self>)> {
        let scratch = Scratch::new(&self.folder);
        self.refill(input).map_err(Fault::in_temporary_folder)?;
        let (before, start) = (self.tree.own_time(), Instant::now());
        // If it has ended, that shows below.
        let request = format!("{mutant} {}\n", limits.time.as_millis());
        let _ = self.requests.write_all(request.as_bytes());
        let overflow = || {
            let is_flood =
                self.streams[1].metadata().is_ok_and(|it| it.len() > limits.output as u64);
            is_flood.then_some(Stop::Output)
        };
        let (mut time, mut usage, mut first_look) = (Duration::ZERO, Usage::default(), None);
        let (stop, has_replied) = loop {
            interrupt::check()?;
            let reply = self.replies.recv_timeout(TICK);
            time = time.max(self.tree.own_time().saturating_sub(before));
            if let Ok(line) = reply {
                let (stop, of_children) = read_reply(&line);
                time += of_children;
                break (stop, true);
            } else if reply == Err(RecvTimeoutError::Disconnected) {
                break (self.tree.wait(LONGEST_START)?.map_or(Stop::Waiting, Stop::Exited), false);
            }
            usage.update(&self.tree, limits);
            let since = usage.cpu.saturating_sub(*first_look.get_or_insert(usage.cpu));
            usage.cpu = time.max(since.saturating_sub(TICK)).saturating_sub(GRACE);
            let stop = overflow().or(scratch.overflow());
            if let Some(stop) = stop.or(limits.exceeded_by(&usage, start.elapsed())) {
                break (stop, false);
            }
        };
        let (output, errors) = (self.read(1, limits.output)?, self.read(2, limits.output)?);
        let run = limits.run_of(overflow().unwrap_or(stop), time, output, errors);
        Ok((run, has_replied.then_some(self)))
    }

    fn refill(&mut self, input: &str) -> io::Result<()> {
        self.streams.iter_mut().try_for_each(|file| file.set_len(0).and(file.rewind()))?;
        self.streams[0].write_all(input.as_bytes()).and(self.streams[0].rewind())
    }

    fn read(&self, stream: usize, most: usize) -> Result<String> {
        let (mut file, mut bytes) = (&self.streams[stream], Vec::new());
        let read = file.rewind().and_then(|()| file.take(most as u64).read_to_end(&mut bytes));
        read.map(|_| decode(bytes)).map_err(Fault::in_temporary_folder)
    }
}

/// How a run ended, and the time that the server's children took.
fn read_reply(line: &str) -> (Stop, Duration) {
    let (ending, micros) = line.split_once(' ').unwrap_or_default();
    let stop = match ending {
        "finished" => Stop::Exited(ExitStatus::default()),
        "timed-out" => Stop::Time,
        _ => Stop::Crashed,
    };
    (stop, Duration::from_micros(micros.parse().unwrap_or(0)))
}
