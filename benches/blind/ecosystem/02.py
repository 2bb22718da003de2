import sys


def read_ints():
    return [int(x) for x in sys.stdin.readline().split()]


def how_many_eat(population, diet, valley):
    count = population
    for prey, amount in enumerate(diet):
        if valley[prey] == 0:
            return 0
        if amount > 0:
            count = min(count, valley[prey] // amount)
    return count


def simulate(species):
    valley = []
    for population, diet in species:
        count = how_many_eat(population, diet, valley)
        for prey, amount in enumerate(diet):
            valley[prey] -= amount * count
        valley.append(count)
    return valley


def main():
    sets = read_ints()[0]
    for number in range(1, sets + 1):
        n = read_ints()[0]
        species = []
        for _ in range(n):
            row = read_ints()
            species.append((row[0], row[1:]))
        print(f"Data Set {number}:")
        for value in simulate(species):
            print(value)
        print()


main()
