//! What a program uses of the machine.

use std::time::Duration;

use super::tree::ProcessTree;

/// The sum over a running program and all that it has started. Only Linux tells it. Elsewhere it
/// is zero, so the limit on waiting stops the program, and its processor time is read afterwards.
#[derive(Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Resident bytes. Address space would not do: Java and Node reserve gigabytes of it.
    pub memory: u64,
    pub processes: usize,
    /// Whether any thread is running, ready to run, or held up by the disk.
    pub is_working: bool,
}

impl Usage {
    /// Stops counting once there are more than `most_processes`.
    #[cfg(target_os = "linux")]
    pub fn of(tree: &ProcessTree, most_processes: usize) -> Self {
        let mut usage = Self::default();
        let mut pending = tree.roots();
        // A process can end at any moment of this walk, and is then left out.
        while let Some(id) = pending.pop().filter(|_| usage.processes <= most_processes) {
            let Ok(process) = procfs::process::Process::new(id) else { continue };
            let (Ok(stat), Ok(threads)) = (process.stat(), process.tasks()) else { continue };
            let ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime).unsigned_abs();
            usage.cpu += Duration::from_millis(1000 * ticks / procfs::ticks_per_second());
            usage.memory += stat.rss * procfs::page_size();
            usage.processes += 1;
            for thread in threads.flatten() {
                usage.is_working |= thread.stat().is_ok_and(|stat| matches!(stat.state, 'R' | 'D'));
                pending.extend(thread.children().into_iter().flatten().map(u32::cast_signed));
            }
        }
        usage
    }

    #[cfg(not(target_os = "linux"))]
    pub fn of(_: &ProcessTree, _: usize) -> Self {
        Self::default()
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
