from collections import deque

def act(view):
    width, height = view["width"], view["height"]
    grid = view["tiles"]
    q = deque()
    q.append(((view["x"], view["y"]), ""))
    visited = set()
    while len(q) > 0:
        pos, path = q.popleft()
        if pos in visited:
            continue
        visited.add(pos)
        x, y = pos
        if grid[y * width + x]["gold"] and path != "":
            return path[0]
        for d, nx, ny in [("N", x, y - 1), ("E", x + 1, y), ("S", x, y + 1), ("W", x - 1, y)]:
            if 0 <= nx < width and 0 <= ny < height and grid[ny * width + nx]["ground"] != "wall":
                q.append(((nx, ny), path + d))
    return "N"
