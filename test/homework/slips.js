// Wrong answers.

import { asksAgain, GUESS, js, OWN_DICE, py } from "./answers.js";

const REDRAW =
  '        while maze[row][col] != "0":\n            row, col = random.randrange(size), random.randrange(size)\n';
const onCollision = (code) => [REDRAW, `        while maze[row][col] != "0":\n            ${code}\n`];
const ON_BOARD = "0 <= new_row < size and 0 <= new_col < size";
const FIND = '    row, col = next((r, c) for r in range(size) for c in range(size) if maze[r][c] == "P")\n';

/** Each has its answer, the checks that give a message, what the first of those says, and the checks not reached. */
export const SLIPS = {
  "a piece overwrites another": [py([REDRAW, ""]), "symbols monsters", /has no "P".*draw again/],
  "the number 0 for floor": [
    py(['[["0"] * size for', "[[0] * size for"], ['!= "0"', "!= 0"]),
    "symbols",
    /holds 0\..*in quotes/,
  ],
  "always three monsters": [
    py(['["M"] * monsters', '["M"] * 3']),
    "monsters",
    /3 monsters.*create_maze\(3, 0\).*exactly 0/s,
  ],
  "the next tile on a collision": [
    py(onCollision("row, col = divmod((row * size + col + 1) % size**2, size)")),
    "placement",
    /"E" was one step to the right from "P".*Do not shift/,
  ],
  "a random neighbour on a collision": [
    py(onCollision("row, col = (min(size - 1, max(0, n + random.randint(-1, 1))) for n in (row, col))")),
    "placement",
    /Do not shift/,
  ],
  "only the column drawn again": [
    js(
      ["let x, y;", "let x, y = randomInt(0, size - 1), draws = 0;"],
      ["      y = randomInt(0, size - 1);", "      if (++draws % 9 === 0) y = randomInt(0, size - 1);"],
    ),
    "placement",
    /draw a whole new tile/,
  ],
  "rounding, which favours the middle": [
    js(["x = randomInt(0, size - 1)", "x = Math.round(Math.random() * (size - 1))"]),
    "placement",
    /"P" was on maze\[0\]\[1\].*evenly/,
  ],
  "a seed in the function": [
    py(
      [
        "    for piece in",
        "    global random\n    random, dice = __import__('random').Random(42), random\n    for piece in",
      ],
      ["    return maze\n", "    random = dice\n    return maze\n"],
    ),
    "placement",
    /set no seed/,
  ],
  "randint up to the size": [
    py(["random.randint(0, size - 1), random", "random.randint(0, size), random"]),
    "shape",
    /\.py:10: IndexError.*create_maze\(3, 0\)/s,
  ],
  "the maze printed and not returned": [
    py(["    return maze\n", "    print(maze)\n"]),
    "shape",
    /Nothing is returned.*Came back: None/s,
    "symbols monsters placement",
  ],
  "index -1 wraps round": [py([ON_BOARD, "new_row < size and new_col < size"]), "steps", /-1 is off the board/],
  "no check at the far edge": [
    py([ON_BOARD, "0 <= new_row <= size and 0 <= new_col <= size"]),
    "results",
    /\.py:42: IndexError/,
  ],
  "randrange leaves out its end": [
    py(["random.randint(-1, 1)", "random.randrange(-1, 1)"]),
    "steps",
    /never moves to the right/,
  ],
  "the old P stays": [js(['  maze[y][x] = "0";\n', ""]), "trail", /maze\[0\]\[0\] holds "P".*the player leaves/],
  "P is wiped when it stays": [
    py([
      '    maze[row][col] = "0"\n    maze[new_row][new_col] = "P"\n',
      '    maze[new_row][new_col] = "P"\n    maze[row][col] = "0"\n',
    ]),
    "trail",
    /vanished/,
  ],
  "a loop variable set to W": [
    js(['row.fill("W")', 'row.forEach((tile) => (tile = "W"))']),
    "win",
    /never becomes "W"/,
    "game-over messages",
  ],
  "W misses the last row": [
    js(['maze.forEach((row) => row.fill("W"))', 'maze.slice(0, -1).forEach((row) => row.fill("W"))']),
    "win",
    /not every tile became "W"/,
  ],
  "the exit is stepped on like any tile": [
    py(['    if maze[new_row][new_col] == "E":', "    if False:"]),
    "win",
    /no tile became "W". Look at the target tile before you write "P"/,
    "game-over messages",
  ],
  "alive at 0 health": [
    py(["if player[0] <= 0", "if player[0] < 0"], ["max(health, 0)", "health"]),
    "loss",
    /Health fell to 0, which loses/,
  ],
  "a fight until health is exactly 0": [
    py(["health > 0 and monster[0] > 0", "health != 0 and monster[0] != 0"]),
    "results",
    /fall below 0/,
    "first-strike blows",
  ],
  "the flag is not set on a loss": [
    py(['"L"), player, True', '"L"), player, False']),
    "game-over",
    /was lost, but the flag/,
  ],
  "the flag is left out": [
    py(["return maze, player, False", "return maze, player"]),
    "results",
    /lack the game-over flag/,
    "game-over",
  ],
  "lost health comes back": [
    js(
      ["const monster =", "const hero = player;\n    player = [...player];\n    const monster ="],
      ['console.log("Monster defeated.");', 'console.log("Monster defeated.");\n    player = hero;'],
    ),
    "health",
    /never comes out of a fight alive with less health/,
  ],
  "the passed player is ignored": [
    py(["health, damage = player", "health, damage = 5, 2"]),
    "health",
    /damage changed/,
    "blows",
  ],
  "no guess": [js(['prompt("1, 2 or 3?")', "1"]), "guess", /no guess was read/, "first-strike"],
  "a guess compared as text": [
    py([
      'int(input("Guess a number from 1 to 3: ")) == random.randint(1, 3)',
      'None\n    while my_turn not in (1, 2, 3):\n        my_turn = input("Guess: ")',
    ]),
    "results",
    /went on asking "Guess:".*turn it into a number/,
    "game-over messages guess fight loss health first-strike blows",
  ],
  "a question whose answer is not read": [
    js(['prompt("1, 2 or 3?")', '(console.log("1, 2 or 3?"), 1)']),
    "guess",
    /no guess was read.*Displayed: "1, 2 or 3\?/s,
    "first-strike",
  ],
  "a password after a question that can be answered": [
    py([
      "    health, damage = player",
      '    while input("Say go") != "go": pass\n    while input("Password?") != "xyzzy": pass',
    ]),
    "results",
    /went on asking "Password\?".*show that word in the question/,
    "game-over messages guess fight loss health first-strike blows",
  ],
  "a silent win, and an import in the main block": [
    py(["import random", ""], ['print("You found the exit!")', ""], 'if __name__ == "__main__":\n    import random'),
    "messages",
    /player has won/,
  ],
  "a silent win": [js(['console.log("You win!");', ""]), "messages", /player has won.*Displayed: nothing/s],
  "the old coordinates": [
    py(['"You are at", new_row, new_col', '"You are at", row, col']),
    "coordinates",
    /new coordinates.*You are at 0 0/s,
  ],
  "exit() on a win": [
    py(['return fill(maze, "W"), player, True', "exit()"]),
    "results",
    /ended the whole program/,
    "win game-over messages",
  ],
  "the position in a global": [
    py(
      [
        "        maze[row][col] = piece\n",
        '        maze[row][col] = piece\n        if piece == "P":\n            where[:] = row, col\n',
      ],
      [FIND, "    row, col = where\n"],
      ['    print("You are', '    where[:] = new_row, new_col\n    print("You are'],
      "where = []",
    ),
    "any-maze",
    /Share no variable/,
  ],
  "a function that is commented out": [
    py(["def create_maze(size, monsters)", "# def create_maze(size, monsters)\ndef draft(one, two, three, four)"]),
    "shape",
    /No function create_maze was found/,
    "symbols monsters placement",
  ],
  "no floor at all": [
    py(['[["0"] * size for', "[[None] * size for"], ['!= "0"', "is not None"]),
    "symbols",
    /holds None/,
  ],
  "a jump of two": [js(["x + randomInt(-1, 1)", "x + randomInt(-1, 2)"]), "steps", /went from.*Add -1, 0 or 1/],
  "health falls at each step": [
    js(['  maze[y][x] = "0";', '  maze[y][x] = "0";\n  if (player[0] > 1) player[0]--;']),
    "health",
    /fell with no fight/,
  ],
  "the flag is set after any fight": [
    js(
      ["return [maze, player, false]", "return [maze, player, before]"],
      [
        '  if (maze[newY][newX] === "E")',
        '  const before = maze[newY][newX] === "M";\n  if (maze[newY][newX] === "E")',
      ],
    ),
    "game-over",
    /The game goes on, but the flag is true/,
  ],
  "a beaten monster keeps its tile": [
    js(['console.log("Monster defeated.");', 'console.log("Monster defeated.");\n    return [maze, player, false];']),
    "fight",
    /never takes the tile/,
    "messages",
  ],
  "monsters are walked over": [
    js(['maze[newY][newX] === "M"', "false"]),
    "guess",
    /no guess was read/,
    "game-over messages fight loss health first-strike blows",
  ],
  "the same line for a loss and a defeat": [
    js(["You lose!", "Monster defeated."]),
    "messages",
    /tells that the player has lost/,
  ],
  "text is compared with a number": [
    js([") == randomInt", ") === randomInt"]),
    "first-strike",
    /no one guess did better.*turn it into a number/,
  ],
  "text is compared, and the monster may miss": [
    js([") == randomInt", ") === randomInt"], ["-= attacker[1]", "-= randomInt(0, attacker[1])"]),
    "first-strike",
    /no one guess/,
  ],
  "text is compared, with dice that do not repeat": [
    py(OWN_DICE, [GUESS, "input() == random.randint(1, 3)"]),
    "first-strike",
    /always hurt/,
  ],
  "text is compared, and a guess out of range costs health": [
    js(
      [") == randomInt", ") === randomInt"],
      ['prompt("1, 2 or 3?")', "guess"],
      ["const monster =", 'const guess = prompt("1, 2 or 3?");\n    if (guess > 3) player[0]--;\n    const monster ='],
    ),
    "first-strike",
    /no one guess/,
  ],
  "a coin decides": [
    js(['prompt("1, 2 or 3?") == randomInt(1, 3)', 'prompt("1, 2 or 3?") && randomInt(0, 1)']),
    "first-strike",
    /no one guess/,
  ],
  "a right guess lets the monster begin": [
    py([GUESS, "ask() != random.randint(1, 3)"], asksAgain(1, 3)),
    "first-strike",
    /wrong way round/,
  ],
  "every blow is 2": [js(["-= attacker[1]", "-= 2"]), "blows", /stronger blow did no better/],
  "every blow is 2, with dice that do not repeat": [
    js(
      ["-= attacker[1]", "-= 2"],
      ["Math.random()", "next()"],
      [
        "function randomInt",
        "let state = 1;\nconst next = () => (state = (state * 48271) % 2147483647) / 2147483647;\nfunction randomInt",
      ],
    ),
    "blows",
    /stronger blow did no better/,
  ],
  "the guess settles the fight": [
    js([
      "while (attacker[0] > 0) {\n      defender[0] -= attacker[1];",
      "if (attacker === monster) {\n      player[0]--;",
    ]),
    "blows",
    /Give the monster health/,
    "first-strike",
  ],
  "a right guess wins outright": [
    js(["while (attacker[0] > 0)", "if (attacker === player) defender[0] = 0;\n    else while (attacker[0] > 0)"]),
    "first-strike",
    /never hurt, even with a damage of 1/,
  ],
  "a player who never stays put": [
    js([
      '  if (maze[newY][newX] === "E")',
      '  if (maze[newY][newX] === "P") return makeMove(maze, player);\n  if (maze[newY][newX] === "E")',
    ]),
    "steps",
    /never stays where it is/,
  ],
  "nothing displayed on staying put": [
    js([
      '  if (maze[newY][newX] === "E")',
      '  if (maze[newY][newX] === "P") return [maze, player, false];\n  if (maze[newY][newX] === "E")',
    ]),
    "coordinates",
    /or the player stays put/,
  ],
  "one list for every row": [
    js(['Array.from({ length: size }, () => Array(size).fill("0"))', 'Array(size).fill(Array(size).fill("0"))']),
    "shape symbols monsters",
    /went on drawing random numbers.*createMaze\(3, 2\)/s,
    "placement",
  ],
  "a row too many": [
    js(["{ length: size }", "{ length: size + 1 }"]),
    "shape",
    /wrong size/,
    "symbols monsters placement",
  ],
  "rows as strings": [
    js(["  return maze;", '  return maze.map((row) => row.join(""));']),
    "shape",
    /not a list of rows/,
    "symbols monsters placement",
  ],
  "only the maze comes back from a win": [
    js(["return [maze, player, true]", "return maze"]),
    "results",
    /Only the maze/,
    "win game-over messages",
  ],
  "a fight wins the game": [
    js([
      'console.log("Monster defeated.");',
      'console.log("You win!");\n    return [maze.map((row) => row.map(() => "W")), player, true];',
    ]),
    "win",
    /A fight won the whole game/,
    "messages fight",
  ],
  "monsters are walls": [
    js([
      '  if (maze[newY][newX] === "E")',
      '  if (maze[newY][newX] === "M") return [maze, player, false];\n  if (maze[newY][newX] === "E")',
    ]),
    "guess",
    /never a fight/,
    "game-over messages fight loss health first-strike blows",
  ],
  "a win heals": [
    js(['console.log("Monster defeated.");', 'console.log("Monster defeated.");\n    player[0] += 1;']),
    "health",
    /health rose/,
  ],
  "only the player's tile becomes L": [
    js(['row.map(() => "L")', 'row.map((tile) => (tile === "P" ? "L" : tile))']),
    "loss",
    /not every tile became "L"/,
  ],
};
