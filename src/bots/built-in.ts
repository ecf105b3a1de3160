import { pick } from "../core/dice.ts";
import type { Tile } from "../core/tile.ts";
import { hint } from "../modes/experts.ts";
import { modeNamed } from "../modes/index.ts";
import type { Bot, BotName } from "./bot.ts";

/** Any action that would do something. A hero who is walled in has none, and bumps. */
const random: Bot = (roll) => (view) => {
  const choices = modeNamed(view.mode).choices(view);
  return choices.length > 0 ? pick(roll, choices) : "N";
};

/** Follows the hints. When they run out, it plays at random until the board shows something new. */
const expert: Bot = (roll) => {
  const blunder = random(roll);
  let stuckOn: readonly Tile[] | undefined;
  return (view) => {
    if (stuckOn?.every((tile, at) => tile === view.tiles[at])) return blunder(view);
    const { action } = hint(view);
    stuckOn = action === null ? view.tiles : undefined;
    return action ?? blunder(view);
  };
};

/** Each of them plays every game. */
export const BOTS = { random, expert } as const satisfies Record<BotName, Bot>;
