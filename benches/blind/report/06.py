import re
from itertools import product


def cut(digits, n):
    result = []
    for widths in product(range(1, 4), repeat=n):
        if not 1 <= len(digits) - sum(widths) <= 5:
            continue
        values = []
        start = 0
        for w in widths:
            values.append(int(digits[start:start + w]))
            start += w
        if "".join(map(str, values)) + str(sum(values)) == digits:
            result.append(tuple(values))
    return result


def complete(choices, remaining):
    if len(choices) == 1:
        return [remaining] if remaining in choices[0] else None
    for values in choices[0]:
        left = tuple(a - b for a, b in zip(remaining, values))
        if min(left) >= 0:
            others = complete(choices[1:], left)
            if others is not None:
                return [values] + others
    return None


for _ in range(int(input())):
    columns = re.findall(r"P\d", input())
    n = len(columns)
    labels = []
    choices = []
    while True:
        label, digits = re.match(r"([a-zA-Z]+)(\d+)", input()).groups()
        labels.append(label)
        if label == "TP":
            break
        choices.append(cut(digits, n))

    tables = []
    for bottom in cut(digits, n):
        rows = complete(choices, bottom)
        if rows is not None:
            tables.append(rows + [bottom])

    print(" ".join(columns), "Totals")
    for label, values in zip(labels, min(tables)):
        print(label, *values, sum(values))
