from copy import deepcopy
import random

def make_move(board, hero):
    ending = None
    hero = list(hero)
    board = deepcopy(board)
    for y in range(len(board)):
        if "P" in board[y]:
            x = board[y].index("P")
            break
    y2, x2 = random.choice(around(board, y, x))
    if board[y2][x2] == "M":
        pair = [hero, [random.randint(2, 6), random.randint(1, 3)]]
        if int(input("Which number? ")) != random.randint(1, 3):
            pair.reverse()
        while pair[1][0] > 0 and pair[0][0] > 0:
            pair[1][0] -= pair[0][1]
            pair.reverse()
        if hero[0] <= 0:
            print("Game over, you lost")
            ending = "L"
        else:
            print("One monster fewer")
    elif board[y2][x2] == "E":
        print("Game over, you won")
        ending = "W"
    if ending is not None:
        return [[ending for t in line] for line in board], hero, True
    board[y][x] = "0"
    board[y2][x2] = "P"
    print(f"{y2} {x2}")
    return board, hero, False

def around(board, y, x):
    out = []
    for b in range(x - 1, x + 2):
        for a in range(y - 1, y + 2):
            if a >= 0 and b >= 0 and a < len(board) and b < len(board):
                out.append((a, b))
    return out

def create_maze(n, k):
    board = [["0" for x in range(n)] for y in range(n)]
    for ch in "PE" + "M" * k:
        y, x = free_tile(board)
        board[y][x] = ch
    return board

def free_tile(board):
    x = random.randrange(len(board))
    y = random.randrange(len(board))
    while board[y][x] != "0":
        x = random.randrange(len(board))
        y = random.randrange(len(board))
    return y, x
