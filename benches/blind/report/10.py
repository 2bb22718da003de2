import sys
import operator as op


def explore(s, i, n, width, current, store):
    if len(current) == n:
        if s[i:] == str(sum(current)):
            store.append(current)
        return store
    value = 0
    for j in range(i, min(i + width, len(s))):
        value = value * 10 + int(s[j])
        current.append(value)
        explore(s, j + 1, n, width, current, store)
        current.pop()
        if value == 0:
            break
    return store


def pair_sums(first, second):
    table = {}
    for a in first:
        for b in second:
            table.setdefault(tuple(map(op.add, a, b)), [a, b])
    return table


data = sys.stdin.read().split()
p = 1
for report in range(int(data[0])):
    n = data[p].index("T") // 2
    p += 1
    names = []
    ways = []
    while data[p][:2] != "TP":
        k = 0
        while data[p][k].isalpha():
            k += 1
        names.append(data[p][:k])
        ways.append(explore(data[p], k, n, 3, [], []))
        p += 1
    while len(ways) < 4:
        ways.append([[0] * n])

    top = pair_sums(ways[0], ways[1])
    low = pair_sums(ways[2], ways[3])
    found = []
    for target in explore(data[p], 2, n, 4, [], []):
        for sums in top:
            rest = tuple(map(op.sub, target, sums))
            if rest in low:
                found.append(top[sums] + low[rest] + [target])
                break
    p += 1

    best = min(found)
    print(" ".join("P" + str(c) for c in range(1, n + 1)) + " Totals")
    for name, row in zip(names, best):
        print(name, *row, sum(row))
    print("TP", *best[4], sum(best[4]))
