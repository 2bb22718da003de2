"""Solves Report, but prints the largest reading where there are several."""

import itertools


def splits(digits, count, total=0):
    if count == 0:
        return [(total,)] if digits == str(total) else []
    found = []
    for length in (3, 2, 1):
        head, rest = digits[:length], digits[length:]
        if rest and str(int(head)) == head:
            found += [(int(head), *tail) for tail in splits(rest, count - 1, total + int(head))]
    return found


for _ in range(int(input())):
    products = input().count("P")
    names, choices = [], []
    while not (line := input()).startswith("TP"):
        names.append(line.rstrip("0123456789"))
        choices.append(splits(line[len(names[-1]) :], products))
    for rows in itertools.product(*choices):
        if not line.startswith(f"TP{sum([row[0] for row in rows])}"):
            continue
        sums = [str(sum(column)) for column in zip(*rows, strict=True)]
        if "".join(sums) == line[2:]:
            break
    print(*(f"P{product + 1}" for product in range(products)), "Totals")
    for name, row in zip(names, rows, strict=True):
        print(name, *row)
    print("TP", *sums)
