import { describe, expect, test } from "vitest";
import { cardOf } from "../../src/app/cards.ts";
import { expeditionDoors, isFirstTry, shareRun } from "../../src/app/expedition-doors.ts";
import { expeditionOfPack, openExpedition, openSavedRun, weeklySeed } from "../../src/app/expeditions.ts";
import { openDealtLink } from "../../src/app/received.ts";
import { catchUp } from "../../src/app/saved-games.ts";
import { InputError } from "../../src/core/errors.ts";
import { fromLink } from "../../src/format/link.ts";
import { readPack } from "../../src/format/pack.ts";
import { readGame } from "../../src/format/read.ts";
import { advisor } from "../../src/play/advisor.ts";
import { endingLines, recordWords } from "../../src/play/run-words.ts";
import { exportProgress, importProgress } from "../../src/storage/backup.ts";
import { canBeOpened, firstTryAt, recordsOf, savedRuns } from "../../src/storage/runs.ts";
import { RECENT_GAMES } from "../../src/storage/saves.ts";
import { GREEDY, THRIFTY, twoFloors } from "./floors.js";
import { MemoryStore, servicesOn, sit } from "./table.js";

const runsOn = ({ progress }) => savedRuns(progress.vault);
const linkTo = (fragment) => `https://example.org/${fragment}`;

/** `play` takes actions, and the number of a stair. */
function sitAt(services, session) {
  const table = sit(undefined, services, session);
  const { app, keys } = table;
  const settle = () => app.run(() => new Promise(setImmediate));
  async function play(words) {
    await settle();
    for (const word of words.split(" ")) {
      await (/^\d$/.test(word) ? keys(word) : app.run(() => app.session.play(word)));
    }
    await settle();
    return app.session;
  }
  return { ...table, services, play };
}

async function setOut(pack = twoFloors(), services = servicesOn(new MemoryStore())) {
  return sitAt(services, await openExpedition(services, expeditionOfPack(readPack(pack))));
}

async function playThrough(words, ...start) {
  const table = await setOut(...start);
  const { run } = await table.play(words);
  return { ...table, run, ending: run.copy.ending };
}

describe("a run", () => {
  test.each([
    [THRIFTY, 100],
    [GREEDY, 95],
  ])("after %s, rests to %i health and goes down the stair that is chosen", async (line, health) => {
    const { play } = await setOut(twoFloors({ health: 80, rest: 40 }));
    const { run, view } = await play(`${line} 2`);
    expect([run.floor, view.health, view.tiles[0].worth]).toEqual([2, health, 5]);
  });

  test("shows both stairs from the start, and takes neither until the floor is won", async () => {
    const { run } = await (await setOut()).play("R:a1 2");
    expect([run.floor, ...run.stairs.map(({ prospects }) => prospects.at(-1))]).toEqual([
      1,
      { health: 30, least: 26, haul: 9 },
      { health: 30, least: 26, haul: 5 },
    ]);
  });

  test("has no hint, undo or restart", async () => {
    const { play, keys } = await setOut();
    await play("R:a1 E");
    const session = await keys("h u r");
    expect([session.game.actions, session.shownHint]).toEqual([["R:a1", "E"], null]);
    expect(session.notes).toEqual(["An expedition has no hints.", ...Array(2).fill("An expedition has no way back.")]);
  });

  test("introduces each piece and habit that is new, on the floor that has it", async () => {
    const { app, play, keys } = await setOut();
    const card = () => cardOf(app.progress, app.session)?.icon;
    expect(card()).toBe("empty");
    await keys("o");
    expect(card()).toBe("gem");
    await play(`${THRIFTY} 1`);
    expect(card()).toBe("loners");
    expect((await keys("/")).view.settings.habits).toBe("loners");
  });

  test("can be tried again before par is reckoned, and still makes its record", async () => {
    const par = [];
    const reckon = (...route) => new Promise((resolve) => par.push(() => resolve(advisor.reckon(...route))));
    const services = { ...servicesOn(new MemoryStore()), advisor: { ...advisor, reckon } };
    const { app, run } = await playThrough(`${THRIFTY} 1 ${GREEDY}`, twoFloors(), services);
    await app.play(openExpedition(services, run.copy));
    expect(app.session).toMatchObject({ isOver: false, run: { floor: 1 } });
    par[0]();
    await run.think();
    expect(recordsOf(runsOn(services))).toMatchObject({ finished: 1, bestOverPar: 8 });
  });

  test("is saved at every action, and goes on from there after a reload", async () => {
    const store = new MemoryStore();
    let table = await setOut(twoFloors(), servicesOn(store));
    for (const word of `${THRIFTY} 1 ${GREEDY}`.split(" ")) {
      const { run, view } = await table.play(word);
      const services = servicesOn(store);
      table = sitAt(services, openSavedRun(services, run.copy.id));
      expect(table.app.session.view).toEqual(view);
    }
    expect(runsOn(table.services)).toMatchObject([{ ending: { haul: 9, isWon: true } }]);
  });

  test("keeps a floor's last actions though the stair is taken before they are saved", async () => {
    const { run } = await (await setOut()).play("R:a1");
    for (const action of THRIFTY.split(" ").slice(1)) run.game.play(action);
    run.descend(run.stairs[0]);
    run.save();
    expect(run.copy.games.map((file) => readGame(file).state.status)).toEqual(["won", "playing"]);
  });

  test("asks for its stairs again at the next input, if they could not be had", async () => {
    const prospects = () => Promise.reject(new InputError("It did not load."));
    const services = { ...servicesOn(new MemoryStore()), advisor: { ...advisor, prospects } };
    const { play, keys } = await setOut(twoFloors(), services);
    expect(await keys("c")).toMatchObject({ notes: ["It did not load."], run: { stairs: undefined } });
    services.advisor.prospects = advisor.prospects;
    expect((await play(`${THRIFTY} 2`)).run.floor).toBe(2);
  });

  test("on screen goes on from where an import has got to", async () => {
    const here = await setOut();
    const { run } = await here.play("R:a1");
    const elsewhere = servicesOn(new MemoryStore());
    importProgress(elsewhere.progress.vault, exportProgress(here.services.progress.vault));
    await sitAt(elsewhere, openSavedRun(elsewhere, run.copy.id)).play("L:e1");
    importProgress(here.services.progress.vault, exportProgress(elsewhere.progress.vault));
    await catchUp(here.app);
    expect([(await here.play("E")).game.actions, runsOn(here.services).length]).toEqual([["R:a1", "L:e1", "E"], 1]);
  });

  test("that was left long ago loses its boards, and is still the first try", async () => {
    const services = servicesOn(new MemoryStore());
    const { vault } = services.progress;
    const finished = await playThrough(`${THRIFTY} 1 ${GREEDY}`, twoFloors({ rest: 99 }), services);
    const { run: oldest } = await (await setOut(twoFloors(), services)).play(`${THRIFTY} 1`);
    const backup = exportProgress(vault);
    const expedition = expeditionOfPack(readPack(twoFloors()));
    for (let nth = 0; nth <= RECENT_GAMES; nth++) {
      const { run } = await openExpedition(services, { ...expedition, key: String(nth) });
      run.game.play("R:a1");
      run.save();
    }
    importProgress(vault, backup);
    expect(runsOn(services).filter((run) => !canBeOpened(run))).toMatchObject([{ id: oldest.copy.id, floor: 2 }]);
    expect(() => openSavedRun(services, oldest.copy.id)).toThrow("not saved on this device");
    expect(openSavedRun(services, finished.run.copy.id).isOver).toBe(true);
    const again = await playThrough(`${THRIFTY} 1 ${GREEDY}`, twoFloors(), services);
    expect(isFirstTry(again.app, again.run)).toBe(false);
  });

  test("that ends in death keeps only the haul of the floors that were finished", async () => {
    const { run, ending } = await playThrough(`${GREEDY} 1 R:a1 W W W W E E E E`, twoFloors({ health: 50 }));
    expect(run.game.view).toMatchObject({ status: "lost", haul: 9 });
    expect(ending).toMatchObject({ haul: 1, isWon: false, par: 10 });
  });
});

describe("par", () => {
  test("is what comes of taking the most on every floor", async () => {
    const { ending } = await playThrough(`${GREEDY} 1 ${THRIFTY}`);
    expect(ending).toMatchObject({ haul: 1, par: 1, most: 9, bests: [1, 0] });
  });

  test("is beaten by saving health for a richer floor", async () => {
    const { run, ending } = await playThrough(`${THRIFTY} 2 ${GREEDY}`);
    expect(endingLines(run, ending)).toEqual([
      "Haul 5, beats par by 4. Clean: no guess.",
      "Par, 1, is what you get by taking the most on every floor. The solver found no way to take more.",
      "1. No habit, from 40 health: 0 of 1",
      "2. No habit, from 50 health: 5 of 5",
    ]);
  });
});

describe("the first try", () => {
  test.each([
    ["the later device", [0, 1]],
    ["the earlier device", [1, 0]],
  ])("counts after an import on %s", async (_, [from, to]) => {
    const devices = [await playThrough(`${THRIFTY} 1 ${THRIFTY}`), await playThrough(`${THRIFTY} 1 ${GREEDY}`)];
    const { services, app } = devices[to];
    importProgress(services.progress.vault, exportProgress(devices[from].services.progress.vault));
    const runs = runsOn(services);
    expect([runs.length, firstTryAt(runs[0].key, runs).id]).toEqual([2, devices[0].run.copy.id]);
    expect(devices.map(({ run }) => isFirstTry(app, run))).toEqual([true, false]);
    expect(recordsOf(runs)).toEqual({ finished: 1, clean: 1, deepestFloor: 2, bestOverPar: -1 });
  });

  test("at each expedition makes the records, and a run that was only looked at makes none", async () => {
    const services = servicesOn(new MemoryStore());
    const records = () => recordWords(recordsOf(runsOn(services)));
    await (await setOut(twoFloors(), services)).keys("c");
    expect(records()).toBe("0 finished, 0 clean, deepest floor 0");
    await playThrough("R:a1 W W", twoFloors({ health: 20 }), services);
    expect(records()).toBe("1 finished, 0 clean, deepest floor 1, best haul 9 short of par");
    await playThrough(`${THRIFTY} 1 ${GREEDY}`, twoFloors(), services);
    expect(records()).toBe("2 finished, 1 clean, deepest floor 2, best haul beats par by 8");
  });
});

test("a shared result gives each floor's habit and haul, and links to the same expedition", async () => {
  const { app, run, ending, services } = await playThrough(`${THRIFTY} 1 ${GREEDY}`);
  const lines = shareRun(app, run, ending, linkTo).split("\n");
  expect(expeditionOfPack(readPack(fromLink(lines.pop()))).key).toBe(run.copy.key);
  expect(lines).toEqual([
    "Goldmaze: Two floors",
    "1. No habit: 0",
    "2. Loners: 9",
    "Haul 9, beats par by 8. Clean: no guess.",
  ]);

  const later = await playThrough(`${GREEDY} 2 R:a1 W W`, twoFloors(), services);
  expect(shareRun(app, later.run, later.ending, linkTo)).toMatch(/, a later try\n.*\n2\. No habit: fell\n/);
});

describe("the week's expedition", () => {
  const onDay = (date) => servicesOn(new MemoryStore(), () => new Date(`${date}T12:00`));

  test.each([
    ["2024-12-29", "2024-W52"],
    ["2024-12-30", "2025-W01"],
    ["2026-12-31", "2026-W53"],
    ["2027-01-03", "2026-W53"],
    ["2027-01-04", "2027-W01"],
  ])("on %s is that of %s", (date, week) => {
    expect(weeklySeed(date)).toBe(`expedition-${week}`);
  });

  test("is refused before its week", async () => {
    await expect(openDealtLink(onDay("2026-12-31"), "#expedition=expedition-2027-W01")).rejects.toThrow(
      "The expedition of 2027-W01 is not out yet. This is 2026-W53.",
    );
  });

  test("opens on its first try once that is over, and its link begins another", async () => {
    const services = onDay("2027-01-04");
    const weekly = { ...expeditionOfPack(readPack(twoFloors())), key: "expedition-2027-W01", isDealt: true };
    const { app, play } = sitAt(services, await openExpedition(services, weekly));
    const { run } = await play(`${THRIFTY} 1 ${GREEDY}`);
    const [door] = expeditionDoors(app);
    await door.enter();
    expect([door.standing, app.session.run.copy.ending]).toEqual(["Haul 9, beats par by 8", run.copy.ending]);

    const text = shareRun(app, run, run.copy.ending, linkTo);
    expect(text).toMatch(/\/#expedition=expedition-2027-W01$/);
    expect((await openDealtLink(services, text)).run).toMatchObject({ floor: 1, copy: { ending: null } });
  });
});

test("a new game after a floor that was played by itself takes only its depth", async () => {
  const { keys } = sit(readGame("depth: 2\nfloor: 2\nstart-health: 45\nhelp: off\n\nP.L.E"));
  expect((await keys("n")).view.settings).toEqual({ difficulty: "normal", depth: 2 });
});
