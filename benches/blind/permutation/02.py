import sys

input = sys.stdin.readline


def without(p, v):
    return tuple([x - 1 if x > v else x for x in p if x != v])


def matches(p, rows, known):
    made = []
    for v in reversed(p):
        row = without(p, v)
        if row not in known:
            return False
        made.append(row)
    return set(made) == set(rows)


def recover(n, rows):
    known = set(rows)
    firsts = set()
    for row in rows[:2]:
        firsts.add(row[0])
        firsts.add(row[0] + 1)
    for first in sorted(firsts):
        for row in sorted(known):
            p = [first] + [x + 1 if x >= first else x for x in row]
            if matches(p, rows, known):
                return p


def main():
    for _ in range(int(input())):
        n = int(input())
        rows = [tuple(map(int, input().split())) for _ in range(n)]
        print(*recover(n, rows))


main()
