"""Ends a program from outside, in a way that its `except` and `finally` blocks can't prevent."""

import os
import sys
from contextlib import suppress
from types import CodeType
from typing import Literal, NoReturn, NotRequired, TypedDict

from .source import FILENAME, own_frames

# It watches for a reason to stop the program, and once there is one it refuses every line.
TOOL = 4


class Halt(TypedDict):
    """How a run ended. It has the fields of a `Run` in language.js."""

    ending: Literal["finished", "crashed", "timed-out", "out-of-memory", "unjudgeable"]
    message: NotRequired[str]
    line: NotRequired[int | None]


class Stop(BaseException):
    """Unwinds a program whose ending has been decided."""


settled: Halt | None = None


def stop(halt: Halt, *, flush: bool = True) -> NoReturn:
    """Ends the program and its output. The first `halt` wins. With no line, it gets this one."""
    global settled
    if settled is None:
        frame = next(own_frames(sys._getframe()), None)
        settled = {"line": frame.f_lineno if frame else None, **halt}
        if flush:
            flush_streams()
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, 1)
        os.dup2(nowhere, 2)
        os.close(nowhere)
    sys.monitoring.set_events(TOOL, sys.monitoring.events.LINE)
    raise Stop


def give_up(reason: str) -> NoReturn:
    """Ends a program that needs something which the browser lacks."""
    stop({"ending": "unjudgeable", "message": reason})


def exited(status: int) -> Halt:
    if status % 256 == 0:
        return {"ending": "finished"}
    return {"ending": "crashed", "message": f"Exited with code {status % 256}"}


def flush_streams() -> None:
    for name in "stdout", "__stdout__", "stderr":
        with suppress(Exception):
            getattr(sys, name).flush()


def reset() -> None:
    global settled
    settled = None
    sys.monitoring.set_events(TOOL, 0)


def _refuse_line(code: CodeType, _line: int) -> None:
    if code.co_filename == FILENAME:
        raise Stop


sys.monitoring.use_tool_id(TOOL, "halting")
sys.monitoring.register_callback(TOOL, sys.monitoring.events.LINE, _refuse_line)
