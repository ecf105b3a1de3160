import random

def act(view):
    best = None
    for tile in view["tiles"]:
        if tile["gold"]:
            d = abs(tile["x"] - view["x"]) + abs(tile["y"] - view["y"])
            if best is None or d < best[0]:
                best = (d, tile["x"], tile["y"])
    if best is None or random.random() < 0.2:
        return random.choice(view["actions"])
    if best[1] > view["x"]:
        return "E"
    if best[1] < view["x"]:
        return "W"
    if best[2] > view["y"]:
        return "S"
    return "N"
