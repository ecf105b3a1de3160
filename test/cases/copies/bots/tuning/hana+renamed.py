import random

DELTA = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}

def act(v):
    options = [a for a in v["actions"] if a in DELTA]
    targets = [t for t in v["tiles"] if t["gold"]]
    if v["health"] <= 45:
        targets = [t for t in v["tiles"] if t["ground"] == "station"] or targets
    targets = targets or [t for t in v["tiles"] if t["ground"] == "exit"]
    if not options or not targets:
        return random.choice(v["actions"] or ["N"])
    steps = flood(v, targets)

    def cost(o):
        a, b = v["x"] + DELTA[o][0], v["y"] + DELTA[o][1]
        return steps.get((a, b), 1000)

    random.shuffle(options)
    return min(options, key=cost)

# Flood fill from the targets
def flood(v, targets):
    steps = {(t["x"], t["y"]): 0 for t in targets}
    free = {(c["x"], c["y"]) for c in v["tiles"] if c["ground"] != "wall"}
    line = list(steps)
    for a, b in line:
        for da, db in DELTA.values():
            spot = (a + da, b + db)
            if spot in free and spot not in steps:
                steps[spot] = steps[a, b] + 1
                line.append(spot)
    return steps
