import random

def create_maze(size, monsters):
    maze = [["0" for col in range(size)] for row in range(size)]
    to_place = ["P", "E"] + monsters * ["M"]
    while len(to_place) > 0:
        row = random.randint(0, size - 1)
        col = random.randint(0, size - 1)
        if maze[row][col] == "0":
            maze[row][col] = to_place.pop(0)
    return maze

def find_p(maze):
    for row in range(len(maze)):
        for col in range(len(maze)):
            if maze[row][col] == "P":
                return row, col

def fight(player):
    monster = [random.randint(2, 6), random.randint(1, 3)]
    secret = random.randint(1, 3)
    guess = int(input("Guess the secret number: "))
    if guess == secret:
        attacker = player
        defender = monster
    else:
        attacker = monster
        defender = player
    while attacker[0] > 0 and defender[0] > 0:
        defender[0] -= attacker[1]
        print("Hit for", attacker[1])
        attacker, defender = defender, attacker
    return player

def make_move(maze, player):
    size = len(maze)
    row, col = find_p(maze)
    new_row = row + random.randint(-1, 1)
    new_col = col + random.randint(-1, 1)
    if new_row < 0 or new_row >= size or new_col < 0 or new_col >= size:
        print("You hit the wall at", row, col)
        return maze, player, False
    if maze[new_row][new_col] == "E":
        print("You win!")
        return [["W" for col in range(size)] for row in range(size)], player, True
    if maze[new_row][new_col] == "M":
        player = fight(player)
        if player[0] <= 0:
            print("You lose!")
            return [["L" for col in range(size)] for row in range(size)], player, True
        print("You defeated the monster!")
    maze[row][col] = "0"
    maze[new_row][new_col] = "P"
    print("You are at", new_row, new_col)
    return maze, player, False
