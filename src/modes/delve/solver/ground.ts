// What the player can tell about a tile by looking at it and round it.

import { gridOf } from "../../../core/grid.ts";
import { type Tile, tileAt } from "../../../core/tile.ts";
import type { View } from "../../../core/view.ts";
import type { Kind } from "../pieces.ts";
import { PIECES } from "../pieces.ts";

/** What a fight with a sleeping really bad monster costs. */
export const BLOW = PIECES.bad.damage;

export const mayHide = (tile: Tile): boolean => tile.dark && tile.ground === "floor";
export const isGoal = (tile: Tile): boolean => tile.gold || tile.ground === "exit";
export const isStation = (tile: Tile): boolean => tile.ground === "station";
export const isRefill = (tile: Tile): boolean => isStation(tile) && tile.number === 0;
export const awakeDamage = ({ monster }: Tile): number => (monster && !monster.asleep ? monster.damage : 0);
export const sleeps = ({ monster }: Tile, kind: Kind): boolean => monster?.kind === kind && monster.asleep;

export function isBeside(view: View, tile: Tile, test: (next: Tile) => boolean): boolean {
  return gridOf(view)
    .neighbours(tile.at)
    .some((at) => test(tileAt(view, at)));
}

/** The player knows what standing there would cost, and that it would wake nothing. */
export function isKnown(view: View, tile: Tile): boolean {
  return !mayHide(tile) && !isBeside(view, tile, mayHide);
}

/** Crossing it costs no health and spends no station. A little sleeper in the way costs only a strike. */
export function isFree(view: View, tile: Tile): boolean {
  if (!tile.monster) return tile.number === 0 && !(isStation(tile) && view.health < view.maxHealth);
  if (!sleeps(tile, "little") || tile.ground === "wall") return false;
  return !isBeside(view, tile, (next) => mayHide(next) || awakeDamage(next) > 0);
}

/** Gold to pick up for free or, when there is none left, the exit. */
export function isPrize(view: View, tile: Tile): boolean {
  return (view.gold < view.caches ? tile.gold : tile.ground === "exit") && isFree(view, tile);
}

/** The hero stands on a number, and is hit for every turn spent there. */
export function isUnderAttack(known: Pick<View, "tiles" | "hero">): boolean {
  return Boolean(tileAt(known, known.hero).number);
}
