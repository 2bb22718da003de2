"""Says what an error means: the program's own mistake, or something that the browser lacks."""

import dis
import re
import sys
import traceback
from types import CodeType
from typing import Any

from . import halting, versions
from .halting import Halt
from .linux import NO_PROCESSES
from .source import FILENAME, Source
from .versions import OLDER, PYTHON_2

MESSAGE_LENGTH = 1000

# What judges install. Any other module outside the standard library is missing there as well.
_PACKAGES = set(
    """numpy scipy sympy numba networkx pandas sklearn mpmath gmpy2 sortedcontainers atcoder
    acl_cpp more_itertools bitarray shapely pulp ortools z3 mip cvxpy polars torch lightgbm
    matplotlib PIL cython Cython cffi cppyy regex six toolz tqdm dateutil typing_extensions
    setuptools Crypto galois flint numexpr __pypy__ pypyjit _continuation greenlet""".split()
)
_TOO_WIDE = re.compile(
    r"to C (ssize_t|size_t|long|unsigned long)$|index-sized integer|<= sys.maxsize"
    r"|valid range for (prec|Emax|Emin)|format requires -?\d+ <= number <= (2147483647|4294967295)"
)
_ITERATOR_COPY = re.compile(r"cannot pickle 'itertools\.(?!pairwise|batched)")
_NO_SYSTEM = re.compile(r"'signal' has no attribute '(alarm|setitimer)|'alarm' from 'signal'")
_SYSTEM_LIBRARY = re.compile(r"/(_?pyodide|ctypes|asyncio|socket)\b")
_PROCESS_LIBRARY = re.compile(r"/(subprocess|multiprocessing)\b")
_BUILDS_A_SEQUENCE = re.compile(r"(list|tuple|sorted|bytes|bytearray)\(|\[\*")

_source: Source


def of_compile_error(error: Exception, text: str) -> Halt:
    message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
    line = getattr(error, "lineno", None)
    if versions.has_python2_syntax(text):
        return {"ending": "unjudgeable", "message": f"{PYTHON_2} ({message})", "line": line}
    return {"ending": "crashed", "message": message, "line": line}


def of_uncaught(error: BaseException) -> Halt:
    """Also prints what Python would print."""
    frames = list(traceback.walk_tb(error.__traceback__))
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILENAME]
    line = lines[-1] if lines else None
    if isinstance(error, SystemExit):
        if error.code is None or isinstance(error.code, int):
            return {**halting.exited(error.code or 0), "line": line}
        print(error.code, file=sys.stderr)
        message = f"Exited with code 1: {error.code}"
        return {"ending": "crashed", "message": message[:MESSAGE_LENGTH], "line": line}
    if reason := missing_feature(error):
        return {"ending": "unjudgeable", "message": reason, "line": line}
    print_traceback(error)
    if isinstance(error, MemoryError) or _asks_for_too_much(error):
        return {"ending": "out-of-memory", "line": line}
    return {"ending": "crashed", "message": describe(error), "line": line}


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".removesuffix(": ")[:MESSAGE_LENGTH]


def print_traceback(error: BaseException) -> None:
    if _source.is_mutant:
        return
    report = traceback.TracebackException.from_exception(error, limit=-40)
    report.stack[:] = [frame for frame in report.stack if "/workings/" not in frame.filename]
    print("".join(report.format()), end="", file=sys.stderr)


def missing_feature(error: BaseException) -> str | None:
    """What the browser lacks, if the error would not have happened on a judge."""
    name = getattr(error, "name", None)
    if isinstance(error, NameError | AttributeError | ImportError | TypeError):
        if versions.DROPPED.search(str(error)) and versions.may_be_python2(_source.text):
            return f"{PYTHON_2} ({describe(error).partition(' (')[0]})"
        if versions.REMOVED.search(f"{error}\nin {_files_of(error)[-1]}"):
            return f"{OLDER} ({describe(error)})"
    if versions.misses_a_local(error):
        return versions.LOST_LOCALS
    if reason := _hidden_limit(error):
        return reason
    if isinstance(error, ModuleNotFoundError) and name:
        if name in _PACKAGES:
            return f"It imports {name}, and the page has only Python's standard library"
        if name in sys.stdlib_module_names:
            return f"It needs the module {name}, which Python in a browser lacks"
    return None


def _hidden_limit(error: BaseException) -> str | None:
    """A limit of the browser that no program expects, so that catching it is never meant."""
    if isinstance(error, OverflowError | ValueError) or type(error).__module__ == "struct":
        if _TOO_WIDE.search(str(error)) and not _asks_for_too_much(error):
            return "It needs a length or an index of 64 bits, and Python in a browser has 32"
    if isinstance(error, TypeError) and _ITERATOR_COPY.search(str(error)):
        return f"{OLDER}, which can't copy what itertools gives"
    if isinstance(error, AttributeError | ImportError) and _NO_SYSTEM.search(str(error)):
        return "It sets an alarm, which Python in a browser can't do"
    if isinstance(error, OSError | RuntimeError | ImportError):
        files = _files_of(error)
        if any(map(_PROCESS_LIBRARY.search, files)):
            return NO_PROCESSES
        if not isinstance(error, ImportError) and any(map(_SYSTEM_LIBRARY.search, files)):
            return f"It needs more of an operating system than a browser has ({describe(error)})"
    return None


def _asks_for_too_much(error: BaseException) -> bool:
    """Whether it was `[0] * 10**10` or the like, which with 64 bits runs out of memory instead."""
    if not isinstance(error, OverflowError) or _files_of(error)[-1:] != [FILENAME]:
        return False
    if not (_TOO_WIDE.search(str(error)) or "too many digits" in str(error)):
        return False
    last: Any = error.__traceback__
    while last.tb_next:
        last = last.tb_next
    code = last.tb_frame.f_code
    failed = [it for it in dis.get_instructions(code) if it.offset <= last.tb_lasti][-1]
    at: Any = failed.positions
    text = _source.encoded.splitlines()[at.lineno - 1][at.col_offset :].decode(errors="replace")
    return failed.opname == "BINARY_OP" or bool(_BUILDS_A_SEQUENCE.match(text))


def _files_of(error: BaseException) -> list[str]:
    return [frame.f_code.co_filename for frame, _ in traceback.walk_tb(error.__traceback__)]


def watch(source: Source) -> None:
    """From here on a bare `except` can't turn a limit of the browser into a wrong answer."""
    global _source
    _source = source
    sys.monitoring.set_events(halting.TOOL, sys.monitoring.events.RAISE)


def _on_raise(code: CodeType, _offset: int, error: BaseException) -> None:
    # Programs catch KeyError and the like by the million, so those leave at once.
    if isinstance(error, LookupError | StopIteration | RecursionError | halting.Stop):
        return
    if code.co_filename == FILENAME and (reason := _hidden_limit(error)):
        halting.give_up(reason)


sys.monitoring.register_callback(halting.TOOL, sys.monitoring.events.RAISE, _on_raise)
