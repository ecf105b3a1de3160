import random

def create_maze(size, monsters):
    maze = [["0"] * size for i in range(size)]
    maze[0][0] = "P"
    maze[size - 1][size - 1] = "E"
    for i in range(monsters):
        maze[random.randint(0, size - 1)][random.randint(0, size - 1)] = "M"
    return maze

def make_move(maze, player):
    for i in range(len(maze)):
        for j in range(len(maze)):
            if maze[i][j] == "P":
                x = i
                y = j
    maze[x][y] = "0"
    x = x + random.randint(-1, 1)
    y = y + random.randint(-1, 1)
    if maze[x][y] == "E":
        print("You win")
        return maze, player, True
    # TODO fight
    maze[x][y] = "P"
    print(x, y)
    return maze, player, False
