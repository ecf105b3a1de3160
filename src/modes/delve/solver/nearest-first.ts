// The player who makes no plan for health. A board with gems should be too much for it.

import type { Budget } from "../../../core/budget.ts";
import { gridOf } from "../../../core/grid.ts";
import { reach } from "../../../core/paths.ts";
import { isSolid, type Tile, tileAt } from "../../../core/tile.ts";
import type { View } from "../../../core/view.ts";
import { hasTreasure } from "../clues.ts";
import { priceOn } from "../prices.ts";
import { isFoe, isFree, isRefill } from "./ground.ts";
import { roam } from "./routes.ts";
import type { Walk } from "./walks.ts";

/**
 * Lists what it may do next, several where they are equally near. It takes free treasure; else fights the nearest monster on
 * treasure, else one in the way; and refills only when it cannot afford the fight.
 */
export function nearestJobs(view: View, budget: Budget): Walk[] {
  const { tiles, walkTo, steps } = roam(view, budget);
  const nearestOf = (wanted: (tile: Tile) => boolean): Tile[] => {
    const found = tiles.filter((tile) => tile.at !== view.hero && wanted(tile));
    return found.filter((tile) => steps(tile) === steps(found[0] ?? tile));
  };
  const isGoal = view.tiles.some(hasTreasure) ? hasTreasure : (tile: Tile): boolean => tile.ground === "exit";
  const loose = nearestOf((tile) => isGoal(tile) && isFree(view, tile));
  if (loose.length > 0) return loose.map(walkTo);

  const guards = nearestOf((tile) => isFoe(tile) && hasTreasure(tile));
  const foes = guards.length > 0 ? guards : nearestOf(blocksWayTo(view, view.tiles.filter(isGoal), tiles));
  const affordable = foes.filter((foe) => priceOn(foe) < view.health);
  const mustRefill = affordable.length < Math.max(foes.length, 1) && view.health < view.maxHealth;
  return [...affordable, ...(mustRefill ? nearestOf(isRefill) : [])].map(walkTo);
}

/** Tells the foes that stand between the ground in reach and some goal. */
function blocksWayTo(view: View, goals: readonly Tile[], inReach: readonly Tile[]): (tile: Tile) => boolean {
  const isBeyond = (tile: Tile): boolean => !isSolid(tile) && !inReach.includes(tile);
  const places = goals.map(({ at }) => at);
  const fromGoals = reach(gridOf(view), places, (at) => isBeyond(tileAt(view, at)));
  return (tile) => isFoe(tile) && fromGoals.steps(tile.at) < Infinity;
}
