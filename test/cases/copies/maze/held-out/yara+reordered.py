from random import randint

def make_move(m, p):
    for a in range(len(m)):
        for b in range(len(m)):
            if m[a][b] == "P":
                x = b
                y = a
    finished = False
    m[y][x] = "0"
    x += randint(-1, 1)
    y += randint(-1, 1)
    if x == -1:
        x = 0
    elif x == len(m):
        x = len(m) - 1
    if y == -1:
        y = 0
    elif y == len(m):
        y = len(m) - 1
    if m[y][x] == "M":
        g = int(input("Number: "))
        enemy = [randint(2, 6), randint(1, 3)]
        if g == randint(1, 3):
            enemy[0] -= p[1]
        while enemy[0] > 0 and p[0] > 0:
            p[0] -= enemy[1]
            if p[0] > 0:
                enemy[0] -= p[1]
        if p[0] <= 0:
            for a in range(len(m)):
                for b in range(len(m)):
                    m[a][b] = "L"
            finished = True
            print("Dead")
        else:
            m[y][x] = "P"
            print("Enemy gone", y, x)
    elif m[y][x] == "E":
        for a in range(len(m)):
            for b in range(len(m)):
                m[a][b] = "W"
        finished = True
        print("Out")
    else:
        print(y, x)
        m[y][x] = "P"
    return m, p, finished

def create_maze(n, k):
    x = randint(0, n - 1)
    y = randint(0, n - 1)
    m = []
    for a in range(n):
        m.append(["0"] * n)
    m[y][x] = "P"
    while m[y][x] != "0":
        x = randint(0, n - 1)
        y = randint(0, n - 1)
    m[y][x] = "E"
    for a in range(k):
        while m[y][x] != "0":
            x = randint(0, n - 1)
            y = randint(0, n - 1)
        m[y][x] = "M"
    return m
