"""Recognises a program for Python 2 or an older Python 3, which many judges still run."""

import ast
import re
import sys
import traceback
from inspect import CO_OPTIMIZED

from .source import FILENAME, Source

PYTHON_2 = "This looks like Python 2, and the page runs only Python 3"
VERSION = f"Python {sys.version_info.major}.{sys.version_info.minor}"
OLDER = f"It is written for an older Python 3 than the page's {VERSION}"
LOST_LOCALS = f"{OLDER}, where a function doesn't keep what exec or locals() assigns"

# The errors that come of using what Python 3 dropped, and what a later version of it removed.
DROPPED = re.compile(
    r"name '(raw_input|xrange|unichr|unicode|basestring|long)' is not"
    r"|(attribute|import name) '(maxint|iter(items|keys|values)|has_key|izip|imap|ifilter)'"
    r"|module named '(Queue|c?StringIO|cPickle|__builtin__|future_builtins|psyco)'"
)
REMOVED = re.compile(
    r"module named '(imp|distutils|cgi|audioop|asyncore|lib2to3|telnetlib|nntplib|pipes)\b"
    r"|'gcd' from 'fractions'|'fractions' has no attribute 'gcd'|'time' has no attribute 'clock'"
    r"|'(Callable|Iterable|Iterator|Hashable|(Mutable)?(Mapping|Sequence|Set))' from 'collections'"
    r"|'collections' has no attribute '(Callable|Iterable|(Mutable)?(Mapping|Sequence|Set))'"
    r"|Population must be a sequence"
    # `randint(1, 1e9)` worked until 3.12.
    r"|'float' object.*\nin .*/random\.py$"
)
_STRING_OR_COMMENT = re.compile(r"""('''|\"\"\"|'|")(?:\\.|(?!\1).)*\1|#[^\n]*""", re.DOTALL)
_OLD_SYNTAX = re.compile(
    r"""(?:^|[:;])[ \t]*(?:print|exec)(?:[ \t]+[\w"\[{-]|[ \t]*>>|")  # statements, not calls
    | \braise[ \t]+\w+[ \t]*, | \blambda[ \t]*\( | \b\d+L\b | <> | `.+` | \bur"
    """,
    re.MULTILINE | re.VERBOSE,
)
_NEW_SYNTAX = re.compile(
    r"""\b[fF]" | \bnonlocal\b | := | \)[ \t]*-> | \bprint\((?:\*|.*\b(?:end|sep|file|flush)=)""",
    re.VERBOSE,
)


def may_be_python2(text: str) -> bool:
    code = _code_only(text)
    return "print_function" in code or not _NEW_SYNTAX.search(code)


def has_python2_syntax(text: str) -> bool:
    return bool(_OLD_SYNTAX.search(_code_only(text))) and may_be_python2(text)


def _code_only(text: str) -> str:
    """The text with its comments removed and its strings emptied."""
    return _STRING_OR_COMMENT.sub(lambda found: '""' if found[1] else "", text)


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
