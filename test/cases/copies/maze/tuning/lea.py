import random

def create_maze(size, monsters):
    maze = [["0" for x in range(size)] for y in range(size)]
    used = []
    while len(used) < monsters + 2:
        spot = [random.randint(0, size - 1), random.randint(0, size - 1)]
        if spot not in used:
            used.append(spot)
    maze[used[0][0]][used[0][1]] = "P"
    maze[used[1][0]][used[1][1]] = "E"
    for spot in used[2:]:
        maze[spot[0]][spot[1]] = "M"
    return maze

def make_move(maze, player):
    gameOver = False
    size = len(maze)
    for y in range(size):
        for x in range(size):
            if maze[y][x] == "P":
                px = x
                py = y
    maze[py][px] = "0"
    dx = random.randint(-1, 1)
    dy = random.randint(-1, 1)
    if px + dx >= 0 and px + dx < size:
        px = px + dx
    if py + dy >= 0 and py + dy < size:
        py = py + dy
    if maze[py][px] == "M":
        monster = [random.randint(2, 6), random.randint(1, 3)]
        answer = random.randint(1, 3)
        guess = int(input("guess the number "))
        if guess == answer:
            while monster[0] > 0 and player[0] > 0:
                monster[0] -= player[1]
                if monster[0] > 0:
                    player[0] -= monster[1]
        else:
            while monster[0] > 0 and player[0] > 0:
                player[0] -= monster[1]
                if player[0] > 0:
                    monster[0] -= player[1]
        if player[0] > 0:
            print("you beat it")
    if player[0] <= 0:
        print("you lose")
        maze = [["L" for x in range(size)] for y in range(size)]
        gameOver = True
    elif maze[py][px] == "E":
        print("you win")
        maze = [["W" for x in range(size)] for y in range(size)]
        gameOver = True
    else:
        maze[py][px] = "P"
        print(px, py)
    return maze, player, gameOver
