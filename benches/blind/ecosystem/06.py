class Valley:
    def __init__(self):
        self.animals = []

    def add(self, size, menu):
        limits = [size]
        for have, want in zip(self.animals, menu):
            if want:
                limits.append(have // want)
        eating = min(limits)
        self.animals = [
            have - want * eating
            for have, want in zip(self.animals, menu)
        ]
        self.animals.append(eating)

    def show(self, index):
        print("Data Set", index, ":")
        for size in self.animals:
            print(size)


def load():
    valley = Valley()
    n = int(input())
    for _ in range(n):
        size, *menu = map(int, input().split())
        valley.add(size, menu)
    return valley


if __name__ == "__main__":
    k = int(input())
    for index in range(1, k + 1):
        if index > 1:
            print()
        load().show(index)
