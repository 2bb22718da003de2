"""An open call of a recorded program, and the history of its variables."""

from collections.abc import Callable, Container
from inspect import CO_NEWLOCALS
from types import FrameType
from typing import Any

from .values import Heap, Tracked, is_data

# See recording.js.
RETURNED = "return value"
ABSENT = -1


class Call:
    """It is also its frame's trace function, so a generator that resumes gets the same one."""

    def __init__(self, on_event: Callable[[FrameType, str, Any], None], heap: Heap) -> None:
        self._on_event, self._heap = on_event, heap
        # Each is a `Variable` of recording.js.
        self.variables: dict[str, dict[str, Any]] = {}
        # The names that the present step has assigned.
        self.assigned: set[str] = set()
        # What this line's calls have returned, which it may be about to assign.
        self.received: list[Tracked] = []
        # Its place in the recording's scopes, once a step inside it is kept.
        self.scope: int | None = None
        self._held: dict[str, object] = {}
        self._tracked: dict[str, list[Tracked]] = {}

    def __call__(self, frame: FrameType, event: str, argument: Any) -> None:
        self._on_event(frame, event, argument)

    def enter(self, frame: FrameType, caller: "Call | None", line: int) -> None:
        self.frame, self.caller, self.line = frame, caller, line
        self.place: int | None = None
        code = frame.f_code
        # The open calls whose variables a nested function may use, by those variables' names.
        self.sharing: dict[str, Call] = caller.sharing if caller else {}
        # Such a variable is shown once, in the call that it belongs to.
        self.borrowed = {
            name: owner
            for name in code.co_freevars
            if (owner := self.sharing.get(name))
            and code.co_qualname.startswith(f"{owner.frame.f_code.co_qualname}.")
        }
        if code.co_cellvars:
            self.sharing = self.sharing | dict.fromkeys(code.co_cellvars, self)

    def leave(self) -> None:
        """A cycle through any of these would keep the program's files open, and so unflushed."""
        del self.frame, self.caller, self.sharing, self.borrowed

    def owner_of(self, name: str, top: "Call") -> "Call":
        return self.borrowed.get(name) or (self if name in self.frame.f_locals else top)

    def roots(self) -> list[Tracked]:
        return [it for held in self._tracked.values() for it in held] + self.received

    def look(self, step: int, names: Container[str], skipped: Container[str]) -> None:
        """Notes each of `names` that was assigned or has changed, unless it is to be `skipped`."""
        present, held = self._variables_now(), self._held
        for name, value in present.items():
            is_changed = held.get(name, self) is not value and name not in skipped
            if (
                name in names
                and name not in self.borrowed
                and (is_changed or name in self.assigned)
            ):
                self.note(name, step, value)
        for name in held.keys() - present.keys():
            if name not in skipped:
                self.note(name, step, Call)
                del held[name]
        self.assigned.clear()

    def _variables_now(self) -> dict[str, Any]:
        own = self.frame.f_locals
        if self.frame.f_code.co_flags & CO_NEWLOCALS:
            return dict(own)
        # While a comprehension runs outside any function, Python lists only its variables.
        return own if isinstance(own, dict) else {**self.frame.f_globals, **own}

    def note(self, name: str, step: int, value: object) -> None:
        holds: list[Tracked] = []
        place = self._heap.place_of(value, holds) if is_data(value) else ABSENT
        self._held[name], self._tracked[name] = value, holds
        if place != ABSENT or name in self.variables:
            variable = self.variables.setdefault(name, {"name": name, "steps": [], "values": []})
            variable["steps"].append(step)
            variable["values"].append(place)
