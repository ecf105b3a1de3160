from collections import deque

MOVES = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}

def act(view):
    width = view["width"]
    height = view["height"]
    start = (view["x"], view["y"])
    queue = deque([(start, [])])
    visited = {start}
    while queue:
        (x, y), path = queue.popleft()
        if view["tiles"][y * width + x]["gold"] and path:
            return path[0]
        for move, (dx, dy) in MOVES.items():
            nx, ny = x + dx, y + dy
            if 0 <= nx < width and 0 <= ny < height and (nx, ny) not in visited:
                if view["tiles"][ny * width + nx]["ground"] != "wall":
                    visited.add((nx, ny))
                    queue.append(((nx, ny), path + [move]))
    return "N"
