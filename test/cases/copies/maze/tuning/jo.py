import random

DIRECTIONS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 0), (0, 1), (1, -1), (1, 0), (1, 1)]

def createMaze(size, monsters):
    tiles = ["P", "E"] + ["M"] * monsters
    tiles += ["0"] * (size * size - len(tiles))
    random.shuffle(tiles)
    return [tiles[i * size:(i + 1) * size] for i in range(size)]

def getGuess():
    while True:
        try:
            guess = int(input("Your guess (1-3): "))
            if 1 <= guess <= 3:
                return guess
        except ValueError:
            pass
        print("Try again")

def makeMove(maze, player):
    size = len(maze)
    health, damage = player
    index = sum(maze, []).index("P")
    y, x = divmod(index, size)
    moves = [(y + dy, x + dx) for dy, dx in DIRECTIONS if 0 <= y + dy < size and 0 <= x + dx < size]
    ty, tx = random.choice(moves)
    if maze[ty][tx] == "E":
        print("Exit found, you win")
        return [["W"] * size for _ in range(size)], [health, damage], True
    if maze[ty][tx] == "M":
        monsterHealth = random.randint(2, 6)
        monsterDamage = random.randint(1, 3)
        turn = 0 if getGuess() == random.randint(1, 3) else 1
        while health > 0 and monsterHealth > 0:
            if turn % 2 == 0:
                monsterHealth -= damage
            else:
                health -= monsterDamage
            turn += 1
        if health <= 0:
            print("No health left, you lose")
            return [["L"] * size for _ in range(size)], [health, damage], True
        print("Monster down")
    maze[y][x] = "0"
    maze[ty][tx] = "P"
    print("x =", tx, "y =", ty)
    return maze, [health, damage], False

if __name__ == "__main__":
    maze, player, done = createMaze(5, 2), [5, 2], False
    while not done:
        maze, player, done = makeMove(maze, player)
