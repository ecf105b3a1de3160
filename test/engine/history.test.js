import { expect, test } from "vitest";
import { play } from "../play.js";

test("undo and redo walk the history, and only undos are counted", () => {
  const game = play("gold", "P..G", "E E");
  game.undo();
  game.undo();
  expect([game.view.x, game.undo(), game.undos]).toEqual([0, false, 2]);
  game.redo();
  expect([game.view.x, game.undone, game.undos]).toEqual([1, ["E"], 2]);
});

test("a new action ends the redo, but a bump does not", () => {
  const game = play("gold", "P..G", "E E");
  game.undo();
  game.play("N");
  expect(game.canRedo).toBe(true);
  game.play("W");
  expect([game.canRedo, game.actions]).toEqual([false, ["E", "W"]]);
});

test("a restart can be undone and redone", () => {
  const game = play("gold", "P..G", "E E");
  game.restart();
  expect([game.view.x, game.actions, game.undos]).toEqual([0, [], 1]);
  game.undo();
  expect([game.view.x, game.actions]).toEqual([2, ["E", "E"]]);
  game.redo();
  expect(game.view.x).toBe(0);
});

test("only undo reopens a finished game", () => {
  const game = play("gold", "PG.", "E E W");
  expect(game.view).toMatchObject({ status: "won", turns: 1 });
  game.undo();
  expect(game.view.status).toBe("playing");
});

test("undo is exact at every depth of a long game", () => {
  const game = play("gold", "P..G", "E W ".repeat(300));
  for (let turns = 599; turns >= 0; turns--) {
    game.undo();
    expect([game.state.turns, game.state.hero]).toEqual([turns, turns % 2]);
  }
});

test("a game holds 100,000 actions and refuses the next", () => {
  const game = play("gold", "P..G", "E W ".repeat(50_000));
  expect(() => game.play("E")).toThrow(/at most 100000 actions/);
  expect(game.view.turns).toBe(100_000);
});
