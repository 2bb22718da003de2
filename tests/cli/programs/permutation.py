"""Solves Permutation by putting the missing value back, and prints the largest answer.

With the argument "sets" it forgets how often each row appears.
"""

import os
import sys

collect = set if "sets" in sys.argv else sorted
# A common fast way to read, which works only when standard input is a file.
numbers = map(int, os.read(0, os.fstat(0).st_size).split())


def rows_of(p):
    return collect(tuple(x - (x > removed) for x in p if x != removed) for removed in p)


for _ in range(next(numbers)):
    n = next(numbers)
    rows = [tuple(next(numbers) for _ in range(n - 1)) for _ in range(n)]
    # One row is the answer without n. Without 1 too, it equals another row without its largest.
    inner = {tuple(x for x in row if x != n - 1) for row in rows}
    starts = {row for row in rows if tuple(x - 1 for x in row if x != 1) in inner}
    candidates = (row[:at] + (n,) + row[at:] for row in starts for at in range(n))
    known = set(rows)
    likely = (p for p in candidates if tuple(x - 1 for x in p if x != 1) in known)
    print(*max(p for p in likely if rows_of(p) == collect(rows)))
