from collections import Counter


def drop(perm, value):
    return tuple([x - 1 if x > value else x for x in perm if x != value])


def consistent(perm, wanted):
    got = Counter()
    for value in perm:
        row = drop(perm, value)
        got[row] += 1
        if got[row] > wanted[row]:
            return False
    return True


def find(rows):
    wanted = Counter(rows)
    spots = set()
    for row in rows[:2]:
        spots.add(row.index(1))
        spots.add(row.index(1) + 1)
    for row in wanted:
        raised = [x + 1 for x in row]
        for spot in spots:
            perm = raised[:spot] + [1] + raised[spot:]
            if consistent(perm, wanted):
                return perm


tests = int(input())
for _ in range(tests):
    size = int(input())
    rows = [tuple(map(int, input().split())) for _ in range(size)]
    print(find(rows))
