import collections

# directions
D = {'N': (0, -1), 'S': (0, 1), 'E': (1, 0), 'W': (-1, 0)}

def act(v):
    """Breadth first search"""
    me = (v['x'], v['y'])
    H = v['height']
    W = v['width']
    been = {me}
    todo = collections.deque([(me, [])])
    while todo:
        (a, b), steps = todo.popleft()
        if v['tiles'][b * W + a]['gold'] and steps:
            print("found some gold")
            return steps[0]
        for d, (da, db) in D.items():
            a2, b2 = a + da, b + db
            if 0 <= a2 < W and 0 <= b2 < H and (a2, b2) not in been:
                if v['tiles'][b2 * W + a2]['ground'] != 'wall':
                    todo.append(((a2, b2), steps + [d]))
                    been.add((a2, b2))
    return 'S'
