# Split every line once. Then choose a split for each seller, smallest first, and drop a choice as
# soon as the sellers still to come can't make the columns reach any split of the TP line.
import sys
from collections.abc import Iterator
from operator import le, sub

Row = tuple[int, ...]  # A line's quantities, and last their total.


def splits(digits: str, count: int, largest: int, row: Row = ()) -> Iterator[Row]:
    if len(row) == count:
        if digits == str(sum(row)):
            yield (*row, sum(row))
        return
    # Shorter numbers are smaller, so the splits come out in ascending order.
    for length in range(1, len(digits)):
        number = int(digits[:length])
        if number > largest:
            break
        yield from splits(digits[length:], count, largest, (*row, number))
        if number == 0:
            break  # A longer number would have a leading zero.


def first_reading(sellers: list[list[Row]], targets: list[Row]) -> list[Row]:
    # The least and the most that the sellers after each one can add to each column.
    columns = range(len(targets[0]))
    after = [sellers[i + 1 :] for i in range(len(sellers))]
    least = [[sum(min(r[j] for r in rows) for rows in rest) for j in columns] for rest in after]
    most = [[sum(max(r[j] for r in rows) for rows in rest) for j in columns] for rest in after]

    # `gaps` holds what the columns still lack, for each split of TP that can still be reached.
    def readings(i: int, gaps: list[Row]) -> Iterator[list[Row]]:
        if i == len(sellers):
            yield []
            return
        # The last seller has to close a gap exactly, which a set can tell at once.
        is_last = i == len(sellers) - 1
        for row in sorted(set(gaps).intersection(sellers[i])) if is_last else sellers[i]:
            left = [tuple(map(sub, gap, row)) for gap in gaps]
            left = [g for g in left if all(map(le, least[i], g)) and all(map(le, g, most[i]))]
            if left:
                yield from ([row, *rest] for rest in readings(i + 1, left))

    return next(readings(0, targets))


def main() -> None:
    words = iter(sys.stdin.read().split())
    for _ in range(int(next(words))):
        products = next(words).count("P")
        names, sellers = [], []
        while not (line := next(words)).startswith("TP"):
            names.append(line.rstrip("0123456789"))
            sellers.append(list(splits(line[len(names[-1]) :], products, 999)))
        targets = list(splits(line[2:], products, 999 * len(sellers)))
        rows = first_reading(sellers, targets)

        print(*(f"P{j + 1}" for j in range(products)), "Totals")
        for name, row in zip(names, rows, strict=True):
            print(name, *row)
        print("TP", *(sum(row[j] for row in rows) for j in range(products + 1)))


main()
