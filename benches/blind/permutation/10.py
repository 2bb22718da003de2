from collections import Counter
from sys import stdin


def shrink(perm, k):
    gone = perm[k]
    rest = perm[:k] + perm[k + 1:]
    return tuple([a - (a > gone) for a in rest])


def grow(row, tail):
    return [a + (a >= tail) for a in row] + [tail]


def good(perm, cnt):
    got = Counter()
    for k in range(len(perm)):
        key = shrink(perm, k)
        got[key] += 1
        if got[key] > cnt[key]:
            return False
    return True


t = int(stdin.readline())
while t > 0:
    t -= 1
    n = int(stdin.readline())
    mat = []
    for i in range(n):
        mat.append(tuple(map(int, stdin.readline().split())))
    cnt = Counter(mat)

    # at least one of two rows still ends with the last element
    tails = {mat[0][-1], mat[0][-1] + 1}
    tails |= {mat[1][-1], mat[1][0] + 1}

    ans = []
    for tail in tails:
        for row in cnt:
            if not ans:
                perm = grow(row, tail)
                if good(perm, cnt):
                    ans = perm
    print(*ans)
