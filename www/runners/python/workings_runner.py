"""Runs a contest program as `python solution.py` would. A diagnostic is returned as JSON."""

import ast
import atexit
import gc
import json
import linecache
import os
import sys
import threading
import traceback
import warnings
from contextlib import suppress
from types import CodeType, ModuleType, TracebackType
from typing import IO, Any, NoReturn

import workings_isolation as isolation

FILENAME = "solution.py"
MESSAGE_LENGTH = 1000
STREAMS = [
    ("stdin", "r", os.O_RDONLY),
    ("stdout", "w", os.O_WRONLY),
    ("stderr", "w", os.O_WRONLY),
]

Diagnostic = dict[str, str | int]

_code: CodeType


def check(source: str) -> str:
    try:
        _compile(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        return json.dumps(_diagnostic(message, getattr(error, "lineno", None)))
    return json.dumps(None)


def install(source: str) -> None:
    global _code
    _code = _compile(source)
    linecache.cache[FILENAME] = (len(source), None, source.splitlines(True), FILENAME)
    _preload_imports(source)


def run() -> str:
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = FILENAME
    streams = _open_streams()
    crash = _execute(vars(main))
    # Dropping the program's variables flushes the files that it left open. Last first, since a
    # wrapper comes after the file that it writes to.
    while vars(main):
        vars(main).popitem()
    for stream in streams:
        with suppress(OSError, ValueError):
            stream.close()
    isolation.restore_settings()
    return json.dumps(crash)


def _compile(source: str) -> CodeType:
    with warnings.catch_warnings(action="ignore"):
        return compile(source.encode(errors="replace"), FILENAME, "exec", dont_inherit=True)


def _preload_imports(source: str) -> None:
    """A first import is slow enough here to eat into the time limit."""
    for node in ast.walk(ast.parse(source.encode(errors="replace"))):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names = [node.module]
        else:
            continue
        for name in names:
            # A failure is left for the run to report, at its line.
            with suppress(Exception):
                __import__(name)


def _open_streams() -> list[IO[Any]]:
    streams = []
    for descriptor, (name, mode, flags) in enumerate(STREAMS):
        # The last program may have closed it. `open` takes the lowest free descriptor.
        with suppress(OSError):
            os.close(descriptor)
        os.open(f"/dev/{name}", flags)
        buffering = 1 if name == "stderr" else -1
        stream = open(descriptor, mode, buffering, encoding="utf-8", closefd=False)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
        streams.append(stream)
    return streams


def _execute(namespace: dict[str, Any]) -> Diagnostic | None:
    stderr = sys.stderr
    failure = None
    try:
        exec(_code, namespace)
    except BaseException as error:
        failure = error
    atexit._run_exitfuncs()
    for stream in sys.stdout, sys.stderr:
        try:
            stream.flush()
        except Exception:
            pass
    isolation.restore_modules()
    # A low limit would leave no room to print the traceback.
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000))
    try:
        return None if failure is None else _explain(failure, stderr)
    finally:
        # Its traceback leads back to this frame, and the cycle would keep the program's files open.
        failure = None


def _explain(error: BaseException, stderr: IO[str]) -> Diagnostic | None:
    if isinstance(error, SystemExit) and error.code in (None, 0):
        return None
    frames = error.__traceback__ and error.__traceback__.tb_next
    lines = [
        line for frame, line in traceback.walk_tb(frames) if frame.f_code.co_filename == FILENAME
    ]
    if not isinstance(error, SystemExit):
        message = f"{type(error).__name__}: {error}".removesuffix(": ")
        report = _format_traceback(error, frames)
    elif isinstance(error.code, int):
        message, report = f"Exited with code {error.code}", ""
    else:
        message, report = f"Exited with code 1: {error.code}", f"{error.code}\n"
    with suppress(OSError, ValueError):
        stderr.write(report)
    return _diagnostic(message, lines[-1] if lines else None)


def _format_traceback(error: BaseException, frames: TracebackType | None) -> str:
    report = traceback.TracebackException(type(error), error, frames, limit=-20)
    report.stack[:] = [frame for frame in report.stack if frame.filename != isolation.__file__]
    return "".join(report.format())


def _diagnostic(message: str, line: int | None) -> Diagnostic:
    return {"message": message[:MESSAGE_LENGTH], **({"line": line} if line else {})}


def _exit(status: int = 0) -> NoReturn:
    raise SystemExit(status)


# The real one would end the interpreter for good.
os._exit = _exit
# There are no threads, and contestants start one only to get a larger stack.
threading.stack_size = lambda size=0: 0
threading.Thread.start = lambda thread: thread.run()  # type: ignore[method-assign, assignment]
threading.Thread.join = lambda thread, timeout=None: None  # type: ignore[method-assign, assignment]
# Pyodide has no `resource`, which they also use only to get a larger stack.
_resource = sys.modules["resource"] = ModuleType("resource")
vars(_resource).update(
    RLIMIT_STACK=3, RLIM_INFINITY=-1, getrlimit=lambda _: (-1, -1), setrlimit=lambda *_: None
)
# Pyodide's own handlers are not the first program's to run.
atexit._clear()
# Spares every collection a walk over the interpreter's own objects.
gc.freeze()
isolation.watch()
