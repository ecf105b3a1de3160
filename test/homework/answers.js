import { readFileSync } from "node:fs";

const read = (name) => readFileSync(new URL(`../cases/homework/${name}`, import.meta.url), "utf8");

/** The usual answer with each `[old, new]` changed, and each lone text added at its end. */
function edited(extension, ...edits) {
  const edit = (text, change) => {
    if (typeof change === "string") return `${text}\n${change}\n`;
    if (!text.includes(change[0])) throw new Error(`plain.${extension} has no ${change[0]}`);
    return text.replaceAll(...change);
  };
  return { extension, text: edits.reduce(edit, read(`plain.${extension}`)) };
}
export const py = (...edits) => edited("py", ...edits);
export const js = (...edits) => edited("js", ...edits);
export const file = (name) => ({ extension: name.split(".")[1], text: read(name) });

const PLAY_PY =
  "maze, player, over = create_maze(7, 3), [5, 2], False\nwhile not over:\n    maze, player, over = make_move(maze, player)";
const PLAY_JS =
  "for (let turn = [createMaze(7, 3), [5, 2]]; ; ) turn = turn[2] ? [createMaze(7, 3), [5, 2]] : makeMove(...turn);";

export const RIGHT = {
  "plain Python": py(),
  "plain JavaScript": js(),
  "Spanish, with a game round it": file("spanish.py"),
  "the library's": file("library.mjs"),
  "long health bars after each message": py([
    "    return maze, player, False",
    '    print("#" * player[0] * 4)\n    return maze, player, False',
  ]),
  "a script that plays once, and reads sys.stdin": py(
    ["import random", "import random, sys"],
    ["input(", "sys.stdin.readline() or ("],
    PLAY_PY,
  ),
  "a script that plays for ever": js(PLAY_JS),
  "a dict, and 1 for true": py(
    ["def make_move", "def move"],
    "def make_move(maze, player):\n    m, p, over = move(maze, player)\n    return {'done': int(over), 'hero': p, 'board': m}",
  ),
  "CommonJS with prompt-sync and alert": js(
    ["function randomInt", '#!/usr/bin/env node\nconst prompt = require("prompt-sync")();\nfunction randomInt'],
    ["// The usual answer, as a script that exports nothing. The tests make their slips by editing it.\n\n", ""],
    ["console.log", "window.alert"],
    ["makeMove", "move"],
    "module.exports = { createMaze, make_move: (maze, player) => move(maze, player).reverse() };",
  ),
  TypeScript: {
    ...js(
      ["function createMaze(size, monsters)", "export function createMaze(size: number, monsters: number)"],
      ["const makeMove", "export const makeMove"],
    ),
    extension: "ts",
  },
};

const REDRAW =
  '        while maze[row][col] != "0":\n            row, col = random.randrange(size), random.randrange(size)\n';
const onCollision = (code) => [REDRAW, `        while maze[row][col] != "0":\n            ${code}\n`];
const ON_BOARD = "0 <= new_row < size and 0 <= new_col < size";
const FIND = '    row, col = next((r, c) for r in range(size) for c in range(size) if maze[r][c] == "P")\n';

/** Each has its answer, exactly the checks that it fails, and what the first of those says. */
export const SLIPS = {
  "a piece overwrites another": [py([REDRAW, ""]), "symbols monsters", /has no "P".*Draw again/],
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
    "shape symbols monsters placement",
    /Nothing is returned.*Came back: None/s,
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
    "win game-over",
    /never won/,
  ],
  "W misses the last row": [
    js(['maze.forEach((row) => row.fill("W"))', 'maze.slice(0, -1).forEach((row) => row.fill("W"))']),
    "win",
    /not every tile became "W"/,
  ],
  "alive at 0 health": [
    py(["if player[0] <= 0", "if player[0] < 0"], ["max(health, 0)", "health"]),
    "loss game-over messages",
    /Health fell to 0, which loses/,
  ],
  "a fight until health is exactly 0": [
    py(["health > 0 and monster[0] > 0", "health != 0 and monster[0] != 0"]),
    "results",
    /fall below 0/,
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
  ],
  "lost health comes back": [
    js(
      ["const monster =", "const hero = player;\n    player = [...player];\n    const monster ="],
      ['console.log("Monster defeated.");', 'console.log("Monster defeated.");\n    player = hero;'],
    ),
    "health",
    /never comes out of a fight with less health/,
  ],
  "the passed player is ignored": [
    py(["health, damage = player", "health, damage = 5, 2"]),
    "health",
    /damage changed/,
  ],
  "no guess": [js(['prompt("1, 2 or 3?")', "1"]), "guess", /no guess was asked for/],
  "a guess compared as text": [
    py([
      'int(input("Guess a number from 1 to 3: ")) == random.randint(1, 3)',
      'None\n    while my_turn not in (1, 2, 3):\n        my_turn = input("Guess: ")',
    ]),
    "results guess fight loss health",
    /still asking.*turn that into a number/,
  ],
  "a silent win": [js(['console.log("You win!");', ""]), "messages", /player has won.*Displayed: nothing/s],
  "the old coordinates": [
    py(['"You are at", new_row, new_col', '"You are at", row, col']),
    "coordinates",
    /new coordinates.*You are at 0 0/s,
  ],
  "exit() on a win": [py(['return fill(maze, "W"), player, True', "exit()"]), "results win", /ended the whole program/],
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
  "a misspelt name": [
    py(["def create_maze", "def createmaze"]),
    "shape symbols monsters placement",
    /has no function create_maze/,
  ],
};
