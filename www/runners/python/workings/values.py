"""Describes a program's values for a recording, without running any of the program's code."""

import array
from collections import deque
from collections.abc import Collection
from contextlib import suppress
from itertools import islice
from math import log10
from operator import eq, is_
from typing import Any

# How much of a variable is kept: items of a list, rows of a table, cells in all, and levels.
MOST_ITEMS = 100
MOST_ROWS = 20
MOST_CELLS = 400
MOST_LEVELS = 3
MOST_CHARACTERS = 60

_SEQUENCES = (list, tuple, deque, set, frozenset, array.array, bytearray)
_NUMBERS = (bool, float, complex, range, type(None))
_PLAIN = {int, str, bytes, *_NUMBERS}

# A `Value` of recording.js, whose items are places in the list of values.
Value = str | tuple[str, int, tuple[int, ...], tuple[str, ...] | None]


class Values:
    """Lists each distinct value once, so that a changed table shares its unchanged rows."""

    def __init__(self) -> None:
        self._places: dict[Value, int] = {}

    def place_of(self, value: Value) -> int:
        return self._places.setdefault(value, len(self._places))

    def as_json(self) -> list[object]:
        fields = "type", "length", "items", "keys"
        return [
            it if isinstance(it, str) else dict(zip(fields, it, strict=True)) for it in self._places
        ]


class Watch:
    """Follows one object. `place` is where its latest description is in the list of values."""

    def __init__(
        self, target: Any, values: Values, cells: int = MOST_CELLS, levels: int = MOST_LEVELS
    ) -> None:
        self.target = target
        self.items = _items_of(target) if cells > 1 and levels > 0 else None
        if self.items is None:
            self.place = values.place_of(_text_of(target))
            return
        self._values, self._room = values, (cells, levels)
        # An array makes a new object each time that an item is read.
        self._same = eq if isinstance(target, array.array) else is_
        self._parts: list[Watch] = []
        self._describe(self.items)

    def refresh(self) -> bool:
        """Whether what is shown of a collection has changed. It is called at every step."""
        items: Any = self.items
        is_same = len(items) == self._length and all(map(self._same, items, self._held))
        if self._keys and not all(map(is_, self.target, self._keys)):
            is_same = False
        for part in self._deep:
            if part.refresh():
                is_same = False
        if is_same:
            return False
        before = self.place
        self._describe(items)
        return self.place != before

    def _describe(self, items: Collection[object]) -> None:
        cells, levels = self._room
        has_rows = _items_of(next(iter(items), None)) is not None
        self._held = list(islice(items, min(cells, MOST_ROWS if has_rows else MOST_ITEMS)))
        self._length = len(items)
        self._keys = isinstance(self.target, dict) and list(islice(self.target, len(self._held)))
        share = cells // max(len(self._held), 1)
        known = {id(part.target): part for part in self._parts}
        self._parts = [
            known.get(id(item)) or Watch(item, self._values, share, levels - 1)
            for item in self._held
        ]
        self._deep = [part for part in self._parts if part.items is not None]
        places = tuple([part.place for part in self._parts])
        keys = _keys_of(self.target, len(places))
        self.place = self._values.place_of((type(self.target).__name__, len(items), places, keys))


def _items_of(target: Any) -> Collection[object] | None:
    """A live view of what the object holds, or nothing if it is shown as text."""
    if type(target) in _PLAIN:
        return None
    if isinstance(target, dict):
        return target.values()
    if isinstance(target, _SEQUENCES):
        return target
    if type(target).__module__ == "__main__" and hasattr(target, "__dict__"):
        attributes: dict[str, object] = vars(target)
        return attributes.values()
    return None


def _keys_of(target: Any, count: int) -> tuple[str, ...] | None:
    if isinstance(target, _SEQUENCES):
        return None
    if isinstance(target, dict):
        return tuple(map(_text_of, islice(target, count)))
    return tuple(islice(vars(target), count))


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
