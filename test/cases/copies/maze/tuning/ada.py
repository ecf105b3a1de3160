import random

def create_maze(size, monsters):
    maze = []
    for i in range(size):
        row = []
        for j in range(size):
            row.append("0")
        maze.append(row)

    x = random.randint(0, size - 1)
    y = random.randint(0, size - 1)
    maze[x][y] = "P"

    x = random.randint(0, size - 1)
    y = random.randint(0, size - 1)
    while maze[x][y] != "0":
        x = random.randint(0, size - 1)
        y = random.randint(0, size - 1)
    maze[x][y] = "E"

    for i in range(monsters):
        x = random.randint(0, size - 1)
        y = random.randint(0, size - 1)
        while maze[x][y] != "0":
            x = random.randint(0, size - 1)
            y = random.randint(0, size - 1)
        maze[x][y] = "M"
    return maze

def make_move(maze, player):
    size = len(maze)
    for i in range(size):
        for j in range(size):
            if maze[i][j] == "P":
                x = i
                y = j
    new_x = x + random.randint(-1, 1)
    new_y = y + random.randint(-1, 1)
    if new_x < 0:
        new_x = 0
    if new_x > size - 1:
        new_x = size - 1
    if new_y < 0:
        new_y = 0
    if new_y > size - 1:
        new_y = size - 1

    if maze[new_x][new_y] == "E":
        print("You win!")
        for i in range(size):
            for j in range(size):
                maze[i][j] = "W"
        return maze, player, True

    if maze[new_x][new_y] == "M":
        monster_health = random.randint(2, 6)
        monster_damage = random.randint(1, 3)
        number = random.randint(1, 3)
        guess = int(input("Guess 1-3: "))
        if guess == number:
            monster_health = monster_health - player[1]
        while monster_health > 0 and player[0] > 0:
            player[0] = player[0] - monster_damage
            if player[0] > 0:
                monster_health = monster_health - player[1]
        if player[0] <= 0:
            print("You lose!")
            for i in range(size):
                for j in range(size):
                    maze[i][j] = "L"
            return maze, player, True
        print("You killed the monster")

    maze[x][y] = "0"
    maze[new_x][new_y] = "P"
    print(new_x, new_y)
    return maze, player, False
