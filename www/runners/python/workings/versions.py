"""Recognises a program that counts on an older Python 3, which many judges still run."""

import ast
import re
import sys
import traceback
from inspect import CO_OPTIMIZED

from .source import FILENAME, Source

VERSION = f"Python {sys.version_info.major}.{sys.version_info.minor}"
MESSAGE = f"It is written for an older Python 3 than the page's {VERSION}"
LOST_LOCALS = f"{MESSAGE}, where a function doesn't keep what exec or locals() assigns"

_REMOVED = re.compile(
    r"module named '(imp|distutils|cgi|audioop|asyncore|lib2to3|telnetlib|nntplib|pipes)\b"
    r"|'gcd' from 'fractions'|'fractions' has no attribute 'gcd'|'time' has no attribute 'clock'"
    r"|'(Callable|Iterable|Iterator|Hashable|(Mutable)?(Mapping|Sequence|Set))' from 'collections'"
    r"|'collections' has no attribute '(Callable|Iterable|(Mutable)?(Mapping|Sequence|Set))'"
    r"|Population must be a sequence"
)
_ITERATOR_COPY = re.compile(r"cannot pickle 'itertools\.(?!pairwise|batched)")


def was_removed(error: BaseException) -> bool:
    if not isinstance(error, NameError | AttributeError | ImportError | TypeError):
        return False
    files = [frame.f_code.co_filename for frame, _ in traceback.walk_tb(error.__traceback__)]
    # `randint(1, 1e9)` worked until 3.12.
    takes_floats = "'float' object" in str(error) and files[-1].endswith("/random.py")
    return takes_floats or bool(_REMOVED.search(str(error)))


def copies_an_iterator(error: BaseException) -> bool:
    return isinstance(error, TypeError) and bool(_ITERATOR_COPY.search(str(error)))


def misses_a_local(error: BaseException) -> bool:
    """Whether text that a function runs lacks a name which an earlier `exec` may have set."""
    codes = [frame.f_code for frame, _ in traceback.walk_tb(error.__traceback__)]
    if not isinstance(error, NameError) or codes[-1].co_filename != "<string>":
        return False
    caller = [code for code in codes if code.co_filename == FILENAME][-1]
    return bool(caller.co_flags & CO_OPTIMIZED) and "exec" in caller.co_names


def line_that_assigns_locals(source: Source) -> int | None:
    """Where a function adds to its `locals()` and also reads them, which worked until 3.13."""
    if not re.search(r"\b(exec|locals|vars) *\(", source.text):
        return None
    for function in source.nodes:
        if isinstance(function, ast.FunctionDef):
            nodes = [node for node in ast.walk(function) if isinstance(node, ast.expr)]
            lines = [node.lineno for node in nodes if _assigns_locals(node)]
            if lines and sum(map(_sees_locals, nodes)) > 1:
                return min(lines)
    return None


def _sees_locals(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Name(name), arguments, []):
            return (name, len(arguments)) in {("exec", 1), ("eval", 1), ("locals", 0), ("vars", 0)}
    return False


def _assigns_locals(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Name("exec"), [*_, scope]):
            return _sees_locals(node) or _sees_locals(scope)
        case ast.Subscript(scope, _, ast.Store()) | ast.Attribute(scope, "update" | "setdefault"):
            return _sees_locals(scope)
    return False
