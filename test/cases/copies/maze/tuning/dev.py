from random import randint

def create_maze(size, monsters):
  grid = []
  for i in range(size):
    grid.append(["0"] * size)
  grid[randint(0, size-1)][randint(0, size-1)] = "P"
  while True:
    a = randint(0, size-1)
    b = randint(0, size-1)
    if grid[a][b] == "0":
      grid[a][b] = "E"
      break
  count = 0
  while count < monsters:
    a = randint(0, size-1)
    b = randint(0, size-1)
    if grid[a][b] == "0":
      grid[a][b] = "M"
      count += 1
  return grid

def make_move(grid, player):
  health = player[0]
  damage = player[1]
  for i in range(len(grid)):
    for j in range(len(grid)):
      if grid[i][j] == "P":
        pos = [i, j]
  while True:
    a = pos[0] + randint(-1, 1)
    b = pos[1] + randint(-1, 1)
    if a in range(len(grid)) and b in range(len(grid)):
      break
  if grid[a][b] == "E":
    print("WINNER")
    for i in range(len(grid)):
      grid[i] = ["W"] * len(grid)
    return [grid, [health, damage], True]
  if grid[a][b] == "M":
    mh = randint(2, 6)
    md = randint(1, 3)
    g = int(input("number? "))
    if g != randint(1, 3):
      health -= md
    while health > 0:
      mh -= damage
      if mh <= 0:
        print("monster dead")
        break
      health -= md
    if health <= 0:
      print("LOSER")
      for i in range(len(grid)):
        grid[i] = ["L"] * len(grid)
      return [grid, [health, damage], True]
  grid[pos[0]][pos[1]] = "0"
  grid[a][b] = "P"
  print("now at", a, b)
  return [grid, [health, damage], False]
