"""Follows what a recorded program reads and writes, which buffers would otherwise hide."""

import io
import sys
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

_print = print


class _LineByLine(io.FileIO):
    def __init__(self, text: bytes) -> None:
        super().__init__(0, closefd=False)
        self.text = text

    def readinto(self, buffer: Any) -> int:
        start = self.tell()
        end = self.text.find(b"\n", start) + 1 or len(self.text)
        return super().readinto(memoryview(buffer)[: max(end - start, 0)]) or 0


def read_line_by_line(text: str) -> None:
    """With no reading ahead, what has been read of standard input is what the program has."""
    reader = io.BufferedReader(_LineByLine(text.encode(errors="replace")))
    stdin = io.TextIOWrapper(reader, "utf-8", newline="\n")
    vars(stdin).update(mode="r")
    vars(sys).update(stdin=stdin, __stdin__=stdin)


class WriteLog:
    """Notes each text that is handed to a `write`. Flushing instead could change the output."""

    def __init__(self, step: Callable[[], int]) -> None:
        self._step = step
        # The step, what was written to, and the text.
        self.writes: list[tuple[int, int, str]] = []

    def logging(self, write: Any) -> Any:
        if write is _print:
            return self._print
        sink = getattr(write, "__self__", write)
        if not callable(write) or sink is sys.stderr or hasattr(write, "is_logged"):
            return write

        def logged(*args: Any, **keywords: Any) -> Any:
            text = args[-1] if args else ""
            if isinstance(text, bytes | bytearray):
                text = text.decode(errors="replace")
            text = str(text) if type(text) in (str, int) else ""
            self.writes.append((self._step(), id(sink), text))
            return write(*args, **keywords)

        vars(logged).update(is_logged=True)
        return logged

    def _print(self, *values: object, file: Any = None, **options: Any) -> None:
        if (target := sys.stdout if file is None else file) is not None:
            file = SimpleNamespace(write=self.logging(target.write), flush=lambda: target.flush())
        _print(*values, file=file, **options)
