"""What programs expect of a judge's operating system, and Pyodide lacks or does otherwise."""

import os
import sys
import time
from types import ModuleType, SimpleNamespace
from typing import Any

from . import halting

NO_PROCESSES = "It starts another process, which a browser can't do"

_LIMITS = "CPU FSIZE DATA STACK CORE RSS NPROC NOFILE MEMLOCK AS".split()
_NOT_FOUND = 127 << 8
_LARGE_READ = 1 << 20

_read, _clock = os.read, time.perf_counter
_started = 0.0


def start() -> None:
    """Begins a new process."""
    global _started
    _started = _clock()
    # The standard library is told the truth while it is imported, which is before the run.
    sys.platform = "linux"


def _process_time() -> float:
    return _clock() - _started


def _sleep(seconds: float, /) -> None:
    """The real one spins as well, but the time limit can't interrupt it."""
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    end = _clock() + seconds
    while _clock() < end:
        pass


def _read_what_there_is(descriptor: int, size: int, /) -> bytes:
    """Templates ask for gigabytes, which Linux only sets aside when they are used."""
    if size > _LARGE_READ:
        size = min(size, max(os.fstat(descriptor).st_size, _LARGE_READ))
    return _read(descriptor, size)


def _system(command: str) -> int:
    """Programs from Windows end on these, which fail on a judge and do no harm."""
    if command.strip().lower() not in ("pause", "cls"):
        halting.give_up(NO_PROCESSES)
    return _NOT_FOUND


def _add_module(name: str, **members: Any) -> None:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(members)


def install() -> None:
    os.environ["ONLINE_JUDGE"] = "true"
    vars(sys).update(maxsize=2**63 - 1)
    machine = os.uname_result(("Linux", "judge", "6.1.0", "#1", "x86_64"))
    vars(os).update(
        _exit=lambda status: halting.stop(halting.exited(status), flush=False),
        abort=lambda: halting.stop({"ending": "crashed", "message": "Aborted"}),
        fork=lambda: halting.give_up(NO_PROCESSES),
        read=_read_what_there_is,
        system=_system,
        uname=lambda: machine,
    )
    vars(time).update(sleep=_sleep, process_time=_process_time, thread_time=_process_time)
    # Contestants use this module only to ask for a larger stack, or to log what they have used.
    _add_module(
        "resource",
        **{f"RLIMIT_{name}": number for number, name in enumerate(_LIMITS)},
        RLIM_INFINITY=-1,
        RUSAGE_SELF=0,
        error=OSError,
        getpagesize=lambda: 4096,
        getrlimit=lambda _: (-1, -1),
        setrlimit=lambda *_: None,
        getrusage=lambda _: SimpleNamespace(ru_utime=_process_time(), ru_stime=0.0, ru_maxrss=0),
    )
    # Editors add this import by mistake, for `sys.stdin.readline`.
    _add_module("readline")
