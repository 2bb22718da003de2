//! Turns the signals that would end this process into a request to stop, so that the program that
//! it runs is ended first. A second signal ends this process at once.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use signal_hook::consts::signal::*;
use signal_hook::flag;

use crate::fault::{Fault, Result};

#[cfg(unix)]
const SIGNALS: &[i32] =
    &[SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGABRT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU];
#[cfg(not(unix))]
const SIGNALS: &[i32] = &[SIGINT, SIGTERM, SIGBREAK];

/// Time enough to end the running program. Some tools send one interrupt as two signals.
const GRACE: Duration = Duration::from_millis(100);

static HAS_COME: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub fn listen() -> Result {
    let is_urgent = Arc::new(AtomicBool::new(false));
    for &signal in SIGNALS.iter().filter(|&&signal| !is_ignored_by_nohup(signal)) {
        flag::register_conditional_shutdown(signal, 130, Arc::clone(&is_urgent))
            .and_then(|_| flag::register(signal, Arc::clone(&HAS_COME)))
            .map_err(Fault::usage)?;
    }
    thread::spawn(move || {
        while !has_come() {
            thread::sleep(GRACE / 4);
        }
        thread::sleep(GRACE);
        is_urgent.store(true, Ordering::Relaxed);
    });
    Ok(())
}

#[cfg(target_os = "linux")]
fn is_ignored_by_nohup(signal: i32) -> bool {
    let status = || procfs::process::Process::myself()?.status();
    signal == SIGHUP && status().is_ok_and(|status| status.sigign >> (signal - 1) & 1 == 1)
}

#[cfg(not(target_os = "linux"))]
fn is_ignored_by_nohup(_: i32) -> bool {
    false
}

/// Has the same effect as a signal.
pub fn send() {
    HAS_COME.store(true, Ordering::Relaxed);
}

pub fn has_come() -> bool {
    HAS_COME.load(Ordering::Relaxed)
}

/// Fails once an interrupt has come.
pub fn check() -> Result {
    if has_come() { Err(Fault::Interrupted) } else { Ok(()) }
}
