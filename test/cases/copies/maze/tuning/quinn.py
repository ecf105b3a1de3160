import random

def create_maze(size, monsters):
    maze = []
    for i in range(0, size):
        maze.append(["0"] * size)
    n = 0
    while n < monsters + 2:
        x = random.randint(0, size - 1)
        y = random.randint(0, size - 1)
        if maze[y][x] == "0":
            if n == 0:
                maze[y][x] = "P"
            elif n == 1:
                maze[y][x] = "E"
            else:
                maze[y][x] = "M"
            n = n + 1
    return maze

def make_move(maze, player):
    for i in range(0, len(maze)):
        for j in range(0, len(maze)):
            if maze[i][j] == "P":
                y = i
                x = j
    oldx = x
    oldy = y
    d = random.randint(1, 9)
    if (d == 1 or d == 2 or d == 3) and y > 0:
        y = y - 1
    if (d == 7 or d == 8 or d == 9) and y < len(maze) - 1:
        y = y + 1
    if (d == 1 or d == 4 or d == 7) and x > 0:
        x = x - 1
    if (d == 3 or d == 6 or d == 9) and x < len(maze) - 1:
        x = x + 1
    over = False
    if maze[y][x] == "E":
        over = True
        letter = "W"
        print("you win!!!")
    if maze[y][x] == "M":
        mhealth = random.randint(2, 6)
        mdamage = random.randint(1, 3)
        num = random.randint(1, 3)
        guess = int(input("guess"))
        if guess == num:
            mhealth = mhealth - player[1]
        while mhealth > 0:
            player[0] = player[0] - mdamage
            if player[0] <= 0:
                over = True
                letter = "L"
                print("you lose!!!")
                break
            mhealth = mhealth - player[1]
        if over == False:
            print("you killed it")
    if over == True:
        for i in range(0, len(maze)):
            for j in range(0, len(maze)):
                maze[i][j] = letter
    else:
        maze[oldy][oldx] = "0"
        maze[y][x] = "P"
        print(x, y)
    return maze, player, over
