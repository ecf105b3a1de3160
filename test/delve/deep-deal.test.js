import { describe, expect, test } from "vitest";
import { expert } from "../../src/modes/delve/expert.ts";
import { assess } from "../../src/modes/delve/solver/report.ts";
import { play } from "../play.js";
import { SCALE, SEED } from "../random.js";
import { audit, brokenPromises } from "./audit.js";

const SEEDS = Array.from({ length: SCALE > 1 ? 20 : 1 }, (_, index) => `${SEED}/${index}`);

function auditOf(settings, { rows, lists }) {
  const newGame = () => play("delve", rows, "", { ...settings, gems: lists?.gems.join(" ") });
  return audit(newGame, assess(newGame().start).moves);
}

describe.each([2, 3, 4, 5, 6])("depth %i", (depth) => {
  describe.each(["easy", "normal", "hard"])("%s", (difficulty) => {
    test.each(SEEDS)("the board of seed %s keeps every promise, and has the pieces of its depth", (seed) => {
      const { rows, lists } = expert.deal({ depth, difficulty }, seed);
      expect(brokenPromises({ depth, difficulty }, auditOf({ depth }, { rows, lists }))).toEqual([]);

      const { truth } = play("delve", rows, "", { depth, gems: lists?.gems.join(" ") }).start.board;
      const dragons = truth.filter(({ monster }) => monster?.kind === "dragon");
      expect(dragons.map(({ gem }) => gem)).toEqual(depth === 6 ? [true] : []);
      expect([/[I3]/.test(rows), /[\^>V<]/.test(rows), lists !== undefined]).toEqual([depth > 2, depth > 3, depth > 4]);
    });
  });
});

test("a seed deals one board, and another at each depth", () => {
  const deal = (depth) => expert.deal({ depth, difficulty: "easy" }, "7");
  expect(deal(2)).toEqual(deal(2));
  expect(deal(2)).not.toEqual(deal(3));
});

test("the audit notices a board that keeps few promises", () => {
  const board = { rows: ["L.R.P.R.2", "####.####", "####E####"], lists: { gems: ["i1"] } };
  expect(brokenPromises({ depth: 5, difficulty: "hard" }, auditOf({ depth: 5 }, board))).toEqual([
    "hard calls",
    "two calls need three clues",
    "half the calls at most have one dark tile",
    "two hard calls use a two-way number",
    "stuck without the gargoyles",
    "nearest first fails",
    "early fights are forced",
  ]);
});
