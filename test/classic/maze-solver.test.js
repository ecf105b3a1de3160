import { describe, expect, test } from "vitest";
import { replay } from "../../src/core/step.ts";
import { solve } from "../../src/modes/experts.ts";
import { cases, play } from "../play.js";
import { dealt, seeds } from "./worlds.js";

const solved = (...game) => solve(play("maze", ...game).state);
const WALLED = "P0M0 / 00M0 / MMM0 / 000E";
/** Whoever attacks first wins. */
const DUEL = { health: 1, "monster-health": 1, "guess-range": 4 };

describe("the line", () => {
  test("is the shortest that starts no fight", () => {
    expect(solved("P00 / 0M0 / 00E")).toMatchObject({ winnable: true, par: 3, optimal: true });
  });

  test("goes round monsters that the fog still hides", () => {
    expect(solved("P000 / 0000 / 00M0 / 000E", "", { fog: true }).par).toBe(4);
  });

  test("is missing when every way has a fight", () => {
    expect(solved(WALLED)).toMatchObject({ winnable: null, actions: null, par: null, optimal: false });
  });

  test("settles a fight already begun with the right guess, which is no turn", () => {
    const { state } = play("maze", WALLED, "SE SE", DUEL);
    expect(solve(state)).toMatchObject({ winnable: true, actions: [String(state.own.secret), "SE"], par: 1 });
  });

  test("cannot save a player who loses the fight whatever the guess", () => {
    expect(solved(WALLED, "SE SE", { "monster-health": 99 })).toMatchObject({ winnable: false, rollChance: 0 });
  });

  test("must fit in the turns, and there is no win at all if not even fights would", () => {
    const within = (limit) => solved("P00 / 0M0 / 00E", "", { "max-turns": limit });
    expect([3, 2, 1].map((limit) => within(limit).winnable)).toEqual([true, null, false]);
    expect(within(3).optimal).toBe(true);
  });

  test("is empty in a won game, and missing in a lost one", () => {
    expect(solved("P0 / 0E", "SE")).toMatchObject({ winnable: true, actions: [], par: 0, rollChance: 1 });
    expect(solved(WALLED, "SE SE 1", { "monster-health": 99 })).toMatchObject({ winnable: false, actions: null });
  });
});

describe("the chance that rolling wins", () => {
  test.each(cases("maze-odds"))("is $rollChance on $board", ({ board, rollChance }) => {
    expect(solved(board).rollChance).toBeCloseTo(rollChance, 6);
  });

  test("counts the rolls that stay put against a limit on turns", () => {
    const within = (limit) => solved("P0 / 0E", "", { "max-turns": limit }).rollChance;
    expect([1, 2].map(within)).toEqual([1 / 4, 1 - (3 / 4) ** 2]);
    const far = solve(dealt("0", { "max-turns": 100_000 }, "maze")).rollChance;
    expect(far).toBeCloseTo(solve(dealt("0", {}, "maze")).rollChance, 10);
  });

  test("counts a fight already begun, without knowing its secret", () => {
    expect(solved("PM / 0E", "E", DUEL).rollChance).toBeCloseTo(1 / 4, 12);
  });

  test("is how often rolling does win, with fog and other stats", () => {
    const changes = { fog: true, health: 9, damage: 3, "monster-health": "1-8", "guess-range": 2 };
    const starts = seeds(3000).map((seed) => play("maze", "PM0 / M0M / 0ME", "", { ...changes, seed }).state);
    const rollOut = (state) => (state.status === "playing" ? rollOut(replay(state, ["ROLL", "1"])) : state);
    const wins = starts.filter((start) => rollOut(start).status === "won").length;
    expect(Math.abs(wins / starts.length - solve(starts[0]).rollChance)).toBeLessThan(0.025);
  });

  test("is known for default mazes, and null past the work bound", () => {
    for (const seed of seeds(20)) expect(solve(dealt(seed, {}, "maze")).rollChance).toBeGreaterThan(0);
    expect(solve(dealt("0", { size: 99 }, "maze"))).toMatchObject({ winnable: true, rollChance: null });
    expect(solved("PMMM / MMMM / MMMM / MMME").rollChance).toBeNull();
    expect(solved("PM / 0E", "", { health: 9999, "monster-health": "1-9999" }).rollChance).toBeNull();
  });
});
