import re
import sys


def splits(s, n, width, done=()):
    if len(done) == n:
        if s == str(sum(done)):
            yield done + (sum(done),)
        return
    for size in range(1, width + 1):
        if size >= len(s) or (size > 1 and s[0] == "0"):
            break
        yield from splits(s[size:], n, width, done + (int(s[:size]),))


def pack(row):
    return sum(v << (16 * i) for i, v in enumerate(row))


def table(groups):
    best = {0: []}
    for group in groups:
        packed = [(pack(r), r) for r in group]
        grown = {}
        for key, rows in best.items():
            for code, r in packed:
                grown.setdefault(key + code, rows + [r])
        best = grown
    return best


words = iter(sys.stdin.read().split())
for _ in range(int(next(words))):
    n = next(words).count("P")
    names, groups = [], []
    while True:
        name, digits = re.match(r"(\D+)(\d+)", next(words)).groups()
        names.append(name)
        if name == "TP":
            break
        groups.append(list(splits(digits, n, 3)))
    top, bottom = table(groups[:2]), table(groups[2:])
    found = []
    for last in splits(digits, n, 3):
        want = pack(last)
        for key, rows in top.items():
            if want - key in bottom:
                found.append(rows + bottom[want - key] + [last])
    print(*["P%d" % (i + 1) for i in range(n)], "Totals")
    for name, row in zip(names, min(found)):
        print(name, *row)
