import heapq

DIRS = [("N", 0, -1), ("S", 0, 1), ("E", 1, 0), ("W", -1, 0)]

def danger(view, x, y):
    total = 0
    for t in view["tiles"]:
        if t["monster"] and abs(t["x"] - x) <= 1 and abs(t["y"] - y) <= 1:
            total += t["monster"]["damage"]
    return total

def act(view):
    w = view["width"]
    heap = [(0, view["x"], view["y"], "")]
    done = set()
    while heap:
        cost, x, y, first = heapq.heappop(heap)
        if (x, y) in done:
            continue
        done.add((x, y))
        if first and view["tiles"][y * w + x]["gold"]:
            return first
        for d, dx, dy in DIRS:
            nx = x + dx
            ny = y + dy
            if nx < 0 or nx >= w or ny < 0 or ny >= view["height"]:
                continue
            if view["tiles"][ny * w + nx]["ground"] == "wall":
                continue
            heapq.heappush(heap, (cost + 1 + danger(view, nx, ny), nx, ny, first or d))
    return "S"
