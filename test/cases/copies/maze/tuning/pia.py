import random
import copy

def random_empty(maze):
    r = random.randrange(len(maze))
    c = random.randrange(len(maze))
    while maze[r][c] != "0":
        r = random.randrange(len(maze))
        c = random.randrange(len(maze))
    return r, c

def create_maze(size, monsters):
    if size < 2 or monsters < 0 or monsters > 3:
        raise ValueError("bad arguments")
    maze = [["0" for c in range(size)] for r in range(size)]
    for letter in "PE" + "M" * monsters:
        r, c = random_empty(maze)
        maze[r][c] = letter
    return maze

def neighbours(maze, r, c):
    result = []
    for i in range(r - 1, r + 2):
        for j in range(c - 1, c + 2):
            if i >= 0 and j >= 0 and i < len(maze) and j < len(maze):
                result.append((i, j))
    return result

def make_move(maze, player):
    maze = copy.deepcopy(maze)
    player = list(player)
    for r in range(len(maze)):
        if "P" in maze[r]:
            c = maze[r].index("P")
            break
    tr, tc = random.choice(neighbours(maze, r, c))
    result = None
    if maze[tr][tc] == "E":
        result = "W"
        print("The player wins.")
    elif maze[tr][tc] == "M":
        fighters = [player, [random.randint(2, 6), random.randint(1, 3)]]
        if int(input("Guess between 1 and 3: ")) != random.randint(1, 3):
            fighters.reverse()
        while fighters[0][0] > 0 and fighters[1][0] > 0:
            fighters[1][0] -= fighters[0][1]
            fighters.reverse()
        if player[0] > 0:
            print("The monster is defeated.")
        else:
            result = "L"
            print("The player loses.")
    if result is not None:
        return [[result for tile in row] for row in maze], player, True
    maze[r][c] = "0"
    maze[tr][tc] = "P"
    print("Player at {}, {}".format(tr, tc))
    return maze, player, False
