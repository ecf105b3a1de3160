import { describe, expect, test } from "vitest";
import { DIFFICULTIES } from "../../src/modes/delve/dealer/difficulty.ts";
import { expert } from "../../src/modes/delve/expert.ts";
import { play } from "../play.js";
import { followHints } from "./boards.js";

const SEEDS = ["0", "7", "007", "", "2026-12-25", "ünï 🎲"];

describe.each(Object.entries(DIFFICULTIES))("%s", (difficulty, table) => {
  const deal = (seed) => expert.deal({ difficulty }, seed).rows;

  test("a seed deals one board, and each seed its own", () => {
    expect(deal("7")).toEqual(deal("7"));
    expect(deal("7")).not.toEqual(deal("007"));
  });

  test.each(SEEDS)("the board of seed %j keeps the promise", (seed) => {
    const rows = deal(seed);
    const count = (symbols) => [...rows.join("")].filter((symbol) => symbols.includes(symbol)).length;
    expect(table).toMatchObject({
      width: rows[0].length,
      height: rows.length,
      caches: count("LR"),
    });
    expect([count("L1"), count("R2")]).toEqual({ easy: [9, 6], normal: [14, 9], hard: [15, 12] }[difficulty]);

    const game = play("delve", rows);
    const hints = followHints(game);
    expect(game.view).toMatchObject({ status: "won", hidden: { little: 0, bad: 0 } });
    expect(game.actions).toEqual(expert.solve(game.start).actions);
    // A reason spells out every step, so it may take a sentence or two for each clue.
    for (const { reason, clues } of hints) expect(reason.length).toBeLessThan(Math.max(300, 200 * clues.length));

    const calls = hints.map(({ clues }) => clues.length).filter(Boolean);
    const isHard = (clues) => clues > 1;
    expect(Math.max(...calls)).toBe(table.mostClues);
    expect(calls.filter(isHard).length).toBeGreaterThanOrEqual(table.hardCalls);
    expect(calls.slice(Math.ceil(calls.length / 2)).some(isHard)).toBe(difficulty !== "easy");
    expect(hints.findIndex(({ clues }) => clues.length === 0)).toBeLessThanOrEqual(calls.length / 2);

    const fights = game.view.tiles.filter(({ x, y, ground }) => ground === "bones" && "R2".includes(rows[y][x]));
    expect(fights.length).toBeGreaterThanOrEqual(table.fights[0]);
    expect(fights.length).toBeLessThanOrEqual(table.fights[1]);
  });
});
