//! A program together with whatever it starts.
//!
//! On Unix the program gets a process group of its own. On Linux, a process that leaves the group
//! is adopted when its parent ends, and is ended too. Elsewhere only the program itself is ended.

use std::io;
use std::process::{Child, ExitStatus};
use std::time::Duration;

#[cfg(unix)]
use nix::sys::resource::{Resource, getrlimit, setrlimit};
#[cfg(unix)]
use nix::{sys::signal, sys::signal::Signal, unistd::Pid};
use wait_timeout::ChildExt;

use super::Launch;

/// The most bytes in a file of ours or a compiler's.
const LONGEST_FILE: u64 = 512 << 20;

/// Dropping it ends every member.
pub struct ProcessTree {
    pub leader: Child,
}

impl ProcessTree {
    /// No file that it writes can grow past `longest_file` bytes, where the system sees to that.
    pub fn start(launch: &mut Launch, longest_file: Option<u64>) -> io::Result<Self> {
        #[cfg(target_os = "linux")]
        std::sync::LazyLock::force(&orphans::ARE_ADOPTED);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut launch.command, 0);
        // A program inherits this process's limit, so that is lowered for the moment of its start.
        if let Some(bytes) = longest_file {
            limit_files(bytes);
        }
        let started = launch.spawn();
        if longest_file.is_some() {
            limit_files(LONGEST_FILE);
        }
        let tree = Self { leader: started? };
        #[cfg(target_os = "linux")]
        orphans::leaders().push(tree.id().as_raw());
        Ok(tree)
    }

    pub fn wait(&mut self, longest: Duration) -> io::Result<Option<ExitStatus>> {
        self.leader.wait_timeout(longest)
    }

    pub fn lower_priority(&self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, getpriority_process, setpriority_pgrp};
            let group = Some(Pid::from_child(&self.leader));
            let _ = getpriority_process(None).and_then(|own| setpriority_pgrp(group, own + 5));
        }
    }

    /// Sends `SIGABRT`, and gives the program time to print its stack.
    pub fn abort(&mut self) {
        #[cfg(unix)]
        if signal::kill(self.id(), Signal::SIGABRT).is_ok() {
            let _ = self.wait(Duration::from_secs(10));
        }
    }

    /// The members that are children of this process. All the others descend from them.
    #[cfg(target_os = "linux")]
    pub fn roots(&self) -> Vec<i32> {
        let adopted = if *orphans::ARE_ADOPTED { orphans::children() } else { Vec::new() };
        [adopted, vec![self.id().as_raw()]].concat()
    }

    /// The processor time of the leader alone, which is exact where that of the tree is in ticks.
    #[cfg(target_os = "linux")]
    pub fn own_time(&self) -> Duration {
        let time = nix::time::clock_getcpuclockid(self.id()).and_then(|clock| clock.now());
        time.map_or(Duration::ZERO, Duration::from)
    }

    #[cfg(unix)]
    fn id(&self) -> Pid {
        Pid::from_raw(self.leader.id().cast_signed())
    }
}

impl Drop for ProcessTree {
    /// Errors are passed over: they mean that a process is gone already, or out of reach.
    fn drop(&mut self) {
        #[cfg(unix)]
        let _ = signal::killpg(self.id(), Signal::SIGKILL);
        if self.leader.kill().is_ok() {
            let _ = self.leader.wait();
        }
        #[cfg(target_os = "linux")]
        {
            orphans::leaders().retain(|&leader| leader != self.id().as_raw());
            if *orphans::ARE_ADOPTED {
                orphans::end();
            }
        }
    }
}

/// Gives the programs started from here on a judge's deep stack, and keeps them from filling the
/// disk or the table of processes. They inherit these limits from this process.
pub fn adopt_judges_limits() {
    limit_files(LONGEST_FILE);
    #[cfg(unix)]
    {
        limit(Resource::RLIMIT_STACK, 256 << 20);
        limit(Resource::RLIMIT_CORE, 0);
    }
    // This one counts all of the user's threads, so it starts from those that exist.
    #[cfg(target_os = "linux")]
    if let Ok(load) = <procfs::LoadAverage as procfs::Current>::current() {
        limit(Resource::RLIMIT_NPROC, u64::from(load.max) + 4096);
    }
}

fn limit_files(bytes: u64) {
    #[cfg(unix)]
    limit(Resource::RLIMIT_FSIZE, bytes);
}

/// Where the system allows less than is `wanted`, that has to do.
#[cfg(unix)]
fn limit(resource: Resource, wanted: u64) {
    let _ = getrlimit(resource).and_then(|(_, most)| setrlimit(resource, most.min(wanted), most));
}

#[cfg(target_os = "linux")]
mod orphans {
    use std::sync::{LazyLock, Mutex, MutexGuard};

    use nix::sys::{prctl, wait};
    use procfs::process::Process;

    use super::{Pid, Signal, signal};

    /// False if this process was started with children, as `exec workings …` can do. Their orphans
    /// could not be told from the program's.
    pub static ARE_ADOPTED: LazyLock<bool> = LazyLock::new(|| {
        listed_children().is_some_and(|children| children.is_empty())
            && prctl::set_child_subreaper(true).is_ok()
    });

    /// Ending an orphan orphans its own children, so this goes on until none can be ended.
    pub fn end() {
        let end = |orphan: &Pid| {
            signal::kill(*orphan, Signal::SIGKILL).is_ok() && wait::waitpid(*orphan, None).is_ok()
        };
        while children().into_iter().map(Pid::from_raw).filter(end).count() > 0 {}
    }

    pub fn children() -> Vec<i32> {
        let mut children = listed_children().unwrap_or_default();
        children.retain(|child| !leaders().contains(child));
        children
    }

    /// The children that are no orphans. A server lives on while other programs run.
    pub fn leaders() -> MutexGuard<'static, Vec<i32>> {
        static LEADERS: Mutex<Vec<i32>> = Mutex::new(Vec::new());
        LEADERS.lock().expect("no holder of the lock panics")
    }

    /// The children of the main thread, which starts the programs and adopts the orphans.
    fn listed_children() -> Option<Vec<i32>> {
        let children = Process::myself().ok()?.task_main_thread().ok()?.children().ok()?;
        Some(children.into_iter().map(u32::cast_signed).collect())
    }
}
