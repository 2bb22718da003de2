def cuts(digits, count, longest):
    if count == 0:
        return [([], digits)] if 0 < len(digits) <= 5 else []
    found = []
    for k in range(1, min(longest, len(digits)) + 1):
        piece = digits[:k]
        if piece[0] == "0":
            continue
        for nums, tail in cuts(digits[k:], count - 1, longest):
            found.append(([int(piece)] + nums, tail))
    return found


def rows_for(digits, count, longest):
    return [
        tuple(nums + [sum(nums)])
        for nums, tail in cuts(digits, count, longest)
        if tail == str(sum(nums))
    ]


def assign(options, i, remaining, failed):
    if i == len(options) - 1:
        return [remaining] if remaining in options[i] else None
    if (i, remaining) in failed or min(remaining) < 0:
        return None
    for row in options[i]:
        rest = tuple(a - b for a, b in zip(remaining, row))
        tail = assign(options, i + 1, rest, failed)
        if tail:
            return [row] + tail
    failed.add((i, remaining))
    return None


for report in range(int(input())):
    products = input().count("P")
    labels = []
    options = []
    line = input().strip()
    while line[:2] != "TP":
        label = "".join(ch for ch in line if ch.isalpha())
        labels.append(label)
        options.append(rows_for(line[len(label):], products, 3))
        line = input().strip()
    answers = []
    failed = set()
    for totals in rows_for(line[2:], products, 4):
        picked = assign(options, 0, totals, failed)
        if picked:
            answers.append(picked + [totals])
    print(*["P" + str(i + 1) for i in range(products)], "Total")
    for label, row in zip(labels + ["TP"], min(answers)):
        print(label, *row)
