# The scarcest prey decides how many members eat, so one division per prey is enough.
import sys


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    for number in range(1, next(numbers) + 1):
        alive: list[int] = []
        for species in range(next(numbers)):
            eaters = next(numbers)
            diet = [next(numbers) for _ in range(species)]
            for prey, need in enumerate(diet):
                if need > 0:
                    eaters = min(eaters, alive[prey] // need)
            # Nothing is taken until the whole diet is known, since those that starve eat nothing.
            for prey, need in enumerate(diet):
                alive[prey] -= eaters * need
            alive.append(eaters)
        if number > 1:
            print()
        print(f"Data Set {number}:", *alive, sep="\n")


main()
