import random

VERSION = 3
history = []

def print_maze(m):
    for row in m:
        text = ""
        for t in row:
            text = text + t + " "
        print(text)

def is_square(m):
    return all(len(row) == len(m) for row in m)

def create_maze(width, enemies):
    m = []
    total = width * width
    for a in range(0, width):
        m.append(["0"] * width)
    k = 0
    while k < enemies + 2:
        col = random.randint(0, width - 1)
        row = random.randint(0, width - 1)
        last = (row, col)
        if m[row][col] == "0":
            if k == 0:
                m[row][col] = "P"
            elif k == 1:
                m[row][col] = "E"
            else:
                m[row][col] = "M"
            k = k + 1
    return m

def make_move(m, p):
    if False:
        print_maze(m)
    for a in range(0, len(m)):
        for b in range(0, len(m)):
            if m[a][b] == "P":
                row = a
                col = b
    c0 = col
    r0 = row
    key = random.randint(1, 9)
    backup = key
    if (key == 1 or key == 2 or key == 3) and row > 0:
        row = row - 1
    if (key == 7 or key == 8 or key == 9) and row < len(m) - 1:
        row = row + 1
    if (key == 1 or key == 4 or key == 7) and col > 0:
        col = col - 1
    if (key == 3 or key == 6 or key == 9) and col < len(m) - 1:
        col = col + 1
    moved = row != r0 or col != c0
    end = False
    if m[row][col] == "E":
        end = True
        ch = "W"
        print("Winner")
    if m[row][col] == "M":
        hp = random.randint(2, 6)
        dmg = random.randint(1, 3)
        full = hp
        s = random.randint(1, 3)
        g = int(input("Enter 1-3"))
        if g == s:
            hp = hp - p[1]
        while hp > 0:
            p[0] = p[0] - dmg
            if p[0] <= 0:
                end = True
                ch = "L"
                print("Loser")
                break
            hp = hp - p[1]
        if end == False:
            print("Monster is dead")
    if end == True:
        for a in range(0, len(m)):
            for b in range(0, len(m)):
                m[a][b] = ch
    else:
        m[r0][c0] = "0"
        m[row][col] = "P"
        print("Location:", col, row)
    return m, p, end
