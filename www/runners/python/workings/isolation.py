"""Undoes what a program changed in the interpreter, which takes too long to start for each run."""

import builtins
import gc
import os
import shutil
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

_IMMUTABLE_TYPE = 1 << 8
_READ_ONLY = 0o555
# A program may write only in these folders, which are emptied after each run.
_HOME, _TEMPORARY = os.getcwd(), "/tmp"

_import = builtins.__import__
_max_str_digits = sys.get_int_max_str_digits()
_gc_threshold = gc.get_threshold()
_path = sys.path.copy()
_environment: dict[str, str] = {}
# Held here because a program may have replaced the builtins by the time they are restored.
_vars, _isinstance = vars, isinstance

# Each module that a program has imported, with its attributes from before any could change them.
_originals: dict[ModuleType, dict[str, object]] = {}
# The same for the classes in those modules, where they are written in Python and so can be changed.
_classes: dict[type, dict[str, object]] = {}
# What is still to be done to a module when it is first imported, by its name.
_adapters: dict[str, Callable[[ModuleType], None]] = {}


def _remember(module: ModuleType) -> None:
    if module in _originals or not isinstance(module, ModuleType):
        return
    _originals[module] = vars(module).copy()
    for value in _originals[module].values():
        if isinstance(value, type) and not value.__flags__ & _IMMUTABLE_TYPE:
            _classes.setdefault(value, dict(vars(value)))


def _watching_import(name: str, globals: Any = None, *args: Any, **keywords: Any) -> ModuleType:
    module = _import(name, globals, *args, **keywords)
    if (globals is None or globals.get("__name__") == "__main__") and name != "__main__":
        for adapted in _adapters.keys() & sys.modules.keys():
            _adapters.pop(adapted)(sys.modules[adapted])
        _remember(module)
    return module


def watch(adapters: Mapping[str, Callable[[ModuleType], None]]) -> None:
    """Takes the interpreter's present state as the one to return to."""
    _adapters.update(adapters)
    _environment.update(os.environ)
    builtins.__import__ = _watching_import
    for module in builtins, sys, os, os.path:
        _remember(module)
    for path in "/", "/dev", "/home", "/lib", *map(str, Path("/lib").rglob("*")):
        os.chmod(path, _READ_ONLY)


def restore_modules() -> None:
    for module, original in _originals.items():
        attributes = _vars(module)
        attributes.update(original)
        if attributes.keys() == original.keys():
            continue
        for name in attributes.keys() - original.keys():
            # Importing a submodule adds it to its package only the first time.
            value = attributes[name]
            if not (
                _isinstance(value, ModuleType) and value.__name__ == f"{module.__name__}.{name}"
            ):
                del attributes[name]
    # A program may have put another module in the place of one.
    sys.modules.update({module.__name__: module for module in _originals})
    for kind, original in _classes.items():
        if vars(kind) != original:
            for name in vars(kind).keys() - original.keys():
                type.__delattr__(kind, name)
            for name, value in original.items():
                if vars(kind).get(name, kind) is not value:
                    type.__setattr__(kind, name, value)


def restore_settings() -> None:
    sys.setprofile(None)
    sys.set_int_max_str_digits(_max_str_digits)
    sys.path[:] = _path
    sys.argv[:] = ["solution.py"]
    gc.enable()
    gc.set_threshold(*_gc_threshold)
    if os.environ != _environment:
        os.environ.clear()
        os.environ.update(_environment)
    if decimal := sys.modules.get("decimal"):
        decimal.setcontext(decimal.Context())
    if random := sys.modules.get("random"):
        random.seed()
    os.chdir(_HOME)
    for entry in *os.scandir(_HOME), *os.scandir(_TEMPORARY):
        (shutil.rmtree if entry.is_dir(follow_symlinks=False) else os.remove)(entry.path)
