import sys
from functools import lru_cache
from operator import add, sub


def readings(text, left, widest, chosen=()):
    if left == 0:
        if text == str(sum(chosen)):
            yield chosen + (sum(chosen),)
        return
    for size in range(1, widest + 1):
        piece = text[:size]
        if len(piece) < size or (size > 1 and piece[0] == "0"):
            break
        yield from readings(text[size:], left - 1, widest, chosen + (int(piece),))


def restore(n, sellers, last):
    options = [list(readings(digits, n, 3)) for _, digits in sellers]
    bottoms = list(readings(last, n, 4))
    endings = {}
    for row in options[-1]:
        for bottom in bottoms:
            endings.setdefault(tuple(map(sub, bottom, row)), [row, bottom])

    @lru_cache(maxsize=None)
    def pick(i, sums):
        if i == len(options) - 1:
            return endings.get(sums)
        for row in options[i]:
            rest = pick(i + 1, tuple(map(add, sums, row)))
            if rest:
                return [row] + rest
        return None

    return pick(0, (0,) * (n + 1))


def main():
    words = iter(sys.stdin.read().split())
    for _ in range(int(next(words))):
        n = next(words).count("P")
        sellers = []
        line = next(words)
        while not line.startswith("T"):
            name = line.rstrip("0123456789")
            sellers.append((name, line[len(name):]))
            line = next(words)
        table = restore(n, sellers, line[2:])
        print(*["P%d" % (i + 1) for i in range(n)], "Totals")
        names = [name for name, _ in sellers] + ["TP"]
        for name, row in zip(names, table):
            print(name, *row)


main()
