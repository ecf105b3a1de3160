import random as rd

def banner():
    return "=" * 30

def cover(g, ch):
    n = len(g)
    for y in range(n):
        for x in range(n):
            g[y][x] = ch

def make_move(g, stats):
    hp = stats[0]
    power = stats[1]
    n = len(g)
    y = 0
    while y < n:
        for x in range(n):
            if g[y][x] == "P":
                x0 = x
                y0 = y
        y += 1
    options = []
    for y in range(y0 - 1, y0 + 2):
        for x in range(x0 - 1, x0 + 2):
            if 0 <= y < n and 0 <= x < n:
                options.append([y, x])
    y1, x1 = rd.choice(options)
    if g[y1][x1] == "M":
        rounds = 0
        pick = int(input("Number? "))
        number = rd.randint(1, 3)
        foe_power = rd.randint(1, 3)
        foe_hp = rd.randint(2, 6)
        if pick == number:
            side = 0
        else:
            side = 1
        while hp > 0 and foe_hp > 0:
            rounds += 1
            if side == 0:
                side = 1
                foe_hp -= power
            else:
                side = 0
                hp -= foe_power
        if hp <= 0:
            cover(g, "L")
            print("Defeat")
            return g, [hp, power], True
        print("Foe down")
    if g[y1][x1] == "E":
        cover(g, "W")
        print("Victory")
        return g, [hp, power], True
    g[y0][x0] = "0"
    g[y1][x1] = "P"
    print(y1, x1)
    return g, [hp, power], False

def create_maze(n, k):
    items = ["P", "E"] + ["M"] * k
    g = [["0"] * n for y in range(n)]
    for item in items:
        x = rd.randint(0, n - 1)
        y = rd.randint(0, n - 1)
        while g[y][x] != "0":
            x = rd.randint(0, n - 1)
            y = rd.randint(0, n - 1)
        g[y][x] = item
    return g
