import random

def put(board, ch):
    n = len(board)
    done = False
    while not done:
        y = random.randint(0, n - 1)
        x = random.randint(0, n - 1)
        if board[y][x] == "0":
            board[y][x] = ch
            done = True

def create_maze(n, m):
    board = [["0" for a in range(n)] for b in range(n)]
    put(board, "P")
    put(board, "E")
    k = 0
    while k < m:
        put(board, "M")
        k += 1
    return board

def cover(board, ch):
    a = 0
    while a < len(board):
        for b in range(len(board[a])):
            board[a][b] = ch
        a += 1

def make_move(board, hero):
    a = 0
    while a < len(board):
        for b in range(len(board[a])):
            if board[a][b] == "P":
                y = a
                x = b
        a += 1
    y2 = -1
    x2 = -1
    while y2 < 0 or x2 < 0 or y2 >= len(board) or x2 >= len(board):
        y2 = y + random.randint(-1, 1)
        x2 = x + random.randint(-1, 1)
    if board[y2][x2] == "E":
        print("Winner")
        cover(board, "W")
        return board, hero, True
    elif board[y2][x2] == "M":
        enemy = [random.randint(2, 6), random.randint(1, 3)]
        num = random.randint(1, 3)
        g = int(input("Guess: "))
        if g == num:
            first = hero
            second = enemy
        else:
            first = enemy
            second = hero
        while True:
            if hero[0] <= 0 or enemy[0] <= 0:
                break
            second[0] = second[0] - first[1]
            t = first
            first = second
            second = t
        if hero[0] <= 0:
            print("Loser")
            cover(board, "L")
            return board, hero, True
        else:
            print("Enemy down")
    board[y][x] = "0"
    board[y2][x2] = "P"
    print(y2, x2)
    return board, hero, False
