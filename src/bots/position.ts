import { readAction } from "../core/actions.ts";
import { check, TEXT_OR_NUMBER } from "../core/arguments.ts";
import type { Game } from "../core/game.ts";
import { turnsLeft } from "../core/level-rules.ts";
import type { State } from "../core/state.ts";
import { step } from "../core/step.ts";
import { type View, viewOf } from "../core/view.ts";

/** A moment of a game, for searching. It never changes. */
export interface Position {
  readonly view: View;
  /** Those that would do something. None once the game is over. */
  readonly actions: string[];
  /** Equal for two positions of one game that differ in nothing but their turns, if those have no limit. */
  readonly key: string;
  /** The position after an action, in any spelling. */
  step(action: string | number): Position;
}

export class GamePosition implements Position {
  readonly #game: Game;
  readonly #state: State;

  constructor(game: Game, state: State = game.state) {
    this.#game = game;
    this.#state = state;
  }

  get view(): View {
    return viewOf(this.#state);
  }

  get actions(): string[] {
    return this.#state.status === "playing" ? this.#game.level.mode.choices(this.view) : [];
  }

  get key(): string {
    const { hero, health, status, turns, tiles, own, dice } = this.#state;
    const { level, start } = this.#game;
    const numbering = numberingOf(this.#game);
    const board = numbering.of(tiles, () => tiles.filter((tile) => tile !== start.tiles[tile.at]));
    return [
      hero,
      health,
      status,
      turnsLeft(level.settings, turns),
      board,
      numbering.of(own),
      numbering.of(dice),
    ].join();
  }

  step(action: string | number): Position {
    check("An action", action, TEXT_OR_NUMBER);
    const { mode, settings } = this.#game.level;
    const known = readAction(mode, String(action).trim(), settings);
    return new GamePosition(this.#game, step(this.#state, known).state);
  }
}

/** Gives parts of a state the same number if they hold the same, which keeps keys short and secrets out of them. */
class Numbering {
  readonly #byContent = new Map<string, number>();
  /** Most steps hand these parts on untouched, so few need to be read. */
  readonly #byIdentity = new WeakMap<object, number>();

  of(part: unknown, content: () => unknown = () => part): number {
    const isObject = typeof part === "object" && part !== null;
    const known = isObject ? this.#byIdentity.get(part) : undefined;
    if (known !== undefined) return known;

    const text = JSON.stringify(content());
    const number = this.#byContent.get(text) ?? this.#byContent.size;
    this.#byContent.set(text, number);
    if (isObject) this.#byIdentity.set(part, number);
    return number;
  }
}

const numberings = new WeakMap<Game, Numbering>();

function numberingOf(game: Game): Numbering {
  const numbering = numberings.get(game) ?? new Numbering();
  numberings.set(game, numbering);
  return numbering;
}
