"""Lets a program recurse as deep as on a judge.

A call from Python to Python takes none of the browser's stack. A call that passes through C takes
so much that a few hundred fill it, so the two usual ones are kept in Python.
"""

import ast
import functools
import sys
from collections import OrderedDict
from collections.abc import Callable
from typing import Any

DEFAULT_LIMIT = 1000
# Leaves room for the frames that are added, below the largest limit that Python takes.
_HIGHEST_LIMIT = 10**9
_ROOM = 50
_READ_TO_THE_END = {"sum", "min", "max", "sorted", "list", "tuple", "set", "join"}

_get_limit, _set_limit = sys.getrecursionlimit, sys.setrecursionlimit
_frames_below = 0
_limit = DEFAULT_LIMIT


def start(frames_below: int) -> None:
    """Gives the program the default limit, against which the runner's own frames don't count."""
    global _frames_below
    _frames_below = frames_below
    _set_program_limit(DEFAULT_LIMIT)


def make_room() -> None:
    """The runner needs frames of its own, whatever limit the program has left."""
    _set_limit(_HIGHEST_LIMIT)


def with_room(function: Callable[..., Any]) -> Callable[..., Any]:
    """For a function that interrupts a program, which may be close to its limit."""

    def call(*args: object) -> Any:
        _set_limit(_get_limit() + _ROOM)
        try:
            return function(*args)
        finally:
            _set_limit(_get_limit() - _ROOM)

    return call


def _set_program_limit(limit: int, /) -> None:
    global _limit
    _set_limit(limit)
    _set_limit(min(limit, _HIGHEST_LIMIT) + _frames_below)
    _limit = limit


def flatten_generators(tree: ast.Module) -> None:
    """Turns `sum(f(x) for x in xs)` inside `f` into `sum([f(x) for x in xs])`."""
    for function in ast.walk(tree):
        if not isinstance(function, ast.FunctionDef):
            continue
        for call in ast.walk(function):
            match call:
                case ast.Call(func=reader, args=[ast.GeneratorExp() as items, *_]) if _name_of(
                    reader
                ) in _READ_TO_THE_END and function.name in map(_name_of, ast.walk(items)):
                    listed = ast.ListComp(items.elt, items.generators)
                    call.args[0] = ast.copy_location(listed, items)


def _name_of(node: ast.AST) -> str | None:
    return getattr(node, "id", None) or getattr(node, "attr", None)


def _cached(
    function: Callable[..., Any], maxsize: int | None, typed: bool, info: Callable[..., Any]
) -> Any:
    """Stands in for the C half of `functools.lru_cache`."""
    cache: Any = {} if maxsize is None else OrderedDict()
    absent = object()
    hits = misses = 0

    def wrapper(*args: Any, **keywords: Any) -> Any:
        nonlocal hits, misses
        key: object = (args, absent, *keywords.items()) if keywords else args
        if typed:
            key = (key, *map(type, args), *map(type, keywords.values()))
        elif len(args) == 1 and type(args[0]) is int and not keywords:
            # As in C, which therefore tells `f(1)` from `f(1.0)`.
            key = args[0]
        result = cache.get(key, absent)
        if result is not absent:
            hits += 1
            if maxsize:
                cache.move_to_end(key)
            return result
        misses += 1
        # On a judge this frame doesn't exist, so it must not count against the limit.
        _set_limit(_get_limit() + 1)
        try:
            result = cache[key] = function(*args, **keywords)
        finally:
            _set_limit(_get_limit() - 1)
        if maxsize is not None and len(cache) > maxsize:
            cache.popitem(last=False)
        return result

    def cache_clear() -> None:
        nonlocal hits, misses
        cache.clear()
        hits = misses = 0

    vars(wrapper).update(
        cache_clear=cache_clear, cache_info=lambda: info(hits, misses, maxsize, len(cache))
    )
    return wrapper


def install() -> None:
    vars(functools).update(_lru_cache_wrapper=_cached)
    vars(sys).update(setrecursionlimit=_set_program_limit, getrecursionlimit=lambda: _limit)
