import { expect, test } from "vitest";
import { rollFor } from "../../src/core/dice.ts";
import { InputError, newGame, positionOf, readGame, solve } from "../../src/index.ts";

const after = (position, actions) => actions.split(" ").reduce((before, action) => before.step(action), position);

test("a step changes neither the position nor its game, and play does not change the position", () => {
  const game = readGame("P.L");
  const start = positionOf(game);
  expect(after(start, "east e E").view).toMatchObject({ status: "won", health: 90 });
  expect(game.view.turns).toBe(0);
  game.play("E");
  expect([start.view.x, positionOf(game).view.x]).toEqual([0, 1]);
});

test("its actions are those that do something, and there are none after the end", () => {
  const start = positionOf(readGame("P.L"));
  expect([start.actions, start.step("E").actions, after(start, "E E E").actions]).toEqual([["E"], ["E", "W"], []]);
  expect(start.step("N").key).toBe(start.key);
  expect(() => start.step("ROLL")).toThrow(InputError);
  expect(() => positionOf({})).toThrow(InputError);
});

test("a key leaves out the turns and the order of actions, but not wounds", () => {
  const game = readGame("shield: 25\n\nP..R\n....");
  const start = positionOf(game);
  expect(after(start, "E S").key).toBe(after(positionOf(game), "S N S E").key);
  expect(after(start, "E E E").key).not.toBe(after(start, "E E").key);
  expect(after(start, "E E W").key).not.toBe(after(start, "E").key);
});

test.each([
  ["gold", "fatigue: 1\n\nP.L\nS.R"],
  ["gold with a limit", "max-turns: 5\n\nP..\n..L"],
  ["delve", "P..L\n...E"],
  ["maze", "P0M\n0M0\n00E"],
])("in %s, positions with one key have one future", (_, file) => {
  const roll = rollFor("test", file);
  const start = positionOf(readGame(file));
  const seen = ({ view }) => JSON.stringify({ ...view, turns: 0 });
  const futures = new Map();
  let repeats = 0;
  for (let position = start, steps = 0; steps < 2000; steps++) {
    const { actions, key } = position;
    const future = [position, ...actions.map((action) => position.step(action))].map(seen).join();
    if (futures.has(key)) repeats++;
    expect((futures.get(key) ?? future) === future, key).toBe(true);
    futures.set(key, future);
    position = actions.length > 0 ? position.step(actions[roll(actions.length)]) : start;
  }
  expect(repeats).toBeGreaterThan(100);
});

test("the solver's line wins from the position of a dealt game", () => {
  const game = newGame("delve", { seed: "1", settings: { difficulty: "easy" } });
  expect(after(positionOf(game), solve(game).actions.join(" ")).view.status).toBe("won");
});
