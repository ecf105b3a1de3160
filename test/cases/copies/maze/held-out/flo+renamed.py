import random

# Part 1
def create_maze(n, m):
    board = []
    for r in range(n):
        board.append([])
        for c in range(n):
            board[r].append('0')
    a = random.randint(0, n-1)
    b = random.randint(0, n-1)
    board[a][b] = 'P'   # player
    e1 = a
    e2 = b
    while (e1 == a) and (e2 == b):
        e1 = random.randint(0, n-1)
        e2 = random.randint(0, n-1)
    board[e1][e2] = 'E'   # exit
    while m > 0:
        m1 = random.randint(0, n-1)
        m2 = random.randint(0, n-1)
        if board[m1][m2] == '0':
            board[m1][m2] = 'M'
            m -= 1
    return board

# Part 2
def make_move(board, stats):
    n = len(board)
    for r in range(n):
        for c in range(n):
            if board[r][c] == 'P':
                a = r
                b = c
    inside = False
    while not inside:
        u = a + random.randint(-1, 1)
        v = b + random.randint(-1, 1)
        if u >= 0 and u <= n-1 and v >= 0 and v <= n-1: inside = True
    if board[u][v] == '0' or board[u][v] == 'P':
        board[a][b] = '0'
        board[u][v] = 'P'
        print(f'Position {u} {v}')
        return board, stats, False
    if board[u][v] == 'E':
        for r in range(n):
            for c in range(n): board[r][c] = 'W'
        print('Winner!')
        return board, stats, True
    enemy = [random.randint(2, 6), random.randint(1, 3)]
    hidden = random.randint(1, 3)
    pick = int(input('1, 2 or 3: '))
    if pick != hidden: stats[0] -= enemy[1]
    while True:
        if stats[0] <= 0:
            for r in range(n):
                for c in range(n): board[r][c] = 'L'
            print('Loser!')
            return board, stats, True
        enemy[0] -= stats[1]
        if enemy[0] <= 0:
            board[a][b] = '0'
            board[u][v] = 'P'
            print(f'Enemy killed! Position {u} {v}')
            return board, stats, False
        stats[0] -= enemy[1]
