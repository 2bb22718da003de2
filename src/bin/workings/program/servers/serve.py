"""Forks a child for each run of a program. process/server.rs has the protocol."""

import gc
import os
import signal
import sys
import types

# Importing the usual modules here spares every child the time.
for usual in ("bisect", "collections", "functools", "heapq", "itertools", "math", "re"):
    __import__(usual)


def serve(requests: int, replies: int) -> None:
    """Returns only in a child."""
    gc.freeze()
    while os.write(replies, b"ready\n") and (request := os.read(requests, 64)):
        if os.fork() == 0:
            signal.setitimer(signal.ITIMER_PROF, min(int(request.split()[1]) / 1000, 1e6))
            return
        _, status, usage = os.wait3(0)
        ending = {0: "finished", signal.SIGPROF: "timed-out"}.get(status, "crashed")
        os.write(replies, f"{ending} {round((usage.ru_utime + usage.ru_stime) * 1e6)}\n".encode())
    os._exit(0)


serve(os.open(sys.argv[2], os.O_RDONLY), os.open(sys.argv[3], os.O_WRONLY))
path = os.path.abspath(sys.argv[1])
sys.argv, sys.path[0] = sys.argv[1:2], os.path.dirname(path)
main = sys.modules["__main__"] = types.ModuleType("__main__")
main.__file__ = path
with open(path, "rb") as source:
    code = compile(source.read(), path, "exec")
exec(code, vars(main))
