"""Keeps the time limit from inside, which spares a restart and can say where the time went."""

import signal
import sys
from collections.abc import Callable
from itertools import islice
from math import inf
from types import FrameType
from typing import Any

from . import halting
from .source import Source, own_frames

# How long a program that is out of time is watched, to tell the loop that doesn't end from the
# short ones inside it.
WATCH_SECONDS = 0.1
MOST_FRAMES = 1000

# The worker's function, which raises SIGALRM after so many seconds.
_set_alarm: Callable[[float], None]


def install(set_alarm: Callable[[float], None]) -> None:
    global _set_alarm
    _set_alarm = set_alarm


def after(seconds: float, action: Callable[[], None]) -> None:
    signal.signal(signal.SIGALRM, lambda *_: action())
    _set_alarm(seconds)


def cancel() -> None:
    _set_alarm(inf)


def time_out(source: Source) -> None:
    """Ends the program, and blames the innermost loop or call that goes on while it is watched."""
    # For each open call, the loops that it is in and then the line that it is on.
    spans = {
        frame: [*(loop for loop in source.loops if frame.f_lineno in loop), _line_of(frame)]
        for frame in islice(own_frames(sys._getframe()), MOST_FRAMES)
    }
    halt = halting.settle({"ending": "timed-out", "line": None})
    if not spans:
        halting.stop(halt)

    def blame() -> None:
        halt["line"] = next((held[-1].start for held in spans.values() if held), halt["line"])

    def follow(frame: FrameType, event: str, _argument: object) -> Any:
        if event == "return":
            spans[frame] = []
        elif event == "line":
            spans[frame] = [s for s in spans[frame] if frame.f_lineno in s and s in source.loops]
        return follow

    def finish() -> None:
        blame()
        halting.stop(halt)

    blame()
    sys.settrace(lambda *_: None)
    for frame in spans:
        frame.f_trace = follow
    after(WATCH_SECONDS, finish)


def _line_of(frame: FrameType) -> range:
    line = frame.f_lineno or frame.f_code.co_firstlineno
    return range(line, line + 1)
