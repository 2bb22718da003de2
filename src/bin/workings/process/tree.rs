//! A program together with whatever it starts.
//!
//! On Unix the program gets a process group of its own. On Linux, a process that leaves the group
//! is adopted when its parent ends, and is ended too. Elsewhere only the program itself is ended.

use std::process::{Child, ExitStatus};
use std::time::Duration;

#[cfg(unix)]
use nix::sys::resource::{Resource, getrlimit, setrlimit};
#[cfg(unix)]
use nix::{sys::signal, sys::signal::Signal, unistd::Pid};
use wait_timeout::ChildExt;

use super::Launch;
use crate::fault::{Fault, Result};

/// The most bytes in a file of ours or a compiler's.
#[cfg(unix)]
const LONGEST_FILE: u64 = 512 << 20;

/// Dropping it ends every member.
pub struct ProcessTree {
    pub leader: Child,
}

impl ProcessTree {
    /// A solution has `room`, past which no file that it writes can grow. It also gets a lower
    /// priority, so that we can stop it even if it keeps forking.
    #[cfg(unix)]
    pub fn start(launch: &mut Launch, room: Option<u64>) -> Result<Self> {
        use rustix::process::{Pid, getpriority_process, setpriority_pgrp};
        #[cfg(target_os = "linux")]
        std::sync::LazyLock::force(&orphans::ARE_ADOPTED);
        std::os::unix::process::CommandExt::process_group(&mut launch.command, 0);
        // A program inherits this process's limit, so that is lowered for the moment of its start.
        room.inspect(|&bytes| limit(Resource::RLIMIT_FSIZE, bytes));
        let started = launch.spawn();
        room.inspect(|_| limit(Resource::RLIMIT_FSIZE, LONGEST_FILE));
        let tree = Self { leader: started? };
        if room.is_some() {
            let group = Some(Pid::from_child(&tree.leader));
            let _ = getpriority_process(None).and_then(|own| setpriority_pgrp(group, own + 5));
        }
        #[cfg(target_os = "linux")]
        orphans::leaders().push(tree.id());
        Ok(tree)
    }

    #[cfg(not(unix))]
    pub fn start(launch: &mut Launch, _: Option<u64>) -> Result<Self> {
        launch.spawn().map(|leader| Self { leader })
    }

    pub fn wait(&mut self, longest: Duration) -> Result<Option<ExitStatus>> {
        let status = self.leader.wait_timeout(longest);
        status.map_err(|error| Fault::cannot("wait for", "the program", &error))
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
        orphans::adopted().into_iter().chain([self.id()]).map(Pid::as_raw).collect()
    }

    /// The processor time of the leader alone, which is exact where that of the tree is in ticks.
    pub fn own_time(&self) -> Duration {
        #[cfg(target_os = "linux")]
        if let Ok(time) = nix::time::clock_getcpuclockid(self.id()).and_then(|clock| clock.now()) {
            return time.into();
        }
        Duration::ZERO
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
        let _ = self.leader.kill().and_then(|()| self.leader.wait());
        #[cfg(target_os = "linux")]
        orphans::end_after(self.id());
    }
}

/// Gives the programs started from here on a judge's deep stack, and keeps them from filling the
/// disk or the table of processes. They inherit these limits from this process.
pub fn adopt_judges_limits() {
    #[cfg(unix)]
    {
        limit(Resource::RLIMIT_FSIZE, LONGEST_FILE);
        limit(Resource::RLIMIT_STACK, 256 << 20);
        limit(Resource::RLIMIT_CORE, 0);
    }
    // This one counts all of the user's threads, so it starts from those that exist.
    #[cfg(target_os = "linux")]
    if let Ok(load) = <procfs::LoadAverage as procfs::Current>::current() {
        limit(Resource::RLIMIT_NPROC, u64::from(load.max) + 4096);
    }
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
        children().is_some_and(|it| it.is_empty()) && prctl::set_child_subreaper(true).is_ok()
    });

    /// Ending an orphan orphans its own children, so this goes on until none can be ended.
    pub fn end_after(leader: Pid) {
        leaders().retain(|&other| other != leader);
        let end = |orphan: &Pid| {
            signal::kill(*orphan, Signal::SIGKILL).is_ok() && wait::waitpid(*orphan, None).is_ok()
        };
        while adopted().into_iter().filter(end).count() > 0 {}
    }

    pub fn adopted() -> Vec<Pid> {
        let children = ARE_ADOPTED.then(children).flatten().into_iter().flatten();
        children.filter(|child| !leaders().contains(child)).collect()
    }

    /// The children that are no orphans. A server lives on while other programs run.
    pub fn leaders() -> MutexGuard<'static, Vec<Pid>> {
        static LEADERS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
        LEADERS.lock().expect("no holder of the lock panics")
    }

    /// The children of the main thread, which starts the programs and adopts the orphans.
    fn children() -> Option<Vec<Pid>> {
        let children = Process::myself().ok()?.task_main_thread().ok()?.children().ok()?;
        Some(children.into_iter().map(|id| Pid::from_raw(id.cast_signed())).collect())
    }
}
