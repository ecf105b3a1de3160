import random

def create_maze(size, num_monsters):
    maze = []
    for row in range(size):
        new_row = []
        for col in range(size):
            new_row.append("0")
        maze.append(new_row)
    symbols = ["P", "E"] + ["M"] * num_monsters
    for symbol in symbols:
        row = random.randint(0, size - 1)
        col = random.randint(0, size - 1)
        while maze[row][col] != "0":
            row = random.randint(0, size - 1)
            col = random.randint(0, size - 1)
        maze[row][col] = symbol
    return maze

def make_move(maze, player):
    size = len(maze)
    health = player[0]
    damage = player[1]
    for row in range(size):
        for col in range(size):
            if maze[row][col] == "P":
                p_row = row
                p_col = col
    moves = []
    for row in range(p_row - 1, p_row + 2):
        for col in range(p_col - 1, p_col + 2):
            if row >= 0 and row < size and col >= 0 and col < size:
                moves.append([row, col])
    move = random.choice(moves)
    t_row = move[0]
    t_col = move[1]
    if maze[t_row][t_col] == "E":
        print("The player wins")
        for row in range(size):
            for col in range(size):
                maze[row][col] = "W"
        return maze, [health, damage], True
    if maze[t_row][t_col] == "M":
        monster_health = random.randint(2, 6)
        monster_damage = random.randint(1, 3)
        secret = random.randint(1, 3)
        guess = int(input("Guess (1 to 3): "))
        if guess == secret:
            turn = 1
        else:
            turn = 2
        while health > 0 and monster_health > 0:
            if turn == 1:
                monster_health = monster_health - damage
                turn = 2
            else:
                health = health - monster_damage
                turn = 1
        if health <= 0:
            print("The player loses")
            for row in range(size):
                for col in range(size):
                    maze[row][col] = "L"
            return maze, [health, damage], True
        print("The monster is defeated")
    maze[p_row][p_col] = "0"
    maze[t_row][t_col] = "P"
    print(t_row, t_col)
    return maze, [health, damage], False
