import random

def blanks(grid):
    return [[r, c] for r in range(len(grid)) for c in range(len(grid)) if grid[r][c] == "0"]

def create_maze(size, monsters):
    grid = []
    for r in range(size):
        grid.append(list("0" * size))
    letters = "PE" + monsters * "M"
    for i in range(len(letters)):
        p = random.choice(blanks(grid))
        grid[p[0]][p[1]] = letters[i]
    return grid

def make_move(grid, hero):
    size = len(grid)
    for r in range(size):
        if "P" in grid[r]:
            break
    c = grid[r].index("P")
    rows = [k for k in (r - 1, r, r + 1) if k in range(size)]
    cols = [k for k in (c - 1, c, c + 1) if k in range(size)]
    nr = random.choice(rows)
    nc = random.choice(cols)
    end = ""
    if grid[nr][nc] == "E":
        end = "W"
    if grid[nr][nc] == "M":
        life, power = random.randint(2, 6), random.randint(1, 3)
        first = input("Pick a number ") == str(random.randint(1, 3))
        while True:
            if end != "" or life <= 0:
                break
            if first:
                life -= hero[1]
            else:
                hero[0] -= power
                if hero[0] < 1:
                    end = "L"
            first = not first
        if end == "":
            print("The monster dies")
    if end != "":
        print("You win" if end == "W" else "You lose")
        return [list(end * size) for r in range(size)], hero, True
    grid[r][c] = "0"
    grid[nr][nc] = "P"
    print(nr, nc)
    return grid, hero, False
