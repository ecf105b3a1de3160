import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { replay } from "../../src/core/step.ts";
import { viewOf } from "../../src/core/view.ts";
import { expert } from "../../src/modes/delve/expert.ts";
import { imagineTruth } from "../../src/modes/delve/solver/imagine.ts";
import { assess } from "../../src/modes/delve/solver/report.ts";
import { cases, play } from "../play.js";
import { check } from "../random.js";
import { deepPositions, positions } from "./boards.js";
import { certainCall, cluesIn, isCertain } from "./certain.js";
import { canBeWon, winsFrom } from "./every-move.js";

const solve = (board, actions) => expert.solve(play("delve", board, actions).state);

test("a fair line comes with its reasons", () => {
  expect(solve("P.L.E")).toEqual({
    winnable: true,
    fair: true,
    actions: ["L:c1", "E", "E", "E", "E", "E"],
    par: 5,
    optimal: false,
    reasons: {
      0: expect.stringContaining("c1 hides a little monster"),
      1: expect.stringContaining("it sits on gold"),
      3: expect.stringContaining("the gold on c1"),
      4: expect.stringContaining("the exit on e1"),
    },
  });
});

test.each(cases("delve").filter(({ name }) => name.endsWith("won with no guess")))("$name", ({ board }) => {
  expect(solve(board)).toMatchObject({ winnable: true, fair: true });
});

test.each([
  ["a board that needs a guess", "P.1.L / ....E", "", { winnable: true, fair: false }],
  ["a bet on which fight leads to the station", "S.R.P.R.L.E", "", { winnable: true, fair: false }],
  ["one fight too many", "P.R.R.R.R.E", "", { winnable: false, fair: false, actions: null }],
  [
    "a hero hurt on the station, who must step off to use it",
    "##2### / P.S2RE / ##2###",
    "R:c1 R:c3 R:d2 E E N N S S E E",
    { winnable: true },
  ],
  ["gold behind a wall", "P.E#L", "", { winnable: false }],
  ["a won game", "P.L.E", "L:c1 E E E E E", { winnable: true, actions: [], par: 0, optimal: true }],
  ["a lost game", "P.R.R.E", "E E E E E E E", { winnable: false }],
])("%s", (_, board, actions, solution) => {
  expect(solve(board, actions)).toMatchObject(solution);
});

describe.each([
  ["depth 1", positions, 150],
  ["depth 6", deepPositions, 80],
])("on any board of %s", { tags: "slow" }, (_, somePositions, runs) => {
  test("winnable agrees with trying every move", () => {
    const property = fc.property(somePositions(4, 3), ([board, actions, settings]) => {
      const { state } = play("delve", board, actions, settings);
      const { winnable, actions: line } = expert.solve(state);
      expect(winnable).toBe(canBeWon(state));
      if (winnable) expect(replay(state, line).status).toBe("won");
    });
    check(property, runs);
  });

  test("the fair player's calls are certain, and it stops only where no two clues give one", () => {
    const property = fc.property(somePositions(6, 4), ([board, actions, settings]) => {
      const { state } = play("delve", board, actions, settings);
      fc.pre(state.status === "playing");
      const { moves, end } = assess(state);
      expect(end.status).not.toBe("lost");
      for (const { before, move } of moves.filter(({ move }) => move.type === "call")) {
        expect(isCertain(viewOf(before), move.actions[0])).toBe(true);
      }
      if (!settings || end.status === "won") return;
      const clues = cluesIn(viewOf(end));
      for (const one of clues)
        for (const other of clues) expect(certainCall(viewOf(end), [...new Set([one, other])])).toBeUndefined();
    });
    check(property, runs);
  });
});

test("the plan takes as many gems as trying every move does", { tags: "slow" }, () => {
  const property = fc.property(deepPositions(4, 3), ([board, , settings]) => {
    const known = imagineTruth(play("delve", board, "", { ...settings, "max-turns": 0 }).start);
    const report = assess(known);
    const gemsLeft = (state) => state.tiles.filter((tile) => tile.gem).length;
    expect(report.isWon ? report.gemsLeft : Infinity).toBe(Math.min(...[...winsFrom(known)].map(gemsLeft)));
  });
  check(property, 30);
});

test.each([
  ["the only way there holds the other gold", "P.L# / ..>1 / ..RE", "d2"],
  ["the shortest way there holds the only gold", "P.L.E1 / ....##", "f1"],
])("the plan leaves gold until it has a gem beyond the exit, where %s", (_, board, gems) => {
  const known = imagineTruth(play("delve", board, "", { depth: 6, gems }).start);
  expect(assess(known)).toMatchObject({ isWon: true, gemsLeft: 0 });
});

test("running out of work is not taken for a proof", () => {
  // Four walls of really bad monsters are one too many, but there are far too many ways through to try them all.
  const rows = Array.from({ length: 99 }, () => "..2.2.2.2..");
  expect(solve(rows.with(0, "P.2.2.2.2LE")).winnable).toBe(null);
});
