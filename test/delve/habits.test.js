import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Budget } from "../../src/core/budget.ts";
import { pick, rollFor } from "../../src/core/dice.ts";
import { Game } from "../../src/core/game.ts";
import { readCall } from "../../src/modes/delve/calls.ts";
import { firstUseOf, needsHabit } from "../../src/modes/delve/dealer/counting-player.ts";
import { findDoubt, isNothingProved } from "../../src/modes/delve/guesses/doubt.ts";
import { breachName } from "../../src/modes/delve/habits/words.ts";
import { sentencesOfCases } from "../../src/modes/delve/hints/case-sentences.ts";
import { delve } from "../../src/modes/delve/mode.ts";
import { rulesOf } from "../../src/modes/delve/ruleset.ts";
import { assess } from "../../src/modes/delve/solver/report.ts";
import { deal, hint, reasoningIn, solve } from "../../src/modes/experts.ts";
import { cases, play, tile } from "../play.js";
import { check } from "../random.js";
import { LETTERS } from "./certain.js";
import { auditLine } from "./turning-points.js";
import { createHabitTest, isProvedCall } from "./whole-board.js";

const deep = (habits, more) => ({ depth: 6, habits, ...more });

describe.each(cases("expedition").map((each, nth) => [nth + 1, each]))("floor %i of the cases", (_, floor) => {
  const { board, haul, calls, ...settings } = floor;

  test("is won fairly, with each call proved, for a haul within its bounds", () => {
    const solution = solve(play("delve", board, "", settings).start);
    expect(solution.fair).toBe(true);
    expect(solution.haul).toBeGreaterThanOrEqual(haul[0]);
    expect(solution.haul).toBeLessThanOrEqual(haul[1]);
    expect(play("delve", board, solution.actions.join(" "), settings).view.haul).toBe(solution.haul);
    expect(auditLine(() => play("delve", board, "", settings), solution.actions).isProved).toBe(true);
  });

  test.each(calls)("$call leaves $guesses guesses, by $why", ({ after, call, guesses }) => {
    const game = play("delve", board, `${after} ${call}`, settings);
    expect(reasoningIn(game.start, game.actions).guesses).toHaveLength(guesses);
  });
});

test.each([
  ["loners", "P.2. / ..E2", "The really bad monster on c1 has a really bad neighbour on d2"],
  ["pairs", "P.3. / ..E3", "The imp on c1 has no partner on"],
  ["pairs", "P.333 / ....E", "The imp on d1 has two partners, on c1 and e1"],
  ["rivals", "P.3#3 / ....E", "The imp on c1 has a rival on e1"],
  ["court", "P.14# / ....E", "The dragon on d1 has no little monster on d2"],
])("a level that breaks %s is refused by its tiles: %s", (habits, board, message) => {
  expect(() => play("delve", board, "", deep(habits))).toThrow(message);
});

test("a habit needs its monsters to be in play", () => {
  expect(() => play("delve", "P.L.E", "", { depth: 2, habits: "court" })).toThrow("needs the dragon. Use depth 6");
});

test("a monster that flees or dies leaves a trace, but only where there are habits", () => {
  const tracesWith = (habits) =>
    play("delve", "P.L.R.E", "L:c1 R:e1 E E E E E", deep(habits)).view.tiles.map(({ trace }) => trace);
  expect(tracesWith("loners")).toEqual([null, null, "little", null, "bad", null, null]);
  expect(tracesWith("none").filter(Boolean)).toEqual([]);
});

test("a hint says the habit in its chain", () => {
  const { board, haul, calls, ...settings } = cases("expedition")[7];
  const reasons = Object.values(solve(play("delve", board, "", settings).start).reasons).join(" ");
  expect(reasons).toContain("There can be no dragon on a7, as it would have no little monster on b7.");
  expect(reasons).toContain(
    "The dragon on a6 still lacks one little monster, and only a5 is left at its side. So a5 hides a little monster.",
  );
});

test("a habit that keeps two kinds apart is worded from whichever of them is found", () => {
  const shy = { says: "Shy", kind: "imp", mate: "bad", mates: 0, words: ["really bad monster", "at its side"] };
  const [c6, d6] = ["c6", "d6"].map((name, at) => ({ name, at }));
  const lead = { demand: { habit: shy, tile: d6, open: [c6], lacks: 1 } };
  const wordsOf = (content, owner, mate) =>
    sentencesOfCases(
      {
        bars: [{ tile: c6, content, breach: { habit: shy, tile: owner, mates: [mate] } }],
        refutation: { lead, cases: [] },
      },
      { clues: [], tile: c6, kind: "empty" },
    );
  expect(wordsOf("imp", c6, d6)).toContain("the really bad monster on d6 rules out an imp on c6");
  expect(wordsOf("bad", d6, c6)).toContain("the imp on d6 rules out a really bad monster on c6");
  expect(breachName({ habit: shy, mates: [c6], lacks: -1 })).toBe("a really bad monster at its side, on c6");
});

/** A small board that keeps the habits, by the second opinion, after some right calls. */
function somePosition(habits, roll) {
  for (;;) {
    const row = (length) => Array.from({ length }, () => pick(roll, [..."......#111222333RI4"])).join("");
    // A dragon hardly ever gets its court by chance.
    const corner = habits === "court" ? ["14", `${row(1)}1`] : [row(2), row(2)];
    const rows = [`P.${corner[0]}`, `..${corner[1]}`, row(4), `${row(3)}E`];
    const { truth } = play("delve", rows, "", deep("none")).start.board;
    const letters = truth.map(({ monster }) => LETTERS[monster?.kind] ?? "E");
    if (!createHabitTest(truth, habits.split(" "))(letters)) {
      expect(() => play("delve", rows, "", deep(habits))).toThrow("breaks the habit");
      continue;
    }
    const game = play("delve", rows, "", deep(habits));
    for (let count = roll(5); count > 0; count--) {
      const right = truth
        .map(({ at, name }) => `${letters[at]}:${name}`)
        .filter((call) => delve.choices(game.view).includes(call));
      if (right.length > 0) game.play(pick(roll, right));
    }
    return game;
  }
}

test.each(["loners", "pairs", "rivals", "court", "loners pairs"])(
  "with %s, the proof and the hints agree with a separate search",
  (habits) => {
    let byHabit = 0;
    const agrees = (seed) => {
      const game = somePosition(habits, rollFor("habits", `${seed}`));
      const { view } = game;
      const calls = delve.choices(view).filter((action) => readCall(action));
      const proved = calls.filter((call) => isProvedCall(view, call));
      const isFound = (call) => !findDoubt(view, tile(game, call.slice(2)), readCall(call).kind, new Budget(Infinity));
      expect(calls.filter(isFound)).toEqual(proved);
      expect(isNothingProved(view, new Budget(Infinity))).toBe(proved.length === 0);
      const { action } = hint(view);
      if (action?.includes(":")) expect(proved).toContain(action);
      byHabit += proved.filter((call) => !isProvedCall(view, call, [])).length;
    };
    check(fc.property(fc.nat(), agrees), 60);
    expect(byHabit).toBeGreaterThan(0);
  },
);

describe("dealing", () => {
  test.each([
    [1, "easy", "loners"],
    [3, "easy", "pairs"],
    [4, "easy", "rivals"],
    [6, "easy", "court"],
  ])("at depth %i on %s, a board needs %s", (depth, difficulty, habits) => {
    const level = deal(delve, "habits", { depth, difficulty, habits });
    const audited = auditLine(() => new Game(level), solve(new Game(level).start).actions);
    expect(audited).toMatchObject({ isWon: true, isProved: true, needsHabits: true });
  });

  test.each([
    ["court", "....31./3.P..I./......./.2.#13E/I3.#41#/.###1.#/3#..3S3", "e1 a2 b4 e5 a7 e7 g7"],
    ["rivals", "....L.3/.P.#3#./...#.#./.312.12/#1R1#../#...#3./4S1.E.2", "g1 b4 d4 f4 g4 a7 g7"],
    ["loners", "E..3.##/2.3.##I/..2.#3./.###21./S3....4/2.2.P../I.1...3", "d1 c3 f3 b5 g5 c6 g7"],
  ])("a board does not need %s for a call that only brings known tiles within reach", (habits, rows, gems) => {
    const newGame = () => play("delve", rows.split("/"), "", deep(habits, { gems }));
    const line = assess(newGame().start);
    const [habit] = rulesOf(deep(habits)).habits;
    expect(firstUseOf(habit, line)).toBeDefined();
    expect(needsHabit(line, habit)).toBe(false);
    expect(auditLine(newGame, solve(newGame().start).actions).needsHabits).toBe(false);
  });

  test.each([
    [{ depth: 2, habits: "pairs" }, "The habit pairs needs the imp. Use depth 3"],
    [{ depth: 6, habits: "pairs rivals" }, "speak of the same monster"],
    [{ depth: 6, habits: "loners pairs court" }, "2 habits at most"],
    [{ "start-health": 59 }, "start-health 59 is too little"],
    [{ floor: 2 }, "only as part of an expedition"],
  ])("%j is refused", (settings, message) => {
    expect(() => deal(delve, "0", settings)).toThrow(message);
  });
});
