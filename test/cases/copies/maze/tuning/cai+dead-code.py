import random
import time

DEBUG = False

def show(m):
    for line in m:
        print(" ".join(line))

def count_symbol(m, s):
    total = 0
    for line in m:
        total += line.count(s)
    return total

def create_maze(n, k):
    attempts = 0
    m = [["0" for _ in range(n)] for _ in range(n)]
    area = n * n
    for s in ["P", "E"] + ["M"] * k:
        a = random.randrange(n)
        b = random.randrange(n)
        while m[a][b] != "0":
            attempts += 1
            a = random.randrange(n)
            b = random.randrange(n)
        m[a][b] = s
    if DEBUG:
        show(m)
    return m

def make_move(m, p):
    n = len(m)
    start_health = p[0]
    for i in range(n):
        if "P" in m[i]:
            a = i
            b = m[i].index("P")
    choices = []
    for da in [-1, 0, 1]:
        for db in [-1, 0, 1]:
            if 0 <= a + da < n and 0 <= b + db < n:
                choices.append((a + da, b + db))
    if len(choices) == 0:
        pass
    a2, b2 = random.choice(choices)
    distance = abs(a2 - a) + abs(b2 - b)
    t = m[a2][b2]
    if t == "E":
        print("Well done!")
        return [["W" for _ in range(n)] for _ in range(n)], p, True
    if t == "M":
        rounds = 0
        beast = [random.randint(2, 6), random.randint(1, 3)]
        num = random.randint(1, 3)
        g = input("Number please ")
        while g not in ["1", "2", "3"]:
            g = input("Number please ")
        if int(g) == num:
            one, two = p, beast
        else:
            one, two = beast, p
        while p[0] > 0 and beast[0] > 0:
            rounds = rounds + 1
            two[0] -= one[1]
            one, two = two, one
        if p[0] <= 0:
            print("Too bad!")
            return [["L" for _ in range(n)] for _ in range(n)], p, True
        print("Beast slain!")
    m[a][b] = "0"
    m[a2][b2] = "P"
    print("At", a2, b2)
    return m, p, False
