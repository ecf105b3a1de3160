import random

def create_maze(size, monsters):
    maze = []
    for i in range(size):
        maze.append(["0"] * size)

    row = random.randint(0, size - 1)
    col = random.randint(0, size - 1)
    maze[row][col] = "P"

    while maze[row][col] != "0":
        row = random.randint(0, size - 1)
        col = random.randint(0, size - 1)
    maze[row][col] = "E"

    for i in range(monsters):
        while maze[row][col] != "0":
            row = random.randint(0, size - 1)
            col = random.randint(0, size - 1)
        maze[row][col] = "M"
    return maze

def make_move(maze, player):
    game_over = False
    for i in range(len(maze)):
        for j in range(len(maze)):
            if maze[i][j] == "P":
                row = i
                col = j
    maze[row][col] = "0"
    row = row + random.randint(-1, 1)
    col = col + random.randint(-1, 1)
    if row == -1:
        row = 0
    elif row == len(maze):
        row = len(maze) - 1
    if col == -1:
        col = 0
    elif col == len(maze):
        col = len(maze) - 1

    if maze[row][col] == "E":
        print("You win")
        game_over = True
        for i in range(len(maze)):
            for j in range(len(maze)):
                maze[i][j] = "W"
    elif maze[row][col] == "M":
        monster = [random.randint(2, 6), random.randint(1, 3)]
        guess = int(input("Guess 1, 2 or 3 "))
        if guess == random.randint(1, 3):
            monster[0] = monster[0] - player[1]
        while player[0] > 0 and monster[0] > 0:
            player[0] = player[0] - monster[1]
            if player[0] > 0:
                monster[0] = monster[0] - player[1]
        if player[0] > 0:
            print("Monster defeated", row, col)
            maze[row][col] = "P"
        else:
            print("You lose")
            game_over = True
            for i in range(len(maze)):
                for j in range(len(maze)):
                    maze[i][j] = "L"
    else:
        maze[row][col] = "P"
        print(row, col)
    return maze, player, game_over
