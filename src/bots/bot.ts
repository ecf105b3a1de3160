import { actionExamples, readAction } from "../core/actions.ts";
import { type Roll, rollFor } from "../core/dice.ts";
import { InputError } from "../core/errors.ts";
import type { Action } from "../core/state.ts";
import { listed } from "../core/text.ts";
import type { View } from "../core/view.ts";
import { modeNamed } from "../modes/index.ts";

/** Called once a game, with dice of its own. It gives the function that chooses each action. */
export type Bot = (roll: Roll) => (view: View) => string;

/** Sets a bot up for one game. Its answers are checked, since most bots are plain JavaScript. */
export function setUpBot(bot: Bot, seed: string): (view: View) => Action {
  const choose = bot(rollFor("bot", seed));
  if (typeof choose !== "function") {
    throw new InputError(`The bot's set-up returned ${sortOf(choose)}. Return a function from view to action.`);
  }
  return (view) => {
    const mode = modeNamed(view.mode);
    const answer: unknown = choose(view);
    if (typeof answer === "string" || typeof answer === "number")
      return readAction(mode, String(answer).trim(), view.settings);
    throw new InputError(`The bot returned ${sortOf(answer)}. Return ${listed(actionExamples(mode, view.settings))}.`);
  };
}

function sortOf(value: unknown): string {
  if (value instanceof Promise) return "a promise, but a bot cannot be async";
  return value === undefined || value === null ? String(value) : `a value of type ${typeof value}`;
}
