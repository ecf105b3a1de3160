import random
from dataclasses import dataclass

EMPTY, PLAYER, EXIT, MONSTER = "0", "P", "E", "M"

@dataclass
class Fighter:
    health: int
    damage: int

    def hit(self, other):
        other.health -= self.damage

def create_maze(size, monsters):
    taken = {}
    for piece in [PLAYER, EXIT] + [MONSTER] * monsters:
        spot = None
        while spot is None or spot in taken:
            spot = (random.randrange(size), random.randrange(size))
        taken[spot] = piece
    return [[taken.get((y, x), EMPTY) for x in range(size)] for y in range(size)]

def make_move(maze, player):
    hero = Fighter(*player)
    tiles = {(y, x): t for y, row in enumerate(maze) for x, t in enumerate(row)}
    here = next(p for p in tiles if tiles[p] == PLAYER)
    there = random.choice([p for p in tiles if abs(p[0] - here[0]) <= 1 and abs(p[1] - here[1]) <= 1])
    if tiles[there] == EXIT:
        print("Victory")
        return [["W"] * len(row) for row in maze], player, True
    if tiles[there] == MONSTER:
        monster = Fighter(random.randint(2, 6), random.randint(1, 3))
        a, b = monster, hero
        if input("1/2/3: ").strip() == random.choice("123"):
            a, b = b, a
        while a.health > 0:
            a.hit(b)
            a, b = b, a
        player = [hero.health, hero.damage]
        if hero.health <= 0:
            print("Defeat")
            return [["L"] * len(row) for row in maze], player, True
        print("Monster beaten")
    maze[here[0]][here[1]] = EMPTY
    maze[there[0]][there[1]] = PLAYER
    print(there)
    return maze, player, False
