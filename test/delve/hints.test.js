import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { expert } from "../../src/modes/delve/expert.ts";
import { cases, play } from "../play.js";
import { boards, followHints, positions } from "./boards.js";
import { isCertain } from "./certain.js";

const EXAMPLE = "E2R.1. / .#.... / .#.P.S / .#...L / .#....";
const hintAt = (board, actions) => expert.hint(play("delve", board, actions).view);
const names = (game, places) => places.map((at) => game.view.tiles[at].name);

describe("calls", () => {
  test("gold beside a clue of one kind", () => {
    const game = play("delve", EXAMPLE, "L:f4");
    const hint = expert.hint(game.view);
    expect(hint).toMatchObject({
      look: "Look at the 50 on c2.",
      reason:
        "The 50 on c2 can only be two really bad monsters. " +
        "It touches the gold on c1, and gold always has a monster, so c1 hides a really bad monster.",
      action: "R:c1",
    });
    expect([names(game, hint.clues), names(game, hint.targets)]).toEqual([["c2"], ["c1"]]);
  });

  test("a tile between two kinds is empty", () => {
    const game = play("delve", EXAMPLE);
    const hints = followHints(game);
    expect(hints.find(({ clues }) => clues.length > 1)).toMatchObject({
      look: "Look at the 25 on c2 and the 10 on d2 together.",
      reason:
        "The 25 on c2 means one really bad monster. The 10 on d2 means one little monster. " +
        "No tile can be both kinds, so d1 is empty. That leaves a really bad monster for b1.",
      action: "R:b1",
    });
    expect(game.view.status).toBe("won");
  });

  test("an awake monster is taken off the number", () => {
    expect(hintAt("P.L. / ..1E", "R:c1")).toMatchObject({
      reason: expect.stringContaining("The unexplained 10 on b1"),
      action: "L:c2",
    });
  });

  test("the second opinion tells a certain call from a likely one", () => {
    const { view } = play("delve", "P.1.L / ....E");
    expect(["L:c1", "L:c2", "R:c1"].map((call) => isCertain(view, call))).toEqual([false, false, false]);
    expect(["R:c1", "L:c1"].map((call) => isCertain(play("delve", EXAMPLE).view, call))).toEqual([true, false]);
  });
});

test.each(cases("delve").filter(({ name }) => name.endsWith("won with no guess")))("hints win $name", ({ board }) => {
  const game = play("delve", board);
  followHints(game);
  expect(game.view.status).toBe("won");
});

describe("after a mistake", () => {
  test.each([
    ["a woken guard", "P.L.E", "R:c1"],
    ["a woken really bad guard", "P.R.E", "L:c1"],
    ["a woken monster in the only corridor", "P.1.L.E", "R:c1"],
    ["standing on a number", "P.L.E / .....", "E"],
    ["a fight left half done", "P.R.E", "R:c1 E E W"],
    ["low health", "SP.R.R.R.R.E", "R:d1 E E E R:f1 E E E E R:h1 E E E E"],
    ["a station that must be crossed", "P.R.S.L.E", ""],
  ])("hints still win from %s", (_, board, actions) => {
    const game = play("delve", board, actions);
    followHints(game);
    expect(game.view.status).toBe("won");
  });

  test.each([
    ["Nothing is certain", "P.1.L / ....E", ""],
    ["The win is gone: walls", "P.#.L.E", ""],
    ["The win is gone: whatever the dark holds", "P.R.R.R.E", "L:c1 E E E E E"],
  ])("%s", (words, board, actions) => {
    expect(hintAt(board, actions)).toMatchObject({ reason: expect.stringContaining(words), action: null });
  });

  test("from any position, hints end without a guess, a death or a false alarm", () => {
    fc.assert(
      fc.property(positions(6, 4), ([board, actions]) => {
        const game = play("delve", board, actions);
        fc.pre(game.view.status === "playing");
        const last = followHints(game).at(-1);
        expect(game.view.status).not.toBe("lost");
        if (last.reason.startsWith("The win is gone")) expect(expert.solve(game.state).winnable).toBe(false);
      }),
      { numRuns: 400 },
    );
  });
});

test("boards that differ only in secrets get the same hint", () => {
  fc.assert(
    fc.property(boards(6, 4), (board) => {
      // Behind a wall, the two monsters change places.
      const [one, other] = ["12", "21"].map((pair) => [...board, "######", `${pair}....`]);
      expect(hintAt(one)).toEqual(hintAt(other));
    }),
  );
  expect(hintAt("P.1.L / ....E")).toEqual(hintAt("P...L / ..1.E"));
});

test.each([
  ["a certain call", EXAMPLE, "", "L:f4", false],
  ["a call that takes two clues", EXAMPLE, "R:c1", "L:e1", false],
  ["the wrong kind", EXAMPLE, "", "R:f4", true],
  ["a lucky guess", "P.1.L / ....E", "", "L:c1", true],
  ["a call that does nothing", EXAMPLE, "", "L:a5", false],
  ["a step onto a zero", EXAMPLE, "", "W", false],
  ["a step onto a number", EXAMPLE, "", "N", true],
  ["a bump into the edge", "P.L.E", "", "N", false],
  ["a fight for gold", "P.R.E", "R:c1 E", "E", false],
  ["the blow that ends it", "P.R.E", "R:c1 E E", "E", false],
  ["a fight in the only corridor", "P.2.L.E", "R:c1 E", "E", false],
  ["a fight with a way round", "P.2.L / ....E", "R:c1 E", "E", true],
  ["an early refill", "SP.R.E", "R:d1 E E E W", "W", true],
])("risk of %s", (_, board, actions, action, risky) => {
  expect(expert.isRisky(play("delve", board, actions).view, action)).toBe(risky);
});

test("a tap takes the path that a hint calls free, through a little sleeper", () => {
  const { view, level } = play("delve", "P.1.L.E / .##.### / .#..### / ....###", "L:c1 L:e1");
  expect(level.mode.controls.walk(view, 4).actions).toEqual([..."EEEEE"]);
});
