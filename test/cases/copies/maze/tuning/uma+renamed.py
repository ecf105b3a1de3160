import random


# Creates the maze
def create_maze(size, monsters):
    maze = [['0'] * size
            for row in range(size)]
    positions = random.sample(range(size ** 2), 2 + monsters)
    for i in range(len(positions)):
        y = positions[i] // size  # the row
        x = positions[i] % size   # the column
        maze[y][x] = 'PEMMM'[i]
    return maze


# Moves the player
def make_move(maze, player):
    size = len(maze)
    for row in range(size):
        for col in range(size):
            if maze[row][col] == 'P':
                y, x = row, col
    row, col = -1, -1
    while not (0 <= row < size and 0 <= col < size):
        row, col = y + random.randint(-1, 1), x + random.randint(-1, 1)
    tile = maze[row][col]
    maze[y][x] = '0'
    maze[row][col] = 'P'
    if tile == 'M':
        monster = {'health': random.randint(2, 6),
                   'damage': random.randint(1, 3)}
        correct = int(input('Guess (1-3): ')) == random.randint(1, 3)
        if correct:
            monster['health'] -= player[1]
        while monster['health'] > 0:
            player[0] -= monster['damage']
            if player[0] <= 0:
                print('You have lost')
                return [['L'] * size for row in range(size)], player, True
            monster['health'] -= player[1]
        print('Monster beaten')
    if tile == 'E':
        print('You have won')
        return [['W'] * size for row in range(size)], player, True
    print('You are at', row, col)
    return maze, player, False
