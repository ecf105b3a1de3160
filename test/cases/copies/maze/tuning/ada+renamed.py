# Maze assignment, all my own work
import random as rng


def create_maze(n, enemies):
    """Builds the board."""
    board = []
    for a in range(n):
        line = []
        for b in range(n):
            line.append('0')   # empty
        board.append(line)
    # the hero
    r = rng.randint(0, n-1); c = rng.randint(0, n-1)
    board[r][c] = 'P'
    # the way out
    r = rng.randint(0, n-1); c = rng.randint(0, n-1)
    while (board[r][c] != '0'):
        r = rng.randint(0, n-1); c = rng.randint(0, n-1)
    board[r][c] = 'E'
    for a in range(enemies):
        r = rng.randint(0, n-1); c = rng.randint(0, n-1)
        while (board[r][c] != '0'):
            r = rng.randint(0, n-1); c = rng.randint(0, n-1)
        board[r][c] = 'M'
    return board


def make_move(board, hero):
    """Takes one step."""
    n = len(board)
    for a in range(n):
        for b in range(n):
            if board[a][b] == 'P':
                r = a
                c = b
    r2 = r + rng.randint(-1, 1)
    c2 = c + rng.randint(-1, 1)
    if r2 < 0: r2 = 0
    if r2 > n-1: r2 = n-1
    if c2 < 0: c2 = 0
    if c2 > n-1: c2 = n-1
    if board[r2][c2] == 'E':
        print('Victory is yours')
        for a in range(n):
            for b in range(n): board[a][b] = 'W'
        return (board, hero, True)
    if board[r2][c2] == 'M':
        hp = rng.randint(2, 6)
        hit = rng.randint(1, 3)
        hidden = rng.randint(1, 3)
        pick = int(input('Choose 1, 2 or 3 > '))
        if pick == hidden: hp = hp - hero[1]
        while hp > 0 and hero[0] > 0:
            hero[0] = hero[0] - hit
            if hero[0] > 0: hp = hp - hero[1]
        if hero[0] <= 0:
            print('Defeat...')
            for a in range(n):
                for b in range(n): board[a][b] = 'L'
            return (board, hero, True)
        print('The enemy is gone')
    board[r][c] = '0'
    board[r2][c2] = 'P'
    print(f'Hero stands on {r2}/{c2}')
    return (board, hero, False)
