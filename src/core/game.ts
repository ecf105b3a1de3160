import { readAction } from "./actions.ts";
import { check, NUMBER, TEXT_OR_NUMBER } from "./arguments.ts";
import { defined, InputError } from "./errors.ts";
import type { GameEvent } from "./events.ts";
import { checkBoard } from "./faults.ts";
import { LIMITS } from "./limits.ts";
import type { Level } from "./mode.ts";
import { Pencil } from "./pencil.ts";
import type { Range } from "./settings.ts";
import type { Action, State } from "./state.ts";
import { step } from "./step.ts";
import { type View, viewOf } from "./view.ts";

/** Stands among the actions in a history, so that a restart can be undone like any of them. */
export const RESTART = "RESTART";

/** Keeping every state of a long game on a big board would take gigabytes; undo replays from the last one kept. */
const KEEP_EVERY = 256;

/** One action of a history, and what came of it. */
export interface Entry {
  readonly action: Action;
  readonly events: readonly GameEvent[];
  readonly health: number;
  /** It came of the same press as the one before it. */
  joined: boolean;
}

const actionsOf = (entries: readonly Entry[]): Action[] => entries.map(({ action }) => action);

/** A game of any mode in play: its position, its history, and what else a save must keep. */
export class Game {
  readonly level: Level;
  readonly start: State;
  /** Undos, restarts and retries. */
  undos = 0;
  hints = 0;
  /** The calls that hints have led to, on any line. */
  readonly hinted = new Set<Action>();
  readonly pencil = new Pencil();
  /** The date, as YYYY-MM-DD, if this is a daily board. */
  daily: string | null = null;

  #state: State;
  readonly #kept: State[];
  readonly #history: Entry[] = [];
  /** How much of the history has been played. The rest was undone. */
  #played = 0;

  constructor(level: Level) {
    checkBoard(level);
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

  /** How many actions and restarts lead here. */
  get played(): number {
    return this.#played;
  }

  /** What has been played since the last restart. */
  get line(): Entry[] {
    return this.#history.slice(this.#lineStart, this.#played);
  }

  get actions(): Action[] {
    return actionsOf(this.line);
  }

  /** The history before `actions`: earlier tries, each ending in RESTART. */
  get earlier(): Action[] {
    return actionsOf(this.#history.slice(0, this.#lineStart));
  }

  /** What redo would play, next first. */
  get undone(): Action[] {
    return actionsOf(this.#history.slice(this.#played));
  }

  /** The runs of actions that one press made, as indexes into all of `earlier`, `actions` and `undone`. */
  get walks(): Range[] {
    const walks: [number, number][] = [];
    for (const [index, { joined }] of this.#history.entries()) {
      if (joined && !this.#history[index - 1]?.joined) walks.push([index - 1, index]);
      else if (joined) defined(walks.at(-1))[1] = index;
    }
    return walks;
  }

  /** Makes a run of actions one walk, which a player undoes and redoes whole. */
  joinWalk([first, last]: Range): void {
    for (const entry of this.#history.slice(first + 1, last + 1)) entry.joined = true;
  }

  /** How many actions the walk that ends here has. A lone action is a walk of one. */
  get lastWalk(): number {
    let length = 1;
    while (this.#history[this.#played - length]?.joined) length++;
    return length;
  }

  /** Redo would go on with a walk. */
  get isMidWalk(): boolean {
    return this.#history[this.#played]?.joined ?? false;
  }

  get canUndo(): boolean {
    return this.#played > 0;
  }

  get canRedo(): boolean {
    return this.#played < this.#history.length;
  }

  /** Plays an action, in any spelling. One that does nothing gives no events and stays out of the history. */
  play(word: string | number): readonly GameEvent[] {
    check("An action", word, TEXT_OR_NUMBER);
    const action = readAction(this.level.mode, String(word).trim(), this.level.settings);
    const { state, events } = step(this.#state, action);
    if (events.length > 0) this.#branch(action, events, state);
    return events;
  }

  restart(): boolean {
    if (this.#state === this.start) return false;
    this.#branch(RESTART, [], this.start);
    this.undos++;
    return true;
  }

  /** Takes back actions or restarts. However many, it counts as one undo. */
  undo(count = 1): boolean {
    check("The count to undo", count, NUMBER);
    if (!this.canUndo || count < 1) return false;
    const wanted = Math.max(0, this.#played - Math.floor(count));
    this.#played = wanted - (wanted % KEEP_EVERY);
    this.#state = defined(this.#kept[this.#played / KEEP_EVERY]);
    while (this.#played < wanted) this.redo();
    this.undos++;
    return true;
  }

  redo(): readonly GameEvent[] {
    const entry = this.#history[this.#played];
    if (entry) this.#moveOn(entry.action === RESTART ? this.start : step(this.#state, entry.action).state);
    return entry?.events ?? [];
  }

  get #lineStart(): number {
    let start = this.#played;
    while (start > 0 && this.#history[start - 1]?.action !== RESTART) start--;
    return start;
  }

  #branch(action: Action, events: readonly GameEvent[], state: State): void {
    if (this.#played >= LIMITS.actions) {
      throw new InputError(`A game holds at most ${LIMITS.actions} actions. Undo some, or start a new game.`);
    }
    this.#history.length = this.#played;
    this.#history.push({ action, events, health: state.health, joined: false });
    this.pencil.branch(this.#played);
    this.#moveOn(state);
  }

  #moveOn(state: State): void {
    this.#state = state;
    if (++this.#played % KEEP_EVERY === 0) this.#kept[this.#played / KEEP_EVERY] = state;
  }
}
