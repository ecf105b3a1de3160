from random import randint

def create_maze(n, count):
    grid = []
    for y in range(n):
        line = []
        for x in range(n):
            line.append("0")
        grid.append(line)
    py = randint(0, n - 1)
    px = randint(0, n - 1)
    grid[py][px] = "P"
    ey = randint(0, n - 1)
    ex = randint(0, n - 1)
    while grid[ey][ex] != "0":
        ey = randint(0, n - 1)
        ex = randint(0, n - 1)
    grid[ey][ex] = "E"
    done = 0
    while done < count:
        my = randint(0, n - 1)
        mx = randint(0, n - 1)
        if grid[my][mx] == "0":
            grid[my][mx] = "M"
            done += 1
    return grid
