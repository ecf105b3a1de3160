import random

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
visits = {}

def act(view: dict) -> str:
    """Called at each turn. What it prints goes to the log."""
    here = (view["x"], view["y"])
    visits[here] = visits.get(here, 0) + 1
    ways = [action for action in view["actions"] if action in STEPS]
    goals = [tile for tile in view["tiles"] if tile["gold"]]
    if view["health"] <= 30:
        goals = [tile for tile in view["tiles"] if tile["ground"] == "station"] or goals
    goals = goals or [tile for tile in view["tiles"] if tile["ground"] == "exit"]
    if not ways or not goals:
        return random.choice(view["actions"] or ["N"])

    def distance_after(way: str) -> int:
        x, y = view["x"] + STEPS[way][0], view["y"] + STEPS[way][1]
        return min(abs(goal["x"] - x) + abs(goal["y"] - y) for goal in goals) + 2 * visits.get((x, y), 0)

    random.shuffle(ways)
    return min(ways, key=distance_after)
