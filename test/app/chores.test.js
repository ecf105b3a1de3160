import { describe, expect, test } from "vitest";
import { cardOf } from "../../src/app/cards.ts";
import { playAgain } from "../../src/app/commands.ts";
import { chosenSettings } from "../../src/app/dealer.ts";
import { readGame } from "../../src/format/read.ts";
import { writeGame } from "../../src/format/write.ts";
import { MODES } from "../../src/modes/index.ts";
import { handWords } from "../../src/play/level-texts.ts";
import { logOf } from "../../src/play/log.ts";
import { refusalOf } from "../../src/play/picking.ts";
import { tileWords } from "../../src/play/tile-words.ts";
import { boardLines } from "../../src/terminal/board.ts";
import { plainText } from "../../src/terminal/text.ts";
import { tile } from "../play.js";
import { MemoryStore, servicesOn, sit } from "./table.js";

function deep(board, actions = "", gems = "") {
  const header = ["mode: delve", "depth: 6", gems && `gems: ${gems}`, actions && `actions: ${actions}`];
  return readGame(`${header.filter(Boolean).join("\n")}\n\n${board.replaceAll(" / ", "\n")}`);
}

const lastWords = (session) => logOf(session).at(-1).text;

describe("a call in hand", () => {
  test("makes each tap on the dark one call, and leaves other taps as they were", async () => {
    const { keys, tap } = sit(deep("P.1.L.1E"));
    expect(handWords(await keys("1"))).toMatch(/CALL little.*costs 25/);
    for (const name of ["c1", "e1", "b1"]) await tap(name);
    expect((await keys("escape")).game.actions).toEqual(["L:c1", "L:e1", "E"]);
    expect(handWords(await keys("escape"))).toBeUndefined();
  });

  test("keeps the cursor up through a fight, so that the next arrow does not move the hero", async () => {
    expect(await sit(deep("P.R.2E", "R:c1")).keys("2 d d enter y d")).toMatchObject({
      cursor: 3,
      view: { health: 75 },
    });
  });

  test("is put down once the last of its kind is found", async () => {
    const { keys, tap } = sit(deep("P.1.R.E"));
    await keys("1");
    await tap("c1");
    expect(await tap("e1")).toMatchObject({ chosen: 4, view: { health: 100 } });
  });

  test("is made by Enter at the cursor, which stays", async () => {
    expect(await sit(deep("P.R.E")).keys("2 d d enter")).toMatchObject({ cursor: 2, game: { actions: ["R:c1"] } });
  });

  test("is not made by the tap that closes a question", async () => {
    const { keys, tap } = sit(deep("P.R.E"));
    await keys("2");
    expect((await tap("b1")).question).not.toBeNull();
    expect(await tap("c1")).toMatchObject({ question: null, revision: 0 });
  });
});

describe("the pencil", () => {
  test("marks any set of candidates, for nothing, and they are named, printed and saved", async () => {
    const game = deep("P.2.LE");
    await sit(game).keys("p c d d 1 3 e 2 1");
    const { marks } = readGame(writeGame(game)).pencil;
    expect([game.actions, tileWords(game.view, tile(game, "c1"), marks.get(2))]).toEqual([
      [],
      "c1, dark, pencilled really bad, imp or empty",
    ]);
    expect(boardLines(game.view, { marks }).map(plainText)[2]).toContain("rio");
  });

  test("takes the call down with it, so that a free tap never becomes a dear one", async () => {
    const { keys, tap } = sit(deep("P.2.LE"));
    expect(handWords(await keys("p e"))).toMatch(/PENCIL empty/);
    await tap("c1");
    await keys("p");
    expect(await tap("c1")).toMatchObject({ chosen: 2, view: { health: 100 } });
  });
});

describe("Collect", () => {
  test("takes all the free treasure and leaves, and one undo takes it all back", async () => {
    const { keys } = sit(deep("P.L.1.E", "L:c1 L:e1", "e1"));
    expect((await keys("f")).view).toMatchObject({ status: "won", gems: 1, health: 100 });
    expect((await keys("u")).game.actions).toEqual(["L:c1", "L:e1"]);
  });

  test("strikes the little sleepers of depth 1", async () => {
    const game = readGame("actions: L:c1\n\nP.L.E\n.....");
    expect((await sit(game).keys("f")).view).toMatchObject({ status: "won", health: 100 });
  });

  test("pays no health and spends no station", async () => {
    const session = await sit(deep("P.2S.L.E..2", "R:c1 E E E L:f1")).keys("f");
    expect([session.revision, lastWords(session)]).toEqual([0, "No treasure is free to take yet."]);
  });

  test("stops before the exit while a monster is hidden, and asks before it leaves", async () => {
    const { keys } = sit(deep("P.L.E..2", "L:c1"));
    expect(lastWords(await keys("f"))).toMatch(/still hidden/);
    expect(await keys("f f")).toMatchObject({ question: { text: "Leave 1 hidden monster behind?" }, isOver: false });
    expect((await keys("y")).view.status).toBe("won");
  });

  test("never crosses an exit that would end the game", async () => {
    const { keys } = sit(deep("P.L.E.1...2", "L:c1 L:g1", "g1"));
    expect((await keys("f")).question.text).toContain("The exit would then end the game on your way to g1.");
    expect((await keys("y")).view).toMatchObject({ status: "playing", gold: 1 });
    expect((await keys("f")).question.text).toBe("Leave 1 gem and 1 hidden monster behind?");
  });
});

test("a step, or a walk, that would leave a gem behind asks first or stops short", async () => {
  const board = () => sit(deep("P.L.E...2", "L:c1", "i1"));
  expect((await board().keys("d d")).question.text).toContain("The exit would then end the game on your way to i1.");
  expect(await board().keys("d d y d d")).toMatchObject({ question: { yes: "Leave" }, view: { x: 3 } });
  const refused = { notes: [expect.stringContaining("the last gold on c1 is in the way")], view: { x: 0 } };
  expect(await board().tap("f1")).toMatchObject(refused);

  const gemBehind = () => sit(deep("2..P.L.E.", "L:f1", "a1"));
  expect(await gemBehind().tap("h1")).toMatchObject({ question: { yes: "Leave" }, view: { x: 3 } });
  expect((await gemBehind().tap("i1")).view).toMatchObject({ status: "playing", x: 6 });
});

describe("a tap on a sleeper", () => {
  test("shows the price and, confirmed, walks up and fights to the end and takes its treasure", async () => {
    const { keys, tap } = sit(deep("P..D.E / ......", "D:d1 E:d2 E:e2 E:e1"));
    expect((await tap("d1")).question.text).toBe("Fight the dragon on d1 for 70 health? You would have 30 left.");
    const { game } = await keys("y");
    expect([game.view.health, game.view.gold, game.lastWalk]).toEqual([30, 1, 6]);
  });

  test("counts what else would hit, and warns of death", async () => {
    const { keys, tap } = sit(deep("P.R.E / ..1..", "R:c1 E"));
    expect((await tap("c1")).question.text).toMatch(/for 45 health\? You would have 45 left/);
    expect((await keys("y")).view.health).toBe(45);
    const doomed = sit(deep("P.4.D.E", "D:c1 E E E E D:e1"));
    expect((await doomed.tap("e1")).question.text).toMatch(/That would kill you/);
  });
});

describe("a tap on a monster that is awake", () => {
  test("says why it costs more than the table of monsters has it", async () => {
    expect((await sit(deep("P..L..E", "E:d1")).tap("d1")).question.text).toMatch(/It is awake, so it costs more/);
  });

  test.each([
    ["from afar", "P..L..E", "E:d1", 10],
    ["from afar, for two strikes", "P..R..E", "E:d1", 50],
    ["from beside it", "P.R.E", "E", 25],
    ["once it is wounded", "P.R.E", "E E", 0],
    ["with another that hits too", "P..L.E / ...1..", "E:d1 E:d2", 30],
  ])("%s offers the fight at its true price", async (_, board, actions, price) => {
    const { keys, tap, app } = sit(deep(board, actions));
    const { health, tiles } = app.session.view;
    const { name, at } = tiles.find(({ monster }) => monster);
    expect((await tap(name)).question.text).toContain(`for ${price} health? You would have ${health - price} left.`);
    const { view } = await keys("y");
    expect([view.health, view.tiles[at].monster]).toEqual([health - price, null]);
  });

  test("says what to do if one step on a number does not reach it", async () => {
    const session = await sit(deep("P...E / ##.L#", "E:d2")).tap("d2");
    expect([session.revision, lastWords(session)]).toEqual([
      0,
      "No free path leads to d2: the 10 damage on c1 is in the way. Strike a monster by walking into it.",
    ]);
  });
});

test("a call that the view proves wrong is refused to keys and taps, but a typed one is played", async () => {
  const { keys, tap } = sit(deep("P.L.E"));
  expect(lastWords(await keys("c d d 2"))).toBe("No really bad monster is still hidden.");
  expect(lastWords(await keys("e"))).toBe("Treasure always has a monster on it.");
  await keys("escape e");
  const session = await tap("c1");
  const offered = session.tools.filter((tool) => !refusalOf(session, tool, 2));
  expect([session.revision, offered.map(({ label }) => label)]).toEqual([0, ["Little"]]);
  session.play("E:c1");
  expect(session.view.health).toBe(75);
});

test("a number out of reach is read with no refusal", async () => {
  const session = await sit(deep("P..L.E / ##.###")).tap("c2");
  expect([session.view.tiles[8].number, session.revision, logOf(session)]).toEqual([10, 0, []]);
});

test("the rules name a limit on turns", () => {
  expect(MODES.delve.display.rules({ "max-turns": 9 })).toContain("Win within 9 turns, or you lose.");
});

test("a card's lesson lies on top of the game that was left for it", async () => {
  const { keys, app } = sit(deep("P.I.E"));
  await keys("o /");
  await app.run(() => playAgain(app));
  expect(app.stack.map(({ name }) => name)).toEqual(["home", "game", "game"]);
  await app.back();
  expect([app.session.game.level.rows, cardOf(app.progress, app.session).icon]).toEqual([["P.I.E"], "imp"]);
});

test("a number shows each way to make what is still unexplained", () => {
  const text = (game) => MODES.delve.display.clue(game.view, tile(game, "b2")).text;
  expect(text(deep("..2..1 / P....3 / ....LE"))).toBe("25 = one really bad monster");
  expect(text(deep("..1..2 / P.3... / ....LE"))).toBe("25 = one really bad monster or 15+10");
  expect(text(deep("..1..2 / P.3... / ..1.LE", "E:c3"))).toBe("35 - 10 awake = one really bad monster or 15+10");
});

test("a refused call says its cause, and a gargoyle prints its number even at 0", () => {
  const { view } = deep("P.1..LE / >#....V");
  const refusal = (action) => MODES.delve.controls.refusal(view, action).split(": ")[1];
  expect(["L:b1", "L:b2", "L:f1"].map(refusal)).toEqual([
    "it is already lit.",
    "it is a wall.",
    "no lit tile is next to it, and it is in no gargoyle's line.",
  ]);
  expect(boardLines(view).map(plainText)[3]).toMatch(/ 0> ###.* V0 /);
});

test("a card introduces each thing on the board once", async () => {
  const { keys, app } = sit(deep("P.I.E"));
  const icons = [];
  for (; cardOf(app.progress, app.session); await keys("o")) icons.push(cardOf(app.progress, app.session).icon);
  expect(icons).toEqual(["empty", "imp"]);
});

test("a card opens the lesson of its depth, and a win counts as meeting all that was on the board", async () => {
  const { keys, app } = sit(deep("P.I.E"));
  expect((await keys("o /")).view.settings.depth).toBe(3);
  const winner = sit(deep("P.L.E", "L:c1"));
  await winner.keys("f");
  expect(cardOf(winner.app.progress, sit(deep("P.I.E")).app.session).icon).toBe("imp");
  expect(app.session.place.pack).toContain("descent");
});

test("new boards are of depth 2 until the player chooses another", async () => {
  const forScripts = servicesOn(new MemoryStore());
  const services = { ...forScripts, dealsAtChosenDepth: true };
  const { keys } = sit(readGame("difficulty: easy\n\nP.L.E"), services);
  expect((await keys("n")).view.settings).toEqual({ difficulty: "easy", depth: 2 });
  expect((await keys("> n")).view.settings).toEqual({ difficulty: "easy", depth: 3 });
  expect([chosenSettings(forScripts, MODES.delve), chosenSettings(services, MODES.gold)]).toEqual([{}, {}]);
});
