"""Results by name, a wall that stops the move, strong monsters, a checked guess from 10 to 20, colour and pauses."""

import os
from dataclasses import dataclass
from random import choice, randint, randrange
from time import sleep

TAMANO = int(input("¿Tamaño? "))


@dataclass
class Turno:
    fin: bool
    jugador: tuple
    laberinto: list


def create_maze(n, monstruos):
    casillas = {}
    while len(casillas) < monstruos + 2:
        casillas.setdefault(randrange(n * n), "PEMMM"[len(casillas)])
    return [[casillas.get(y * n + x, "0") for x in range(n)] for y in range(n)]


def adivina():
    while True:
        try:
            numero = int(input("¿Número del 10 al 20? "))
        except ValueError:
            continue
        if 10 <= numero <= 20:
            return numero == randint(10, 20)


def make_move(laberinto, jugador):
    n, (vida, golpe) = len(laberinto), jugador
    y, x = divmod([casilla for fila in laberinto for casilla in fila].index("P"), n)
    j, i = y + choice((-1, 0, 1)), x + choice((-1, 0, 1))
    if j not in range(n) or i not in range(n):
        print("¡Una pared!")
        return Turno(False, (vida, golpe), laberinto)
    if laberinto[j][i] == "E":
        os.system("clear")
        print("\033[32m¡Ganaste!\033[0m")
        return Turno(True, (vida, golpe), [["W"] * n] * n)
    if laberinto[j][i] == "M":
        monstruo, me_toca = randint(50, 100), adivina()
        while min(vida, monstruo) > 0:
            monstruo, vida = (monstruo - golpe, vida) if me_toca else (monstruo, vida - 20)
            me_toca = not me_toca
            print("█" * vida)
            sleep(1)
        if vida <= 0:
            print("💀")
            return Turno(True, (vida, golpe), [["L"] * n] * n)
        print("¡Monstruo vencido!")
    nuevo = [[casilla.replace("P", "0") for casilla in fila] for fila in laberinto]
    nuevo[j][i] = "P"
    print(f"\033[1;33m({i}, {j})\033[0m")
    return Turno(False, (vida, golpe), nuevo)


turno = Turno(False, (5, 2), create_maze(TAMANO, 3))
while not turno.fin:
    input("Pulsa Intro")
    turno = make_move(turno.laberinto, turno.jugador)
raise SystemExit
