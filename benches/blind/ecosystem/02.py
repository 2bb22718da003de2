import sys


def read_valley():
    n = int(sys.stdin.readline())
    valley = []
    for _ in range(n):
        values = list(map(int, sys.stdin.readline().split()))
        valley.append((values[0], values[1:]))
    return valley


def simulate(valley):
    alive = []
    for count, diet in valley:
        menu = []
        for prey, amount in enumerate(diet):
            if amount > 0 and alive[prey] > 0:
                menu.append((prey, amount))
        for prey, amount in menu:
            count = min(count, alive[prey] // amount)
        for prey, amount in menu:
            alive[prey] -= count * amount
        alive.append(count)
    return alive


def main():
    sets = int(sys.stdin.readline())
    for number in range(1, sets + 1):
        result = simulate(read_valley())
        print(f"Data Set {number}:")
        for value in result:
            print(value)
        print()


main()
