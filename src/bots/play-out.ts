import { actionExamples, readAction } from "../core/actions.ts";
import { InputError } from "../core/errors.ts";
import type { GameEvent } from "../core/events.ts";
import type { Level } from "../core/mode.ts";
import type { Action, State } from "../core/state.ts";
import { replay, step } from "../core/step.ts";
import { listed } from "../core/text.ts";
import { type View, viewOf } from "../core/view.ts";
import { type Bot, type BotView, botRoll, checkChooser, sortOf } from "./bot.ts";

export const MAX_ACTIONS = 10_000;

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
  readonly #mode: Level["mode"];
  readonly #actions: Action[] = [];
  /** The hero's places and healths since a tile last changed. */
  readonly #visited = new Set<number>();
  #state: State;
  #events: readonly GameEvent[] = [];
  #choices: readonly Action[] | undefined;
  #answersLeft: number;

  /** Actions that do nothing count toward `maxActions` too, so a stuck bot still stops. */
  constructor(level: Level, maxActions: number, opening: readonly Action[] = []) {
    this.#mode = level.mode;
    this.#state = replay(level.mode.start(level), opening);
    this.#answersLeft = maxActions;
  }

  get isOver(): boolean {
    return this.#answersLeft === 0 || this.#state.status !== "playing";
  }

  view(): BotView {
    const view: View & Partial<Record<"events" | "actions", unknown>> = viewOf(this.#state);
    this.#choices = this.isOver ? [] : (this.#choices ?? this.#mode.choices(view));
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
        `The bot returned ${sortOf(answer)}. Return ${listed(actionExamples(this.#mode, settings))}.`,
      );
    }
    const action = readAction(this.#mode, String(answer).trim(), settings);
    const { state, events } = step(this.#state, action);
    this.#answersLeft--;
    this.#events = events;
    this.idle++;
    if (events.length > 0) this.#moveOn(action, state);
    return action;
  }

  played(): Played {
    const { status, turns, health } = this.#state;
    return { ending: status === "playing" ? "unfinished" : status, turns, health, actions: this.#actions };
  }

  #moveOn(action: Action, state: State): void {
    if (state.tiles !== this.#state.tiles) this.#visited.clear();
    const position = state.health * state.tiles.length + state.hero;
    if (!this.#visited.has(position)) this.idle = 0;
    this.#visited.add(position);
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
  const game = new BotGame(level, maxActions);
  try {
    const choose = checkChooser(bot(botRoll(level.seed)));
    while (!game.isOver) game.play(choose(game.view()));
    choose.end?.(game.view());
    return game.played();
  } catch (error) {
    return { ...game.played(), ending: "error", error };
  }
}
