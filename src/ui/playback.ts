import { actionWords } from "../core/actions.ts";
import { sentences } from "../core/display.ts";
import type { GameEvent } from "../core/events.ts";
import { Game } from "../core/game.ts";
import type { Place } from "../core/grid.ts";
import type { Level } from "../core/mode.ts";
import type { Action, State } from "../core/state.ts";
import { capitalised } from "../core/text.ts";
import { type Tile, tileAt } from "../core/tile.ts";
import { hiddenAt } from "../modes/dungeon/rules.ts";

export type Whose = "player" | "solver";

/** What is known of a line beyond its actions. Both go by an action's index. */
interface Notes {
  readonly reasons?: Readonly<Record<number, string>> | undefined;
  readonly slip?: number | undefined;
}

/** A line of actions that the review steps through. */
export class Playback {
  readonly whose: Whose;
  readonly actions: readonly Action[];
  readonly game: Game;
  readonly healths: readonly number[];
  /** How many actions have been played. */
  index: number;
  /** What the action just played did. */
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
    // Stops one short and then redoes, to have the last action's events.
    const short = Math.min(this.index, Math.max(0, index - 1));
    this.game.undo(this.index - short);
    this.events = [];
    for (this.index = short; this.index < index; this.index++) this.events = this.game.redo();
  }

  get caption(): string {
    const action = this.actions[this.index - 1];
    const { mode } = this.game.level;
    const { reasons, slip } = this.#notes;
    const warning = this.index === slip ? [`The slip comes next: ${actionWords(mode, this.actions[slip] ?? "")}.`] : [];
    if (action === undefined) return ["The start, with its secrets uncovered.", ...warning].join(" ");
    const reason = reasons?.[this.index - 1];
    const told = reason ? [reason] : sentences(mode.display, this.events, this.game.start.board.grid);
    return [`${capitalised(actionWords(mode, action))}.`, ...(warning.length > 0 ? warning : told)].join(" ");
  }
}

/** Health at the start and after each action. */
export function healthsOf({ start, line }: Game): number[] {
  return [start.health, ...line.map(({ health }) => health)];
}

/** The true tiles wherever a monster still hides. Only for a game that is over. */
export function secretsOf(state: State): Map<Place, Tile> {
  const unknown = state.board.truth.filter(({ at }) => tileAt(state, at).ground === "floor" && hiddenAt(state, at));
  return new Map(unknown.map((tile) => [tile.at, tile]));
}
