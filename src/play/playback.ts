import { actionWords } from "../core/actions.ts";
import { sentences } from "../core/display.ts";
import type { GameEvent } from "../core/events.ts";
import { Game } from "../core/game.ts";
import type { Level } from "../core/mode.ts";
import type { Action } from "../core/state.ts";
import { capitalised } from "../core/text.ts";
import { wasLucky } from "./calls.ts";

export type Whose = "player" | "solver";

/** Notes are what is known of a line beyond its actions. Both kinds go by an action's index. */
interface Notes {
  readonly reasons?: Readonly<Record<number, string>> | undefined;
  readonly slip?: number | undefined;
}

/** A playback is a line of actions that the review steps through. */
export class Playback {
  readonly whose: Whose;
  readonly actions: readonly Action[];
  readonly game: Game;
  readonly healths: readonly number[];
  /** This many actions have been played. */
  index: number;
  /** These events came of the action that was just played. */
  events: readonly GameEvent[] = [];
  readonly #notes: Notes;

  constructor(whose: Whose, level: Level, actions: readonly Action[], notes: Notes) {
    this.whose = whose;
    this.actions = actions;
    this.game = new Game(level);
    this.#notes = notes;
    for (const action of actions) this.game.play(action);
    this.healths = healthsOf(this.game);
    this.index = actions.length;
    this.seek(notes.slip ?? 0);
  }

  seek(wanted: number): void {
    const index = Math.max(0, Math.min(this.actions.length, wanted));
    // The game stops one short and then redoes, to have the last action's events.
    const short = Math.min(this.index, Math.max(0, index - 1));
    this.game.undo(this.index - short);
    this.events = [];
    for (this.index = short; this.index < index; this.index++) this.events = this.game.redo();
  }

  /** The caption tells the action just played, and then what comes next or else what it did. */
  get caption(): string {
    const action = this.actions[this.index - 1];
    const { level, start } = this.game;
    const played = action ? capitalised(actionWords(level.mode, action)) : "The start";
    const story = sentences(level.mode.display, this.events, start.board.grid, wasLucky(this));
    return [`${played}.`, ...(this.#next() ?? story)].join(" ");
  }

  /** A reason speaks of the board before its action, so that is the board that it is shown over. */
  #next(): string[] | undefined {
    const action = this.actions[this.index];
    if (action === undefined) return undefined;
    const words = actionWords(this.game.level.mode, action);
    const reason = this.#notes.reasons?.[this.index];
    if (this.index === this.#notes.slip) return [`The slip comes next: ${words}.`];
    return reason ? [reason, `Next: ${words}.`] : undefined;
  }
}

/** Gives the health at the start and after each action. */
export function healthsOf({ start, line }: Game): number[] {
  return [start.health, ...line.map(({ health }) => health)];
}
