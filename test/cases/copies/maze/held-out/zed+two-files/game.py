import random
import tools

def create_maze(n, count):
    queue = ["P", "E"] + count * ["M"]
    grid = [["0" for x in range(n)] for y in range(n)]
    while queue:
        y = random.randint(0, n - 1)
        x = random.randint(0, n - 1)
        if grid[y][x] == "0":
            grid[y][x] = queue.pop(0)
    return grid

def make_move(grid, hero):
    y, x = tools.where(grid)
    n = len(grid)
    y1 = y + random.randint(-1, 1)
    x1 = x + random.randint(-1, 1)
    if y1 < 0 or y1 >= n or x1 < 0 or x1 >= n:
        print(f"Bump! Still at {y}, {x}")
        return grid, hero, False
    if grid[y1][x1] == "E":
        print("Escaped")
        return [["W" for x in range(n)] for y in range(n)], hero, True
    elif grid[y1][x1] == "M":
        hero = tools.combat(hero)
        if hero[0] <= 0:
            print("Killed")
            return [["L" for x in range(n)] for y in range(n)], hero, True
        print("Beast slain")
    grid[y][x] = "0"
    grid[y1][x1] = "P"
    print(f"Now at {y1}, {x1}")
    return grid, hero, False
