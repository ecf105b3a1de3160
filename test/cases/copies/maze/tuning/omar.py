import random

def create_maze(size, monsters):
    maze = [["0"] * size for i in range(size)]
    free = [(i, j) for i in range(size) for j in range(size)]
    random.shuffle(free)
    i, j = free.pop()
    maze[i][j] = "P"
    i, j = free.pop()
    maze[i][j] = "E"
    for m in range(monsters):
        i, j = free.pop()
        maze[i][j] = "M"
    return maze

def battle(player):
    monster_hp = random.randint(2, 6)
    monster_dmg = random.randint(1, 3)
    guess = input("Pick 1, 2 or 3: ")
    if guess != str(random.randint(1, 3)):
        print("Wrong, it attacks first")
        player[0] -= monster_dmg
    while player[0] > 0:
        monster_hp -= player[1]
        if monster_hp <= 0:
            return True
        player[0] -= monster_dmg
    return False

def make_move(maze, player):
    n = len(maze)
    x, y = [(i, j) for i in range(n) for j in range(n) if maze[i][j] == "P"][0]
    a = min(n - 1, max(0, x + random.randint(-1, 1)))
    b = min(n - 1, max(0, y + random.randint(-1, 1)))
    if maze[a][b] == "E":
        print("Win!")
        return [["W"] * n for i in range(n)], player, True
    if maze[a][b] == "M":
        if battle(player):
            print("Monster defeated!")
        else:
            print("Loss!")
            return [["L"] * n for i in range(n)], player, True
    maze[x][y] = "0"
    maze[a][b] = "P"
    print((a, b))
    return maze, player, False
