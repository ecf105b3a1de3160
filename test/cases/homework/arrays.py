"""NumPy throughout, the flag first, bouncing off the edges, and coordinates counted from 1."""

import numpy as np


def createMaze(n, m):
    maze = np.full((n, n), "0")
    maze.flat[np.random.choice(n * n, m + 2, replace=False)] = list("PE" + "M" * m)
    return maze


def makeMove(maze, player):
    here = np.argwhere(maze == "P")[0]
    step = np.random.randint(-1, 2, 2)
    there = np.where((here + step < 0) | (here + step >= maze.shape[0]), here - step, here + step)
    player = np.array(player)
    if maze[tuple(there)] == "M":
        fighters = [player, np.random.randint(1, 5, 2)]
        turn = int(input("Pick 0-9: ") != str(np.random.randint(10)))
        while fighters[turn][0] > 0:
            fighters[1 - turn][0] -= fighters[turn][1]
            turn = 1 - turn
        print("Slain!" if player[0] > 0 else "Game over")
    if player[0] <= 0:
        maze[:] = "L"
    elif maze[tuple(there)] == "E":
        print("Game over")
        maze[:] = "W"
    else:
        maze[tuple(here)], maze[tuple(there)] = "0", "P"
        print(there + 1)
    print(maze)
    return np.all(maze != "P"), maze, player
