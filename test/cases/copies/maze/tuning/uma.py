import random as r

def create_maze(tamano, monstruos):
    lab = [["0"] * tamano for f in range(tamano)]
    posiciones = r.sample(range(tamano ** 2), 2 + monstruos)
    for k in range(len(posiciones)):
        fila = posiciones[k] // tamano
        col = posiciones[k] % tamano
        lab[fila][col] = "PEMMM"[k]
    return lab

def make_move(lab, jugador):
    t = len(lab)
    for f in range(t):
        for c in range(t):
            if lab[f][c] == "P":
                fila, col = f, c
    f, c = -1, -1
    while not (0 <= f < t and 0 <= c < t):
        f, c = fila + r.randint(-1, 1), col + r.randint(-1, 1)
    casilla = lab[f][c]
    lab[fila][col] = "0"
    lab[f][c] = "P"
    if casilla == "M":
        monstruo = {"vida": r.randint(2, 6), "golpe": r.randint(1, 3)}
        acierto = int(input("Adivina (1-3): ")) == r.randint(1, 3)
        if acierto:
            monstruo["vida"] -= jugador[1]
        while monstruo["vida"] > 0:
            jugador[0] -= monstruo["golpe"]
            if jugador[0] <= 0:
                print("Has perdido")
                return [["L"] * t for f in range(t)], jugador, True
            monstruo["vida"] -= jugador[1]
        print("Monstruo vencido")
    if casilla == "E":
        print("Has ganado")
        return [["W"] * t for f in range(t)], jugador, True
    print("Estás en", f, c)
    return lab, jugador, False
