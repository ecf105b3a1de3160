import { counted } from "../../core/text.ts";
import { parseResult, type Result } from "./results.ts";
import { Saves } from "./saves.ts";
import { type Store, Vault } from "./vault.ts";

/** All that is kept on the device: games, results and preferences. */
export class Progress {
  readonly vault: Vault;
  readonly saves: Saves;
  readonly #now: () => Date;

  constructor(store: Store, now: () => Date) {
    this.vault = new Vault(store);
    this.saves = new Saves(this.vault, now);
    this.#now = now;
  }

  /** The date on the player's own calendar, as YYYY-MM-DD. It counts no hours, so clock changes cannot shift it. */
  get today(): string {
    const now = this.#now();
    return [now.getFullYear(), now.getMonth() + 1, now.getDate()]
      .map((part) => String(part).padStart(2, "0"))
      .join("-");
  }

  /** What the player must be told about their saves, if anything. */
  get warning(): string | undefined {
    const { trouble, setAside } = this.vault;
    if (trouble) return `Not saving: ${trouble}`;
    return setAside ? `${counted(setAside, "unreadable save")} set aside, not deleted.` : undefined;
  }

  results(): Result[] {
    return this.vault.loadAll("result", parseResult);
  }

  isOn(preference: string): boolean {
    return this.vault.read(`preference-${preference}`) === "on";
  }

  turn(preference: string, on: boolean): void {
    this.vault.write(`preference-${preference}`, on ? "on" : "off");
  }
}
