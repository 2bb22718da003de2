def limit_for(row, left):
    limits = [row[0]]
    for j in range(1, len(row)):
        if row[j] != 0:
            limits.append(left[j - 1] // row[j])
    return min(limits)


def final_counts(table):
    left = []
    for row in table:
        ok = limit_for(row, left)
        for j in range(1, len(row)):
            eaten = row[0] * row[j]
            left[j - 1] = max(0, left[j - 1] - eaten)
        left.append(ok)
    return left


def get_table():
    size = int(input())
    table = []
    while len(table) < size:
        table.append([int(w) for w in input().split()])
    return table


k = int(input())
out = []
for t in range(k):
    answer = final_counts(get_table())
    if t > 0:
        out.append("")
    out.append("Data Set " + str(t) + ":")
    for a in answer:
        out.append(str(a))
print("\n".join(out))
