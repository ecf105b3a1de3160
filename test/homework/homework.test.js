import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { findPython } from "../../scripts/tools.js";
import { isUneven, placementTests } from "../../src/grading/homework/placement.ts";
import { scratch } from "../cli/goldmaze.js";
import { file, js, py, RIGHT, SLIPS } from "./answers.js";

const CHECKS = 16;

/** Grades a class. A generous time limit keeps a busy machine from failing anyone. */
function grade(answers, { flags = "--move-time 30", before = "", stderr = "" } = {}) {
  const { folder, shell } = scratch();
  mkdirSync(join(folder, "class"));
  for (const [name, { extension, text }] of Object.entries(answers)) {
    writeFileSync(join(folder, "class", `${name}.${extension}`), text);
  }
  const run = shell(`${before} goldmaze grade homework class --json ${flags}`);
  expect(run).toMatchObject({ status: 0, stderr });
  const rows = run.json();
  expect(rows).toHaveLength(CHECKS * Object.keys(answers).length);
  return { folder, rows, failuresOf: (name) => rows.filter(({ student, passed }) => student === name && !passed) };
}

test("right answers pass every check, whatever their style", () => {
  expect(grade(RIGHT).rows.filter(({ passed }) => !passed)).toEqual([]);
});

test.skipIf(!findPython())("so does one in NumPy", () => {
  const before = `PATH="${dirname(findPython())}${delimiter}$PATH"`;
  expect(grade({ ana: file("arrays.py") }, { before }).failuresOf("ana")).toEqual([]);
});

test("each slip fails its own checks, and is told what to change", () => {
  const { failuresOf } = grade(Object.fromEntries(Object.entries(SLIPS).map(([name, [answer]]) => [name, answer])));
  for (const [name, [, checks, message]] of Object.entries(SLIPS)) {
    const failures = failuresOf(name);
    expect.soft(failures.map(({ check }) => check).join(" "), name).toBe(checks);
    expect.soft(failures[0]?.message, name).toMatch(message);
  }
}, 600_000);

test("a file that cannot be run fails every check, with the cause", () => {
  const broken = {
    syntax: [py(["def fill(maze, symbol):", "def fill(maze, symbol)"]), /syntax\.py:16: SyntaxError/],
    brace: [js(["let x, y;", "let x, y,;"]), /brace\.js:10: SyntaxError/],
    module: [py(["import random", "import randum"]), /module\.py:3: ModuleNotFoundError/],
    menu: [py(["import random", 'while input("Ready?") != "yes": pass']), /plays the game as it is loaded.*__main__/],
    killed: [py(["import random", "import os; os._exit(3)"]), /exit status 3/],
    empty: [{ extension: "js", text: "" }, /has no function (createMaze|makeMove)/],
    essay: [{ extension: "txt", text: "My maze" }, /neither Python nor JavaScript/],
  };
  const { failuresOf } = grade(Object.fromEntries(Object.entries(broken).map(([name, [answer]]) => [name, answer])));
  for (const [name, [, cause]] of Object.entries(broken)) {
    expect
      .soft(
        failuresOf(name).map(({ message }) => message),
        name,
      )
      .toEqual(Array(CHECKS).fill(expect.stringMatching(cause)));
  }
});

test("a function that hangs fails alone, at its smallest example, and a file that hangs is told what to change", () => {
  const sharedRows = js([
    'Array.from({ length: size }, () => Array(size).fill("0"))',
    'Array(size).fill(Array(size).fill("0"))',
  ]);
  const { failuresOf } = grade(
    { ana: sharedRows, bo: py("import threading; threading.Event().wait()") },
    {
      flags: "--move-time 6",
      stderr: expect.stringMatching(/^goldmaze: Time limits cost marks for ana and bo\..*\n$/),
    },
  );
  expect(failuresOf("ana")).toMatchObject([
    { check: "shape", message: expect.stringMatching(/loop for ever.*createMaze\(3, 2\)/s) },
    { check: "symbols", message: expect.stringContaining("Make a new list for each row") },
    { check: "monsters" },
    { check: "placement" },
  ]);
  expect(failuresOf("bo")[0].message).toMatch(/loop for ever.*__main__/);
});

test("marks repeat on any number of threads, and the report lists what is left to the teacher", () => {
  const answers = { ana: SLIPS["index -1 wraps round"][0], bo: SLIPS["rounding, which favours the middle"][0] };
  const [one, two] = [1, 2].map((threads) =>
    grade(answers, { flags: `--move-time 30 --threads ${threads} --html r.html` }),
  );
  expect(one.rows).toEqual(two.rows);
  expect(Object.keys(one.rows[0])).toEqual(["student", "check", "passed", "message"]);
  expect(readFileSync(join(one.folder, "r.html"), "utf8")).toContain("who strikes first");
});

test("by the exact binomial law, even placement fails less than once in two million", () => {
  const falseAlarm = (mazes, chance) => {
    let [sum, logOfChance] = [0, mazes * Math.log(1 - chance)];
    for (let count = 0; count <= mazes; count++) {
      if (isUneven(count, mazes, chance)) sum += Math.exp(logOfChance);
      logOfChance += Math.log(((mazes - count) / (count + 1)) * (chance / (1 - chance)));
    }
    return sum;
  };
  const total = placementTests().reduce(
    (sum, { chance, monsters }) => sum + falseAlarm(monsters ? 8000 : 2000, chance),
    0,
  );
  expect(total).toBeGreaterThan(1e-9);
  expect(total).toBeLessThan(5e-7);
});
