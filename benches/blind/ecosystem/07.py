import sys


class Valley:
    def __init__(self):
        self.animals = []

    def can_eat(self, needs):
        for have, want in zip(self.animals, needs):
            if have < want:
                return False
        return True

    def add_species(self, members, needs):
        survivors = 0
        while survivors < members and self.can_eat(needs):
            for k in range(len(needs)):
                self.animals[k] -= needs[k]
            survivors += 1
        self.animals.append(survivors)


def run():
    tokens = iter(sys.stdin.buffer.read().split())
    total = int(next(tokens))
    for case in range(total):
        valley = Valley()
        for i in range(int(next(tokens))):
            members = int(next(tokens))
            needs = [int(next(tokens)) for _ in range(i)]
            valley.add_species(members, needs)
        print("Data Set %d:" % (case + 1))
        print("\n".join(map(str, valley.animals)))
        print()


if __name__ == "__main__":
    run()
