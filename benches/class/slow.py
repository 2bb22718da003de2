"""Solves Permutation by the method of slow.c."""

for _ in range(int(input())):
    n = int(input())
    rows = sorted([int(item) for item in input().split()] for _ in range(n))
    for choice in range(n * n):
        p = [x + (x > choice // n) for x in rows[0]]
        p.insert(choice % n, choice // n + 1)
        if sorted([x - (x > gone) for x in p if x != gone] for gone in p) == rows:
            print(*p)
            break
