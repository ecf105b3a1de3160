// Tries jobs in turn, depth first, by the real rules, in a position that has no secrets.

import type { Budget } from "../../../core/budget.ts";
import type { State } from "../../../core/state.ts";
import { replay } from "../../../core/step.ts";
import type { Tile } from "../../../core/tile.ts";
import { type View, viewOf } from "../../../core/view.ts";
import { isFree, isWayOut } from "./ground.ts";
import { isWon, progressOf } from "./search.ts";
import { fightToEnd, type Survey, survey, type Walk } from "./walks.ts";

/** Surveys free ground, but for an exit that would end the game. Its walk to a monster fights it to the end. */
export function roam(view: View, budget: Budget, avoids?: (tile: Tile) => boolean): Survey {
  const around = survey(view, budget, (tile) => isFree(view, tile) && !isWayOut(view, tile) && !avoids?.(tile));
  return { ...around, walkTo: (tile) => ({ tile, actions: fightToEnd(around.walkTo(tile)) }) };
}

/** Finds the first series of jobs that leads to a win that is good enough. */
export function findRoute(
  start: State,
  jobsIn: (view: View) => readonly Walk[],
  isEnough: (end: State) => boolean,
  budget: Budget,
): Walk[] | undefined {
  const tried = new Set<string>();
  const from = (state: State): Walk[] | undefined => {
    if (state.status !== "playing") return isWon(state) && isEnough(state) ? [] : undefined;
    const view = viewOf(state);
    const key = `${view.hero} ${view.health} ${progressOf(view)}`;
    if (tried.has(key) || !budget.spend(view.tiles.length)) return undefined;
    tried.add(key);
    for (const walk of jobsIn(view)) {
      if (!budget.spend(walk.actions.length * 6)) break;
      const rest = from(replay(state, walk.actions));
      if (rest) return [walk, ...rest];
    }
    return undefined;
  };
  return from(start);
}
