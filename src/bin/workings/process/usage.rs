//! What a program uses of the machine.

use std::time::Duration;

use super::{Limits, ProcessTree, TICK};

/// The sum over a running program and all that it has started. Only Linux tells it. Elsewhere it
/// is zero, so the limit on waiting stops the program, and its processor time is read afterwards.
#[derive(Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Resident bytes. Address space would not do: Java and Node reserve gigabytes of it.
    pub memory: u64,
    pub processes: usize,
    /// How long it has done nothing. Waiting for a free processor or for the disk doesn't count.
    pub waited: Duration,
}

impl Usage {
    /// Looks again after a tick. It stops counting once there are too many processes.
    #[cfg(target_os = "linux")]
    pub fn update(&mut self, tree: &ProcessTree, limits: &Limits) {
        *self = Self { waited: self.waited, ..Self::default() };
        let (mut pending, mut is_working) = (tree.roots(), false);
        // A process can end at any moment of this walk, and is then left out.
        while let Some(id) = pending.pop().filter(|_| self.processes <= limits.room().1) {
            let Ok(process) = procfs::process::Process::new(id) else { continue };
            let (Ok(stat), Ok(threads)) = (process.stat(), process.tasks()) else { continue };
            let ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime).unsigned_abs();
            self.cpu += Duration::from_millis(1000 * ticks / procfs::ticks_per_second());
            self.memory += stat.rss * procfs::page_size();
            self.processes += 1;
            for thread in threads.flatten() {
                is_working |= thread.stat().is_ok_and(|stat| matches!(stat.state, 'R' | 'D'));
                pending.extend(thread.children().into_iter().flatten().map(u32::cast_signed));
            }
        }
        self.waited += if is_working { Duration::ZERO } else { TICK };
    }

    #[cfg(not(target_os = "linux"))]
    pub fn update(&mut self, _: &ProcessTree, _: &Limits) {
        self.waited += TICK;
    }
}

/// The processor time of every child that this process has waited for, where the system tells it.
pub fn cpu_of_ended_children() -> Option<Duration> {
    #[cfg(unix)]
    {
        use nix::sys::resource::{UsageWho, getrusage};
        use nix::sys::time::TimeValLike;
        let usage = getrusage(UsageWho::RUSAGE_CHILDREN).ok()?;
        let microseconds = (usage.user_time() + usage.system_time()).num_microseconds();
        Some(Duration::from_micros(microseconds.unsigned_abs()))
    }
    #[cfg(not(unix))]
    None
}
