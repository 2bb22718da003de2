"""Records a run for the stepper. A step is a line that has just run, with the state it left."""

import ast
import atexit
import io
import json
import random
import sys
import threading
from collections.abc import Callable
from dis import opmap
from functools import partial
from inspect import CO_GENERATOR, CO_NEWLOCALS
from types import FrameType
from typing import Any

from . import endings, halting, instrument, recursion, runner, streams
from .calls import RETURNED, Call
from .source import FILENAME, Source, compiled, lines_of
from .values import Heap

# The recorder's own calls must not be the ones that reach the program's recursion limit.
SPARE_FRAMES = 3000
# Of a deep recursion, this many calls at each end have their collections looked at.
NEAR_CALLS = 6

_NOT_STEPPED = ("<genexpr>", "<lambda>", "__annotate__", "__del__")
_CONSTRUCTORS = ("__init__", "__post_init__")
_NOTHING = object()


class Recorder:
    def __init__(self, source: Source, kept: range, on_step: Callable[[int], None]) -> None:
        self.kept, self.on_step = kept, on_step
        self.outline = Outline(source)
        self.stack: list[Call] = []
        # Dropping an unfinished generator runs it once more. When that is depends on what the
        # recorder holds, and both runs must take the same steps, so each is kept to the end.
        self.generators: set[object] = set()
        self.count = 0
        self.first_visits: dict[int, int] = {}
        self.error: BaseException | None = None
        self.raised_at: int | None = None
        self.thread_error: dict[str, object] | None = None
        self.assigned: list[str] = []
        self.heap = Heap()
        self.log = streams.WriteLog(lambda: self.count)
        self.lines: list[int] = []
        self.innermost: list[int] = []
        self.calls: list[dict[str, object]] = []
        self.scopes: list[dict[str, dict[str, Any]]] = []

    def start(self) -> None:
        hooks = vars(sys.modules["__main__"])
        hooks[instrument.ASSIGNED] = self.assigned.extend
        hooks[instrument.STORE] = partial(instrument.Store, self.heap.note_store)
        hooks[instrument.WRITER] = self.log.logging
        vars(sys.stdout).update(write=self.log.logging(sys.stdout.write))
        self.excepthook, threading.excepthook = threading.excepthook, self._on_thread_error
        # The first to be registered is the last to run.
        atexit.register(self._stop)
        sys.settrace(self._on_call)

    def _stop(self) -> None:
        sys.settrace(None)
        threading.excepthook = self.excepthook
        # These would keep the program's files open, and so unflushed.
        self.stack, self.error, self.generators = [], None, set()

    def _on_thread_error(self, raised: threading.ExceptHookArgs) -> None:
        error = raised.exc_value
        if error and not isinstance(error, SystemExit) and not self.thread_error:
            self.thread_error = {"step": self.raised_at, "message": endings.describe(error)}
        self.excepthook(raised)

    def _on_call(self, frame: FrameType, _event: str, _argument: object) -> Call | None:
        if frame.f_code.co_filename != FILENAME or _is_stepped_over(frame):
            return None
        self._end_step()
        if len(self.stack) >= sys.getrecursionlimit():
            self.raised_at = self.count - 1
            raise RecursionError("maximum recursion depth exceeded")
        self.generators.add(frame.f_generator)
        resumed = frame.f_trace
        call = resumed if isinstance(resumed, Call) else Call(self._on_event, self.heap)
        line = self.outline.starts.get(frame.f_lineno, 0)
        call.enter(frame, self.stack[-1] if self.stack else None, line)
        self.stack.append(call)
        if self.lines and call.scope is None:
            self._note_arguments(call, is_new=call is not resumed)
        return call

    def _note_arguments(self, call: Call, is_new: bool) -> None:
        """They get their values in the caller's step, which has just ended."""
        step = len(self.lines) - 1
        call.look(step, self.outline.names, ())
        self._look_at_collections(step)
        for name, variable in call.variables.items():
            is_passed = is_new and call.caller and name not in call.frame.f_code.co_freevars
            variable["origin"] = "argument" if is_passed else "earlier"

    def _on_event(self, frame: FrameType, event: str, argument: Any) -> None:
        call = self.stack[-1]
        if event == "line":
            line = self.outline.starts.get(frame.f_lineno, frame.f_lineno)
            # A comprehension, or a statement of several lines, is one step.
            if line != call.line or line in self.outline.loops:
                self._end_step()
                call.line, call.received = line, []
        elif event == "exception":
            if argument[1] is not self.error:
                self.error, self.raised_at = argument[1], self.count
        elif event == "return":
            self._end_step(argument if argument is not None or _returns(frame) else _NOTHING)
            if frame.f_code.co_name in _CONSTRUCTORS and frame.f_code.co_argcount:
                argument = frame.f_locals.get(frame.f_code.co_varnames[0])
            # The caller is about to get this object, which must keep the history of its fields.
            if call.caller and argument is not None and self.lines:
                self.heap.place_of(argument, call.caller.received)
            self.stack.pop().leave()

    def _end_step(self, returned: object = _NOTHING) -> None:
        if not self.stack or not (line := self.stack[-1].line):
            return
        if self.count >= self.kept.start:
            self._keep_step(returned)
        self.assigned.clear()
        self.first_visits.setdefault(line, self.count)
        self.on_step(self.count)
        self.count += 1
        if self.count == self.kept.stop:
            halting.stop({"ending": "timed-out"})

    def _keep_step(self, returned: object) -> None:
        step, call, top = len(self.lines), self.stack[-1], self.stack[0]
        for name in self.assigned:
            call.owner_of(name, top).assigned.add(name)
        # At the first step that is kept, the open calls are all new.
        changeable = self.stack if step == 0 else dict.fromkeys([top, *call.sharing.values(), call])
        for each in changeable:
            if each.place is None:
                self._place(each)
            each.look(step, self.outline.names, self.outline.shadowed.get(each.line, ()))
        if returned is not _NOTHING:
            call.note(RETURNED, step, returned)
        self._look_at_collections(step)
        self.lines.append(call.line)
        self.innermost.append(call.place or 0)

    def _look_at_collections(self, step: int) -> None:
        stack = self.stack
        near = [*stack[: -NEAR_CALLS - 1 : -1], *stack[-1].sharing.values(), *stack[:NEAR_CALLS]]
        calls = dict.fromkeys(near if step else near + stack)
        self.heap.look([root for call in calls for root in call.roots()], step)

    def _place(self, call: Call) -> None:
        call.place = len(self.calls)
        if call.scope is None:
            call.scope = len(self.scopes)
            self.scopes.append(call.variables)
        name = call.frame.f_code.co_name
        self.calls.append(
            {
                "name": "" if name == "<module>" else name,
                "caller": call.caller and call.caller.place,
                "callerLine": call.caller and call.caller.line,
                "scope": call.scope,
            }
        )


def _returns(frame: FrameType) -> bool:
    """Whether a call that ends with None gives that to its caller. One that raises ends so too."""
    code = frame.f_code
    is_function = code.co_flags & (CO_NEWLOCALS | CO_GENERATOR) == CO_NEWLOCALS
    is_at_return = code.co_code[frame.f_lasti] == opmap["RETURN_VALUE"]
    return is_function and is_at_return and code.co_name not in _CONSTRUCTORS


def _is_stepped_over(frame: FrameType) -> bool:
    """Whether a call counts as part of the line that makes it, as a template's fast streams do."""
    code = frame.f_code
    if code.co_name in _NOT_STEPPED or code.co_qualname == "print":
        return True
    return "self" in code.co_varnames and isinstance(frame.f_locals.get("self"), io.IOBase)


class Outline:
    """What the recorder needs to know of a program's text."""

    def __init__(self, source: Source) -> None:
        self.names = {node.id for node in source.nodes if isinstance(node, ast.Name)}
        self.names |= {node.arg for node in source.nodes if isinstance(node, ast.arg)}
        # The first line of the innermost statement at each line.
        self.starts: dict[int, int] = {}
        self.loops: set[int] = set()
        # While a comprehension runs, its variables stand in for those of the same names.
        self.shadowed: dict[int, list[str]] = {}
        for node in source.nodes:
            if isinstance(node, ast.stmt | ast.ExceptHandler):
                decorators = [it.lineno for it in getattr(node, "decorator_list", [])]
                self.starts.update(dict.fromkeys([*decorators, *lines_of(node)], node.lineno))
            if isinstance(node, ast.For | ast.While):
                self.loops.add(node.lineno)
            if isinstance(node, ast.comprehension):
                line = self.starts[node.target.lineno]
                self.shadowed.setdefault(line, []).extend(instrument.names_bound(node.target))


def record(
    text: str, first: int, count: int, seconds: float, on_step: Callable[[int], None]
) -> str:
    """Runs the installed program, and keeps `count` steps from the step `first` on.

    If it is given the `text` of the input, it has the program read that line by line.
    """
    recorder = Recorder(runner.installed, range(first, first + count), on_step)

    def prepare() -> None:
        if text:
            streams.read_line_by_line(text)
        # A recording takes two runs, which must go the same way.
        random.seed(0)
        recursion.start(frames_below=SPARE_FRAMES)
        recorder.start()

    halt = runner.execute(compiled(instrument.rewrite(runner.installed.parse())), seconds, prepare)
    return json.dumps(
        {
            **halt,
            "count": recorder.count,
            "raisedAt": recorder.raised_at,
            "threadError": recorder.thread_error,
            "firstVisit": recorder.first_visits.get(halt.get("line") or 0),
            "writes": [] if count else recorder.log.writes,
            "lines": recorder.lines,
            "innermost": recorder.innermost,
            "calls": recorder.calls,
            "scopes": [list(scope.values()) for scope in recorder.scopes],
            "values": recorder.heap.values,
        },
        separators=(",", ":"),
    )
