import itertools
import random
import helpers

def make_move(grid, hero):
    y, x = helpers.locate(grid)
    n = len(grid)
    y2 = random.randint(max(y - 1, 0), min(y + 1, n - 1))
    x2 = random.randint(max(x - 1, 0), min(x + 1, n - 1))
    if grid[y2][x2] == "E":
        print("Out!")
        return helpers.all_of("W", n), hero, True
    if grid[y2][x2] == "M":
        if not helpers.battle(hero):
            print("Dead!")
            return helpers.all_of("L", n), hero, True
        print("Got it!")
    grid[y][x] = "0"
    grid[y2][x2] = "P"
    print(y2, x2)
    return grid, hero, False

def create_maze(n, k):
    grid = [["0"] * n for _ in range(n)]
    spots = random.sample(list(itertools.product(range(n), repeat=2)), k + 2)
    for (y, x), ch in zip(spots, "PE" + "M" * k):
        grid[y][x] = ch
    return grid
