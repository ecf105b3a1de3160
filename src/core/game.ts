import { readAction } from "./actions.ts";
import { defined, InputError } from "./errors.ts";
import type { GameEvent } from "./events.ts";
import type { Place } from "./grid.ts";
import { LIMITS } from "./limits.ts";
import type { Action } from "./mode.ts";
import type { Level, State } from "./state.ts";
import { step } from "./turn.ts";
import { type View, viewOf } from "./view.ts";

/** Stands among the actions in a history, so that a restart can be undone like any of them. */
export const RESTART = "RESTART";

/** Keeping every state of a long game on a big board would take gigabytes; undo replays from the last one kept. */
const KEEP_EVERY = 256;

/** A game of any mode in play: its position, its history, and what else a save must keep. */
export class Game {
  readonly level: Level;
  readonly start: State;
  /** Undos, restarts and retries. */
  undos = 0;
  hints = 0;
  /** Tiles pencilled as empty. */
  readonly marks = new Set<Place>();
  /** The date, as YYYY-MM-DD, if this is a daily board. */
  daily: string | null = null;

  #state: State;
  readonly #kept: State[];
  readonly #past: Action[] = [];
  #undone: Action[] = [];

  constructor(level: Level) {
    this.level = level;
    this.start = level.mode.start(level);
    this.#state = this.start;
    this.#kept = [this.start];
  }

  /** The position with its secrets. Anything that a player sees should come from `view`. */
  get state(): State {
    return this.#state;
  }

  get view(): View {
    return viewOf(this.#state);
  }

  /** The actions since the last restart. */
  get actions(): Action[] {
    return this.#past.slice(this.#past.lastIndexOf(RESTART) + 1);
  }

  /** The history before `actions`: earlier tries, each ending in RESTART. */
  get earlier(): Action[] {
    return this.#past.slice(0, this.#past.lastIndexOf(RESTART) + 1);
  }

  /** What redo would play, next first. */
  get undone(): Action[] {
    return this.#undone.toReversed();
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** Plays an action, in any spelling. One that does nothing gives no events and stays out of the history. */
  play(word: string | number): readonly GameEvent[] {
    const action = readAction(this.level.mode, String(word).trim());
    const { state, events } = step(this.#state, action);
    if (events.length > 0) this.#branch(action, state);
    return events;
  }

  restart(): boolean {
    if (this.#state === this.start) return false;
    this.#branch(RESTART, this.start);
    this.undos++;
    return true;
  }

  /** Takes back actions or restarts. However many, it counts as one undo. */
  undo(count = 1): boolean {
    if (!this.canUndo || !(count >= 1)) return false;
    this.#undone = this.#undone.concat(this.#past.splice(-count).reverse());
    this.#kept.length = Math.floor(this.#past.length / KEEP_EVERY) + 1;
    this.#state = this.#past
      .slice((this.#kept.length - 1) * KEEP_EVERY)
      .reduce((state, entry) => this.#after(state, entry).state, defined(this.#kept.at(-1)));
    this.undos++;
    return true;
  }

  redo(): readonly GameEvent[] {
    const entry = this.#undone.pop();
    if (entry === undefined) return [];
    const { state, events } = this.#after(this.#state, entry);
    this.#record(entry, state);
    return events;
  }

  #after(state: State, entry: Action): ReturnType<typeof step> {
    return entry === RESTART ? { state: this.start, events: [] } : step(state, entry);
  }

  #branch(entry: Action, state: State): void {
    if (this.#past.length >= LIMITS.actions) {
      throw new InputError(`A game holds at most ${LIMITS.actions} actions. Undo some, or start a new game.`);
    }
    this.#undone.length = 0;
    this.#record(entry, state);
  }

  #record(entry: Action, state: State): void {
    this.#state = state;
    if (this.#past.push(entry) % KEEP_EVERY === 0) this.#kept.push(state);
  }
}
