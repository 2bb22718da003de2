import sys


def numbers():
    for line in sys.stdin:
        for word in line.split():
            yield int(word)


def column_totals(n, table):
    totals = [0] * (n - 1)
    for row in table:
        for i, value in enumerate(row):
            totals[i] += value
    return totals


def rebuild(n, table):
    totals = column_totals(n, table)
    # column i shows position i or position i + 1 of the permutation
    score = [0.0] * n
    for i in range(n):
        if i < n - 1:
            score[i] += totals[i] * (n - 1 - i)
        if i > 0:
            score[i] += totals[i - 1] * i
    order = sorted(range(n), key=lambda i: score[i])
    result = [0] * n
    for rank, i in enumerate(order, 1):
        result[i] = rank
    return result


def run():
    stream = numbers()
    cases = next(stream)
    for _ in range(cases):
        n = next(stream)
        table = [[next(stream) for _ in range(n - 1)] for _ in range(n)]
        print(" ".join(map(str, rebuild(n, table))))


run()
