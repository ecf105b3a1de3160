from collections import deque
import random

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}

def bfs(view, goals):
    tiles = {(t["x"], t["y"]): t for t in view["tiles"]}
    start = (view["x"], view["y"])
    parent = {start: None}
    queue = deque([start])
    while queue:
        current = queue.popleft()
        if current in goals and current != start:
            while parent[current][0] != start:
                current = parent[current][0]
            return parent[current][1]
        for name, step in STEPS.items():
            nxt = (current[0] + step[0], current[1] + step[1])
            if nxt in tiles and nxt not in parent and tiles[nxt]["ground"] != "wall":
                parent[nxt] = (current, name)
                queue.append(nxt)
    return None

def act(view):
    goals = [(t["x"], t["y"]) for t in view["tiles"] if t["gold"]]
    if view["health"] <= 40:
        goals = [(t["x"], t["y"]) for t in view["tiles"] if t["ground"] == "station"] or goals
    return bfs(view, goals) or random.choice(view["actions"])
