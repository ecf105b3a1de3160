import random

def create_maze(size, monsters):
    maze = []
    for i in range(size):
        maze.append([])
        for j in range(size):
            maze[i].append("0")
    things = ["P", "E"]
    for i in range(monsters):
        things.append("M")
    for thing in things:
        row = random.randint(0, size - 1)
        column = random.randint(0, size - 1)
        while maze[row][column] != "0":
            row = random.randint(0, size - 1)
            column = random.randint(0, size - 1)
        maze[row][column] = thing
    return maze

def make_move(maze, player):
    size = len(maze)
    for i in range(size):
        for j in range(size):
            if maze[i][j] == "P":
                old_row = i
                old_column = j
    while True:
        row = old_row + random.randint(-1, 1)
        column = old_column + random.randint(-1, 1)
        if 0 <= row < size and 0 <= column < size:
            break
    if maze[row][column] == "E":
        print("You reached the exit")
        for i in range(size):
            for j in range(size):
                maze[i][j] = "W"
        return maze, player, True
    if maze[row][column] == "M":
        monster = [random.randint(2, 6), random.randint(1, 3)]
        secret = random.randint(1, 3)
        guess = 0
        while guess < 1 or guess > 3:
            guess = int(input("What is your guess? "))
        player_turn = False
        if guess == secret:
            player_turn = True
        while player[0] > 0 and monster[0] > 0:
            if player_turn == True:
                monster[0] = monster[0] - player[1]
                player_turn = False
            else:
                player[0] = player[0] - monster[1]
                player_turn = True
        if player[0] <= 0:
            print("The monster got you")
            for i in range(size):
                for j in range(size):
                    maze[i][j] = "L"
            return maze, player, True
        print("You got the monster")
    maze[old_row][old_column] = "0"
    maze[row][column] = "P"
    print("You moved to", row, column)
    return maze, player, False
