"""Solves Ecosystem."""

import sys

numbers = map(int, sys.stdin.read().split())
for number in range(1, next(numbers) + 1):
    alive = []
    for _ in range(next(numbers)):
        population = next(numbers)
        diet = [(stock, next(numbers)) for stock in alive]
        fed = min([population] + [stock // need for stock, need in diet if need])
        alive = [stock - fed * need for stock, need in diet] + [fed]
    print(f"Data Set {number}:", *alive, "", sep="\n")
