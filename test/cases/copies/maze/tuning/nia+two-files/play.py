from random import randint

def make_move(grid, me):
    n = len(grid)
    for y in range(n):
        for x in range(n):
            if grid[y][x] == "P":
                py = y
                px = x
    ty = py + randint(-1, 1)
    tx = px + randint(-1, 1)
    if ty < 0 or ty >= n:
        ty = py
    if tx < 0 or tx >= n:
        tx = px
    if grid[ty][tx] == "E":
        for y in range(n):
            for x in range(n):
                grid[y][x] = "W"
        print("Exit reached")
        return grid, me, True
    elif grid[ty][tx] == "M":
        it = [randint(2, 6), randint(1, 3)]
        num = randint(1, 3)
        g = int(input("Number? "))
        if g == num:
            mine = True
        else:
            mine = False
        while me[0] > 0 and it[0] > 0:
            if mine:
                it[0] -= me[1]
                mine = False
            else:
                me[0] -= it[1]
                mine = True
        if me[0] <= 0:
            for y in range(n):
                for x in range(n):
                    grid[y][x] = "L"
            print("RIP")
            return grid, me, True
        else:
            print("Got him")
    grid[py][px] = "0"
    grid[ty][tx] = "P"
    print(ty, tx)
    return grid, me, False
