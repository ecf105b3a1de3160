import collections

WAYS = {"W": (-1, 0), "E": (1, 0), "N": (0, -1), "S": (0, 1)}

def act(state):
    coins = set()
    blocked = set()
    for t in state["tiles"]:
        if t["gold"]:
            coins.add((t["x"], t["y"]))
        if t["ground"] == "wall":
            blocked.add((t["x"], t["y"]))
    explored = set()
    q = collections.deque()
    q.append((state["x"], state["y"], []))
    while True:
        if not q:
            return "E"
        a, b, moves = q.popleft()
        if (a, b) in coins and len(moves) > 0:
            return moves[0]
        for w in WAYS:
            b2 = b + WAYS[w][1]
            a2 = a + WAYS[w][0]
            if 0 <= a2 < state["width"] and 0 <= b2 < state["height"]:
                if (a2, b2) not in blocked and (a2, b2) not in explored:
                    explored.add((a2, b2))
                    q.append((a2, b2, moves + [w]))
