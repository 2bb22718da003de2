"""Undoes what a program changed in the interpreter, which takes too long to start for each run."""

import builtins
import gc
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from types import ModuleType

_import = builtins.__import__
_max_str_digits = sys.get_int_max_str_digits()
_gc_threshold = gc.get_threshold()
_path = sys.path.copy()
_environment: dict[str, str] = {}
_home = os.getcwd()
# Held here because a program may have replaced the builtins by the time they are restored.
_vars, _isinstance = vars, isinstance

# Each module that a program has imported, with its attributes from before any could change them.
_originals: dict[ModuleType, dict[str, object]] = {}
# What is still to be done to a module when it is first imported, by its name.
_adapters: dict[str, Callable[[ModuleType], None]] = {}


def _remember(module: ModuleType) -> None:
    if module not in _originals:
        _originals[module] = vars(module).copy()


def _watching_import(
    name: str,
    globals: Mapping[str, object] | None = None,
    locals: Mapping[str, object] | None = None,
    fromlist: Sequence[str] | None = (),
    level: int = 0,
) -> ModuleType:
    module = _import(name, globals, locals, fromlist, level)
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
    for module in builtins, sys, os:
        _remember(module)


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
    os.chdir(_home)
    _empty(_home)


def _empty(folder: str) -> None:
    for name in os.listdir(folder):
        path = os.path.join(folder, name)
        if os.path.isdir(path):
            _empty(path)
            os.rmdir(path)
        else:
            os.remove(path)
