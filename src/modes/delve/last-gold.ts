// Once the last gold is taken, the exit ends the game and so cannot be crossed.

import { defined } from "../../core/errors.ts";
import { gridOf, type Place } from "../../core/grid.ts";
import { reach } from "../../core/paths.ts";
import { isSolid, type Tile, tileAt } from "../../core/tile.ts";
import type { View } from "../../core/view.ts";
import { rulesOf } from "./ruleset.ts";
import { hasGemsLeft, isFoe, isStation } from "./solver/ground.ts";

export const exitOf = (view: View): Tile => defined(view.tiles.find(({ ground }) => ground === "exit"));
export const goldWords = (view: View): string => (view.gold + 1 === view.caches ? "the last gold" : "the gold");

/** Lists what a step onto the tile may put out of reach. A gold is as good as the last if all the rest bars the exit. */
export function cutOffBy(view: View, tile: Tile): Tile[] {
  if (!tile.gold) return [];
  const exit = exitOf(view);
  const mayBeLeft = (other: Tile): boolean =>
    other.gold && other !== tile && flood(view, [tile.at], (each) => each !== other).has(exit);
  return view.tiles.some(mayBeLeft) ? [] : beyondExit(view, tile);
}

/** Lists what the hero may want, and from this tile may best reach over the exit. */
export function beyondExit(view: View, from: Tile): Tile[] {
  const exit = exitOf(view);
  const { isFloor } = rulesOf(view.settings);
  // Gems leave no health to spare, so a way round that costs a fight or the station is as good as none.
  const isTight = hasGemsLeft(view);
  const isWayRound = (tile: Tile): boolean => tile !== exit && !(isTight && (isFoe(tile) || isStation(tile)));
  const thisSide = flood(view, [from.at], (tile) => tile !== exit);
  // The hero may fight a way to any side of the exit, and want to cross from there.
  const farSides = gridOf(view)
    .sides(exit.at)
    .filter((at) => thisSide.has(tileAt(view, at)) && !isSolid(tileAt(view, at)))
    .map((at) => {
      const near = flood(view, [from.at, at], isWayRound);
      return [...flood(view, [exit.at], (tile) => !near.has(tile))].filter((tile) => !near.has(tile));
    });
  return [...new Set(farSides.flat())].filter((tile) => tile.gem || (isFloor && isStation(tile)));
}

/** Gives the open tiles that can be reached, and those on their rim. */
function flood(view: View, from: readonly Place[], isOpen: (tile: Tile) => boolean): Set<Tile> {
  const { places } = reach(gridOf(view), from, (at) => !isSolid(tileAt(view, at)) && isOpen(tileAt(view, at)));
  return new Set(places.map((at) => tileAt(view, at)));
}
