import random

def create_maze(size, monsters):
    maze = [["0" for _ in range(size)] for _ in range(size)]
    pieces = ["P", "E"] + ["M"] * monsters
    for piece in pieces:
        while True:
            r = random.randint(0, size - 1)
            c = random.randint(0, size - 1)
            if maze[r][c] == "0":
                maze[r][c] = piece
                break
    return maze

def make_move(maze, player):
    size = len(maze)
    health, damage = player
    for r in range(size):
        for c in range(size):
            if maze[r][c] == "P":
                pr, pc = r, c
    while True:
        nr = pr + random.randint(-1, 1)
        nc = pc + random.randint(-1, 1)
        if 0 <= nr < size and 0 <= nc < size:
            break
    if maze[nr][nc] == "E":
        print("You win!")
        return [["W"] * size for _ in range(size)], [health, damage], True
    if maze[nr][nc] == "M":
        m_health = random.randint(2, 6)
        m_damage = random.randint(1, 3)
        secret = random.randint(1, 3)
        guess = int(input("Guess a number (1-3): "))
        player_turn = guess == secret
        while health > 0 and m_health > 0:
            if player_turn:
                m_health -= damage
                print("You strike")
            else:
                health -= m_damage
                print("It strikes")
            player_turn = not player_turn
        if health <= 0:
            print("You lose!")
            return [["L"] * size for _ in range(size)], [health, damage], True
        print("Monster defeated!")
    maze[pr][pc] = "0"
    maze[nr][nc] = "P"
    print(f"Player is at ({nr}, {nc})")
    return maze, [health, damage], False
