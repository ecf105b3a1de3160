# Homework 2
import random

def create_maze(n, num_monsters):
    maze = [["0"] * n for _ in range(n)]
    pieces = ["P", "E"]
    for i in range(num_monsters):
        pieces.append("M")
    for p in pieces:
        placed = False
        while not placed:
            row = random.randint(0, n - 1)
            col = random.randint(0, n - 1)
            if maze[row][col] == "0":
                maze[row][col] = p
                placed = True
    return maze

def make_move(maze, player):
    n = len(maze)
    game_over = False
    row = 0
    col = 0
    for r in range(n):
        for c in range(n):
            if maze[r][c] == "P":
                row = r
                col = c
    valid = False
    while not valid:
        new_row = row + random.choice([-1, 0, 1])
        new_col = col + random.choice([-1, 0, 1])
        if new_row >= 0 and new_row < n and new_col >= 0 and new_col < n:
            valid = True
    if maze[new_row][new_col] == "E":
        print("Congratulations, you found the exit")
        maze = [["W"] * n for _ in range(n)]
        game_over = True
    elif maze[new_row][new_col] == "M":
        monster = [random.randint(2, 6), random.randint(1, 3)]
        secret = random.randint(1, 3)
        guess = int(input("Pick a number between 1 and 3"))
        if guess == secret:
            turn = "player"
        else:
            turn = "monster"
        while player[0] > 0 and monster[0] > 0:
            if turn == "player":
                monster[0] -= player[1]
                print("You hit the monster")
                turn = "monster"
            else:
                player[0] -= monster[1]
                print("The monster hits you")
                turn = "player"
        if player[0] <= 0:
            print("Game over")
            maze = [["L"] * n for _ in range(n)]
            game_over = True
        else:
            print("Monster defeated")
            maze[row][col] = "0"
            maze[new_row][new_col] = "P"
            print("Position:", new_row, new_col)
    else:
        maze[row][col] = "0"
        maze[new_row][new_col] = "P"
        print("Position:", new_row, new_col)
    return maze, player, game_over
