import random

def create_maze(size, monsters):
    maze = []
    for r in range(size):
        row = []
        for c in range(size):
            row.append("0")
        maze.append(row)

    player_row = random.randint(0, size - 1)
    player_col = random.randint(0, size - 1)
    maze[player_row][player_col] = "P"

    exit_row = random.randint(0, size - 1)
    exit_col = random.randint(0, size - 1)
    while maze[exit_row][exit_col] != "0":
        exit_row = random.randint(0, size - 1)
        exit_col = random.randint(0, size - 1)
    maze[exit_row][exit_col] = "E"

    placed = 0
    while placed < monsters:
        monster_row = random.randint(0, size - 1)
        monster_col = random.randint(0, size - 1)
        if maze[monster_row][monster_col] == "0":
            maze[monster_row][monster_col] = "M"
            placed = placed + 1
    return maze

def make_move(maze, player):
    size = len(maze)
    for r in range(size):
        for c in range(size):
            if maze[r][c] == "P":
                row = r
                col = c
    new_row = row + random.randint(-1, 1)
    new_col = col + random.randint(-1, 1)
    if new_row < 0 or new_row >= size:
        new_row = row
    if new_col < 0 or new_col >= size:
        new_col = col
    if maze[new_row][new_col] == "E":
        print("You found the exit!")
        for r in range(size):
            for c in range(size):
                maze[r][c] = "W"
        return maze, player, True
    elif maze[new_row][new_col] == "M":
        monster = [random.randint(2, 6), random.randint(1, 3)]
        secret = random.randint(1, 3)
        guess = int(input("Guess my number: "))
        if guess == secret:
            players_turn = True
        else:
            players_turn = False
        while player[0] > 0 and monster[0] > 0:
            if players_turn:
                monster[0] = monster[0] - player[1]
                players_turn = False
            else:
                player[0] = player[0] - monster[1]
                players_turn = True
        if player[0] <= 0:
            print("You have died")
            for r in range(size):
                for c in range(size):
                    maze[r][c] = "L"
            return maze, player, True
        else:
            print("The monster has died")
    maze[row][col] = "0"
    maze[new_row][new_col] = "P"
    print("You are now at", new_row, new_col)
    return maze, player, False
