// What the player can tell about a tile by looking at it and round it.

import { gridOf } from "../../../core/grid.ts";
import { isSolid, type Tile, tileAt } from "../../../core/tile.ts";
import type { View } from "../../../core/view.ts";
import { isLit, mayHide } from "../clues.ts";
import { awakeDamage, damageOn, priceOn } from "../prices.ts";

const isSafe = (tile: Tile): boolean => isLit(tile) && damageOn(tile) === 0;
export const isGoal = (tile: Tile): boolean => tile.gold || tile.ground === "exit";
export const isWayOut = (view: View, tile: Tile): boolean => tile.ground === "exit" && view.gold === view.caches;
export const isStation = (tile: Tile): boolean => tile.ground === "station";
export const isRefill = (tile: Tile): boolean => isStation(tile) && isSafe(tile);
/** Prey is a sleeper that dies of the first strike, and a foe is one that lives to hit back. */
export const isPrey = (tile: Tile): boolean => tile.monster?.asleep === true && priceOn(tile) === 0;
export const isFoe = (tile: Tile): boolean => tile.monster?.asleep === true && priceOn(tile) > 0;

export const hasGemsLeft = (view: View): boolean => view.tiles.some((tile) => tile.gem);

export function isBeside(view: View, tile: Tile, test: (next: Tile) => boolean): boolean {
  return gridOf(view)
    .neighbours(tile.at)
    .some((at) => test(tileAt(view, at)));
}

/** The player knows what standing there would cost, and that it would wake nothing. */
export function isKnown(view: View, tile: Tile): boolean {
  return !mayHide(tile) && !isBeside(view, tile, mayHide);
}

/** Crossing a free tile costs no health and spends no station. Prey in the way costs only a strike. */
export function isFree(view: View, tile: Tile): boolean {
  if (!tile.monster) return isSafe(tile) && !(isStation(tile) && view.health < view.maxHealth);
  return isPrey(tile) && !isSolid(tile) && !isExposed(view, tile);
}

/** Something beside the tile would hit, or might. */
export function isExposed(view: View, tile: Tile): boolean {
  return isBeside(view, tile, (next) => mayHide(next) || awakeDamage(next) > 0);
}

/** A prize is gold to pick up for free or, when there is none left, the exit. */
export function isPrize(view: View, tile: Tile): boolean {
  return (view.gold < view.caches ? tile.gold : tile.ground === "exit") && isFree(view, tile);
}

/** The hero stands on a number, and is hit for every turn spent there. */
export function isUnderAttack(known: Pick<View, "tiles" | "hero">): boolean {
  return damageOn(tileAt(known, known.hero)) > 0;
}
