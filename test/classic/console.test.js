import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { makeMove } from "../../src/index.ts";
import { logOf } from "../../src/play/log.ts";
import { Session } from "../../src/play/session.ts";
import { scratch } from "../cli/goldmaze.js";
import { play } from "../play.js";
import { libraryBundle } from "../released/catalogue.js";

/** The exit is behind monsters, and the player outlasts them, so there is a fight and then a win. */
const GAME = `
  let turn = { maze: ["PM0", "MM0", "00E"].map((row) => [...row]), player: [99, 2] };
  while (!turn.gameOver) turn = makeMove(turn.maze, turn.player);`;
const QUESTION = "Guess the monster's number, from 1 to 3: ";
const PROGRAM = `import { makeMove } from "${new URL("../../dist/index.js", import.meta.url)}";`;

describe("makeMove with two arguments", () => {
  const run = (feed) => scratch({ "a.mjs": PROGRAM + GAME }).shell(`${feed} "${process.execPath}" a.mjs`);

  test("displays and asks on the terminal, again after an answer that is no guess", () => {
    const { stdout, status } = run("printf 'x\\n 2\\r\\n2\\n2' |");
    expect(stdout).toMatch(/A monster on.*\n(Guess the monster's number, from 1 to 3: ){2}(2 is right|Not 2)/);
    expect([status, stdout.endsWith("You win!\n")]).toEqual([0, true]);
  });

  test("says what is wrong when the input has ended, or never does", () => {
    expect(run("</dev/null").stderr).toContain("The fight needs a guess");
    expect(run("</dev/zero").stderr).toContain("100 answers");
  });

  test("waits for an answer, also in a program that has touched process.stdin", async () => {
    const { folder } = scratch({ "a.mjs": `${PROGRAM} process.stdin.pause(); ${GAME}` });
    const child = spawn(process.execPath, [join(folder, "a.mjs")]);
    child.stdout.on(
      "data",
      (data) => String(data).includes(QUESTION) && setTimeout(() => child.stdin.write("1\n"), 100),
    );
    expect(await once(child, "exit")).toEqual([0, null]);
  });

  test("asks by prompt where there is one, from a bundle for browsers", async () => {
    const script = `${await libraryBundle()}; const { makeMove } = goldmaze; ${GAME}`;
    const shown = [];
    const browser = (answer) => ({
      console: { log: (message) => shown.push(message) },
      TextEncoder,
      TextDecoder,
      prompt: (question) => shown.push(question) && answer,
    });
    runInNewContext(script, browser("2"));
    expect([shown.includes(QUESTION), shown.at(-1)]).toEqual([true, "You win!"]);
    expect(() => runInNewContext(script, browser(null))).toThrow(/needs a guess/);
  });
});

describe("makeMove's io", () => {
  const move = (io) =>
    makeMove([[..."PM"], [..."0E"]], [5, 2], { direction: [1, 0], roll: (n) => Number(n === 3), ...io });

  test('may answer "2"', () => {
    expect(move({ ask: () => "2" })).toEqual(move({ ask: () => 2 }));
    expect(move({ ask: () => "2" }).player).not.toEqual(move({ ask: () => "1" }).player);
  });

  test("may not answer with a promise", () => {
    let asked = 0;
    expect(() => move({ ask: async () => ++asked })).toThrow(/promise/);
    expect(asked).toBe(1);
  });

  test("is told of steering off the board, as a player is", () => {
    const messages = [];
    move({ ask: () => 1, say: (message) => messages.push(message), direction: [0, -1] });
    const session = new Session(play("maze", "PM / 0E"));
    session.play("N");
    expect(messages).toEqual([expect.stringContaining("off the board")]);
    expect(logOf(session).at(-1).text).toBe(messages[0]);
  });
});
