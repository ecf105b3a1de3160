import { expect, test } from "vitest";
import { LevelMark } from "../../src/grading/levels/level-mark.ts";
import { play } from "../play.js";

function markOf(results) {
  const mark = new LevelMark({ level: play("gold", "P...G").level, par: 4 });
  for (const [index, result] of results.entries()) mark.add({ result, seed: `${index}`, actions: [] });
  return mark;
}

test("a win that beats a par which was not the best scores no more than 1", () => {
  expect(markOf([{ ending: "won", turns: 2 }]).score).toBe(1);
});

test.each([
  ["won lost unfinished", "1"],
  ["lost error error lost", "1"],
])("of the games %s, the failure shown is the first error, or else the first not won", (endings, seed) => {
  const results = endings.split(" ").map((ending) => ({ ending, turns: 4, cause: "It broke." }));
  expect(markOf(results).failure.seed).toBe(seed);
});
