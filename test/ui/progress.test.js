import { describe, expect, test } from "vitest";
import { writeGame } from "../../src/file/write.ts";
import { MODES } from "../../src/modes/index.ts";
import { daily, kept, received, resumed } from "../../src/ui/openings.ts";
import { exportProgress, importProgress } from "../../src/ui/progress/backup.ts";
import { streak, totals } from "../../src/ui/progress/results.ts";
import { play } from "../play.js";
import { MemoryStore, servicesOn, sit } from "./table.js";

/** Another tab or terminal on the same store, which goes on with a game. */
async function reopen(store, mode) {
  const services = servicesOn(store);
  return sit(undefined, services, await resumed(services, MODES[mode]));
}

async function stored(game, keys) {
  const store = new MemoryStore();
  const table = sit(game, servicesOn(store));
  await table.keys(keys);
  return { store, ...table };
}

describe("a game resumes", () => {
  test("with its history, its pencil marks and its counts", async () => {
    const { store, lobby } = await stored(play("delve", "P.L.E / ....."), "s r s h w u c d d 0");
    const file = writeGame((await reopen(store, "delve")).lobby.session.game);
    expect(file).toBe(writeGame(lobby.session.game));
    expect(file).toContain("undos: 2\nhints: 1\nmarks: c2\nearlier: S RESTART\nredo: N\nactions: S\n");
  });

  test("in mid-guess, with the same monster and secret", async () => {
    const { store, lobby } = await stored(play("maze", "PM / 0E"), "d");
    expect((await reopen(store, "maze")).lobby.session.game.state.own).toEqual(lobby.session.game.state.own);
  });

  test("after another of its mode has been opened and finished", async () => {
    const { store } = await stored(play("gold", "P..G"), "d");
    await sit(play("gold", "PG"), servicesOn(store)).keys("d");
    expect((await reopen(store, "gold")).lobby.session.view).toMatchObject({ width: 4, turns: 1 });
  });

  test("when it is the daily, even after other boards", async () => {
    const services = servicesOn(new MemoryStore());
    const [game] = await daily(services);
    await sit(undefined, services, await daily(services)).keys("h");
    kept(services, play("delve", "P.E"));
    expect((await daily(services))[0]).toMatchObject({ hints: 1, daily: game.daily, level: { rows: game.level.rows } });
  });
});

describe("faults of storage", () => {
  test("when it is full the game goes on, says so, and the last good save survives", async () => {
    const { store, keys, lobby } = await stored(play("gold", "P....G"), "d");
    store.full = true;
    expect((await keys("d")).view.x).toBe(2);
    expect(lobby.host.progress.warning).toBe("Not saving: full");
    expect((await reopen(store, "gold")).lobby.session.view.x).toBe(1);
    store.full = false;
    await keys("d");
    expect([lobby.host.progress.warning, (await reopen(store, "gold")).lobby.session.view.x]).toEqual([undefined, 3]);
  });

  test.each([
    ["cut off", (text) => text.slice(0, -9)],
    ["from a newer version", (text) => text.replace('"version":1', '"version":2')],
    ["holding a newer game file", (text) => text.replace("format: 1", "format: 2")],
    ["foreign", () => "null"],
  ])("a save that is %s is set aside whole", async (_, damage) => {
    const { store } = await stored(play("gold", "P..G / ...."), "d");
    const [[key, text]] = store.entries;
    store.write(key, damage(text));
    const { lobby } = await reopen(store, "gold");
    expect([lobby.session.view.width, store.read(`aside-${key}`)]).toEqual([21, damage(text)]);
    expect(lobby.host.progress.warning).toMatch(/1 unreadable save set aside/);
  });

  test("giving a game up when the new one cannot be saved keeps the old save", async () => {
    const { store, keys } = await stored(play("gold", "P..G"), "d");
    store.full = true;
    await keys("n y");
    expect(servicesOn(store).progress.saves.list()).toMatchObject([{ turns: 1 }]);
  });

  test("a result survives a player who finished the same save and moved on", async () => {
    const { store, keys } = await stored(play("gold", "P..G"), "d");
    await (await reopen(store, "gold")).keys("d d n");
    await keys("a d d d");
    expect(totals(servicesOn(store).progress.results(), "gold").won).toBe(2);
  });

  test("two players of one save both keep their lines and their results", async () => {
    const { store, keys } = await stored(play("gold", "G.P..", "", { fatigue: 30 }), "d");
    const other = await reopen(store, "gold");
    await other.keys("u a a");
    await keys("d a d");
    expect(totals(servicesOn(store).progress.results(), "gold")).toEqual({ played: 2, won: 1, unaided: 0 });
    expect(servicesOn(store).progress.saves.list()).toHaveLength(2);
  });
});

describe("results", () => {
  test("a loss that is undone into a win counts once, as a win with help", async () => {
    const { lobby } = await stored(play("gold", "G.P...", "", { fatigue: 40 }), "d d d u u u a a");
    expect(totals(lobby.host.progress.results(), "gold")).toEqual({ played: 1, won: 1, unaided: 0 });
  });

  test("someone else's finished replay is no result", async () => {
    expect((await stored(play("gold", "PG", "E"), "u y")).lobby.host.progress.results()).toEqual([]);
  });

  test("a file that calls itself the daily is not the player's", () => {
    const game = Object.assign(play("gold", "PG"), { daily: "2026-01-15" });
    expect(received(servicesOn(new MemoryStore()), game)[0].daily).toBeNull();
  });

  test("a streak counts days in a row, over a change of the clocks, and lasts until a day is missed", () => {
    const results = ["03-01", "03-02", "03-03", "03-04", "03-28", "03-29", "03-30"].map((day) => ({
      daily: `2026-${day}`,
      won: true,
    }));
    expect(
      ["03-30", "03-31", "04-01"].map((day) =>
        streak([...results, { daily: "2026-03-31", won: false }], `2026-${day}`),
      ),
    ).toEqual([
      { current: 3, best: 4, wonToday: true },
      { current: 3, best: 4, wonToday: false },
      { current: 0, best: 4, wonToday: false },
    ]);
  });
});

describe("export and import", () => {
  test("carry everything, add to what is there, and add nothing the second time", async () => {
    const [from, to] = [await stored(play("gold", "PG"), "d"), await stored(play("maze", "P0 / 0E"), "d")];
    const backup = exportProgress(from.lobby.host.progress.vault);
    const before = [...to.store.entries];
    expect([1, 2].map(() => importProgress(to.lobby.host.progress.vault, backup))).toEqual([2, 0]);
    expect(to.store.entries).toEqual(new Map([...before, ...from.store.entries]));
  });

  test("an old export of a game that has since gone further adds nothing", async () => {
    const { lobby, keys } = await stored(play("gold", "P..G"), "d");
    const { vault } = lobby.host.progress;
    const backup = exportProgress(vault);
    for (const more of ["d", "d n"]) {
      await keys(more);
      expect(importProgress(vault, backup)).toBe(0);
    }
  });

  test("an unreadable save travels along without spoiling the export", async () => {
    const { store, lobby } = await stored(play("gold", "P..G"), "d");
    store.write("game-cut", "{");
    const to = new MemoryStore();
    importProgress(servicesOn(to).progress.vault, exportProgress(lobby.host.progress.vault));
    expect([to.keys().length, to.read("aside-game-cut")]).toEqual([2, "{"]);
  });

  test.each([
    ["cut off", (text) => text.slice(0, -5)],
    ["damaged in one game", (text) => text.replace("PG", "PX")],
    ["naming a path", (text) => text.replace('"result-', '"../result-')],
    ["not ours", () => '{"version":1}'],
  ])("an import that is %s changes nothing", async (_, damage) => {
    const { lobby } = await stored(play("gold", "PG"), "d");
    const store = new MemoryStore();
    const backup = damage(exportProgress(lobby.host.progress.vault));
    expect(() => importProgress(servicesOn(store).progress.vault, backup)).toThrow(/^Nothing was imported/);
    expect(store.keys()).toEqual([]);
  });
});
