import sys

tokens = sys.stdin.buffer.read().split()
pos = 0

T = int(tokens[pos])
pos += 1
answer = []

for case in range(T):
    n = int(tokens[pos])
    pos += 1

    pop = [0] * n
    needs = []
    for i in range(n):
        pop[i] = int(tokens[pos])
        pos += 1
        needs.append(list(map(int, tokens[pos:pos + i])))
        pos += i

    # species take their turns in order
    for i in range(1, n):
        row = needs[i]
        best = pop[i]
        for j in range(i):
            if row[j] > 1:
                can = pop[j] // row[j]
                if can < best:
                    best = can
        pop[i] = best
        for j in range(i):
            pop[j] -= best * row[j]

    answer.append("Data Set %d:" % (case + 1))
    for i in range(n):
        answer.append(str(pop[i]))
    answer.append("")

print("\n".join(answer))
