import random
# I could not get the second part to work

def create_maze(size, monsters):
    maze = [["0" for i in range(size)] for j in range(size)]
    for piece in ["P", "E"] + ["M"] * monsters:
        x = random.randint(0, size - 1)
        y = random.randint(0, size - 1)
        while maze[x][y] != "0":
            x = random.randint(0, size - 1)
            y = random.randint(0, size - 1)
        maze[x][y] = piece
    return maze

def make_move(maze, player):
    return maze, player, False
