import sys

numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    n = next(numbers)
    rows = [[next(numbers) for _ in range(n - 1)] for _ in range(n)]

    # Your turn: the input is already read. Find the permutation that gives these rows.
    p = list(range(1, n + 1))

    print(*p)
