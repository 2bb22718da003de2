// habits.spec.js explains the fields.

const NUMBERS = "1\n2\n39";

/** Ways to read, print and end. The recorder watches all three, and must not change them. */
const streams = {
  "input() up to EOFError":
    "s = 0\ntry:\n  while True: s += int(input())\nexcept EOFError: print(s)",
  "input() with a prompt": "print(input('n? '))",
  "bytes in and out":
    "import sys\nsys.stdout.buffer.write(b'%d\\n' % sum(map(int, sys.stdin.buffer.read().split())))",
  "open(0) and open(1)":
    "out = open(1, 'w')\ndef f(): pass\nprint(sum(map(int, open(0))), file=out)",
  "/dev/stdin": "print(open('/dev/stdin').read())",
  "a file that a cycle keeps open":
    "class Out:\n  file = open(1, 'w', closefd=False)\nimport atexit\natexit.register(Out.file.flush)\nOut.file.write('1')",
  fileinput: "import fileinput\nprint(sum(map(int, fileinput.input())))",
  "os.read of the file's size": `import io, os
lines = io.BytesIO(os.read(0, os.fstat(0).st_size))
os.write(1, b'%d\\n' % sum(map(int, lines)))`,
  "os.read of gigabytes": "import os\nprint(os.read(0, 1 << 31).split())",
  mmap: `import mmap, sys
data = mmap.mmap(sys.stdin.fileno(), 0, access=mmap.ACCESS_READ)
print(data.readline(), data.read(), mmap.mmap(0, 0, prot=mmap.PROT_READ)[:1])`,
  "a FastIO template": `import os, sys
from io import BytesIO, IOBase
class Fast(IOBase):
    def __init__(self, file):
        self.fd, self.held, self.writes = file.fileno(), BytesIO(), "r" not in file.mode
    def write(self, text): self.held.write(text.encode())
    def readline(self):
        at = self.held.tell()
        self.held.seek(0, 2), self.held.write(os.read(self.fd, max(os.fstat(self.fd).st_size, 8192)))
        self.held.seek(at)
        return self.held.readline().decode()
    def flush(self):
        if self.writes:
            os.write(self.fd, self.held.getvalue())
            self.held.truncate(0), self.held.seek(0)
sys.stdin, sys.stdout = Fast(sys.stdin), Fast(sys.stdout)
print(int(sys.stdin.readline()) + int(sys.stdin.readline()))`,
  "output held until atexit":
    "import atexit, io, sys\nsys.stdout = held = io.StringIO()\natexit.register(lambda: sys.__stdout__.write(held.getvalue()))\nprint(42)",
  "streams that are wrapped again": `import io, sys
sys.stdin.reconfigure(encoding="utf-8")
sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
print(input(), "é", sys.stdin.isatty(), sys.stdout.isatty())`,
  "print and os.write out of order": "import os\nprint('late')\nos.write(1, b'early')",
  "exit() and quit()": "try:\n  print(1)\n  exit()\nfinally:\n  print(2)\n  quit(0)\nprint(3)",
  "an exit code of 256": "import sys\nprint(1)\nsys.exit(256)",
  "os._exit, which flushes nothing and can't be caught": `import atexit, os
atexit.register(print, "atexit", flush=True)
print("kept", flush=True)
print("lost")
while True:
    try: os._exit(0)
    except: print("caught", flush=True)`,
};

/** Other right programs, each of which must print what it prints natively. */
const right = {
  "a test for the judge": `import os, platform, sys
if "ONLINE_JUDGE" not in os.environ or os.path.exists("input.txt"): sys.stdin = open("input.txt")
print(sys.platform, os.name, platform.system(), len(sys.argv), __debug__, __name__)`,
  "its own file": "print(len(open(__file__).read()), __builtins__.len('ab'))",
  "a pause for Windows": "import os\nprint(1)\nos.system('pause')",
  "a clock that starts with the process":
    "import time\ntime.sleep(0.01)\nprint(time.process_time() < 1)",
  "a fallback for a missing module":
    "try:\n  from __pypy__ import builders\nexcept ImportError:\n  print('CPython')",
  "a long list of imports": `import array, bisect, cmath, collections, copy, ctypes, datetime, decimal
import fractions, functools, heapq, itertools, json, math, multiprocessing, operator, queue, random
import re, readline, signal, statistics, string, struct, subprocess, threading, typing, unittest
from dataclasses import dataclass
@dataclass
class A: x: int
print(A(42), fractions.Fraction(decimal.Decimal("0.5")), statistics.median([1, 3, 9]))`,
  "a template for both Pythons":
    "from __future__ import print_function\nimport sys\nif sys.version_info[0] < 3: input = raw_input\nprint(input(), end='')",

  "sys.maxsize as infinity":
    "import sys\nfrom sys import maxsize\nprint(min(sys.maxsize, 5 * 10**18), -maxsize - 1, [1, 2][:maxsize])",
  "a search over a range of 64 bits": `from bisect import bisect_left, bisect_right
print(bisect_left(range(10**18), 10**30, key=lambda x: x * x), bisect_right([1, 2], 1, lo=0))
print(bisect_right(range(10**18), 10**15, 0, 10**18))`,
  "a sample from a range of 64 bits": "import random\nprint(len(random.sample(range(10**18), 3)))",
  "a C long": `import array, ctypes, struct
a = array.array("l", [2**40]) * 2
print(list(a), a.itemsize, isinstance(a[:1], array.array), ctypes.c_long(2**40).value)
print(struct.calcsize("P"), struct.unpack("l", struct.pack("l", 2**40)), struct.calcsize("<l"))`,
  "hashes as fingerprints": `rows = {hash((i, j, i ^ j)) for i in range(500) for j in range(500)}
print(len(rows), hash(2**40), hash(-1), hash(2**61), hash(3.0))`,

  "a recursion just within the default limit":
    "import sys\ndef f(n): return n and f(n - 1)\nprint(f(995), sys.getrecursionlimit())",
  "a recursion 200,000 deep":
    "import sys\nsys.setrecursionlimit(2**31 - 1)\ndef f(n): return f(n - 1) + 1 if n else 0\nprint(f(200000))",
  "a cached recursion 400 deep":
    "from functools import cache\n@cache\ndef f(n): return n and f(n - 1) + 1\nprint(f(400), f.cache_info())",
  "a cached recursion 50,000 deep, in a thread": `import sys, threading
from functools import lru_cache
sys.setrecursionlimit(10**6)
@lru_cache(maxsize=None)
def f(n, step=1): return n and f(n - step, step=step) + 1
threading.stack_size(1 << 28)
threading.Thread(target=lambda: print(f(50000))).start()`,
  "a cache that forgets": `from functools import lru_cache
class A:
    @lru_cache(2)
    def f(self, n): print(n)
a = A()
for n in 1, 2, 1, 3, 2, 1: a.f(n)
print(*map(lru_cache(str), [1, 1.0, True]))
print(A.f.cache_info(), A.f.cache_clear(), A.f.cache_info(), A.f.__name__)`,
  "a recursion through a generator, 5,000 deep": `import resource, sys
resource.setrlimit(resource.RLIMIT_STACK, resource.getrlimit(resource.RLIMIT_STACK))
sys.setrecursionlimit(10**6)
def size(v): return 1 + sum(size(w) for w in range(v)[-1:])
print(size(5000))`,
  "a recursion through a decorator": `import sys
sys.setrecursionlimit(10**6)
def memo(f):
    seen = {}
    def g(*args):
        if args not in seen: seen[args] = f(*args)
        return seen[args]
    return g
@memo
def f(n): return n and f(n - 1) + 1
print(f(10000))`,
  "a chain of 1,000 objects": "a = None\nfor i in range(1000): a = [a]\ndel a\nprint(1)",
  "a thread that exits, and one that raises": `import sys, threading
for work in sys.exit, lambda: 1 // 0:
    thread = threading.Thread(target=work)
    thread.start()
    thread.join()
print(thread.is_alive())`,
  "a pool of threads":
    "from concurrent.futures import ThreadPoolExecutor\nwith ThreadPoolExecutor() as pool: print(*pool.map(abs, [-1, 2]))",
  "exec that every version runs alike": `exec("a = 1"); locals()["b"] = 2
def f(items):
    exec("items.append(a + b)")
    return items
def g():
    scope = locals()
    exec("c = 4", globals(), scope)
    return scope["c"]
print(f([]), g(), eval("a"))`,
  "a queue": "import queue\nq = queue.PriorityQueue()\nq.put(2), q.put(1)\nprint(q.get())",
};

/** Right programs that are beyond the page: the source, the line and the reason. */
const beyond = {
  "the length of a range of 64 bits": ["\nprint(len(range(10**18)))", 2, /64 bits/],
  "a length of 64 bits under a bare except": [
    "import itertools, sys\ntry:\n  print(*itertools.islice([1], sys.maxsize))\nexcept: pass",
    3,
    /64 bits/,
  ],
  "a recursion through map": [
    "import sys\nsys.setrecursionlimit(10**6)\ndef f(n):\n  return n and max(map(f, [n - 1]))\nprint(f(5000))",
    4,
    /browser's stack.*endless/,
  ],
  "freeing a chain of 200,000 objects": [
    "a = None\nfor i in range(200000): a = [a]\ndel a",
    3,
    /browser's stack/,
  ],
  "threads that wait for each other": [
    "import queue, threading\nq = queue.Queue()\ndef show():\n  print(q.get())\nthreading.Thread(target=show).start()\nq.put(1)",
    4,
    /threads/,
  ],
  "a pool of processes": [
    "import multiprocessing\nwith multiprocessing.Pool(1) as pool: print(pool.map(abs, [1]))",
    2,
    /another process/,
  ],
  "a subprocess": ["import subprocess\nsubprocess.run(['true'])", 2, /another process/],
  "an alarm": ["import signal\nsignal.alarm(9)", 2, /alarm/],
  asyncio: ["import asyncio\nprint(asyncio.run(asyncio.sleep(0, 1)))", 2, /operating system/],
  "exec into a function's locals": [
    "def f():\n  seen = locals()\n  exec('n = 4')\n  return seen.get('n', 0)\nprint(f())",
    3,
    /older Python 3 than the page's Python 3\.\d+.*exec/,
  ],
  "exec that reads an earlier exec's name": [
    "def f():\n  for line in 'n = 4', 'print(n)':\n    exec(line)\nf()",
    3,
    /older Python 3.*exec/,
  ],
  "a variable made through locals()": [
    "def f():\n  locals()['a1'] = 4\n  print(eval('a1'))\nf()",
    2,
    /older Python 3.*locals/,
  ],
  "a copy of an iterator, under a bare except": [
    "import copy, itertools\ntry:\n  print(next(copy.copy(itertools.count(3))))\nexcept: print(0)",
    3,
    /older Python 3.*itertools/,
  ],
  "a module for Unix": ["import pwd", 1, /module pwd/],
};

/** The same, for programs that need another Python than the test machine's. */
const foreign = {
  numpy: ["import sys\nimport numpy as np", 2, /imports numpy/],
  "a part of scipy": ["from scipy.sparse import csr_matrix", 1, /imports scipy/],
  "Python 2's print": ["n = 1\nprint 'Data Set %d:' % n", 2, /Python 2/],
  "Python 2's long numbers": ["best = 10L ** 18", 1, /Python 2/],
  "Python 2's names": ["\nfor i in xrange(int(raw_input())): print(i)", 2, /Python 2/],
  "Python 2's modules": ["from itertools import izip", 1, /Python 2/],
  "what Python 3.9 removed": ["from fractions import gcd", 1, /older Python 3/],
  "what Python 3.12 removed": ["import random\nrandom.randint(1, 1e9)", 2, /older Python 3/],
};

/** Mistakes: the source, the ending, the line and the message. */
const wrong = {
  "a missing colon": ["\nif 1\n  pass", "uncompilable", 2],
  "a missing colon, and print in a string": ["a = 'x; print a'\nif 1\n  pass", "uncompilable", 2],
  "print without brackets in Python 3": ["print(f'{1}')\nprint 2", "uncompilable", 2],
  "xrange in Python 3": ["print(1, end='')\nxrange(2)", "crashed", 2, /^NameError/],
  "exec, which sets no variable of a function": [
    "def f():\n  exec('n = 4')\n  print(n)\nf()",
    "crashed",
    3,
    /^NameError/,
  ],
  "a forgotten import": ["Queue()", "crashed", 1, /^NameError/],
  "a misspelt module": ["import colections", "crashed", 1, /^ModuleNotFoundError/],
  "a read past the end": ["def f():\n  return input()\nwhile f(): pass", "crashed", 2, /^EOFError/],
  "an exit code": ["import sys\nsys.exit(3)", "crashed", 2, /code 3/],
  "an exit code through os._exit": ["import os\nos._exit(1)", "crashed", 2, /code 1/],
  "an abort": ["import os\nos.abort()", "crashed", 2],
  "a missing file": ["open('input.txt')", "crashed", 1, /^FileNotFoundError/],
  "an index of 64 bits": ["[1][10**10]", "crashed", 1, /^IndexError/],
  "a float that overflows": ["10**400 / 3", "crashed", 1, /^OverflowError/],
  "a recursion past the default limit": [
    "def f(n):\n  return n and f(n - 1)\nf(1001)",
    "crashed",
    2,
    /^RecursionError/,
  ],
  "an endless cached recursion": [
    "import functools\n@functools.cache\ndef f(n):\n  return f(n + 1)\nf(0)",
    "crashed",
    4,
    /^RecursionError/,
  ],
  "an endless recursion through a generator": [
    "def f(n):\n  return sum(f(m) for m in [n])\nf(0)",
    "crashed",
    2,
    /^RecursionError/,
  ],
  "a list of two billion": ["\na = [0] * (2 * 10**9)", "out-of-memory", 2],
  "a list of 64 bits": ["\na = [0] * 10**12", "out-of-memory", 2],
  "a range of 64 bits as a list": ["\na = list(range(10**12))", "out-of-memory", 2],
  "an endless loop around a short one": [
    "for case in range(3):\n  while True:\n    for i in range(1000):\n      x = i * i",
    "timed-out",
    2,
  ],
  "an endless loop that catches everything": [
    "\nwhile True:\n  try: input()\n  except: pass",
    "timed-out",
    2,
  ],
  "an endless loop that calls a long one": [
    "def f():\n  for i in range(150000):\n    x = i\nn = 1\nwhile n:\n  f()",
    "timed-out",
    5,
  ],
  "an endless loop around a long one": [
    "n = 1\nwhile n:\n  i = 0\n  while i < 150000:\n    i += 1",
    "timed-out",
    2,
  ],
  "an endless loop that a short one calls": [
    "def f(n):\n  while n:\n    n += 1\nt = 3\nwhile t:\n  f(t)",
    "timed-out",
    2,
  ],
  "a slow loop that calls a function": [
    "def f(x):\n  return x + 1\nfor case in range(3):\n  for i in range(10**12):\n    f(i)",
    "timed-out",
    4,
  ],
  "a slow recursion": [
    "def f(n):\n  if n < 2: return n\n  return f(n - 1) + f(n - 2)\nfor case in range(3):\n  f(99)",
    "timed-out",
    3,
  ],
  "a long sleep": ["import time\nfor case in range(3):\n  time.sleep(1e9)", "timed-out", 3],
  "a wait on an empty queue": ["import queue\nqueue.Queue().get()", "timed-out", 2],
};

const unjudgeable = ([name, [source, line, message]]) => ({
  name,
  source,
  expect: "unjudgeable",
  line,
  message,
});

export const habits = [
  ...Object.entries(streams).map(([name, source]) => ({
    name,
    source,
    input: NUMBERS,
    isRecorded: true,
  })),
  ...Object.entries(right).map(([name, source]) => ({ name, source, input: NUMBERS })),
  { name: "carriage returns", source: "print(repr(input()))", input: "a\r\n" },
  ...Object.entries(beyond).map(unjudgeable),
  ...Object.entries(foreign).map((row) => ({ ...unjudgeable(row), native: false })),
  ...Object.entries(wrong).map(([name, [source, expect, line, message]]) => ({
    name,
    source,
    input: NUMBERS,
    expect,
    line,
    message,
  })),
];
