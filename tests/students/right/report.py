def cuts(s, k, row):
    if k == 0:
        return [row + [sum(row)]] if s == str(sum(row)) else []
    found = []
    for size in range(1, 4):
        part = s[:size]
        if len(part) < size or (size > 1 and part[0] == "0"):
            break
        found += cuts(s[size:], k - 1, row + [int(part)])
    return found


def pick(options, i, sums, tp):
    if i == len(options):
        return [] if "".join(map(str, sums)) == tp else None
    for row in options[i]:
        rest = pick(options, i + 1, [a + b for a, b in zip(sums, row)], tp)
        if rest is not None:
            return [row] + rest
    return None


for _ in range(int(input())):
    header = input()
    n = header.count("P")
    names = []
    options = []
    line = input()
    while not line.startswith("TP"):
        i = 0
        while line[i].isalpha():
            i += 1
        names.append(line[:i])
        options.append(cuts(line[i:], n, []))
        line = input()
    table = pick(options, 0, [0] * (n + 1), line[2:])
    print(" ".join("P" + str(j + 1) for j in range(n)), "Totals")
    for name, row in zip(names, table):
        print(name, *row)
    print("TP", *[sum(column) for column in zip(*table)])
