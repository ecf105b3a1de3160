import random

def create_maze(size, monsters):
    maze = []
    for i in range(size):
        maze.append([])
        for j in range(size):
            maze[i].append("0")
    px = random.randint(0, size - 1)
    py = random.randint(0, size - 1)
    maze[px][py] = "P"
    ex = px
    ey = py
    while ex == px and ey == py:
        ex = random.randint(0, size - 1)
        ey = random.randint(0, size - 1)
    maze[ex][ey] = "E"
    while monsters > 0:
        mx = random.randint(0, size - 1)
        my = random.randint(0, size - 1)
        if maze[mx][my] == "0":
            maze[mx][my] = "M"
            monsters = monsters - 1
    return maze

def make_move(maze, player):
    size = len(maze)
    for i in range(size):
        for j in range(size):
            if maze[i][j] == "P":
                px = i
                py = j
    good = False
    while good == False:
        x = px + random.randint(-1, 1)
        y = py + random.randint(-1, 1)
        if x >= 0 and x <= size - 1 and y >= 0 and y <= size - 1:
            good = True
    if maze[x][y] == "0" or maze[x][y] == "P":
        maze[px][py] = "0"
        maze[x][y] = "P"
        print("moved to", x, y)
        return maze, player, False
    if maze[x][y] == "E":
        for i in range(size):
            for j in range(size):
                maze[i][j] = "W"
        print("you win")
        return maze, player, True
    monster = [random.randint(2, 6), random.randint(1, 3)]
    number = random.randint(1, 3)
    guess = int(input("guess a number"))
    if guess != number:
        player[0] = player[0] - monster[1]
    while True:
        if player[0] <= 0:
            for i in range(size):
                for j in range(size):
                    maze[i][j] = "L"
            print("you lose")
            return maze, player, True
        monster[0] = monster[0] - player[1]
        if monster[0] <= 0:
            maze[px][py] = "0"
            maze[x][y] = "P"
            print("monster defeated, moved to", x, y)
            return maze, player, False
        player[0] = player[0] - monster[1]
