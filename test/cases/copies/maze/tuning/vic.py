import random

def create_maze(size, monsters):
    maze = []
    for i in range(size):
        row = []
        for j in range(size):
            row.append("0")
        maze.append(row)
    letters = ["P", "E"]
    for i in range(monsters):
        letters.append("M")
    for letter in letters:
        x = random.randint(0, size - 1)
        y = random.randint(0, size - 1)
        while maze[x][y] != "0":
            x = random.randint(0, size - 1)
            y = random.randint(0, size - 1)
        maze[x][y] = letter
    return maze

def make_move(maze, player):
    for i in range(len(maze)):
        for j in range(len(maze)):
            if maze[i][j] == "P":
                x = i
                y = j
    newx = x + random.randint(-1, 1)
    newy = y + random.randint(-1, 1)
    while newx < 0 or newx > len(maze) - 1 or newy < 0 or newy > len(maze) - 1:
        newx = x + random.randint(-1, 1)
        newy = y + random.randint(-1, 1)
    gameover = False
    if maze[newx][newy] == "E":
        print("You won")
        for i in range(len(maze)):
            for j in range(len(maze)):
                maze[i][j] = "W"
        gameover = True
    if maze[newx][newy] == "M":
        health = random.randint(2, 6)
        damage = random.randint(1, 3)
        number = random.randint(1, 3)
        guess = int(input("Guess a number 1-3 "))
        if guess != number:
            player[0] = player[0] - damage
        while player[0] > 0 and health > 0:
            health = health - player[1]
            if health > 0:
                player[0] = player[0] - damage
        if player[0] <= 0:
            print("You lost")
            for i in range(len(maze)):
                for j in range(len(maze)):
                    maze[i][j] = "L"
            gameover = True
        else:
            print("You beat the monster")
    if gameover == False:
        maze[x][y] = "0"
        maze[newx][newy] = "P"
        print(newx, newy)
    return maze, player, gameover
