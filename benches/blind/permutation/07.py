import sys
from collections import Counter


def guess(n, rows):
    votes = [Counter() for _ in range(n)]
    for row in rows:
        for j, x in enumerate(row):
            votes[j][x] += (n - 1 - j) * (n - x)
            votes[j][x + 1] += (n - 1 - j) * x
            votes[j + 1][x] += (j + 1) * (n - x)
            votes[j + 1][x + 1] += (j + 1) * x
    ranking = []
    for place in range(n):
        for value, weight in votes[place].items():
            ranking.append((weight, place, value))
    ranking.sort(reverse=True)
    result = [0] * n
    unused = set(range(1, n + 1))
    for weight, place, value in ranking:
        if result[place] == 0 and value in unused:
            result[place] = value
            unused.remove(value)
    for place in range(n):
        if result[place] == 0:
            result[place] = unused.pop()
    return result


numbers = list(map(int, sys.stdin.read().split()))
index = 1
for case in range(numbers[0]):
    n = numbers[index]
    index += 1
    rows = []
    for i in range(n):
        rows.append(numbers[index:index + n - 1])
        index += n - 1
    print(" ".join(map(str, guess(n, rows))))
