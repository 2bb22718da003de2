//! A process that runs a program again and again, since starting Python, Node or Java costs many
//! times what a small case does. Its runs guide a search, and are never a verdict.
//!
//! Its standard streams are three files, which we refill and read between runs. The last two of its
//! arguments are pipes. It writes a line when it is ready, reads the mutant's number and the time
//! limit in ms, runs the program, and writes how that ended and the µs that its children took.

use std::fs::File;
use std::io::{self, BufRead, BufReader, PipeWriter, Read, Seek, Write};
use std::ops::ControlFlow::{Break, Continue};
use std::os::fd::AsRawFd;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::ExitStatus;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::scratch::{self, Scratch};
use super::tree::ProcessTree;
use super::usage::Usage;
use super::{Ended, Launch, Limits, Stop, TICK, watch};
use crate::fault::Fault;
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
    pub fn start(mut launch: Launch) -> io::Result<Self> {
        let folder = launch.sandbox.ok_or(io::ErrorKind::Unsupported)?.folder().to_owned();
        let streams = [tempfile::tempfile_in(&folder)?, appending(&folder)?, appending(&folder)?];
        let [input, output, errors] = streams.each_ref().map(File::try_clone);
        launch.command.stdin(input?).stdout(output?).stderr(errors?);
        let ((from_us, requests), (from_it, to_us)) = (io::pipe()?, io::pipe()?);
        // Unlike the originals, these copies are handed down to a child.
        let inherited = [rustix::io::dup(from_us)?, rustix::io::dup(to_us)?];
        launch.command.args(inherited.iter().map(|pipe| format!("/dev/fd/{}", pipe.as_raw_fd())));
        let tree = ProcessTree::start(&mut launch, Some(scratch::MOST_BYTES))?;
        tree.lower_priority();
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

    /// Also says whether the server can go on.
    pub fn run(
        &mut self,
        mutant: usize,
        input: &str,
        limits: &Limits,
    ) -> Result<(Ended, bool), Fault> {
        let scratch = Scratch::new(&self.folder);
        self.refill(input).map_err(Fault::in_temporary_folder)?;
        let before = self.tree.own_time();
        // If it has ended, that shows below.
        let _ =
            self.requests.write_all(format!("{mutant} {}\n", limits.time.as_millis()).as_bytes());
        let (mut children, mut time, mut first_look) = (None, Duration::ZERO, None);
        let stop = watch(limits, || {
            let reply = self.replies.recv_timeout(TICK);
            time = time.max(self.tree.own_time().saturating_sub(before));
            Ok(match reply {
                Ok(line) => {
                    let (ending, micros) = line.split_once(' ').unwrap_or_default();
                    children = Some(Duration::from_micros(micros.parse().unwrap_or(0)));
                    let status = ExitStatus::from_raw(i32::from(ending != "finished") << 8);
                    Break(if ending == "timed-out" { Stop::Time } else { Stop::Exited(status) })
                }
                Err(RecvTimeoutError::Disconnected) => {
                    Break(self.tree.wait(LONGEST_START)?.map_or(Stop::Waiting, Stop::Exited))
                }
                Err(_) if self.length(1) > limits.output => Break(Stop::Output),
                Err(_) => scratch.overflow().map_or_else(
                    || {
                        let usage = Usage::of(&self.tree, limits.processes);
                        let since = usage.cpu.saturating_sub(*first_look.get_or_insert(usage.cpu));
                        Continue(Usage {
                            cpu: time.max(since.saturating_sub(TICK)).saturating_sub(GRACE),
                            ..usage
                        })
                    },
                    Break,
                ),
            })
        })?;
        let stop = if self.length(1) > limits.output { Stop::Output } else { stop };
        let time = if stop == Stop::Waiting {
            limits.waiting()
        } else {
            time + children.unwrap_or_default()
        };
        let (output, errors) = (self.read(1, limits.output)?, self.read(2, limits.output)?);
        Ok((Ended { stop, output, errors, time }, children.is_some()))
    }

    fn refill(&mut self, input: &str) -> io::Result<()> {
        self.streams.iter_mut().try_for_each(|file| file.set_len(0).and(file.rewind()))?;
        self.streams[0].write_all(input.as_bytes()).and(self.streams[0].rewind())
    }

    fn length(&self, stream: usize) -> usize {
        self.streams[stream].metadata().map_or(0, |file| file.len() as usize)
    }

    fn read(&self, stream: usize, most: usize) -> Result<String, Fault> {
        let (mut file, mut bytes) = (&self.streams[stream], Vec::new());
        let read = file.rewind().and_then(|()| file.take(most as u64).read_to_end(&mut bytes));
        read.map(|_| decode(&bytes).into_owned()).map_err(Fault::in_temporary_folder)
    }
}

/// A program may open its output a second time, and what it writes there must not be overwritten.
fn appending(folder: &std::path::Path) -> io::Result<File> {
    Ok(tempfile::Builder::new().append(true).tempfile_in(folder)?.into_file())
}
