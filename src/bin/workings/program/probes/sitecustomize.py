"""Python imports this before a program that timed out. It reports as probe.c does."""

from __future__ import annotations

import os
import signal
import sys
from types import FrameType
from typing import Any


def start_watching(_signal: int, frame: FrameType | None) -> None:
    """Names each line that runs in the outermost call that still makes progress, once."""
    open_calls: list[FrameType] = []
    outermost, named = -1, set()

    def trace(call: FrameType, event: str, _value: object) -> Any:
        nonlocal outermost
        height = open_calls.index(call)
        if event == "line" and height >= outermost and (height, call.f_lineno) not in named:
            heading = "\nStill running in:" if height > outermost else ""
            outermost = height
            named.add((height, call.f_lineno))
            os.write(2, f"{heading}\n@ {call.f_code.co_filename}:{call.f_lineno}\n".encode())
        return trace

    while frame:
        open_calls.append(frame)
        frame.f_trace, frame = trace, frame.f_back
    # This turns tracing on, and leaves the calls that start later untraced.
    sys.settrace(lambda *_: None)


signal.signal(signal.SIGPROF, start_watching)
signal.setitimer(signal.ITIMER_PROF, int(os.environ["WORKINGS_WATCH_AFTER_MS"]) / 1000)
