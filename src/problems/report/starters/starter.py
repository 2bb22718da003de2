import sys

words = iter(sys.stdin.read().split())
for _ in range(int(next(words))):
    products = next(words).count("P")
    lines = []  # (name, digits) for each seller, and last for TP.
    for word in words:
        name = word.rstrip("0123456789")
        lines.append((name, word[len(name) :]))
        if name == "TP":
            break

    # Your turn: the input is already read. Split each line into quantities and their sum.

    print(*(f"P{i + 1}" for i in range(products)), "Totals")
    for name, digits in lines:
        print(name, digits)
