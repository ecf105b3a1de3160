from collections import deque

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}

def act(view):
    w, h = view["width"], view["height"]
    tiles = view["tiles"]
    frontier = deque([(view["x"], view["y"], [])])
    seen = {(view["x"], view["y"])}
    while frontier:
        x, y, path = frontier.popleft()
        if path and tiles[y * w + x]["gold"]:
            return path[0]
        for action, (dx, dy) in STEPS.items():
            nx, ny = x + dx, y + dy
            if not (0 <= nx < w and 0 <= ny < h):
                continue
            if (nx, ny) in seen or tiles[ny * w + nx]["ground"] == "wall":
                continue
            seen.add((nx, ny))
            frontier.append((nx, ny, path + [action]))
    return view["actions"][0]
