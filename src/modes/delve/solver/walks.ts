import type { Budget } from "../../../core/budget.ts";
import { defined } from "../../../core/errors.ts";
import { gridOf } from "../../../core/grid.ts";
import { reach } from "../../../core/paths.ts";
import type { Action } from "../../../core/state.ts";
import { type Tile, tileAt } from "../../../core/tile.ts";
import type { View } from "../../../core/view.ts";
import { awakeDamage } from "../clues.ts";
import { damageOn, isFree, priceOn } from "./ground.ts";

/** A walk that ends with a step onto a tile, or with a strike at the monster there. */
export interface Walk {
  readonly tile: Tile;
  readonly actions: readonly Action[];
}

/** The ground that the hero can cross, and the tiles on its rim. */
interface Survey {
  /** Nearest first. */
  readonly tiles: readonly Tile[];
  walkTo(tile: Tile): Walk;
}

export function survey(view: View, budget: Budget, open = (tile: Tile): boolean => isFree(view, tile)): Survey {
  const grid = gridOf(view);
  const paths = reach(grid, view.hero, (at) => open(tileAt(view, at)));
  budget.spend(paths.places.length);
  return {
    tiles: paths.places.map((at) => tileAt(view, at)),
    walkTo(tile): Walk {
      const actions: Action[] = [];
      let at = view.hero;
      for (const way of defined(paths.route(tile.at))) {
        at = defined(grid.toward(at, way));
        // Prey on the way takes a strike as well as a step.
        if (at !== tile.at && tileAt(view, at).monster) actions.push(way);
        actions.push(way);
      }
      return { tile, actions };
    },
  };
}

/** The free walk to the nearest wanted tile. Each step of it leaves that tile the nearest, so hints never dither. */
export function nearest(view: View, budget: Budget, wanted: (tile: Tile) => boolean): Walk | undefined {
  let found: Tile | undefined;
  const { walkTo } = survey(view, budget, (tile) => {
    if (!found && wanted(tile)) found = tile;
    return !found && isFree(view, tile);
  });
  return found && walkTo(found);
}

/** The next strike at a monster beside the hero that is as good as beaten, when nothing else would hit. */
export function finishingBlow(view: View): Walk | undefined {
  const grid = gridOf(view);
  const damage = damageOn(tileAt(view, view.hero));
  const isBeaten = (tile: Tile): boolean =>
    priceOn(tile) === 0 || (tile.monster?.wounded === true && priceOn(tile) < view.health);
  const tile = grid
    .sides(view.hero)
    .map((at) => tileAt(view, at))
    .find((side) => awakeDamage(side) === damage && isBeaten(side) && side.ground !== "wall");
  return damage > 0 && tile ? { tile, actions: [defined(grid.direction(view.hero, tile.at))] } : undefined;
}
