"""Monster Maze."""
import random
from itertools import product


def create_maze(size: int, monsters: int) -> list:
    """Return a new maze."""
    maze = [["0"] * size for _ in range(size)]
    cells = random.sample(list(product(range(size), repeat=2)), monsters + 2)
    for (r, c), symbol in zip(cells, "PE" + "M" * monsters):
        maze[r][c] = symbol
    return maze


def find_player(maze):
    for r, row in enumerate(maze):
        for c, cell in enumerate(row):
            if cell == "P":
                return r, c


def filled(symbol, size):
    return [[symbol] * size for _ in range(size)]


def fight(player):
    monster = [random.randint(2, 6), random.randint(1, 3)]
    first = int(input("Guess 1, 2 or 3: ")) == random.randint(1, 3)
    attacker, defender = (player, monster) if first else (monster, player)
    while attacker[0] > 0:
        defender[0] -= attacker[1]
        attacker, defender = defender, attacker
    return player[0] > 0


def make_move(maze, player):
    size = len(maze)
    r, c = find_player(maze)
    nr = random.randint(max(r - 1, 0), min(r + 1, size - 1))
    nc = random.randint(max(c - 1, 0), min(c + 1, size - 1))
    if maze[nr][nc] == "E":
        print("You escaped!")
        return filled("W", size), player, True
    if maze[nr][nc] == "M":
        if not fight(player):
            print("You were slain.")
            return filled("L", size), player, True
        print("Monster slain.")
    maze[r][c], maze[nr][nc] = "0", "P"
    print(f"Row {nr}, column {nc}")
    return maze, player, False
