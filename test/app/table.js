import { readFile } from "node:fs/promises";
import { App } from "../../src/app/app.ts";
import { Dealer } from "../../src/app/dealer.ts";
import { press } from "../../src/app/keys/keys.ts";
import { resumeMode } from "../../src/app/openings.ts";
import { Shelf } from "../../src/app/packs/shelf.ts";
import { advisor } from "../../src/play/advisor.ts";
import { pickTile } from "../../src/play/picking.ts";
import { Session } from "../../src/play/session.ts";
import { Progress } from "../../src/storage/progress.ts";

/** A store in memory, whose faults a test can turn on. */
export class MemoryStore {
  entries = new Map();
  full = false;
  keys = () => [...this.entries.keys()];
  read = (key) => this.entries.get(key) ?? null;
  remove = (key) => this.entries.delete(key);
  write(key, text) {
    if (this.full) throw new Error("full");
    this.entries.set(key, text);
  }
  rename(key, to) {
    this.write(to, this.read(key));
    this.remove(key);
  }
}

let time = Date.UTC(2026, 0, 15, 12);

export function servicesOn(store, now = () => new Date(time++)) {
  const progress = new Progress(store, now);
  return { advisor, progress, shelf: new Shelf(progress, (id) => readFile(`packs/${id}.txt`, "utf8")) };
}

export const NO_VIEWS = { draws: () => true, redraw() {} };

export const withSave = ({ progress }, game) => new Session(game, progress.saves.add(game));

/** Opens a mode as the home screen does. */
export const openMode = async (services, mode) => resumeMode(services, mode) ?? new Dealer(services).deal(mode);

/** A game at a front end that draws nothing. */
export function sit(game, services = servicesOn(new MemoryStore()), session = withSave(services, game)) {
  const app = new App(services, NO_VIEWS, session);
  return {
    app,
    async keys(names, held = false) {
      for (const name of names.split(" ")) await press(app, [name], held);
      await app.run(() => new Promise(setImmediate));
      return app.contents.session;
    },
    async tap(name) {
      await app.run(() => pickTile(app.session, app.session.grid.named(name)));
      return app.session;
    },
  };
}
