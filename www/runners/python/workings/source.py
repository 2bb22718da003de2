"""The program's text, and what the other modules need to know about it."""

import ast
import warnings
from collections.abc import Iterator
from functools import cached_property
from types import CodeType, FrameType

from . import recursion

FILENAME = "solution.py"

_LOOPS = (ast.For, ast.While, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Source:
    """A mutant is one of thousands. It is not studied, so a failure of its is not explained."""

    def __init__(self, text: str, is_mutant: bool) -> None:
        self.text, self.is_mutant = text, is_mutant
        # As bytes, so that a byte order mark or a coding line is read as it is from a file.
        self.encoded = text.encode(errors="replace")
        # Flattening halves the frames, which would hide a recursion past the default limit.
        self._flattens = "setrecursionlimit" in text
        self.code = compiled(self.parse() if self._flattens else self.encoded)

    def parse(self) -> ast.Module:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(self.encoded, FILENAME)
        if self._flattens:
            recursion.flatten_generators(tree)
        return tree

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return list(ast.walk(self.parse()))

    @cached_property
    def loops(self) -> dict[range, ast.AST]:
        """By their lines. An outer loop comes before the loops inside it."""
        return {lines_of(node): node for node in self.nodes if isinstance(node, _LOOPS)}

    def imports(self) -> Iterator[str]:
        for node in self.nodes:
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                yield node.module


def compiled(program: bytes | ast.Module) -> CodeType:
    with warnings.catch_warnings(action="ignore"):
        return compile(program, FILENAME, "exec", dont_inherit=True)


def lines_of(node: ast.stmt | ast.expr | ast.ExceptHandler) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)


def own_frames(frame: FrameType | None) -> Iterator[FrameType]:
    """The program's calls that are open at `frame`, the innermost first."""
    while frame:
        if frame.f_code.co_filename == FILENAME:
            yield frame
        frame = frame.f_back
