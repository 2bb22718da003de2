import sys
from itertools import product


def ways(text, n):
    result = []
    for widths in product((1, 2, 3), repeat=n):
        if not 1 <= len(text) - sum(widths) <= 4:
            continue
        nums, at = [], 0
        for w in widths:
            nums.append(int(text[at:at + w]))
            at += w
        nums.append(sum(nums))
        if "".join(map(str, nums)) == text and nums not in result:
            result.append(nums)
    return sorted(result)


def solve(options, n, footer):
    states = {0: ()}
    for rows in options:
        coded = [(sum(v * 100000 ** j for j, v in enumerate(r)), r) for r in rows]
        new = {}
        for state, path in states.items():
            for code, row in coded:
                if state + code not in new:
                    new[state + code] = path + (row,)
        states = new
    for state, path in states.items():
        if footer.startswith(str(state % 100000)):
            sums = [sum(c) for c in zip(*path)]
            if "".join(map(str, sums)) == footer:
                return path, sums


lines = sys.stdin.read().split()[::-1]
for _ in range(int(lines.pop())):
    n = lines.pop().count("P")
    sellers = {}
    while not lines[-1].startswith("TP"):
        line = lines.pop()
        name = line.rstrip("0123456789")
        sellers[name] = ways(line[len(name):], n)
    names, options = zip(*sellers.items())
    path, sums = solve(options, n, lines.pop()[2:])
    print(" ".join(f"P{i}" for i in range(1, n + 1)), "Totals")
    for name, row in zip(names, path):
        print(name, *row)
    print("TP", *sums)
