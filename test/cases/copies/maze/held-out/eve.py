import numpy as np
import random

def create_maze(size, monsters):
    maze = np.zeros((size, size), dtype=int).astype(str)
    spots = np.random.choice(size * size, monsters + 2, replace=False)
    maze.flat[spots] = ["P", "E"] + ["M"] * monsters
    return maze

def make_move(maze, player):
    rows, cols = np.where(maze == "P")
    r, c = int(rows[0]), int(cols[0])
    r_new = abs(r + random.randint(-1, 1))
    c_new = abs(c + random.randint(-1, 1))
    if r_new == len(maze):
        r_new -= 2
    if c_new == len(maze):
        c_new -= 2
    if maze[r_new, c_new] == "E":
        print("Exit! You win.")
        return np.full(maze.shape, "W"), player, True
    if maze[r_new, c_new] == "M":
        monster = [random.randint(2, 6), random.randint(1, 3)]
        right = int(input("Guess 1 to 3: ")) == random.randint(1, 3)
        rounds = -(-monster[0] // player[1])
        for k in range(rounds - 1 if right else rounds):
            if player[0] > 0:
                player[0] -= monster[1]
        if player[0] <= 0:
            print("You lose.")
            return np.full(maze.shape, "L"), player, True
        print("Monster beaten.")
    maze[r, c] = "0"
    maze[r_new, c_new] = "P"
    print(r_new, c_new)
    return maze, player, False
