import { expect, test } from "vitest";
import { scratch } from "../cli/goldmaze.js";
import { terminal } from "./tmux.js";

const WEEK = `pack: Week 3
title: "One\\u001b[2J"
intro: Go east.
outro: Well done.
mode: gold
max-turns: 9

P.G
---
title: Two
mode: gold
help: off

P..G
`;

test("line by line, a pack is played, gone on with, handed in and graded", () => {
  const { goldmaze } = scratch({ "week.txt": WEEK });
  const first = goldmaze("play week.txt", "E E\nnext\nhint\nsolution\nE\n");
  expect(first.stdout).toMatch(
    /1\/2 · One\\u001b\[2J\nGo east\..*2\/9 turns.*Well done\..*2\/2 · Two.*has no hints.*does not show/s,
  );
  expect(first.stdout).not.toContain("\x1b");

  const second = goldmaze("play week.txt", "map\nhand-in Zoë Ng\nhand-in Zoë Ng\n");
  expect(second.stdout).toMatch(
    /2\/2 · Two.*1 turn, on b1.*Week 3: 1 of 2 won.*★★★ +1 +One.*Zoë Ng\.txt.*Zoë Ng 2\.txt/s,
  );
  expect(goldmaze("grade week.txt 'Zoë Ng.txt' --json").json()).toMatchObject([
    { student: "Zoë Ng", level: 1, wins: 1, turns: 2, score: 1 },
    { student: "Zoë Ng", level: 2, wins: 0, score: 0 },
  ]);
  expect(goldmaze("play 'Zoë Ng.txt'").stdout).toMatch(/handed in by Zoë Ng.*won at turn 2.*someone's replay/s);
});

test("a bad level is named, and the others play", () => {
  const { stdout } = scratch({ "a.txt": WEEK.replace("P.G", "PPG") }).goldmaze("play a.txt", "level 1\nE E E\n");
  expect(stdout).toMatch(/Level 1, "One.*Line 8.*2\/2 · Two.*Status: won/s);
  expect(stdout).not.toContain("Type next");
});

test("on the full screen, the map opens levels and takes a name", async () => {
  const place = scratch({ "week.txt": WEEK });
  const game = terminal(place);
  await game.play("week.txt", { until: "Go east." });
  game.keys("d d");
  await game.shows("Well done.");
  game.keys("m");
  await game.shows(/★★★ +1 +One.*> ☆☆☆ +2 +Two/s);
  game.keys("h M a x Enter");
  await game.shows("Your hand-in is in");
  expect(place.shell("cat Max.txt").stdout).toMatch(/student: Max\n.*actions: E E\n/s);
  game.keys("Up Enter");
  await game.shows(/1\/2 · One.*0\/9 turns/s);
});
