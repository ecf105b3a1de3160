import { actionExamples, readAction } from "../core/actions.ts";
import { InputError } from "../core/errors.ts";
import type { GameEvent } from "../core/events.ts";
import type { Level } from "../core/mode.ts";
import type { Action, State } from "../core/state.ts";
import { replay, step } from "../core/step.ts";
import { listed } from "../core/text.ts";
import { type View, viewOf } from "../core/view.ts";
import { type Bot, type BotView, botDice, botRoll, checkChooser, sortOf } from "./bot.ts";

export const MAX_ACTIONS = 10_000;
/** An unfinished game that ends with this many idle actions was going nowhere. */
const STUCK_AFTER = 50;

/** What ends a game that is neither won nor lost. */
export interface GameLimits {
  /** Actions that do nothing count too, so a stuck bot still stops. */
  readonly maxActions: number;
  /** How often the bot may come back to one position, with nothing new in between. */
  readonly maxRepeats?: number | undefined;
}

/** How a bot's game went. */
export interface Played {
  readonly ending: "won" | "lost" | "unfinished" | "error";
  readonly turns: number;
  readonly health: number;
  /** Those that did something. */
  readonly actions: readonly Action[];
  /** What the bot threw, or what was wrong with its answer. */
  readonly error?: unknown;
}

/** One game as a bot meets it: views go out, and answers come in. */
export class BotGame {
  /** How many answers in a row have led to no position that is new. */
  idle = 0;
  readonly level: Level;
  readonly #maxRepeats: number;
  readonly #actions: Action[] = [];
  /** The hero's places and healths since a tile last changed. */
  readonly #visited = new Set<number>();
  /** How often it has come back to each of them since it last reached a new one or rolled the dice. */
  readonly #repeats = new Map<number, number>();
  #isLooping = false;
  #state: State;
  #events: readonly GameEvent[] = [];
  #choices: readonly Action[] | undefined;
  #answersLeft: number;

  constructor(level: Level, { maxActions, maxRepeats = Infinity }: GameLimits, opening: readonly Action[] = []) {
    this.level = level;
    this.#maxRepeats = maxRepeats;
    this.#state = replay(level.mode.start(level), opening);
    this.#answersLeft = maxActions;
  }

  get isOver(): boolean {
    return this.#answersLeft === 0 || this.#isLooping || this.#state.status !== "playing";
  }

  get isStuck(): boolean {
    return this.#state.status === "playing" && (this.#isLooping || this.idle >= STUCK_AFTER);
  }

  view(): BotView {
    const view: View & Partial<Record<"events" | "actions", unknown>> = viewOf(this.#state);
    this.#choices = this.isOver ? [] : (this.#choices ?? this.level.mode.choices(view));
    // Several times faster than a spread, and this runs at every move.
    view.events = this.#events;
    view.actions = this.#choices.slice();
    return view as BotView;
  }

  /** Gives the action in its one spelling. Throws an InputError if the answer is none. */
  play(answer: unknown): Action {
    const { settings } = this.#state.board;
    if (typeof answer !== "string" && typeof answer !== "number") {
      throw new InputError(
        `The bot returned ${sortOf(answer)}. Return ${listed(actionExamples(this.level.mode, settings))}.`,
      );
    }
    const action = readAction(this.level.mode, String(answer).trim(), settings);
    const { state, events } = step(this.#state, action);
    this.#answersLeft--;
    this.#events = events;
    this.#noteProgress(state);
    if (events.length > 0) this.#moveOn(action, state);
    return action;
  }

  played(): Played {
    const { status, turns, health } = this.#state;
    return { ending: status === "playing" ? "unfinished" : status, turns, health, actions: this.#actions };
  }

  #noteProgress({ tiles, health, hero, dice }: State): void {
    if (tiles !== this.#state.tiles) this.#visited.clear();
    const position = health * tiles.length + hero;
    const isNew = !this.#visited.has(position);
    this.#visited.add(position);
    this.idle = isNew ? 0 : this.idle + 1;
    if (this.#maxRepeats === Infinity) return;
    // A walk by the dice comes back often, and still ends.
    if (isNew || dice !== this.#state.dice) this.#repeats.clear();
    const repeats = this.#repeats.get(position) ?? 0;
    this.#repeats.set(position, repeats + 1);
    this.#isLooping = repeats >= this.#maxRepeats;
  }

  #moveOn(action: Action, state: State): void {
    this.#actions.push(action);
    this.#choices = undefined;
    this.#state = state;
  }
}

/** Has a bot play one game, here and now. */
export function playOut(level: Level, bot: Bot<BotView>, maxActions: number = MAX_ACTIONS): Played {
  if (typeof bot !== "function") throw new InputError('That is not a bot. Try: (roll) => (view) => "N"');
  if (!(maxActions >= 0 && Math.floor(maxActions) === maxActions)) {
    throw new InputError("The most actions to play must be a whole number.");
  }
  const game = new BotGame(level, { maxActions });
  try {
    const choose = checkChooser(bot(botRoll(botDice(level.seed))));
    while (!game.isOver) game.play(choose(game.view()));
    choose.end?.(game.view());
    return game.played();
  } catch (error) {
    return { ...game.played(), ending: "error", error };
  }
}
