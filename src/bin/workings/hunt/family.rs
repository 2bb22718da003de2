//! Starts a program so that it can be ended together with whatever it starts.
//!
//! On Unix the program gets a process group of its own. On Linux, what leaves that group is
//! adopted when its parent ends, and is ended too. Elsewhere only the program itself is.

use std::io;
use std::process::{Child, Command};

pub struct Family {
    #[cfg(target_os = "linux")]
    adopts_orphans: bool,
}

impl Family {
    pub fn new() -> Self {
        Self {
            #[cfg(target_os = "linux")]
            adopts_orphans: orphans::adopt(),
        }
    }

    pub fn start(&self, command: &mut Command) -> io::Result<Child> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        command.spawn()
    }

    /// Errors are passed over: they mean that a process is gone already, or out of reach.
    pub fn end(&self, mut child: Child) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
        }
        if child.kill().is_ok() {
            let _ = child.wait();
        }
        #[cfg(target_os = "linux")]
        if self.adopts_orphans {
            orphans::end();
        }
    }
}

#[cfg(target_os = "linux")]
mod orphans {
    use rustix::process::{self, Pid, Signal, WaitOptions};

    /// Declines if there are children already, as `exec workings …` can leave: those and theirs
    /// could not be told from the program's.
    pub fn adopt() -> bool {
        children().is_some_and(|children| children.is_empty())
            && process::set_child_subreaper(Some(process::getpid())).is_ok()
    }

    /// Ending an orphan orphans its own children, so this goes on until none can be ended.
    pub fn end() {
        let end = |&orphan: &Pid| {
            process::kill_process(orphan, Signal::KILL).is_ok()
                && process::waitpid(Some(orphan), WaitOptions::empty()).is_ok()
        };
        while children().unwrap_or_default().into_iter().filter(end).count() > 0 {}
    }

    /// The main thread's, which is the one that orphans are given to.
    fn children() -> Option<Vec<Pid>> {
        let list = std::fs::read_to_string("/proc/thread-self/children").ok()?;
        list.split_whitespace().map(|id| Pid::from_raw(id.parse().ok()?)).collect()
    }
}
