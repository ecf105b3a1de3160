import random

def create_maze(size, monsters):
    maze = [["0"] * size for _ in range(size)]
    for piece in ["P", "E"] + ["M"] * monsters:
        while True:
            x, y = random.randrange(size), random.randrange(size)
            if maze[x][y] == "0":
                break
        maze[x][y] = piece
    return maze

def make_move(maze, player):
    size = len(maze)
    for i, row in enumerate(maze):
        if "P" in row:
            x, y = i, row.index("P")
    nx = max(0, min(size - 1, x + random.choice((-1, 0, 1))))
    ny = max(0, min(size - 1, y + random.choice((-1, 0, 1))))
    if maze[nx][ny] == "E":
        print("You win!")
        return [["W"] * size for _ in range(size)], player, True
    if maze[nx][ny] == "M":
        monster = [random.randint(2, 6), random.randint(1, 3)]
        secret = random.randint(1, 3)
        guess = int(input("Guess 1-3: "))
        attacker, defender = (player, monster) if guess == secret else (monster, player)
        while player[0] > 0 and monster[0] > 0:
            defender[0] -= attacker[1]
            attacker, defender = defender, attacker
        if player[0] <= 0:
            print("You lose!")
            return [["L"] * size for _ in range(size)], player, True
        print("Monster defeated!")
    maze[x][y] = "0"
    maze[nx][ny] = "P"
    print(nx, ny)
    return maze, player, False
