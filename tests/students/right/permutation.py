import sys
from collections import Counter


def remove(p, v):
    return tuple(x - 1 if x > v else x for x in p if x != v)


def matches(p, rows):
    seen = Counter()
    for v in range(1, len(p) + 1):
        row = remove(p, v)
        seen[row] += 1
        if seen[row] > rows[row]:
            return False
    return True


def solve(n, table):
    rows = Counter(table)
    first = table[0]
    for v in range(1, n + 1):
        lifted = [x + 1 if x >= v else x for x in first]
        for pos in range(n):
            p = lifted[:pos] + [v] + lifted[pos:]
            if matches(p, rows):
                return p
    return []


read = sys.stdin.readline
for _ in range(int(read())):
    n = int(read())
    table = [tuple(map(int, read().split())) for _ in range(n)]
    print(*solve(n, table))
