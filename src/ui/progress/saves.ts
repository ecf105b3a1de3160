import { freshSeed } from "../../chance.ts";
import type { Game } from "../../core/game.ts";
import type { State } from "../../core/state.ts";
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
  /** Milliseconds since 1970. */
  readonly time: number;
  readonly file: string;
}

export function parseSaved(text: string, key: string): Saved {
  const { mode, daily, turns, over, underWay, time, file } = unseal(text);
  if (typeof file !== "string" || typeof mode !== "string") throw new Error("It holds no game.");
  const date = typeof daily === "string" ? daily : null;
  return {
    key,
    mode,
    daily: date,
    turns: Number(turns),
    over: over === true,
    underWay: underWay === true,
    time: Number(time),
    file,
  };
}

/** The hold that one tab or terminal has on one saved game. */
export interface Save {
  update(game: Game): void;
  discard(): void;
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
    for (const { key, file } of this.list().filter(fits)) {
      const game = this.#vault.load(key, () => readGame(file));
      if (game) return [game, this.#hold(key, game)];
    }
    return undefined;
  }

  /** Starts to keep a game. Once it is safe, its mode's finished and untouched ones go; those under way stay. */
  add(game: Game): Save {
    const stale = this.list().filter(({ mode, underWay, daily }) => {
      return mode === game.level.mode.name && !underWay && (daily === null || game.daily !== null);
    });
    const save = this.#hold(`game-${freshSeed()}`, game);
    save.update(game);
    if (this.#vault.trouble === null) for (const { key } of stale) this.#vault.remove(key);
    return save;
  }

  #hold(firstKey: string, opened: Game): Save {
    const vault = this.#vault;
    let [key, stored] = [firstKey, vault.read(firstKey)];
    let file: string | undefined;
    let seen: State = opened.state;
    return {
      update: (game) => {
        const latest = writeGame(game);
        if (latest === file) return;
        // Another tab has played on from this save. Both lines are kept: this one moves to a key of its own.
        const there = vault.read(key);
        if (there !== null && stored !== null && fileIn(there) !== fileIn(stored)) key = `game-${freshSeed()}`;

        const { status, turns } = game.state;
        const time = this.#now().getTime();
        const over = status !== "playing";
        const underWay = !over && (game.canUndo || game.canRedo || game.marks.size > 0);
        const text = seal({ mode: game.level.mode.name, daily: game.daily, turns, over, underWay, time, file: latest });
        // A game that was opened already finished, such as a friend's replay, is no result of this player's.
        const recorded = !over || game.state === seen || recordResult(vault, key, game, time);
        if (recorded) seen = game.state;
        if (vault.write(key, text) && recorded) [stored, file] = [text, latest];
      },
      discard: () => {
        if (vault.read(key) === stored && !opened.daily) vault.remove(key);
      },
    };
  }
}

/** An entry from its game file on, since merely opening a game renews its time. */
function fileIn(entry: string): string {
  return entry.slice(entry.indexOf('"file":'));
}
