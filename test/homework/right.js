// Right answers, in the styles that the assignment allows.

import { asksAgain, edited, GUESS, js, MISSES, MONSTER, OWN_DICE, py, read } from "./answers.js";

const PLAY_PY =
  "maze, player, over = create_maze(7, 3), [5, 2], False\nwhile not over:\n    maze, player, over = make_move(maze, player)";
const PLAY_JS =
  "for (let turn = [createMaze(7, 3), [5, 2]]; ; ) turn = turn[2] ? [createMaze(7, 3), [5, 2]] : makeMove(...turn);";

const halves = (text, cut) => [text.slice(0, text.indexOf(cut)), text.slice(text.indexOf(cut))];
const [CREATE_PY, MOVE_PY] = halves(edited("py"), "def fill");
const [CREATE_JS, MOVE_JS] = halves(edited("js"), "const makeMove");
const cell = (source, cell_type = "code") => ({ cell_type, source: source.split(/(?<=\n)/) });

export const STYLES = {
  "Spanish, with a game round it": { "laberinto.py": read("spanish.py") },
  "a script that rewraps its output, reads sys.stdin, plays once and is saved as UTF-16": {
    "maze.py": Buffer.from(
      `\ufeff${edited(
        "py",
        ["import random", 'import io, os, random, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer, "utf-8")'],
        ["input(", "sys.stdin.readline() or ("],
        [
          "    return maze, player, False",
          '    print("█" * os.get_terminal_size().columns)\n    return maze, player, False',
        ],
        PLAY_PY,
      )}`,
      "utf16le",
    ),
  },
  "a script that plays for ever": js(PLAY_JS),
  "a dict with more results, an enum for a flag, and Enter before each move": py(
    ["def make_move", "def move"],
    `import enum
State = enum.Enum("State", "ON OVER")
def make_move(maze, player):
    input("Press Enter")
    m, p, over = move(maze, player)
    return {"at": (1, 2), "turns": 1, "state": State.OVER if over else State.ON, "hero": p, "board": m}`,
  ),
  "rows and columns, a size with a default, and a flag that says to go on": py(
    ["create_maze(size, monsters)", "create_maze(size, columns, monsters)"],
    ['["0"] * size for', '["0"] * columns for'],
    ["make_move(maze, player):\n    size = len(maze)", "make_move(maze, player, size=6):"],
    ["player, True", "player, None"],
    ["player, False", "player, 'again'"],
  ),
  "the size first, in CommonJS with prompt-sync and alert": js(
    ["// The usual", '#!/usr/bin/env node\nconst prompt = require("prompt-sync")();\n//'],
    ["console.log", "window.alert"],
    ["makeMove = (maze, player)", "move = (size, maze, player)"],
    ["maze.length", "size"],
    "module.exports = { createMaze, make_move: (size, maze, player) => move(size, maze, player).reverse() };",
  ),
  "TypeScript that exports nothing, under other names": {
    "src/maze.ts": edited(
      "js",
      ["function createMaze(size, monsters)", "function build(size: number, monsters: number)"],
      ["const makeMove", "const turn: Function"],
    ),
  },
  "a module that asks with readline, pauses, and plays without waiting": {
    "maze.mjs": edited(
      "js",
      [
        "function randomInt",
        'import { createInterface } from "node:readline/promises";\nconst keys = createInterface(process.stdin);\nfunction randomInt',
      ],
      [
        "makeMove = (maze, player) => {",
        "makeMove = async (maze, player) => {\n  await new Promise((go) => setTimeout(go, 500));",
      ],
      ['prompt("1, 2 or 3?")', '(await keys.question("1, 2 or 3?"))'],
      "(async () => { for (;;) await makeMove(createMaze(5, 3), [5, 2]); })();",
    ),
  },
  "the scripts of a page": {
    "site/create.js": CREATE_JS,
    "site/move.js": MOVE_JS.replace("const makeMove", "window.makeMove"),
    "site/main.js": "document.title;",
  },
  "a package beside a main, tests, the starter and a helper named like a standard module": {
    "hw/main.py": `from game.make import create_maze\nfrom game.move import make_move\n${PLAY_PY}`,
    "hw/game/make.py": CREATE_PY,
    "hw/game/dice.py": "import random",
    "hw/game/move.py": `from .dice import random\nfrom json import HELPER\n${MOVE_PY}`,
    "hw/json.py": "HELPER = 1",
    "hw/tests/test_game.py": "import pytest_that_is_missing\nfrom main import create_maze, make_move",
    "starter.py": read("wrong/stub.py"),
  },
  "other names, beside a helper that returns what a move does": py(
    ["create_maze", "new_board"],
    ["make_move", "step"],
    "def battle(maze, player):\n    return maze, fight(player), False",
    "def empty(size, monsters):\n    return fill([0] * size, '0')",
  ),
  "a notebook with magics, a failed cell and a game between its functions": {
    "hw.ipynb": JSON.stringify({
      cells: [
        cell("# My maze", "markdown"),
        cell("!pip install numpy\n%matplotlib inline\nfrom IPython.display import clear_output"),
        cell(`%%time\n${CREATE_PY}`),
        cell("print(maze)"),
        cell('while input("Ready?") != "yes": pass'),
        cell(MOVE_PY.replace("    size = len(maze)", "    clear_output(wait=True)\n    size = len(maze)")),
        cell(PLAY_PY),
      ],
    }),
  },
};

const MAIN_PY = 'if __name__ == "__main__":';
const NAME_JS = [
  ["function randomInt", "let hero;\nfunction randomInt"],
  ["  const y =", "  hero.moves = 1;\n  const y ="],
];

export const OPENINGS = {
  "an import in the main block": py(["import random", ""], `${MAIN_PY}\n    import random`),
  "a name from main(), which only a fight uses, after a menu": py(
    ['"You strike."', 'name, "strikes."'],
    `def main():
    global name
    while input("(s)tart or (h)elp? ") != "s": pass
    name = input("Your name? ")
${MAIN_PY}
    main()`,
  ),
  "a main block that hangs, and is not needed": py(`${MAIN_PY}\n    while True: pass`),
  "require.main": js(...NAME_JS, `if (require.main === module) { hero = { name: prompt("Name?") }; ${PLAY_JS} }`),
  "import.meta": {
    "maze.mjs": edited(
      "js",
      ...NAME_JS,
      "if (import.meta.main && process.argv[1] === import.meta.filename) hero = {};",
    ),
  },
  "a level that the fight needs, from a menu above the functions": py(
    [
      "import random",
      'import random\nprint("Easy or hard?")\nwhile (level := input("> ")) not in ("easy", "hard"): pass',
    ],
    ["random.randint(2, 6)", 'random.randint(2, {"easy": 6, "hard": 9}[level])'],
  ),
  "a password above the functions": py(["import random", 'while input("Password?") != "xyzzy": pass\nimport random']),
  "a word before the guess": py([
    "    my_turn = int(",
    '    while input(f"It has {monster[0]} health. Type Begin: ") != "Begin": print("No.")\n    my_turn = int(',
  ]),
  "run or fight": js([
    "    const monster =",
    'let choice;\nwhile (!["run", "fight"].includes(choice)) choice = prompt("Run or fight?");\nif (choice === "run") return [maze, player, false];\nconst monster =',
  ]),
};

const readsPy = (line) => py(["import random", "import os, random, sys"], ["input(", `${line} or (`]);
const readsJs = (ask, ...rest) =>
  js(
    ["function randomInt", `const fs = require("fs");\n${ask}\nfunction randomInt`],
    ["makeMove = (", "makeMove = async ("],
    ['prompt("1, 2 or 3?")', "(await ask())"],
    ...rest,
  );

export const KEYBOARDS = {
  "os.read": readsPy("os.read(0, 64)"),
  "sys.stdin.buffer": readsPy("sys.stdin.buffer.readline()"),
  open: readsPy('open("/dev/stdin").readline()'),
  "readSync and writeSync": readsJs(
    'const bytes = Buffer.alloc(64), ask = () => bytes.toString("utf8", 0, fs.readSync(0, bytes));',
    ["console.log(", "fs.writeSync(1, '\\n' + "],
  ),
  "a byte at a time": readsJs(`function ask() {
    const file = fs.openSync("/dev/tty", "r"), byte = Buffer.alloc(1);
    let line = "";
    while (fs.readSync(file, byte, 0, 1) && byte[0] !== 10) line += byte;
    fs.closeSync(file);
    return line;
  }`),
  "process.stdin, in a game that the file begins": readsJs(
    'const ask = () => new Promise((go) => process.stdin.once("data", go));',
    "(async () => { for (;;) await makeMove(createMaze(5, 3), [5, 2]); })();",
  ),
  "readline's lines": readsJs(`let next;
    require("readline").createInterface(process.stdin).on("line", (line) => next(line));
    const ask = () => new Promise((go) => (next = go));`),
};

const WIDEST = [GUESS, "ask() == random.randint(0, 100)"];
const GROWING = [MONSTER, "[random.randint(1, health + 1), random.randint(1, damage)]"];
const MIRROR = [MONSTER, "[health, damage]"];
const RANDOM_BLOWS = ["monster[0] -= damage", "monster[0] -= random.randint(1, damage)"];

export const FIGHTS = {
  "a guess from 0 to 100, random blows and misses": py(WIDEST, RANDOM_BLOWS, MISSES, asksAgain(0, 100)),
  "a monster just like the player": py(WIDEST, MIRROR, asksAgain(0, 100)),
  "the nearer guess": py(
    [GUESS, "abs(ask() - (secret := random.randint(1, 10))) < abs(random.randint(1, 10) - secret)"],
    asksAgain(1, 10),
  ),
  "a guess within 2": py([GUESS, "abs(ask() - random.randint(1, 5)) <= 2"], asksAgain(1, 5)),
  "one of two numbers, and an error for any other": js([
    'prompt("1, 2 or 3?") == randomInt(1, 3)',
    '[null, "1", "2"][prompt("1 or 2?")].includes(randomInt(1, 2))',
  ]),
  "secrets, a guess from 0 to 100 and a growing monster": py(OWN_DICE, WIDEST, GROWING, asksAgain(0, 100)),
  "secrets, a guess from 0 to 100 and a monster just like the player": py(OWN_DICE, WIDEST, MIRROR, asksAgain(0, 100)),
  "secrets for the number alone": py([GUESS, 'ask() == __import__("secrets").randbelow(101)'], asksAgain(0, 100)),
  "a seed from the system at each move": py(["    size = len(maze)", "    random.seed()\n    size = len(maze)"]),
  crypto: js([
    "least + Math.floor(Math.random() * (most - least + 1))",
    'require("crypto").randomInt(least, most + 1)',
  ]),
};

export const NUMPY = {
  arrays: { "maze.py": read("arrays.py") },
  default_rng: {
    "maze.py": read("arrays.py")
      .replace("as np", "as np\nrng = np.random.default_rng()")
      .replaceAll("np.random.randint", "rng.integers"),
  },
};
