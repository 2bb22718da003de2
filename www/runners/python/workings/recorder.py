"""Records a run for the stepper. A step is a line that has just run, with the state it left."""

import ast
import io
import json
import random
import sys
from collections.abc import Callable
from types import BuiltinFunctionType, FrameType, FunctionType, MethodType, ModuleType
from typing import Any

from . import halting, recursion, runner
from .source import FILENAME, Source, lines_of
from .values import Values, Watch

RETURNED = "return value"
ABSENT = -1
# The recorder's own calls must not be the ones that reach the program's recursion limit.
SPARE_FRAMES = 3000
# A nested function may change the variables of the outermost calls, so those are watched too.
OUTER_CALLS = 3

_NOT_DATA = (ModuleType, type, FunctionType, BuiltinFunctionType, MethodType, io.IOBase)
# These are part of the line that holds them.
_UNNAMED = {"<genexpr>", "<lambda>", "__annotate__"}


class Call:
    """An open call, and the history of its variables."""

    def __init__(self, frame: FrameType, caller: "Call | None", line: int) -> None:
        self.frame, self.caller, self.line = frame, caller, line
        self.watches: dict[str, Watch] = {}
        self.variables: list[dict[str, object]] = []
        self._histories: dict[str, tuple[list[int], list[int]]] = {}
        # Its place in the recording's calls, once a step inside it is kept.
        self.place: int | None = None

    def note(self, name: str, step: int, value: int) -> None:
        if name not in self._histories:
            steps, values = self._histories[name] = [], []
            self.variables.append({"name": name, "steps": steps, "values": values})
        steps, values = self._histories[name]
        if not values or values[-1] != value:
            steps.append(step)
            values.append(value)


class Recorder:
    def __init__(self, source: Source, kept: range, on_step: Callable[[int], None]) -> None:
        self.source, self.kept, self.on_step = source, kept, on_step
        self.statements, self.loops = _statements(source)
        self.stack: list[Call] = []
        self.count = 0
        self.first_visits: dict[int, int] = {}
        self.error: BaseException | None = None
        self.raised_at: int | None = None
        self.values = Values()
        self.lines: list[int] = []
        self.innermost: list[int] = []
        self.calls: list[dict[str, object]] = []

    def start(self) -> None:
        self.stdout = sys.stdout
        sys.settrace(self._on_call)

    def _on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        if frame.f_code.co_filename != FILENAME or frame.f_code.co_name in _UNNAMED:
            return None
        caller = self.stack[-1] if self.stack else None
        self._end_step()
        if len(self.stack) >= sys.getrecursionlimit():
            self.raised_at = self.count - 1
            raise RecursionError("maximum recursion depth exceeded")
        self.stack.append(Call(frame, caller, self.statements.get(frame.f_lineno, 0)))
        return self._on_event

    def _on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        call = self.stack[-1]
        if event == "line":
            line = self.statements.get(frame.f_lineno, frame.f_lineno)
            # A comprehension, or a statement of several lines, is one step.
            if line != call.line or line in self.loops:
                self._end_step()
                call.line = line
        elif event == "exception":
            if argument[1] is not self.error:
                self.error, self.raised_at = argument[1], self.count
        elif event == "return":
            self._end_step(argument)
            self.stack.pop()
            # The error's traceback would keep the program's files open, and so unflushed.
            if not self.stack:
                self.error = None
        # The clock may have taken over the tracing meanwhile.
        return frame.f_trace

    def _end_step(self, returned: object = None) -> None:
        if not self.stack or not (line := self.stack[-1].line):
            return
        if self.count >= self.kept.start:
            self._keep_step(returned)
        self.first_visits.setdefault(line, self.count)
        try:
            self.stdout.flush()
        except (ValueError, OSError):
            pass  # The program has closed it, or flooded it.
        self.on_step(self.count)
        self.count += 1
        if self.count == self.kept.stop:
            halting.stop({"ending": "timed-out"})

    def _keep_step(self, returned: object) -> None:
        step, call = len(self.lines), self.stack[-1]
        if call.place is None:
            # At the first step that is kept, the open calls are all new.
            for unplaced in self.stack if step == 0 else [call]:
                self._place(unplaced)
                self._look_at(unplaced, step)
        for outer in self.stack[:OUTER_CALLS]:
            if outer is not call and (not outer.caller or outer.frame.f_code.co_cellvars):
                self._look_at(outer, step)
        self._look_at(call, step)
        if returned is not None:
            call.note(RETURNED, step, Watch(returned, self.values).place)
        self.lines.append(call.line)
        self.innermost.append(call.place or 0)

    def _place(self, call: Call) -> None:
        call.place = len(self.calls)
        name = call.frame.f_code.co_name
        self.calls.append(
            {
                "name": "" if name == "<module>" else name,
                "caller": call.caller and call.caller.place,
                "callerLine": call.caller and call.caller.line,
                "variables": call.variables,
            }
        )

    def _look_at(self, call: Call, step: int) -> None:
        frame, watches = call.frame, call.watches
        variables = frame.f_globals if frame.f_code is self.source.code else frame.f_locals
        seen = 0
        for name, value in variables.items():
            watch = watches.get(name)
            if watch and watch.target is value:
                if watch.items is not None and watch.refresh():
                    call.note(name, step, watch.place)
            elif name in self.source.text and not isinstance(value, _NOT_DATA):
                watch = watches[name] = Watch(value, self.values)
                call.note(name, step, watch.place)
            else:
                continue
            seen += 1
        if seen < len(watches):
            for name in [it for it in watches if watches[it].target is not variables.get(it, self)]:
                del watches[name]
                call.note(name, step, ABSENT)


def _statements(source: Source) -> tuple[dict[int, int], set[int]]:
    """The first line of the innermost statement at each line, and those lines that are loops."""
    starts, loops = {}, set()
    for node in source.nodes:
        if isinstance(node, ast.stmt | ast.ExceptHandler):
            decorators = [it.lineno for it in getattr(node, "decorator_list", [])]
            starts.update(dict.fromkeys([*decorators, *lines_of(node)], node.lineno))
        if isinstance(node, ast.For | ast.While):
            loops.add(node.lineno)
    return starts, loops


class _LineByLine(io.FileIO):
    """Standard input with no reading ahead, so that what has been read is what the program has."""

    def __init__(self, text: bytes) -> None:
        super().__init__(0, closefd=False)
        self.text = text

    def readinto(self, buffer: Any) -> int:
        start = self.tell()
        end = self.text.find(b"\n", start) + 1 or len(self.text)
        return super().readinto(memoryview(buffer)[: max(end - start, 0)]) or 0


def record(
    text: str, first: int, count: int, seconds: float, on_step: Callable[[int], None]
) -> str:
    """Runs the installed program on `text`, and keeps `count` steps from the step `first` on."""
    recorder = Recorder(runner.installed, range(first, first + count), on_step)

    def prepare() -> None:
        reader = io.BufferedReader(_LineByLine(text.encode(errors="replace")))
        vars(sys).update(stdin=io.TextIOWrapper(reader, "utf-8", newline="\n"))
        # A recording takes two runs, which must go the same way.
        random.seed(0)
        recursion.start(frames_below=SPARE_FRAMES)
        recorder.start()

    halt = runner.execute(runner.installed.code, seconds, prepare)
    return json.dumps(
        {
            **halt,
            "count": recorder.count,
            "raisedAt": recorder.raised_at,
            "firstVisit": recorder.first_visits.get(halt.get("line") or 0),
            "lines": recorder.lines,
            "innermost": recorder.innermost,
            "calls": recorder.calls,
            "values": recorder.values.as_json(),
        },
        separators=(",", ":"),
    )
