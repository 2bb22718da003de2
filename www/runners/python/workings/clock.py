"""Keeps the time limit from inside, which spares a restart and can say where the time went.

Twice before the limit, it notes which loops are running, and then forgets each one that the
program leaves. What remains has run all along. Each line reports only once, which costs little.
"""

import ast
import signal
import sys
import time
from collections.abc import Callable, Iterator
from itertools import islice
from math import inf
from types import CodeType, FrameType
from weakref import WeakKeyDictionary

from . import recursion
from .source import Source, own_frames

# When the clock looks, as shares of the limit.
HALFWAY, LATE = 0.5, 0.95
MOST_FRAMES = 200

_TOOL = 2
_now = time.perf_counter
# The worker's function, which raises SIGALRM after so many seconds.
_set_alarm: Callable[[float], None]
# For each open call, the lines of its loops and its present line, and when each was first seen.
# The key is the frame's `f_trace`, since holding a frame would keep its variables alive.
_open_since: WeakKeyDictionary[object, dict[range, float]] = WeakKeyDictionary()
_watched: set[CodeType] = set()


def install(set_alarm: Callable[[float], None]) -> None:
    global _set_alarm
    _set_alarm = set_alarm


def start(seconds: float, source: Source, time_out: Callable[[int | None], None]) -> None:
    """Calls `time_out` after `seconds`, with the line that is to blame."""
    started = _now()
    shares = [1] if source.is_mutant else [HALFWAY, LATE, 1]

    def ring(_signal: int, frame: FrameType | None) -> None:
        share = shares.pop(0)
        if not shares:
            return time_out(None if source.is_mutant else _blame(frame, source))
        _look(frame, source, share)
        _set_alarm(started + shares[0] * seconds - _now())

    signal.signal(signal.SIGALRM, recursion.with_room(ring))
    _set_alarm(shares[0] * seconds)


def cancel() -> None:
    _set_alarm(inf)
    while _watched:
        sys.monitoring.set_local_events(_TOOL, _watched.pop(), 0)


def _open_spans(top: FrameType | None, source: Source) -> Iterator[tuple[FrameType, range]]:
    """The lines that are running and the loops around them, the innermost first."""
    for frame in islice(own_frames(top), MOST_FRAMES):
        line = frame.f_lineno or frame.f_code.co_firstlineno
        loops = [loop for loop in reversed(source.loops) if line in loop]
        for span in range(line, line + 1), *loops:
            yield frame, span


def _look(top: FrameType | None, source: Source, share: float) -> None:
    for frame, span in _open_spans(top, source):
        frame.f_trace = frame.f_trace or (lambda *_: None)
        _open_since.setdefault(frame.f_trace, {}).setdefault(span, share)
        _watched.add(frame.f_code)
    for code in _watched:
        sys.monitoring.set_local_events(_TOOL, code, sys.monitoring.events.LINE)
    sys.monitoring.restart_events()


def _on_line(_code: CodeType, line: int) -> object:
    if (key := next(own_frames(sys._getframe())).f_trace) in _open_since:
        _open_since[key] = {span: at for span, at in _open_since[key].items() if line in span}
    return sys.monitoring.DISABLE


def _blame(top: FrameType | None, source: Source) -> int | None:
    """A `while` that has run since halfway, or else the innermost loop that has lasted."""
    spans = [
        (span, _open_since[frame.f_trace].get(span) if frame.f_trace in _open_since else None)
        for frame, span in _open_spans(top, source)
    ]
    lasting = next((span for span, since in spans if since == HALFWAY), range(0))
    if isinstance(source.loops.get(lasting), ast.While):
        return lasting.start
    recent = [span for span, since in spans if since] or [span for span, _ in spans]
    return recent[0].start if recent else None


sys.monitoring.use_tool_id(_TOOL, "clock")
sys.monitoring.register_callback(_TOOL, sys.monitoring.events.LINE, recursion.with_room(_on_line))
