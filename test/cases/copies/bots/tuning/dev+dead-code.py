from heapq import heappush, heappop

WAYS = [("N", 0, -1), ("S", 0, 1), ("E", 1, 0), ("W", -1, 0)]
calls = 0

def manhattan(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])

def act(state):
    global calls
    calls += 1
    closed = set()
    cols = state["width"]
    frontier = [(0, state["x"], state["y"], "")]
    while len(frontier) > 0:
        g, cx, cy, move = heappop(frontier)
        if (cx, cy) in closed:
            continue
        closed.add((cx, cy))
        if move and state["tiles"][cy * cols + cx]["gold"]:
            return move
        for way, ox, oy in WAYS:
            py = cy + oy
            px = cx + ox
            if px < 0 or px >= cols or py < 0 or py >= state["height"]:
                continue
            if state["tiles"][py * cols + px]["ground"] == "wall":
                continue
            heappush(frontier, (g + 1 + risk(state, px, py), px, py, move or way))
    return "N"

def risk(state, cx, cy):
    r = 0
    for cell in state["tiles"]:
        if cell["monster"] and abs(cell["x"] - cx) <= 1 and abs(cell["y"] - cy) <= 1:
            r = r + cell["monster"]["damage"]
    return r
