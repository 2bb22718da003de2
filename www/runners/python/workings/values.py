"""Describes a program's values for a recording, without running any of the program's code.

A collection has one history, however many variables and other collections hold it.
"""

import array
import io
import re
from collections import OrderedDict, deque
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from math import log10
from operator import eq, is_
from types import (
    BuiltinFunctionType,
    FunctionType,
    MemberDescriptorType,
    MethodType,
    ModuleType,
    SimpleNamespace,
)
from typing import Any
from weakref import WeakValueDictionary

# How much is kept: items of one collection, items in all at one step, and characters of a text.
MOST_ITEMS = 100
MOST_CELLS = 3000
MOST_CHARACTERS = 60
# Looking at a collection takes about as long as looking at this many of its items.
_CELLS_PER_COLLECTION = 10

_NUMBERS = (bool, float, complex, range, type(None))
_PLAIN = {int, str, bytes, *_NUMBERS}
_MAPPINGS = (OrderedDict, dict)
_SETS = (set, frozenset)
# These make a new object each time that an item is read.
_PACKED = (array.array, bytearray)
_BASES = (*_MAPPINGS, *_SETS, *_PACKED, list, tuple, deque)
_NOT_DATA = (ModuleType, type, FunctionType, BuiltinFunctionType, MethodType, io.IOBase)
# What Python and its libraries keep in a class for themselves.
_INTERNAL = re.compile(r"_.*_|_abc_impl|_fields|_field_defaults")


class Heap:
    def __init__(self) -> None:
        # Each is a `Value` of recording.js.
        self.values: list[object] = []
        self._texts: dict[str, int] = {}
        # A collection is tracked for as long as a variable leads to it.
        self._tracked: WeakValueDictionary[int, Tracked] = WeakValueDictionary()
        self._stored_into: list[Tracked] = []

    def place_of(self, target: Any, holds: list["Tracked"]) -> int:
        """Its place in `values`. A collection is also added to `holds`, which keeps it tracked."""
        kind = type(target)
        if kind not in _PLAIN and (_base_of(kind) or _has_fields(kind) or _is_own_class(target)):
            if not (tracked := self._tracked.get(id(target))):
                tracked = self._tracked[id(target)] = Tracked(target, len(self.values))
                self.values.append(tracked.history)
            holds.append(tracked)
            return tracked.place
        text = _text_of(target)
        if text not in self._texts:
            self._texts[text] = len(self.values)
            self.values.append(text)
        return self._texts[text]

    def note_store(self, target: Any, key: Any, is_field: bool) -> None:
        if tracked := self._tracked.get(id(target)):
            tracked.note_store(key, is_field)
            self._stored_into.append(tracked)

    def look(self, roots: list["Tracked"], step: int) -> None:
        """Notes what has changed in `roots` and in all that they hold, the nearest first."""
        queue, self._stored_into = self._stored_into + roots, []
        seen = set()
        room = MOST_CELLS
        for tracked in queue:
            if tracked not in seen:
                seen.add(tracked)
                if room > 0:
                    room -= _CELLS_PER_COLLECTION + tracked.look(self, step)
                    queue += tracked.parts
                else:
                    tracked.lose_sight(step)


class Tracked:
    """One collection, or one object with fields."""

    def __init__(self, target: Any, place: int) -> None:
        self.target, self.place = target, place
        self.parts: list[Tracked] = []
        self._base = base = _base_of(type(target))
        self._names = getattr(type(target), "_fields", None) if base is tuple else None
        self._kind = "mapping" if base in _MAPPINGS else "set" if base in _SETS else "sequence"
        if self._names or not base:
            self._kind = "fields"
        self._steps: list[int] = []
        self._contents: list[object] = []
        self._last: tuple[int, list[Any]] | None = None
        self._assigned: list[int | str] = []
        self.history = {
            "type": "class" if _is_own_class(target) else type(target).__name__,
            "kind": self._kind,
            "isFixed": base in (tuple, frozenset),
            "steps": self._steps,
            "values": self._contents,
        }

    def note_store(self, key: Any, is_field: bool) -> None:
        if self._kind == ("fields" if is_field else "mapping"):
            self._assigned.append(key if is_field else _text_of(key))
        elif self._kind == "sequence" and isinstance(key, int | slice):
            # A subclass may take any index.
            with suppress(IndexError, TypeError):
                indices: Any = range(self._base.__len__(self.target))[key]
                self._assigned += [indices] if isinstance(key, int) else indices[:MOST_ITEMS]

    def look(self, heap: Heap, step: int) -> int:
        """Notes the contents if this step has assigned or changed any. Gives how many it read."""
        length, keys, items = self._read()
        both = keys + items
        if self._last and self._last[0] == length and not self._assigned:
            if all(map(eq if self._base in _PACKED else is_, both, self._last[1])):
                return len(items)
        self._last = length, both
        parts: list[Tracked] = []
        places = [heap.place_of(item, parts) for item in items]
        self.parts = parts
        labels = None if self._kind == "sequence" else keys
        if self._kind in ("mapping", "set"):
            labels = _distinct([_text_of(key) for key in keys])
        contents = {"length": length, "items": places, "keys": labels, "assigned": self._assigned}
        self._note(step, contents)
        return len(items)

    def lose_sight(self, step: int) -> None:
        if self._last or not self._steps:
            self._note(step, None)
        self._last, self.parts, self._assigned = None, [], []

    def _note(self, step: int, contents: object) -> None:
        self._steps.append(step)
        self._contents.append(contents)
        self._assigned = []

    def _read(self) -> tuple[int, list[Any], list[Any]]:
        """The length, and the first keys and items. A subclass's own methods are passed over."""
        base, target = self._base, self.target
        if not base:
            base, target = dict, _fields_of(target)
        items = _first(base.__iter__(target))
        if base in _MAPPINGS:
            return base.__len__(target), items, _first(base.values(target))
        keys = items if base in _SETS else _first(self._names or ())
        return base.__len__(target), keys, items


def _first(items: Iterable[Any]) -> list[Any]:
    return list(islice(items, MOST_ITEMS))


def _base_of(kind: type) -> Any:
    return next((base for base in _BASES if issubclass(kind, base)), None)


def _has_fields(kind: type) -> bool:
    return kind is SimpleNamespace or kind.__module__ == "__main__"


def _is_own_class(target: object) -> bool:
    return issubclass(type(target), type) and target.__module__ == "__main__"


def is_data(target: object) -> bool:
    """A program's own class counts, since all of its objects share the values that it holds."""
    return not isinstance(target, _NOT_DATA) or _is_own_class(target)


def _fields_of(target: object) -> dict[str, object]:
    if _is_own_class(target):
        return {
            name: value
            for name, value in vars(target).items()
            if not (_INTERNAL.fullmatch(name) or hasattr(type(value), "__get__"))
        }
    fields = {}
    for kind in reversed(type(target).__mro__):
        for name, slot in vars(kind).items() if "__slots__" in vars(kind) else ():
            if type(slot) is MemberDescriptorType:
                # A slot may be empty.
                with suppress(AttributeError):
                    fields[name] = slot.__get__(target)
    with suppress(AttributeError):
        fields.update(object.__getattribute__(target, "__dict__"))
    return fields


def _distinct(labels: list[str]) -> list[str]:
    if len(set(labels)) == len(labels):
        return labels
    return [f"{label} #{number}" for number, label in enumerate(labels, 1)]


def _text_of(target: Any) -> str:
    kind = type(target)
    if kind is int:
        # Python refuses to print the longest numbers.
        if target.bit_length() > 3 * MOST_CHARACTERS:
            return f"{'-' * (target < 0)}(a number of about {int(log10(abs(target))) + 1} digits)"
        return repr(target)
    if kind is str or kind is bytes:
        return repr(target[:MOST_CHARACTERS]) + "…" * (len(target) > MOST_CHARACTERS)
    if kind is tuple and len(target) < 10 and _PLAIN.issuperset(map(type, target)):
        return f"({', '.join(map(_text_of, target))}{',' * (len(target) == 1)})"
    if kind in _NUMBERS or kind.__module__ in ("decimal", "fractions"):
        with suppress(ValueError):
            text = str(target)
            return text[:MOST_CHARACTERS] + "…" * (len(text) > MOST_CHARACTERS)
    return f"<{kind.__name__}>"
