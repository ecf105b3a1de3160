import collections

def act(v):
    origin = (v["x"], v["y"])
    came = {origin: None}
    todo = collections.deque([origin])
    while len(todo) > 0:
        a, b = todo.popleft()
        if (a, b) != origin and cell(v, a, b)["gold"]:
            return came[(a, b)]
        for d, (da, db) in OFFSETS.items():
            a2, b2 = a + da, b + db
            if 0 <= a2 < v["width"] and 0 <= b2 < v["height"]:
                if (a2, b2) not in came and cell(v, a2, b2)["ground"] != "wall":
                    todo.append((a2, b2))
                    came[(a2, b2)] = came[(a, b)] or d
    return "W"

def cell(v, a, b):
    return v["tiles"][b * v["width"] + a]

OFFSETS = {"E": (1, 0), "W": (-1, 0), "N": (0, -1), "S": (0, 1)}
