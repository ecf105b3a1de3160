import type { Budget } from "../../../core/budget.ts";
import { defined } from "../../../core/errors.ts";
import { gridOf } from "../../../core/grid.ts";
import { reach } from "../../../core/paths.ts";
import type { Action } from "../../../core/state.ts";
import { type Tile, tileAt } from "../../../core/tile.ts";
import type { View } from "../../../core/view.ts";
import { awakeDamage, isFree } from "./ground.ts";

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
        // A little sleeper on the way takes a strike as well as a step.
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

/** The last strike at a monster beside the hero, when nothing else would hit back. */
export function finishingBlow(view: View): Walk | undefined {
  const grid = gridOf(view);
  const { number } = tileAt(view, view.hero);
  const tile = grid
    .sides(view.hero)
    .map((at) => tileAt(view, at))
    .find((side) => awakeDamage(side) === number && side.monster?.strikes === 1 && side.ground !== "wall");
  return number && tile ? { tile, actions: [defined(grid.direction(view.hero, tile.at))] } : undefined;
}
