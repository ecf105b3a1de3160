"""The usual answer. The tests make their slips by editing it."""

import random


def create_maze(size, monsters):
    maze = [["0"] * size for _ in range(size)]
    for piece in ["P", "E"] + ["M"] * monsters:
        row, col = random.randint(0, size - 1), random.randint(0, size - 1)
        while maze[row][col] != "0":
            row, col = random.randrange(size), random.randrange(size)
        maze[row][col] = piece
    return maze


def fill(maze, symbol):
    return [[symbol] * len(maze) for _ in maze]


def fight(player):
    health, damage = player
    monster = [random.randint(2, 6), random.randint(1, 3)]
    my_turn = int(input("Guess a number from 1 to 3: ")) == random.randint(1, 3)
    while health > 0 and monster[0] > 0:
        if my_turn:
            monster[0] -= damage
            print("You strike.")
        else:
            health -= monster[1]
            print("The monster strikes.")
        my_turn = not my_turn
    return [max(health, 0), damage]


def make_move(maze, player):
    size = len(maze)
    row, col = next((r, c) for r in range(size) for c in range(size) if maze[r][c] == "P")
    while True:
        new_row, new_col = row + random.randint(-1, 1), col + random.randint(-1, 1)
        if 0 <= new_row < size and 0 <= new_col < size:
            break
    if maze[new_row][new_col] == "E":
        print("You found the exit!")
        return fill(maze, "W"), player, True
    if maze[new_row][new_col] == "M":
        player = fight(player)
        if player[0] <= 0:
            print("You died.")
            return fill(maze, "L"), player, True
        print("The monster is dead.")
    maze[row][col] = "0"
    maze[new_row][new_col] = "P"
    print("You are at", new_row, new_col)
    return maze, player, False
