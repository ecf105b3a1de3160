// What things cost in health. Questions, labels, hints and the solver take every price from here.

import { isSolid, type Strength, type Tile } from "../../core/tile.ts";
import type { View } from "../../core/view.ts";
import { rulesOf } from "./ruleset.ts";

/** A turn that ends on a tile costs its number. A gargoyle's number is only a clue. */
export const damageOn = (tile: Tile): number => (isSolid(tile) ? 0 : (tile.number ?? 0));
export const awakeDamage = ({ monster }: Tile): number => (monster && !monster.asleep ? monster.damage : 0);

/** A monster hits back after each strike but the last, and the `others` beside the hero hit after them all. */
export function priceOf({ damage, strikes }: Strength, others = 0): number {
  return damage * (strikes - 1) + others * strikes;
}

export const priceOn = ({ monster }: Tile): number => (monster ? priceOf(monster) : 0);

/** No fight with a sleeper costs more than this. */
export function highestPrice({ settings }: View): number {
  return Math.max(...rulesOf(settings).monsters.map((breed) => priceOf(breed)));
}
