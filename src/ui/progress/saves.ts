import { freshSeed } from "../../chance.ts";
import type { Game } from "../../core/game.ts";
import { readGame } from "../../file/read.ts";
import { writeGame } from "../../file/write.ts";
import { recordResult } from "./results.ts";
import { seal, unseal, type Vault } from "./vault.ts";

/** A saved game, with enough beside its file to list it without playing it. */
export interface Saved {
  readonly key: string;
  readonly mode: string;
  readonly daily: string | null;
  readonly turns: number;
  readonly over: boolean;
  /** Begun, and not yet over. */
  readonly underWay: boolean;
  /** It came already finished, so it is no result of this player's. */
  readonly isReplay: boolean;
  /** Milliseconds since 1970. */
  readonly time: number;
  readonly file: string;
}

export function parseSaved(text: string, key: string): Saved {
  const { mode, daily, turns, over, underWay, isReplay, time, file } = unseal(text);
  if (typeof file !== "string" || typeof mode !== "string") throw new Error("It holds no game.");
  const date = typeof daily === "string" ? daily : null;
  return {
    key,
    mode,
    daily: date,
    turns: Number(turns),
    over: over === true,
    underWay: underWay === true,
    isReplay: isReplay === true,
    time: Number(time),
    file,
  };
}

/** The hold that one tab or terminal has on one saved game. */
export class Save {
  readonly #vault: Vault;
  readonly #now: () => Date;
  readonly #isReplay: boolean;
  #key: string;
  /** The game's file as this hold last saw it in storage. */
  #file: string | undefined;
  #isWritten = false;

  constructor(vault: Vault, now: () => Date, { key, file, isReplay }: Partial<Saved>) {
    this.#vault = vault;
    this.#now = now;
    this.#isReplay = isReplay ?? false;
    this.#key = key ?? freshKey();
    this.#file = file;
  }

  update(game: Game): void {
    const file = writeGame(game);
    if (this.#isWritten && file === this.#file) return;
    // Another tab has played on from this save. Both lines are kept: this one moves to a key of its own.
    if (!this.#isOurs && file !== this.#file) [this.#key, this.#file] = [freshKey(), undefined];
    if (!this.#isOurs) return;

    const { level, daily, state } = game;
    const [over, isReplay, time] = [state.status !== "playing", this.#isReplay, this.#now().getTime()];
    const saved = {
      mode: level.mode.name,
      daily,
      turns: state.turns,
      over,
      underWay: isUnderWay(game),
      isReplay,
      time,
      file,
    };
    // The result goes first: a finished game that had none would not be counted later.
    if (over && !isReplay && !recordResult(this.#vault, this.#key, game, time)) return;
    this.#isWritten = this.#vault.write(this.#key, seal(saved));
    if (this.#isWritten) this.#file = file;
  }

  /** Only while saving works, since otherwise the game that replaces it is not safe. */
  discard(): void {
    if (this.#vault.trouble === null && this.#isOurs) this.#vault.remove(this.#key);
  }

  get #isOurs(): boolean {
    return this.#vault.load(this.#key, (text) => parseSaved(text, this.#key))?.file === this.#file;
  }
}

function freshKey(): string {
  return `game-${freshSeed()}`;
}

/** Would the player lose anything with this game? */
export function isUnderWay({ state, canUndo, canRedo, marks }: Game): boolean {
  return state.status === "playing" && (canUndo || canRedo || marks.size > 0);
}

export class Saves {
  readonly #vault: Vault;
  readonly #now: () => Date;

  constructor(vault: Vault, now: () => Date) {
    this.#vault = vault;
    this.#now = now;
  }

  /** Latest first. */
  list(): Saved[] {
    return this.#vault.loadAll("game", parseSaved).sort((a, b) => b.time - a.time);
  }

  /** The latest readable game that fits. */
  open(fits: (saved: Saved) => boolean): [Game, Save] | undefined {
    for (const saved of this.list().filter(fits)) {
      const game = this.#vault.load(saved.key, () => readGame(saved.file));
      if (game) return [game, new Save(this.#vault, this.#now, saved)];
    }
    return undefined;
  }

  /** Starts to keep a game. Once it is safe, its mode's finished and untouched ones go; those under way stay. */
  add(game: Game): Save {
    const stale = this.list().filter(
      ({ mode, underWay, daily }) => mode === game.level.mode.name && !underWay && (!daily || game.daily),
    );
    const save = new Save(this.#vault, this.#now, { isReplay: game.state.status !== "playing" });
    save.update(game);
    if (this.#vault.trouble === null) for (const { key } of stale) this.#vault.remove(key);
    return save;
  }
}
