import random

def unused_banner(title):
    return "*" * 10 + title.upper() + "*" * 10

def make_move(board, stats):
    n = len(board)
    steps = 0
    r = 0
    while r < n:
        for c in range(n):
            if board[r][c] == "P":
                row = r
                col = c
        r += 1
    down = random.randint(-1, 1)
    across = random.randint(-1, 1)
    board[row][col] = "0"
    if row + down >= 0 and row + down < n:
        row += down
    if col + across >= 0 and col + across < n:
        col += across
    ended = False
    if board[row][col] == "M":
        pick = int(input("Choose: "))
        secret = random.randint(1, 4)
        foe = [random.randint(3, 7), random.randint(1, 2)]
        if pick != secret:
            while foe[0] > 0 and stats[0] > 0:
                stats[0] -= foe[1]
                if stats[0] > 0:
                    foe[0] -= stats[1]
        else:
            while foe[0] > 0 and stats[0] > 0:
                foe[0] -= stats[1]
                if foe[0] > 0:
                    stats[0] -= foe[1]
        if stats[0] > 0:
            print("Foe vanquished")
    if stats[0] <= 0:
        ended = True
        board = [["L" for c in range(n)] for r in range(n)]
        print("Defeat")
    elif board[row][col] == "E":
        ended = True
        board = [["W" for c in range(n)] for r in range(n)]
        print("Victory")
    else:
        print("Now at", row, col)
        board[row][col] = "P"
    return board, stats, ended

def create_maze(n, foes):
    taken = []
    while len(taken) < 2 + foes:
        p = [random.randint(0, n - 1), random.randint(0, n - 1)]
        if p not in taken:
            taken.append(p)
    board = [["0" for c in range(n)] for r in range(n)]
    for p in taken[2:]:
        board[p[0]][p[1]] = "M"
    board[taken[1][0]][taken[1][1]] = "E"
    board[taken[0][0]][taken[0][1]] = "P"
    return board
