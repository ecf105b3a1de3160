from collections import deque

DIRECTIONS = {"N": (0, -1), "S": (0, 1), "E": (1, 0), "W": (-1, 0)}

def act(view):
    walls = set()
    gold = set()
    for tile in view["tiles"]:
        if tile["ground"] == "wall":
            walls.add((tile["x"], tile["y"]))
        if tile["gold"]:
            gold.add((tile["x"], tile["y"]))
    queue = deque()
    queue.append((view["x"], view["y"], []))
    visited = set()
    while queue:
        x, y, path = queue.popleft()
        if (x, y) in gold and len(path) > 0:
            return path[0]
        for d in DIRECTIONS:
            nx = x + DIRECTIONS[d][0]
            ny = y + DIRECTIONS[d][1]
            if 0 <= nx < view["width"] and 0 <= ny < view["height"]:
                if (nx, ny) not in walls and (nx, ny) not in visited:
                    visited.add((nx, ny))
                    queue.append((nx, ny, path + [d]))
    return "N"
