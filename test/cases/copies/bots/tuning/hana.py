import random

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}

def distances(view, goals):
    dist = {(g["x"], g["y"]): 0 for g in goals}
    floor = {(t["x"], t["y"]) for t in view["tiles"] if t["ground"] != "wall"}
    todo = list(dist)
    for x, y in todo:
        for dx, dy in STEPS.values():
            p = (x + dx, y + dy)
            if p in floor and p not in dist:
                dist[p] = dist[x, y] + 1
                todo.append(p)
    return dist

def act(view: dict) -> str:
    """Called at each turn. What it prints goes to the log."""
    ways = [action for action in view["actions"] if action in STEPS]
    goals = [tile for tile in view["tiles"] if tile["gold"]]
    if view["health"] <= 50:
        goals = [tile for tile in view["tiles"] if tile["ground"] == "station"] or goals
    goals = goals or [tile for tile in view["tiles"] if tile["ground"] == "exit"]
    if not ways or not goals:
        return random.choice(view["actions"] or ["N"])
    dist = distances(view, goals)

    def distance_after(way: str) -> int:
        x, y = view["x"] + STEPS[way][0], view["y"] + STEPS[way][1]
        return dist.get((x, y), 999)

    random.shuffle(ways)
    return min(ways, key=distance_after)
