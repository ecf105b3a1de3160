import { expect, test } from "vitest";
import { Game } from "../../src/core/game.ts";
import { logOf } from "../../src/play/log.ts";
import { toggleMark } from "../../src/play/picking.ts";
import { Session } from "../../src/play/session.ts";
import { play } from "../play.js";
import { sit } from "./table.js";

test("one tap's walk is one undo, and one redo", async () => {
  const { tap, keys } = sit(play("gold", "P....... / .......G"));
  await keys("d");
  expect((await tap("e1")).game.walks).toEqual([[1, 3]]);
  expect((await keys("u")).game).toMatchObject({ actions: ["E"], undos: 1 });
  expect((await keys("y")).view.x).toBe(4);
});

test("undo takes pencil marks back in their turn among the actions, and does not count them", () => {
  const session = new Session(play("delve", "P..R.E / ......"));
  const now = () => [session.game.actions.length, ...session.game.pencil.marks.keys()];
  toggleMark(session, 9);
  session.play("E");
  toggleMark(session, 10);
  const after = (press) => [1, 2, 3].map(() => [press(), now()][1]);
  expect(after(() => session.undo())).toEqual([[1, 9], [0, 9], [0]]);
  expect(after(() => session.redo())).toEqual([
    [0, 9],
    [1, 9],
    [1, 9, 10],
  ]);
  expect(session.game.undos).toBe(1);
  expect(logOf(session).at(-1).text).toBe("e2, dark, pencilled empty.");
});

test("after undo, redo, restart and retry, the log is what a reload would give", () => {
  const session = new Session(play("gold", "P.R.L", "E E E E E"));
  const story = (of) =>
    logOf(of)
      .filter(({ type }) => type !== "note")
      .map(({ text }) => text);
  const lengths = ["undo", "undo", "redo", "restart", "undo", "retry"].map((press) => {
    session[press](1);
    const reloaded = new Game(session.game.level);
    for (const action of session.game.actions) reloaded.play(action);
    expect(story(session)).toEqual(story(new Session(reloaded)));
    return story(session).length;
  });
  expect(lengths).toEqual([7, 6, 7, 0, 7, 2]);
});
