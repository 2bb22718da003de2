"""Pyodide has no threads. Contestants start one for its stack, so it runs to its end at once."""

import _thread
import sys
import threading
import time
from collections.abc import Callable
from math import inf
from typing import Any

from . import halting

NO_THREADS = "It needs threads that run side by side, and here a thread runs to its end at once"

# The threads that have started and not ended, the innermost last.
running: list[threading.Thread] = []
_stack_size = 0


def _start(thread: threading.Thread) -> None:
    running.append(thread)
    try:
        thread.run()
    except halting.Stop:
        raise
    except BaseException:
        # A thread's error is printed, and the program goes on.
        threading.excepthook(threading.ExceptHookArgs((*sys.exc_info(), thread)))
    finally:
        running.pop()


def _wait(_condition: threading.Condition, timeout: float | None = None) -> bool:
    """Every queue, event and semaphore waits here, and nothing is left to wake it."""
    if running:
        halting.give_up(NO_THREADS)
    time.sleep(inf if timeout is None else timeout)
    return False


def _set_stack_size(size: int = 0) -> int:
    global _stack_size
    previous, _stack_size = _stack_size, size
    return previous


def _start_function(function: Callable[..., object], args: Any, kwargs: Any = None) -> int:
    _start(threading.Thread(target=function, args=args, kwargs=kwargs))
    return 1


def adapt_pool(module: Any) -> None:
    """For `concurrent.futures`, whose own threads would wait for work."""

    def submit(_pool: object, function: Callable[..., object], /, *args: Any, **kwargs: Any) -> Any:
        future = module.Future()
        try:
            future.set_result(function(*args, **kwargs))
        except Exception as error:
            future.set_exception(error)
        return future

    module.ThreadPoolExecutor.submit = submit


def install() -> None:
    module: Any = threading
    module.Thread.start = _start
    module.Thread.join = lambda thread, timeout=None: None
    module.Condition.wait = _wait
    module.stack_size = _set_stack_size
    vars(_thread).update(stack_size=_set_stack_size, start_new_thread=_start_function)
