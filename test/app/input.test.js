import { describe, expect, test } from "vitest";
import { press } from "../../src/app/keys/keys.ts";
import { solve } from "../../src/modes/experts.ts";
import { MODES } from "../../src/modes/index.ts";
import { hintText } from "../../src/play/hints.ts";
import { logOf } from "../../src/play/log.ts";
import { reviewLines } from "../../src/play/review.ts";
import { secretsOf } from "../../src/play/secrets.ts";
import { play, tile } from "../play.js";
import { sit } from "./table.js";

describe("keys", () => {
  test("in Delve a step onto a number asks first, and a no costs nothing", async () => {
    const { keys } = sit(play("delve", "P.R.E"));
    expect((await keys("d")).question.text).toBe("Step onto b1 and take 25 damage?");
    expect((await keys("d n")).view).toMatchObject({ turns: 0, health: 100 });
    expect((await keys("d y")).view).toMatchObject({ turns: 1, health: 75 });
  });

  test("the cursor calls and pencils, and the hero stays put", async () => {
    const session = await sit(play("delve", "P.R.E / .....")).keys("c d d s 0 w 2");
    expect([session.game.actions, [...session.game.pencil.marks.keys()], session.view.hero]).toEqual([
      ["R:c1"],
      [7],
      0,
    ]);
  });

  test("a held key stops at a hit, and never answers a question", async () => {
    const [walker, asked] = [sit(play("gold", "P....R")), sit(play("delve", "P.R.E"))];
    for (const { keys } of [walker, asked]) await keys("d");
    expect((await walker.keys("d d d d d d d", true)).view).toMatchObject({ x: 4, health: 75, turns: 4 });
    expect((await asked.keys("d y enter n", true)).question).not.toBeNull();
  });

  test("a y that said yes does not become redo, and a bound character never counts by its position", async () => {
    const { keys, app } = sit(play("delve", "P.R.R.R.E", "R:c1 E E E E L:e1 E"));
    const { actions } = (await keys("h y")).game;
    await keys("y y", true);
    await press(app, ["v", "u"]);
    expect(app.session.game.actions).toEqual(actions);
  });

  test("a guess of two digits waits for its second, and one out of range is asked again", async () => {
    const { keys } = sit(play("maze", "PM / 0E", "E", { "guess-range": 12 }));
    expect((await keys("1")).typed).toBe("1");
    expect(logOf(await keys("3")).at(-1).text).toBe("13 is not from 1 to 12. Guess again.");
    expect((await keys("1 2")).game.actions).toEqual(["E", "12"]);
  });

  test("a new game asks before it gives up one under way", async () => {
    const { keys } = sit(play("gold", "P..G", "E"));
    expect((await keys("n n")).view.width).toBe(4);
    expect((await keys("n y")).view.width).toBe(21);
  });
});

describe("a tap", () => {
  test("walks round numbers and a station that it would spend", async () => {
    const hurt = await sit(play("delve", "PS...1 / ...E..", "R:f2")).tap("c1");
    expect(hurt.game.actions).toEqual(["R:f2", "S", "E", "E", "N"]);
    expect((await sit(play("delve", "PS.E")).tap("c1")).game.actions).toEqual(["E", "E"]);
    const blocked = await sit(play("delve", "PS..1E", "R:e1")).tap("c1");
    expect([blocked.view.turns, logOf(blocked).at(-1).text]).toEqual([
      0,
      "No free path leads to c1: the Power Station on b1 is in the way.",
    ]);
  });

  test("on a number asks before it takes a step", async () => {
    const { tap, keys } = sit(play("delve", "P...L.E"));
    expect(await tap("d1")).toMatchObject({ view: { turns: 0 }, question: { at: 3 } });
    expect((await keys("y")).view).toMatchObject({ x: 3, health: 90 });
  });

  test("from afar stops short of a monster that is awake, which takes a tap of its own", async () => {
    const { tap } = sit(play("maze", "P00M / 0000 / 0000 / 000E"));
    expect((await tap("d1")).view).toMatchObject({ x: 2, fight: null });
    expect((await tap("d1")).view.fight).not.toBeNull();
  });

  test("stops when the fog lifts on a monster", async () => {
    const session = await sit(play("maze", "P0M0 / 0000 / 0000 / 000E", "", { fog: true })).tap("c1");
    expect(session.view).toMatchObject({ x: 1, fight: null });
  });

  test("on gold in Battle for Gold leads to the last safe tile, and any hit ends a walk", async () => {
    const { tap } = sit(play("gold", "P.....R"));
    expect((await tap("g1")).view).toMatchObject({ x: 4, health: 100 });
    expect((await tap("g1")).view).toMatchObject({ x: 5, health: 75 });
    expect((await sit(play("gold", "P........G / ####1#####")).tap("h1")).view).toMatchObject({ x: 3, health: 90 });
  });

  test("on a dark tile only chooses it", async () => {
    expect(await sit(play("delve", "P.L.E")).tap("c1")).toMatchObject({ chosen: 2, revision: 0 });
  });
});

describe("hints", () => {
  test("come in stages, count once, and are played only when asked once more", async () => {
    const { keys } = sit(play("delve", "P.L.E"));
    expect(hintText(MODES.delve, (await keys("h")).shownHint)).not.toMatch(/little/);
    expect(hintText(MODES.delve, (await keys("h")).shownHint)).toMatch(/little/);
    expect(hintText(MODES.delve, (await keys("h")).shownHint)).toMatch(/Call c1 a little monster\.$/);
    expect((await keys("h")).game).toMatchObject({ actions: ["L:c1"], hints: 1 });
  });

  test("offer to go back to before the last risk once the win is gone", async () => {
    const { keys } = sit(play("delve", "P.R.R.R.E", "R:c1 E E E E L:e1 E"));
    expect((await keys("h")).question.text).toMatch(/Go back to before your last risk/);
    expect((await keys("y")).game.undos).toBe(1);
  });
});

describe("the review", () => {
  const lost = () => sit(play("gold", "P.R.. / ....L", "E W E W E W E"));

  test("is not there until the game is over", async () => {
    const { keys, app } = sit(play("gold", "P.R"));
    await keys("d v b");
    expect([app.session.review, app.playback]).toEqual([null, undefined]);
  });

  test("names the action that lost the win, and retries from just before it", async () => {
    const { keys, app } = lost();
    const { game } = await keys("x");
    expect(reviewLines(game, app.session.review).slice(0, 2)).toEqual([
      "7 turns against par 8; no hints, no undos.",
      "The win slipped away at action 4, when you chose to go west.",
    ]);
    await keys("t");
    expect([game.actions, solve(game.state).winnable]).toEqual([["E", "W", "E"], true]);
  });

  test("plays back both lines, uncovers the secrets, and leaves the game alone", async () => {
    const { keys, app } = lost();
    const { game } = await keys("x");
    expect([...secretsOf(game.state).values()]).toMatchObject([{ name: "e2", monster: { kind: "little" } }]);
    await keys("v home d");
    expect(app.playback.caption).toMatch(/^Go east\. A really bad monster appears/);
    await keys("b end");
    expect([app.playback.game.view.status, game.view.status, game.undos]).toEqual(["won", "lost", 0]);
  });
});

test("the solver's reason is shown over the board that it speaks of", async () => {
  const { keys, app } = sit(play("delve", "P.R.E", "R:c1 E E E E E E"));
  await keys("x");
  await keys("b");
  expect(app.playback.caption).toMatch(/The 25 on b1.*Next: call c1 a really bad monster\.$/);
  expect(tile(app.playback.game, "b1").number).toBe(25);
  await keys("d");
  expect(app.playback.caption).toMatch(/^Call c1 a really bad monster\./);
  expect(app.playback.caption).not.toContain("25 on b1");
});

test("a number is shown as each sum that makes it", () => {
  const sum = (board) => MODES.delve.display.clue(play("delve", board).view, tile(play("delve", board), "c2")).text;
  expect(["P..1E / ...2. / .....", "P..2E / ...2. / .....", "P..1E / ..... / ....."].map(sum)).toEqual([
    "35 = 25+10",
    "50 = 25+25",
    "10 = one little monster",
  ]);
});

test("a key that comes on the heels of a change of line steps through the new line", async () => {
  const { keys, app } = sit(play("delve", "P.R.E", "R:c1 E E E E E E"));
  await keys("x");
  await keys("v");
  press(app, ["b"]);
  await new Promise(setImmediate);
  await press(app, ["d"]);
  expect(app.playback).toMatchObject({ whose: "solver", index: 1 });
});
