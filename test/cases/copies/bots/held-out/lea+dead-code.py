from collections import deque

turns = []

def report(state):
    print("health", state["health"])

def act(state):
    turns.append(state["turns"])
    cells = state["tiles"]
    w, h = state["width"], state["height"]
    done = set()
    expanded = 0
    frontier = deque()
    frontier.append(((state["x"], state["y"]), ""))
    while len(frontier) > 0:
        here, route = frontier.popleft()
        expanded += 1
        if here in done:
            continue
        done.add(here)
        c, r = here
        if cells[r * w + c]["gold"] and route != "":
            return route[0]
        for m, c2, r2 in [("N", c, r - 1), ("E", c + 1, r), ("S", c, r + 1), ("W", c - 1, r)]:
            if 0 <= c2 < w and 0 <= r2 < h and cells[r2 * w + c2]["ground"] != "wall":
                frontier.append(((c2, r2), route + m))
    return "S"
