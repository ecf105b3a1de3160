import random

def battle(hero):
    enemy = [random.randint(2, 6), random.randint(1, 3)]
    lucky = int(input("Pick a number: ")) == random.randint(1, 3)
    a, b = (hero, enemy) if lucky else (enemy, hero)
    while a[0] > 0:
        b[0] -= a[1]
        a, b = b, a
    return hero[0] > 0

def all_of(ch, n):
    return [[ch] * n for _ in range(n)]

def locate(grid):
    for y, line in enumerate(grid):
        for x, ch in enumerate(line):
            if ch == "P":
                return y, x
