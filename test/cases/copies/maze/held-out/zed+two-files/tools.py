import random

def combat(hero):
    """Runs one fight."""
    answer = random.randint(1, 3)
    beast = [random.randint(2, 6), random.randint(1, 3)]
    pick = int(input("What number am I thinking of? "))
    if pick == answer:
        a = hero
        d = beast
    else:
        a = beast
        d = hero
    while a[0] > 0 and d[0] > 0:
        d[0] = d[0] - a[1]
        a, d = d, a
    return hero

def where(grid):
    for y in range(len(grid)):
        for x in range(len(grid)):
            if grid[y][x] == "P":
                return y, x
