/** @type {import("../language.js").Starters} */
export const starters = {
  ecosystem: `import sys

numbers = map(int, sys.stdin.read().split())
for number in range(1, next(numbers) + 1):
    n = next(numbers)
    population = []
    diet = []  # One member of species i must eat diet[i][j] members of species j.
    for i in range(n):
        population.append(next(numbers))
        diet.append([next(numbers) for _ in range(i)])

    # Your turn: let each species eat, and update the populations.

    if number > 1:
        print()
    print(f"Data Set {number}:")
    for alive in population:
        print(alive)
`,
  permutation: `import sys

numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    n = next(numbers)
    rows = [[next(numbers) for _ in range(n - 1)] for _ in range(n)]

    # Your turn: find the permutation that gives these rows.
    p = list(range(1, n + 1))

    print(*p)
`,
  report: `import sys

words = iter(sys.stdin.read().split())
for _ in range(int(next(words))):
    products = next(words).count("P")
    lines = []  # (name, digits) for each seller, and last for TP.
    for word in words:
        name = word.rstrip("0123456789")
        lines.append((name, word[len(name):]))
        if name == "TP":
            break

    # Your turn: split each line's digits into its quantities and their sum.

    print(*(f"P{i + 1}" for i in range(products)), "Totals")
    for name, digits in lines:
        print(name, digits)
`,
};
