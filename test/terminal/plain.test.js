import { expect, test } from "vitest";
import { scratch } from "../cli/goldmaze.js";
import { terminal } from "./tmux.js";

const INTRO = Array(20).fill("labyrinths").join(" ");
const LEVEL = { "a.txt": `intro: ${INTRO}\n\nP.G` };

test("plain lines break between words in a terminal", async () => {
  const game = terminal(scratch(LEVEL));
  await game.play("a.txt --plain", { until: "or help>" });
  const lines = game.screen().match(/^.*labyrinth.*$/gm);
  expect(lines.join(" ")).toBe(INTRO);
  expect(lines).toHaveLength(3);
});

test("a pipe gets each line whole", () => {
  expect(scratch(LEVEL).goldmaze("play a.txt").stdout).toContain(`\n${INTRO}\n`);
});
