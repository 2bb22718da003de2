"""What the worker calls. A `Halt` is returned as JSON, which leaves no proxy to free."""

import atexit
import gc
import json
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from types import CodeType, ModuleType
from typing import IO, Any

from . import clock, endings, halting, isolation, linux, recursion, threads, versions, wide
from .halting import Halt
from .source import FILENAME, Source

STREAMS = [
    ("stdin", "r", os.O_RDONLY),
    ("stdout", "w", os.O_WRONLY),
    ("stderr", "w", os.O_WRONLY),
]
# Importing these prints or opens something.
NOT_PRELOADED = {"this", "antigravity", "__hello__"}

installed: Source
# A program is checked, and then installed.
_source_of = lru_cache(1)(Source)


def start(set_alarm: Callable[[float], None]) -> None:
    clock.install(set_alarm)
    for module in linux, recursion, threads:
        module.install()
    threading.excepthook = _on_thread_error
    # Pyodide's own handlers are not the first program's to run.
    atexit._clear()
    isolation.watch(
        {
            "array": wide.adapt_array,
            "bisect": wide.adapt_bisect,
            "concurrent.futures": threads.adapt_pool,
            "ctypes": wide.adapt_ctypes,
            "random": wide.adapt_random,
            "struct": wide.adapt_struct,
        }
    )


def check(text: str, is_mutant: bool) -> str:
    try:
        source = _source_of(text, is_mutant)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return json.dumps(endings.of_compile_error(error, text))
    if not is_mutant and (line := versions.line_that_assigns_locals(source)):
        return json.dumps({"ending": "unjudgeable", "message": versions.LOST_LOCALS, "line": line})
    return json.dumps({"ending": "finished"})


def install(text: str, is_mutant: bool) -> None:
    global installed
    is_first = "installed" not in globals()
    installed = _source_of(text, is_mutant)
    # A mutant has the imports of the program that it was made from.
    if is_mutant and not is_first:
        return
    # A first import is slow enough here to eat into the time limit.
    for name in set(installed.imports()) - NOT_PRELOADED:
        # A failure is left for the run to report, at its line.
        with suppress(Exception):
            __import__(name)
    # Spares every collection a walk over the interpreter's own objects.
    gc.collect()
    gc.freeze()


def run(seconds: float) -> str:
    return json.dumps(execute(installed.code, seconds))


def execute(code: CodeType, seconds: float, prepare: Callable[[], None] = lambda: None) -> Halt:
    """Runs the installed program as a new process. `prepare` comes just before its first line."""
    main = sys.modules["__main__"] = ModuleType("__main__")
    variables = vars(main)
    variables.update(__file__=FILENAME, __builtins__=sys.modules["builtins"])
    if "hash" in installed.text:
        variables["hash"] = wide.wide_hash
    with open(FILENAME, "wb") as file:
        file.write(installed.encoded)
    streams = _open_streams()
    linux.start()
    endings.watch(installed)
    halt = _run_to_exit(code, variables, seconds, prepare)
    _finalize(variables)
    for stream in streams:
        with suppress(OSError, ValueError):
            stream.close()
    halt = halting.settled or halt
    clock.cancel()
    halting.reset()
    isolation.restore_settings()
    return halt


def _run_to_exit(
    code: CodeType, variables: dict[str, Any], seconds: float, prepare: Callable[[], None]
) -> Halt:
    """The program's life, from its first line until its output is flushed."""
    stderr = sys.stderr
    failure = None
    try:
        try:
            # The frames below the program's are this one, `execute` and its caller.
            recursion.start(frames_below=3)
            prepare()
            clock.start(seconds, installed, _time_out)
            exec(code, variables)
        except BaseException as error:
            failure = error
        recursion.make_room()
        atexit._run_exitfuncs()
        halting.flush_streams()
        clock.cancel()
    except halting.Stop:
        pass
    sys.settrace(None)
    isolation.restore_modules()
    sys.stderr = stderr
    try:
        if failure is None or halting.settled:
            return {"ending": "finished"}
        if stderr.closed:
            sys.stderr = open(os.devnull, "w")
        return endings.of_uncaught(failure)
    finally:
        # Its traceback leads back to this frame, and the cycle would keep the program's files open.
        failure = None


def _finalize(variables: dict[str, Any]) -> None:
    """Flushes the files that the program left open, last first: a wrapper follows its file."""
    if "class" in installed.text:
        # Its own finalisers may need its other variables.
        for name in [it for it in reversed(variables) if hasattr(type(variables[it]), "__del__")]:
            variables.pop(name, None)
        gc.collect()
    # What fails from here on fails for want of a variable that was dropped.
    sys.unraisablehook = lambda _: None
    while variables:
        variables.popitem()
    gc.collect()
    sys.unraisablehook = sys.__unraisablehook__


def _open_streams() -> list[IO[Any]]:
    streams = []
    for descriptor, (name, mode, flags) in enumerate(STREAMS):
        # The last program may have closed it. `open` takes the lowest free descriptor.
        with suppress(OSError):
            os.close(descriptor)
        os.open(f"/dev/{name}", flags)
        buffering = 1 if name == "stderr" else -1
        # On Linux, standard input keeps the carriage returns of a file from Windows.
        stream = open(descriptor, mode, buffering, "utf-8", newline="\n", closefd=False)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
        streams.append(stream)
    return streams


def _time_out(line: int | None) -> None:
    # A judge would not have waited for it.
    if any(thread.daemon for thread in threads.running):
        halting.give_up(threads.NO_THREADS)
    halting.stop({"ending": "timed-out", "line": line})


def _on_thread_error(raised: threading.ExceptHookArgs) -> None:
    error = raised.exc_value
    if error is None or isinstance(error, SystemExit):
        return
    if reason := endings.missing_feature(error):
        halting.stop({**endings.of_uncaught(error), "message": reason})
    print("Exception in a thread:", file=sys.stderr)
    endings.print_traceback(error)
