//! On Linux, Landlock keeps a program from files and signals, and seccomp from the system calls
//! that Landlock doesn't see.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::LazyLock;
use std::{fs, io, thread};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, make_bitflags, path_beneath_rules,
};
use nix::libc;
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

type Failure = Box<dyn Error + Send + Sync>;

/// The newest Landlock that is used. An older kernel enforces the part that it has.
const LANDLOCK: ABI = ABI::V6;

/// The network, and the ways to reach other processes and what they share.
const REFUSED: &[i64] = &[
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    libc::SYS_kill,
    libc::SYS_pidfd_open,
    libc::SYS_ptrace,
    libc::SYS_process_vm_readv,
    libc::SYS_process_vm_writev,
    libc::SYS_setpriority,
    libc::SYS_ioprio_set,
    libc::SYS_keyctl,
    libc::SYS_add_key,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_semget,
    libc::SYS_semop,
    libc::SYS_semtimedop,
    libc::SYS_semctl,
    libc::SYS_msgget,
    libc::SYS_msgsnd,
    libc::SYS_msgrcv,
    libc::SYS_msgctl,
    libc::SYS_mq_open,
    libc::SYS_mq_unlink,
    libc::SYS_inotify_add_watch,
    libc::SYS_truncate,
];
/// These take a process's id first, and are allowed with 0, which means the caller.
const ONLY_ON_ITSELF: &[i64] = &[
    libc::SYS_prlimit64,
    libc::SYS_sched_setaffinity,
    libc::SYS_sched_setattr,
    libc::SYS_sched_setparam,
    libc::SYS_sched_setscheduler,
];
/// Landlock lets a program change any file's mode, owner, times and attributes. These calls report
/// success and do nothing, since copying a scratch file makes them too.
const IGNORED: &[i64] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    452, // fchmodat2
    463, // setxattrat
    466, // removexattrat
    469, // file_setattr
];
#[cfg(target_arch = "x86_64")]
const OLDER_FORMS: &[i64] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_FORMS: &[i64] = &[];
/// On x86-64, each call has a second number with this bit set.
const X32: i64 = 1 << 30;

static FILTERS: LazyLock<Option<[BpfProgram; 2]>> = LazyLock::new(|| filters().ok());

/// What this kernel leaves open, as a sentence.
pub fn gap() -> Option<&'static str> {
    let scoped = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    scoped.scope(Scope::Signal).is_err().then_some(
        "Before Linux 6.12, a confined program that sets out to can still signal your other \
         processes, and before 6.2 it can empty a file of its toolchain that you own.",
    )
}

pub fn libraries() -> impl Iterator<Item = PathBuf> {
    let shared = ["/usr/share", "/nix/store", "/etc/ld.so.cache", "/etc/crypto-policies"];
    let machine = ["/sys/devices/system/cpu", "/proc/cpuinfo", "/proc/meminfo", "/proc/stat"];
    // Distributions keep Java's settings in a folder such as /etc/java-17-openjdk.
    let settings = fs::read_dir("/etc").into_iter().flatten().flatten();
    let java = settings.filter(|entry| entry.file_name().as_encoded_bytes().starts_with(b"java"));
    shared.into_iter().chain(machine).map(PathBuf::from).chain(java.map(|entry| entry.path()))
}

pub struct Rules(Result<RulesetCreated, RulesetError>);

impl Rules {
    pub fn new(folder: &Path, readable: Vec<PathBuf>) -> Self {
        // A link or a pipe could mislead us when we write in the folder, and a device is a way out.
        let special =
            make_bitflags!(AccessFs::{MakeSym | MakeFifo | MakeSock | MakeChar | MakeBlock});
        let (all, devices) =
            (AccessFs::from_all(LANDLOCK), ["null", "full", "zero", "random", "urandom"]);
        let devices = devices.map(|name| Path::new("/dev").join(name));
        let ruleset = || {
            let rules = Ruleset::default().handle_access(all)?.scope(Scope::from_all(LANDLOCK))?;
            rules
                .create()?
                .add_rules(path_beneath_rules(readable, AccessFs::from_read(LANDLOCK)))?
                .add_rules(path_beneath_rules(devices, AccessFs::ReadFile | AccessFs::WriteFile))?
                .add_rules(path_beneath_rules([folder], all & !special))
        };
        Self(ruleset())
    }

    pub fn command(&self, program: &str) -> Command {
        Command::new(program)
    }

    /// The rules bind one thread and whatever it starts. So a thread of its own starts the program.
    pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        let start = || self.bind_thread().map_err(io::Error::other).and_then(|()| command.spawn());
        thread::scope(|scope| scope.spawn(start).join().expect("starting doesn't panic"))
    }

    fn bind_thread(&self) -> Result<(), Failure> {
        self.0.as_ref().map_err(ToString::to_string)?.try_clone()?.restrict_self()?;
        // In a container the user is often root, who could set the clock or restart the machine.
        let none = CapabilitySet::empty();
        set_capabilities(
            None,
            CapabilitySets { effective: none, permitted: none, inheritable: none },
        )?;
        let filters = FILTERS.as_ref().ok_or("seccomp doesn't know this processor")?;
        Ok(filters.iter().try_for_each(|filter| seccompiler::apply_filter(filter))?)
    }
}

fn filters() -> Result<[BpfProgram; 2], Failure> {
    let when = |argument, comparison, value| {
        let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value);
        SeccompRule::new(vec![condition?]).map(|rule| vec![rule])
    };
    let always = |&call: &i64| (call, Vec::new());
    let mut refused: Vec<_> = REFUSED.iter().map(always).collect();
    for &call in ONLY_ON_ITSELF {
        refused.push((call, when(0, SeccompCmpOp::Ne, 0)?));
    }
    // A pair of sockets serves as a pipe, but one for datagrams can send to any address.
    let datagrams = libc::SOCK_DGRAM as u64;
    refused.push((libc::SYS_socketpair, when(1, SeccompCmpOp::MaskedEq(datagrams), datagrams)?));
    let ignored = IGNORED.iter().chain(OLDER_FORMS).map(always).collect();
    Ok([filter(refused, libc::EACCES)?, filter(ignored, 0)?])
}

/// Has each of `calls` end with the error number `errno`, where its rules hold.
fn filter(calls: Vec<(i64, Vec<SeccompRule>)>, errno: i32) -> Result<BpfProgram, Failure> {
    let both = |(call, rules): (i64, Vec<_>)| [(call, rules.clone()), (call | X32, rules)];
    let (rules, action) = (calls.into_iter().flat_map(both), SeccompAction::Errno(errno as u32));
    let processor = std::env::consts::ARCH.try_into()?;
    Ok(SeccompFilter::new(rules.collect(), SeccompAction::Allow, action, processor)?.try_into()?)
}
