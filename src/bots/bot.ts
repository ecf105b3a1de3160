import { type Dice, diceFor, pickUp, type Roll, rollFor } from "../core/dice.ts";
import { InputError } from "../core/errors.ts";
import type { GameEvent } from "../core/events.ts";
import type { Action } from "../core/state.ts";
import type { View } from "../core/view.ts";

/** What a bot is shown. */
export interface BotView extends View {
  /** What its last action did. */
  readonly events: readonly GameEvent[];
  /** Those that would do something. */
  readonly actions: readonly Action[];
}

/** Chooses each action of one game. `end` is shown the last position. */
export type Chooser<Seen extends View = BotView> = ((view: Seen) => string) & { end?(view: Seen): void };

/** Called once a game, with dice of its own. A `Bot<BotView>` may read `events` and `actions`. */
export type Bot<Seen extends View = View> = (roll: Roll) => Chooser<Seen>;

/** Apart from the bots themselves, so that naming one does not load every solver. */
export const BUILT_IN_BOTS = ["random", "expert"] as const;
export type BotName = (typeof BUILT_IN_BOTS)[number];

/** A bot's chance for one game. It comes from the game's seed, and does not give the seed away. */
export interface BotDice {
  /** For a program to seed itself with. It has 31 bits, which fit any language's int. */
  readonly number: number;
  /** For JavaScript's `roll` and `Math.random`. */
  readonly roll: Dice;
  readonly random: Dice;
}

export function botDice(seed: string): BotDice {
  return {
    number: rollFor("program", seed)(2 ** 31),
    roll: diceFor("bot", seed),
    random: diceFor("Math.random", seed),
  };
}

/** It checks its argument, since most bots are plain JavaScript. */
export function botRoll(dice: BotDice): Roll {
  const { roll } = pickUp(dice.roll);
  return (sides) => {
    if (Number.isSafeInteger(Number(sides)) && sides >= 1) return roll(sides);
    throw new InputError(`roll(${String(sides)}) cannot be rolled. Give it a whole number from 1 up.`);
  };
}

/** Beginners write `(view) => "N"`. */
export const BOT_SHAPE =
  'A bot is given dice, once a game, and must return a function from view to action: (roll) => (view) => "N"';

export function checkChooser(choose: Chooser): Chooser {
  if (typeof choose === "function") return choose;
  throw new InputError(`The bot's set-up returned ${sortOf(choose)}. ${BOT_SHAPE}`);
}

export function sortOf(value: unknown): string {
  if (value instanceof Promise) return "a promise, but a bot cannot be async in playBot";
  return value === undefined || value === null ? String(value) : `a value of type ${typeof value}`;
}
