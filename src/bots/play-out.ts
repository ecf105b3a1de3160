import type { Level } from "../core/mode.ts";
import type { Action } from "../core/state.ts";
import { step } from "../core/step.ts";
import { viewOf } from "../core/view.ts";
import { type Bot, setUpBot } from "./bot.ts";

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

/** Has a bot play one game. Actions that do nothing count toward `maxActions` too, so a stuck bot still stops. */
export function playOut(level: Level, bot: Bot, maxActions: number = MAX_ACTIONS): Played {
  let state = level.mode.start(level);
  const actions: Action[] = [];
  try {
    const choose = setUpBot(bot, level.seed);
    for (let asked = 0; asked < maxActions && state.status === "playing"; asked++) {
      const action = choose(viewOf(state));
      const outcome = step(state, action);
      if (outcome.events.length > 0) actions.push(action);
      state = outcome.state;
    }
  } catch (error) {
    return { ending: "error", turns: state.turns, health: state.health, actions, error };
  }
  const { status, turns, health } = state;
  return { ending: status === "playing" ? "unfinished" : status, turns, health, actions };
}
