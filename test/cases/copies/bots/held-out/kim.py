from collections import deque

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}

def tile_at(view, x, y):
    return view["tiles"][y * view["width"] + x]

def act(view):
    start = (view["x"], view["y"])
    queue = deque([start])
    first_step = {start: None}
    while queue:
        x, y = queue.popleft()
        if tile_at(view, x, y)["gold"] and (x, y) != start:
            return first_step[(x, y)]
        for way, (dx, dy) in STEPS.items():
            nx, ny = x + dx, y + dy
            if 0 <= nx < view["width"] and 0 <= ny < view["height"]:
                if (nx, ny) not in first_step and tile_at(view, nx, ny)["ground"] != "wall":
                    first_step[(nx, ny)] = first_step[(x, y)] or way
                    queue.append((nx, ny))
    return "N"
