def get_tile(view, x, y):
    if x < 0 or y < 0 or x >= view["width"] or y >= view["height"]:
        return None
    return view["tiles"][y * view["width"] + x]

def act(view):
    queue = [[view["x"], view["y"], ""]]
    seen = []
    while len(queue) > 0:
        x, y, route = queue.pop(0)
        tile = get_tile(view, x, y)
        if tile is None or tile["ground"] == "wall" or [x, y] in seen:
            continue
        seen.append([x, y])
        if tile["gold"] and route != "":
            return route[0]
        queue.append([x, y - 1, route + "N"])
        queue.append([x + 1, y, route + "E"])
        queue.append([x, y + 1, route + "S"])
        queue.append([x - 1, y, route + "W"])
    return "E"
