import random

def make_move(grid, stats):
    y = 0
    x = 0
    finished = False
    ok = False
    size = len(grid)
    for i in range(size):
        for j in range(size):
            if grid[i][j] == "P":
                x = j
                y = i
    while not ok:
        x2 = x + random.choice([-1, 0, 1])
        y2 = y + random.choice([-1, 0, 1])
        if x2 >= 0 and x2 < size and y2 >= 0 and y2 < size:
            ok = True
    if grid[y2][x2] == "M":
        num = random.randint(1, 3)
        answer = int(input("1, 2 or 3?"))
        enemy = [random.randint(2, 6), random.randint(1, 3)]
        if answer == num:
            who = "me"
        else:
            who = "enemy"
        while enemy[0] > 0 and stats[0] > 0:
            if who == "me":
                who = "enemy"
                enemy[0] -= stats[1]
            else:
                who = "me"
                stats[0] -= enemy[1]
        if stats[0] <= 0:
            finished = True
            grid = [["L"] * size for _ in range(size)]
            print("You are dead")
        else:
            grid[y][x] = "0"
            grid[y2][x2] = "P"
            print("Enemy killed, you are at", y2, x2)
    elif grid[y2][x2] == "E":
        finished = True
        grid = [["W"] * size for _ in range(size)]
        print("You made it out")
    else:
        grid[y][x] = "0"
        grid[y2][x2] = "P"
        print("You are at", y2, x2)
    return grid, stats, finished

def create_maze(size, count):
    items = ["P", "E"]
    for k in range(count):
        items.append("M")
    grid = [["0"] * size for _ in range(size)]
    for item in items:
        done = False
        while not done:
            x = random.randint(0, size - 1)
            y = random.randint(0, size - 1)
            if grid[y][x] == "0":
                done = True
                grid[y][x] = item
    return grid
