// A hint is true, and does not give up on a win.

import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readGame } from "../../src/format/read.ts";
import { hiddenCount } from "../../src/modes/delve/clues.ts";
import { expert } from "../../src/modes/delve/expert.ts";
import { judge } from "../../src/modes/delve/judge.ts";
import { play } from "../play.js";
import { check } from "../random.js";
import { deepPositions, followHints, positions } from "./boards.js";
import { canBeWon } from "./every-move.js";

const open = (name) => readGame(readFileSync(new URL(`../cases/${name}.txt`, import.meta.url), "utf8"));

test.each(["hint-gives-up", "hint-needs-gem", "tight-turns"])("hints win %s", (name) => {
  const game = open(name);
  followHints(game);
  expect(game.view.status).toBe("won");
});

test("a fight for a gem is offered, and not demanded", () => {
  expect(expert.hint(open("hint-needs-gem").view).reason).toMatch(/^You could fight the imp on e1 for its gem\./);
});

test("a fight for a gem is not offered at the price of the win", () => {
  const game = play("delve", "1.4.P.R.E", "L:g1", { depth: 6, gems: "c1" });
  expect(
    followHints(game)
      .map(({ reason }) => reason)
      .join(),
  ).not.toContain("fight the dragon");
});

test("where the fair player is stuck, a hint owns up to a gamble with health", () => {
  const game = play("delve", "S.R.P.R.L.E");
  expect(
    followHints(game)
      .map(({ reason }) => reason)
      .join(),
  ).toContain("a gamble with your health");
  expect(game.view.status).toBe("won");
});

test("where the numbers alone leave a doubt, a hint counts what is still hidden", () => {
  const game = play("delve", "P.1# / ...1 / .#.E", "", { depth: 2 });
  expect(followHints(game)).toContainEqual(
    expect.objectContaining({ look: expect.stringMatching(/how many/), action: "L:c1" }),
  );
  expect(game.view.status).toBe("won");
});

test.each([
  ["P.2. / ..LS / .RRE", "E", {}],
  ["P.1. / ..2. / 11RE", "", { "max-turns": 9 }],
])("at depth 1, hints know that the dark on %s is safe once every monster is found", (board, actions, settings) => {
  const game = play("delve", board, actions, settings);
  followHints(game);
  expect(game.view.status).toBe("won");
});

test("a gamble may lie beyond a choice of sleepers", () => {
  const game = play("delve", "P.2..### / ..2..2.L / E#######", "", { depth: 2 });
  followHints(game);
  expect(game.view.status).toBe("won");
});

describe("under max-turns", () => {
  test("a fair win is found where the nearest job first is too slow", () => {
    const { start } = open("tight-turns");
    expect([expert.solve(start), judge(start)]).toMatchObject([{ winnable: true, fair: true }, { is: "good" }]);
  });

  test.each([
    ["P.R.E", 5, "bad", "so few turns", false],
    ["P.1.L / ....E", 20, "bad", "Not fair", false],
    // The gold in the west should be fetched first, but the player does not plan its turns in the dark.
    ["L.1..P.L.E", 18, "undecided", "there may be one", undefined],
  ])("the verdict on %s in %i turns is %s", (board, turns, is, words, fair) => {
    const { start } = play("delve", board, "", { "max-turns": turns });
    const verdict = judge(start);
    expect([verdict.is, expert.solve(start).fair]).toEqual([is, fair]);
    expect(verdict.sentences.join(" ")).toContain(words);
  });
});

const limited = (width, height) =>
  fc
    .tuple(positions(width, height), fc.integer({ min: 5, max: 14 }))
    .map(([all, turns]) => [...all, { "max-turns": turns }]);

test.each([
  ["depth 1", positions],
  ["depth 1 with few turns", limited],
  ["depth 6", deepPositions],
])("at %s, what a hint claims is so by a search of every move", { tags: "slow" }, (_, somePositions) => {
  const property = fc.property(somePositions(4, 3), (position) => {
    const game = play("delve", ...position);
    let mustWin = false;
    while (game.view.status === "playing") {
      const { state, view } = game;
      const { reason, targets, line } = expert.hint(view);
      const [at] = targets;
      const avoids = ({ hero, tiles }) => hero !== at && tiles[at].monster === state.tiles[at].monster;
      if (/anyway|No win avoids/.test(reason)) expect(canBeWon(state, avoids), reason).toBe(false);
      if (/win is gone/.test(reason)) expect(canBeWon(state), reason).toBe(false);
      mustWin ||= /whole win|and you have/.test(reason) || (hiddenCount(view) === 0 && canBeWon(state));
      if (line.length === 0) break;
      game.play(line[0]);
    }
    if (mustWin) expect(game.view.status).toBe("won");
  });
  check(property, 40);
});
