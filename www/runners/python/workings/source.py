"""The program's text, and what the other modules need to know about it."""

import ast
import linecache
import warnings
from collections.abc import Iterator
from types import FrameType

from . import recursion

FILENAME = "solution.py"

_LOOPS = (ast.For, ast.While, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Source:
    def __init__(self, text: str) -> None:
        self.text = text
        # As bytes, so that a byte order mark or a coding line is read as it is from a file.
        self.encoded = text.encode(errors="replace")
        with warnings.catch_warnings(action="ignore"):
            self.tree = ast.parse(self.encoded, FILENAME)
            recursion.flatten_generators(self.tree)
            self.code = compile(self.tree, FILENAME, "exec", dont_inherit=True)
        self.nodes = list(ast.walk(self.tree))
        self.names = {node.id for node in self.nodes if isinstance(node, ast.Name)}
        self.names |= {node.arg for node in self.nodes if isinstance(node, ast.arg)}
        # An outer loop comes before the loops inside it.
        self.loops = [lines_of(node) for node in self.nodes if isinstance(node, _LOOPS)]

    def show_in_tracebacks(self) -> None:
        linecache.cache[FILENAME] = (len(self.text), None, self.text.splitlines(True), FILENAME)

    def imports(self) -> Iterator[str]:
        for node in self.nodes:
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                yield node.module


def lines_of(node: ast.stmt | ast.expr | ast.ExceptHandler) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)


def own_frames(frame: FrameType | None) -> Iterator[FrameType]:
    """The program's calls that are open at `frame`, the innermost first."""
    while frame:
        if frame.f_code.co_filename == FILENAME:
            yield frame
        frame = frame.f_back
