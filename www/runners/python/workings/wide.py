"""Hides that Pyodide is a 32-bit Python, wherever that would change a result without an error.

What still overflows raises an error, which endings.py knows from the program's own mistakes.
"""

import importlib.util
import sys
from collections.abc import Callable
from typing import Any

from .source import FILENAME

_HASH_MODULUS = 2**61 - 1
_NARROW = 2**31 - 1
_WIDE_CODES = str.maketrans("lLnNP", "qQqQQ")


def wide_hash(value: Any, /) -> int:
    """A number gets the hash that it has on a judge. A sequence gets another 64-bit one."""
    narrow = hash(value)
    if isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
        rest = abs(int(value)) % _HASH_MODULUS
        return rest if value >= 0 else -2 if rest == 1 else -rest
    if isinstance(value, tuple | str | bytes):
        return (narrow << 32) ^ (hash(value[::-1]) & 0xFFFFFFFF)
    return narrow


def _wide_len(items: Any) -> int:
    if isinstance(items, range) and items:
        return (items[-1] - items[0]) // items.step + 1
    return len(items)


def adapt_random(module: Any) -> None:
    """For a sample from `range(10**18)`."""
    module.len = _wide_len


def adapt_bisect(module: Any) -> None:
    """For a search over `range(10**18)`, which the module's Python version can do."""
    in_python = importlib.util.module_from_spec(module.__spec__)
    in_c = importlib.import_module("_bisect")
    sys.modules["_bisect"] = None  # type: ignore[assignment]
    module.__spec__.loader.exec_module(in_python)
    sys.modules["_bisect"] = in_c
    vars(in_python).update(len=_wide_len)

    def widen(fast: Callable[..., int], slow: Callable[..., int]) -> Callable[..., int]:
        def search(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> int:
            if type(a) is range or (hi and hi > _NARROW):
                return slow(a, x, lo, hi, key=key)
            return fast(a, x, lo, hi, key=key)

        return search

    for name in "bisect", "bisect_left", "bisect_right":
        setattr(module, name, widen(getattr(module, name), getattr(in_python, name)))


def adapt_array(module: Any) -> None:
    narrow = module.array

    class AnyArray(type):
        def __instancecheck__(cls, value: object) -> bool:
            return type.__instancecheck__(narrow if cls is Array else cls, value)

    class Array(narrow, metaclass=AnyArray):  # type: ignore[misc, valid-type]
        def __new__(cls, typecode: str, /, *items: Any) -> Any:
            # A plain array, like the ones that slicing gives, unless the program has a subclass.
            kind = narrow if cls is Array else cls
            return narrow.__new__(kind, typecode.translate(_WIDE_CODES), *items)

    module.array = Array


def adapt_struct(module: Any) -> None:
    def widen(function: Callable[..., Any]) -> Callable[..., Any]:
        def call(layout: Any, /, *args: Any, **keywords: Any) -> Any:
            # With a byte order in front, the sizes are the same on every machine.
            is_native = isinstance(layout, str) and not layout.startswith(("<", ">", "=", "!"))
            # The standard library checks these sizes against the real ones.
            if is_native and sys._getframe(1).f_code.co_filename == FILENAME:
                layout = layout.translate(_WIDE_CODES)
            return function(layout, *args, **keywords)

        return call

    for name in "calcsize", "pack", "pack_into", "unpack", "unpack_from", "iter_unpack":
        setattr(module, name, widen(getattr(module, name)))


def adapt_ctypes(module: Any) -> None:
    module.c_long = module.c_ssize_t = module.c_int64
    module.c_ulong = module.c_size_t = module.c_uint64
