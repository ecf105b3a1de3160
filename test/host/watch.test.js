import { expect, test } from "vitest";
import { scratch } from "../cli/goldmaze.js";
import { classroom } from "../grading/classroom.js";
import { terminal } from "../terminal/tmux.js";

const { save, goldmaze, sim } = classroom();
const CORRIDOR = save("corridor.txt", "P...G\n");

test("each game that a report lists is found again by its command", async () => {
  const code =
    'export default (roll) => { const way = roll(3); return (view) => [view.fight ? "1" : "ROLL", "N", "?"][way]; };';
  const { report } = await sim(
    `maze --set health=1 --bot '${save("it is.mjs", code)}' --games 20 --replays 1 --max-actions 99`,
  );
  expect(report.replays.map(({ ending }) => ending)).toEqual(["error", "unfinished", "lost"]);
  for (const { command, verdict } of report.replays) {
    const { stdout, stderr } = await goldmaze(command.replace("goldmaze ", ""));
    expect(stdout + stderr).toContain(verdict);
  }
});

test("a bot takes over a saved game where it stands, but a report's command starts from the start", async () => {
  const saved = save("saved.txt", "actions: E E E\n\nP...G\n");
  const bot = save("short.mjs", 'export default () => (view) => (view.x === 0 ? "?" : "E");');
  expect((await goldmaze(`play ${saved} --bot ${bot}`)).stdout).toContain("Won in 4 turns.");
  const { report } = await sim(`${saved} --bot ${bot} --games 1`);
  expect((await goldmaze(report.replays[0].command.replace("goldmaze ", ""))).stderr).toContain('"?" is no action');
});

test.each([
  ["bumps", '"N"'],
  ["paces", 'view.x === 0 ? "E" : "W"'],
])("a bot that %s is said to be stuck, once", async (name, move) => {
  const bot = save(`${name}.mjs`, `export default () => (view) => ${move};`);
  for (const words of [`play ${CORRIDOR}`, `sim ${CORRIDOR} --games 5`]) {
    const { stdout, stderr } = await goldmaze(`${words} --bot ${bot}`);
    expect((stdout + stderr).match(/stuck/g)).toHaveLength(1);
    expect(stdout.split("\n").length).toBeLessThan(150);
  }
});

test("a bot that dawdles and then goes on is shown whole", async () => {
  const bot = save("dawdles.mjs", 'export default () => (view) => (view.turns < 80 && view.x === 1 ? "W" : "E");');
  const { stdout } = await goldmaze(`play ${CORRIDOR} --bot ${bot}`);
  expect([stdout.match(/^> /gm).length, stdout.includes("stuck")]).toEqual([84, false]);
});

test("the terminal pauses, steps both ways, and shows each action's log beside it", async () => {
  const bot = 'def act(view):\n    print("at", view["x"], "\\x1b[2J")\n    return "E" if view["x"] < 3 else 1 / 0';
  const game = terminal(scratch({ "pack.txt": "PG\n---\nP...G\n", "bot.py": bot }));
  await game.play("pack.txt --level 2 --bot bot.py --delay 10 --move-time 60", {
    until: "bot.py:3: ZeroDivisionError",
  });
  game.keys("Left");
  await game.shows(/Action 2 of 3, paused.*on c1.*1 E +at 0 \\u001b.*2 E +at 1/s);
  expect(game.screen()).not.toContain("at 2");
  game.keys("Home Right");
  await game.shows(/Action 1 of 3, paused.*on b1/s);
  game.keys("Space");
  await game.shows("Action 3 of 3, over");
  game.keys("q");
  expect(await game.isRestored()).toBe(2);
});
