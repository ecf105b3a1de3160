import type { Budget } from "../../../core/budget.ts";
import { defined } from "../../../core/errors.ts";
import { gridOf, type Place } from "../../../core/grid.ts";
import { reach } from "../../../core/paths.ts";
import type { Action } from "../../../core/state.ts";
import { isSolid, type Tile, tileAt } from "../../../core/tile.ts";
import type { View } from "../../../core/view.ts";
import { targetOf } from "../../dungeon/rules.ts";
import { awakeDamage, damageOn, priceOn } from "../prices.ts";
import { isFree } from "./ground.ts";

/** A walk ends with a step onto a tile, or with a strike at the monster there. */
export interface Walk {
  readonly tile: Tile;
  readonly actions: readonly Action[];
}

/** A survey has the ground that the hero can cross and the tiles on its rim, nearest first. */
export interface Survey {
  readonly tiles: readonly Tile[];
  steps(tile: Tile): number;
  walkTo(tile: Tile): Walk;
}

export function survey(view: View, budget: Budget, open = (tile: Tile): boolean => isFree(view, tile)): Survey {
  const grid = gridOf(view);
  const paths = reach(grid, view.hero, (at) => open(tileAt(view, at)));
  budget.spend(paths.places.length);
  return {
    tiles: paths.places.map((at) => tileAt(view, at)),
    steps: (tile) => paths.steps(tile.at),
    walkTo: (tile) => ({ tile, actions: withStrikes(view, defined(paths.route(tile.at)), tile.at) }),
  };
}

/** Prey on the way to a route's end takes a strike as well as a step. */
export function withStrikes(view: View, route: readonly Action[], end: Place): Action[] {
  const actions: Action[] = [];
  let at = view.hero;
  for (const way of route) {
    at = defined(targetOf(gridOf(view), at, way));
    if (at !== end && tileAt(view, at).monster) actions.push(way);
    actions.push(way);
  }
  return actions;
}

/** A walk ends with the first strike at a monster, and this adds the rest. */
export function fightToEnd({ tile, actions }: Walk): readonly Action[] {
  return tile.monster ? actions.concat(Array<Action>(tile.monster.strikes - 1).fill(defined(actions.at(-1)))) : actions;
}

/** Finds the free walk to the nearest wanted tile. Each step leaves that tile the nearest, so hints never dither. */
export function nearest(view: View, budget: Budget, wanted: (tile: Tile) => boolean): Walk | undefined {
  let found: Tile | undefined;
  const { walkTo } = survey(view, budget, (tile) => {
    if (!found && wanted(tile)) found = tile;
    return !found && isFree(view, tile);
  });
  return found && walkTo(found);
}

/** Gives the next strike at a monster beside the hero that is as good as beaten, when nothing else would hit. */
export function finishingBlow(view: View): Walk | undefined {
  const grid = gridOf(view);
  const damage = damageOn(tileAt(view, view.hero));
  if (damage === 0) return undefined;
  const isBeaten = (tile: Tile): boolean =>
    priceOn(tile) === 0 || (tile.monster?.wounded === true && priceOn(tile) < view.health);
  const tile = grid
    .sides(view.hero)
    .map((at) => tileAt(view, at))
    .find((side) => awakeDamage(side) === damage && isBeaten(side) && !isSolid(side));
  return tile && { tile, actions: [defined(grid.direction(view.hero, tile.at))] };
}
