def simulate(pop, diet):
    n = len(pop)
    for i in range(1, n):
        fed = pop[i]
        for j in range(i):
            if diet[i][j] > 0:
                fed = min(fed, pop[j] // diet[i][j])
        for j in range(i):
            pop[j] -= fed * diet[i][j]
        pop[i] = fed
    return pop


k = int(input())
for case in range(1, k + 1):
    n = int(input())
    pop = []
    diet = []
    for i in range(n):
        row = list(map(int, input().split()))
        pop.append(row[0])
        diet.append(row[1:])
    print("Data Set " + str(case) + ":")
    for left in simulate(pop, diet):
        print(left)
    print()
