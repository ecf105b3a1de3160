import numpy as np

def create_maze(size, n_monsters):
    flat = np.full(size * size, "0")
    flat[0] = "P"
    flat[1] = "E"
    flat[2:2 + n_monsters] = "M"
    np.random.shuffle(flat)
    return flat.reshape(size, size)

def make_move(maze, player):
    maze = np.array(maze)
    old = np.argwhere(maze == "P")[0]
    new = np.clip(old + np.random.randint(-1, 2, size=2), 0, maze.shape[0] - 1)
    tile = maze[new[0], new[1]]
    over = False
    if tile == "M":
        m_hp, m_dmg = np.random.randint(2, 7), np.random.randint(1, 4)
        players_go = int(input("1, 2 or 3? ")) == np.random.randint(1, 4)
        while min(m_hp, player[0]) > 0:
            if players_go:
                m_hp -= player[1]
            else:
                player[0] -= m_dmg
            players_go = not players_go
        if m_hp <= 0:
            print("monster beaten")
        else:
            print("you lost")
            maze[:, :] = "L"
            over = True
    elif tile == "E":
        print("you won")
        maze[:, :] = "W"
        over = True
    if not over:
        maze[old[0], old[1]] = "0"
        maze[new[0], new[1]] = "P"
        print("coordinates", new)
    return maze, player, over
