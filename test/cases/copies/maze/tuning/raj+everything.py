from random import randint

def log(*words):
    pass

def make_move(grid, stats):
    hp, power = stats
    n = len(grid)
    turns = 0
    y = 0
    while y < n:
        for x in range(n):
            if grid[y][x] == "P":
                y0, x0 = y, x
        y += 1
    ok = False
    while not ok:
        x1 = x0 + randint(-1, 1)
        y1 = y0 + randint(-1, 1)
        ok = 0 <= y1 < n and 0 <= x1 < n
    log(y1, x1)
    if grid[y1][x1] == "M":
        number = randint(1, 3)
        foe_power = randint(1, 3)
        foe_hp = randint(2, 6)
        pick = int(input("Your number: "))
        my_go = pick == number
        while foe_hp > 0 and hp > 0:
            turns += 1
            if not my_go:
                hp = hp - foe_power
            else:
                foe_hp = foe_hp - power
            my_go = not my_go
        if hp <= 0:
            print("Defeat")
            return [["L"] * n for _ in range(n)], [hp, power], True
        print("The foe falls")
    if grid[y1][x1] == "E":
        print("Victory")
        return [["W"] * n for _ in range(n)], [hp, power], True
    grid[y0][x0] = "0"
    grid[y1][x1] = "P"
    print(y1, x1)
    return grid, [hp, power], False

def create_maze(n, foes):
    items = ["P", "E"] + ["M"] * foes
    grid = [["0" for _ in range(n)] for _ in range(n)]
    while items:
        x = randint(0, n - 1)
        y = randint(0, n - 1)
        if grid[y][x] == "0":
            grid[y][x] = items.pop(0)
    return grid
