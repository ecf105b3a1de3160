import random

def place(maze, symbol):
    size = len(maze)
    while True:
        row = random.randint(0, size - 1)
        col = random.randint(0, size - 1)
        if maze[row][col] == "0":
            maze[row][col] = symbol
            return

def create_maze(size, monsters):
    maze = []
    for i in range(size):
        row = []
        for j in range(size):
            row.append("0")
        maze.append(row)
    place(maze, "P")
    place(maze, "E")
    for i in range(monsters):
        place(maze, "M")
    return maze

def fill(maze, letter):
    for i in range(len(maze)):
        for j in range(len(maze[i])):
            maze[i][j] = letter

def make_move(maze, player):
    for i in range(len(maze)):
        for j in range(len(maze[i])):
            if maze[i][j] == "P":
                row = i
                col = j
    new_row = -1
    new_col = -1
    while new_row < 0 or new_col < 0 or new_row >= len(maze) or new_col >= len(maze):
        new_row = row + random.randint(-1, 1)
        new_col = col + random.randint(-1, 1)
    if maze[new_row][new_col] == "E":
        print("You won the game")
        fill(maze, "W")
        return maze, player, True
    elif maze[new_row][new_col] == "M":
        print("A monster!")
        monster = [random.randint(2, 6), random.randint(1, 3)]
        number = random.randint(1, 3)
        guess = int(input("Enter a number from 1 to 3: "))
        if guess == number:
            attacker = player
            defender = monster
        else:
            attacker = monster
            defender = player
        while player[0] > 0 and monster[0] > 0:
            defender[0] = defender[0] - attacker[1]
            temp = attacker
            attacker = defender
            defender = temp
        if player[0] <= 0:
            print("You lost the game")
            fill(maze, "L")
            return maze, player, True
        else:
            print("You defeated the monster")
    maze[row][col] = "0"
    maze[new_row][new_col] = "P"
    print("Row", new_row, "Column", new_col)
    return maze, player, False
