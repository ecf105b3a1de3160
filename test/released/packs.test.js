import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fromLink, readPack, textsOf } from "../../src/index.ts";

const PACKS = new URL("packs/", import.meta.url);

test.each(readdirSync(PACKS))("%s opens whole", (file) => {
  const text = readFileSync(new URL(file, PACKS), "utf8");
  const { name, student, levels } = readPack(file.endsWith(".link") ? fromLink(text) : text);
  const [deep, timed] = levels;
  expect([name, student]).toEqual(["Week 3", "Zoë O’Neil"]);
  expect(levels.map((game) => [textsOf(game), game.view.status, game.view.turns])).toEqual([
    [{ title: "Zoë’s deep one", intro: "Two\nlines", outro: "Done" }, "playing", 20],
    [{ title: "Against the clock" }, "lost", 3],
    [{ title: "Small" }, "won", 1],
  ]);
  expect([deep.walks, [...deep.pencil.marks.values()], deep.level.lists]).toEqual([
    [[1, 3]],
    ["EI", "D"],
    { gems: ["g5", "f2", "g1"] },
  ]);
  expect(timed.view.settings).toMatchObject({ "max-turns": 3, help: false });
});
