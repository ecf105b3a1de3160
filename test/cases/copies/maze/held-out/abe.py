from random import choice, randint

def empties(maze):
    spots = []
    for y in range(len(maze)):
        for x in range(len(maze)):
            if maze[y][x] == "0":
                spots.append([y, x])
    return spots

def create_maze(n, m):
    maze = [list("0" * n) for y in range(n)]
    for ch in "PE" + m * "M":
        spot = choice(empties(maze))
        maze[spot[0]][spot[1]] = ch
    return maze

def make_move(maze, player):
    n = len(maze)
    y = 0
    while "P" not in maze[y]:
        y += 1
    x = maze[y].index("P")
    ys = [v for v in (y - 1, y, y + 1) if v in range(n)]
    xs = [v for v in (x - 1, x, x + 1) if v in range(n)]
    y2 = choice(ys)
    x2 = choice(xs)
    status = ""
    if maze[y2][x2] == "E":
        status = "W"
    if maze[y2][x2] == "M":
        hp, dmg = randint(2, 6), randint(1, 3)
        myturn = input("1-3? ") == str(randint(1, 3))
        while status == "" and hp > 0:
            if myturn:
                hp -= player[1]
            else:
                player[0] -= dmg
                if player[0] < 1:
                    status = "L"
            myturn = not myturn
        if status == "":
            print("killed a monster")
    if status != "":
        print("won" if status == "W" else "lost")
        return [list(status * n) for y in range(n)], player, True
    maze[y][x] = "0"
    maze[y2][x2] = "P"
    print(x2, y2)
    return maze, player, False
