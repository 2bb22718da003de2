# Put each value back into each place of one row. Nearly every such candidate fails on its first
# deletion, so with an early exit the n^2 candidates take about n^3 steps.
import sys
from collections import Counter
from collections.abc import Iterator


def key(row: list[int]) -> str:
    # Python slices and hashes a string many times faster than a tuple.
    return "".join(map(chr, row))


def without(p: list[int], gone: int) -> str:
    return key([x - (x > gone) for x in p if x != gone])


def candidates(base: list[int], rows: Counter[str]) -> Iterator[list[int]]:
    n = len(base) + 1
    for value in range(1, n + 1):
        raised = [x + (x >= value) for x in base]
        # The first deletion takes out raised[-1]. That lowers the same numbers wherever the value
        # stands, so lower them once, and only move the value along.
        lowered = without([value, *raised], raised[-1])
        new, rest = lowered[0], lowered[1:]
        for place in range(n):
            if rest[:place] + new + rest[place:] in rows:
                yield raised[:place] + [value] + raised[place:]


def fits(p: list[int], rows: Counter[str]) -> bool:
    used: Counter[str] = Counter()
    for gone in p:
        row = without(p, gone)
        used[row] += 1
        if used[row] > rows[row]:
            return False  # The input lacks this row, or has no copy of it left.
    return True


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    for _ in range(next(numbers)):
        n = next(numbers)
        table = [[next(numbers) for _ in range(n - 1)] for _ in range(n)]
        rows = Counter(map(key, table))
        tried = set()
        for p in candidates(table[0], rows):
            # In a run such as 4 5 6, many reinsertions give the same candidate.
            if key(p) not in tried and fits(p, rows):
                print(*p)
                break
            tried.add(key(p))


main()
