import sys


def build(first, sums, n):
    p = [first]
    free = [v for v in range(1, n + 1) if v != first]
    for j in range(n - 1):
        cur = p[-1]
        later = sum(1 for v in free if v < cur)
        target = sums[j] - (n - 1 - j) * cur + later
        for k, v in enumerate(free):
            if (j + 1) * v - (v - 1 - k) == target:
                p.append(free.pop(k))
                break
        else:
            return None
    return p


def rows_of(p):
    return sorted([x - (x > v) for x in p if x != v] for v in p)


def main():
    read = sys.stdin.readline
    for _ in range(int(read())):
        n = int(read())
        rows = sorted(list(map(int, read().split())) for _ in range(n))
        sums = [sum(col) for col in zip(*rows)]
        for first in range(1, n):
            p = build(first, sums, n)
            if p and rows_of(p) == rows:
                print(*p)
                break


main()
