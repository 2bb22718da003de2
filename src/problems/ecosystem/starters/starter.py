import sys

numbers = map(int, sys.stdin.read().split())
for number in range(1, next(numbers) + 1):
    n = next(numbers)
    population = []
    diet = []  # One member of species i must eat diet[i][j] members of species j.
    for i in range(n):
        population.append(next(numbers))
        diet.append([next(numbers) for _ in range(i)])

    # Your turn: the input is already read. Let each species eat, and update the populations.

    if number > 1:
        print()
    print(f"Data Set {number}:")
    for alive in population:
        print(alive)
