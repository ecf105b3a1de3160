// The browser's history has one entry for each screen of the stack, so that its Back is the app's own.

import { addressOf, readAddress } from "../app/address.ts";
import type { App } from "../app/app.ts";
import { resumeLastGame } from "../app/openings.ts";
import { HOME, type Screen } from "../app/screens.ts";
import { receive, reportRefusal } from "./transfer.ts";

/** This preference holds the address of the last page, or nothing if a return visit goes to the last game. */
const LAST_PAGE = "last-page";
/** A game is found among the saves, and a bot can be watched only while its command runs. */
const NOT_BY_ADDRESS: readonly Screen["name"][] = ["game", "watch"];

/**
 * A trail has an address for each screen from home up, and is the state of the last one's entry. A message has the
 * address of what lies under it, so only the trail tells their entries apart.
 */
type Trail = readonly string[];

function trailOf(stack: readonly Screen[]): Trail {
  return stack.map((_, nth) => addressOf(stack.slice(0, nth + 1)));
}

function writeEntry(trail: Trail, isOverLast: boolean): void {
  if (isOverLast) history.replaceState(trail, "", trail.at(-1));
  else history.pushState(trail, "", trail.at(-1));
}

export class AddressBar {
  readonly #app: App;
  /** While the app catches up with the address, or the browser with the app, the other must wait. */
  #arrivals = 0;
  #isGoingBack = false;

  constructor(app: App) {
    this.#app = app;
    addEventListener("popstate", () => {
      const wasAskedFor = this.#isGoingBack && history.state !== null;
      this.#isGoingBack = false;
      if (wasAskedFor) this.follow();
      else this.arrive();
    });
  }

  get isArriving(): boolean {
    return this.#arrivals > 0;
  }

  /** Shows what the address names. */
  async arrive(): Promise<void> {
    this.#arrivals++;
    await reportRefusal(this.#app, () => this.#open(location.hash)).finally(() => this.#arrivals--);
    this.#app.frontEnd.redraw();
  }

  /** Brings the history into line with the stack. */
  follow(): void {
    if (this.isArriving || this.#isGoingBack) return;
    // An entry that a person typed has no state, and none of the entries of the screens under it.
    const held: Trail = history.state ?? [""];
    const wanted = trailOf(this.#app.stack);
    const shared = wanted.filter((each, nth) => each === held[nth]).length;
    // The first entry that differs is written over, and the browser goes back to it if it is further on.
    const extra = held.length - Math.min(wanted.length, shared + 1);
    this.#isGoingBack = extra > 0;
    if (extra > 0) history.go(-extra);
    else for (let nth = shared; nth < wanted.length; nth++) writeEntry(wanted.slice(0, nth + 1), nth < held.length);
  }

  /** Notes the page for a return visit. */
  remember(): void {
    const { progress, underPage, page } = this.#app;
    const address = NOT_BY_ADDRESS.includes(page.name) ? "" : addressOf([...underPage, page]);
    if (address !== (progress.preference(LAST_PAGE) ?? "")) progress.prefer(LAST_PAGE, address);
  }

  async #open(address: string): Promise<void> {
    const app = this.#app;
    // A link that carries a game is opened once, and then gives way to the address of that game's save.
    if (/^#(game|daily|expedition)=/.test(address)) return receive(app, address);
    if (address) {
      return app.go(readAddress(address)).catch(async (error: unknown) => {
        await app.go([HOME]);
        throw error;
      });
    }
    const page = app.progress.preference(LAST_PAGE);
    // What was open then may have been removed since, which is nothing to complain of.
    if (page) return app.go(readAddress(page)).catch(() => undefined);
    const game = await resumeLastGame(app.services);
    if (game) await app.play(game);
  }
}
