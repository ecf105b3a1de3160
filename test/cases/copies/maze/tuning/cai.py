import random


def create_maze(size, monsters):
    # make the grid
    maze = [["0" for _ in range(size)] for _ in range(size)]
    # place the pieces
    for piece in ["P", "E"] + ["M"] * monsters:
        row = random.randrange(size)
        col = random.randrange(size)
        while maze[row][col] != "0":
            row = random.randrange(size)
            col = random.randrange(size)
        maze[row][col] = piece
    return maze


def make_move(maze, player):
    size = len(maze)
    # find P
    for r in range(size):
        if "P" in maze[r]:
            row = r
            col = maze[r].index("P")
    # choose the target
    options = []
    for dr in [-1, 0, 1]:
        for dc in [-1, 0, 1]:
            if 0 <= row + dr < size and 0 <= col + dc < size:
                options.append((row + dr, col + dc))
    new_row, new_col = random.choice(options)
    target = maze[new_row][new_col]
    if target == "E":
        print("You win")
        return [["W" for _ in range(size)] for _ in range(size)], player, True
    if target == "M":
        monster = [random.randint(2, 6), random.randint(1, 3)]
        secret = random.randint(1, 3)
        guess = input("Guess (1-3): ")
        while guess not in ["1", "2", "3"]:
            guess = input("Guess (1-3): ")
        if int(guess) == secret:
            attacker, defender = player, monster
        else:
            attacker, defender = monster, player
        while player[0] > 0 and monster[0] > 0:
            defender[0] -= attacker[1]
            print("Blow of", attacker[1])
            attacker, defender = defender, attacker
        if player[0] <= 0:
            print("You died")
            return [["L" for _ in range(size)] for _ in range(size)], player, True
        print("The monster is defeated")
    maze[row][col] = "0"
    maze[new_row][new_col] = "P"
    print(f"({new_row}, {new_col})")
    return maze, player, False
