// Chooses among fights, refills and steps onto numbers, in a position that has no secrets.

import type { Budget } from "../../../core/budget.ts";
import { defined } from "../../../core/errors.ts";
import { gridOf } from "../../../core/grid.ts";
import type { State } from "../../../core/state.ts";
import { replay } from "../../../core/step.ts";
import { isSolid, type Tile, tileAt } from "../../../core/tile.ts";
import { type View, viewOf } from "../../../core/view.ts";
import { hasTreasure } from "../clues.ts";
import { priceOf, priceOn } from "../prices.ts";
import { rulesOf } from "../ruleset.ts";
import { isFoe, isFree, isPrize, isStation } from "./ground.ts";
import { finishingBlow, nearest, survey, type Walk } from "./walks.ts";

/** A visit is a position, and how the search came to it. */
interface Visit {
  readonly state: State;
  readonly from?: { readonly visit: Visit; readonly walk: Walk };
}

export const isWon = (state: State): boolean => state.status === "won";

/** Fights can take this much of full health, and leave the hero alive. */
function spendable({ maxHealth: health, settings }: State["board"]): number {
  const hits = rulesOf(settings).monsters.flatMap((breed) => (priceOf(breed) > 0 ? breed.damage : []));
  let unit = Math.min(health, ...hits);
  while (hits.some((hit) => hit % unit > 0)) unit--;
  return health - 1 - ((health - 1) % unit);
}

/** This much health is left after the fights that the gold demands, if every station is used at the best moment. */
function spareHealth({ board, tiles, health }: State): number {
  let spare = health - 1;
  for (const tile of tiles) {
    if (isStation(tile)) spare += spendable(board);
    if (tile.gold) spare -= priceOn(tile);
  }
  return spare;
}

/**
 * Finds the walks that lead to a goal, trying first those that leave most health to spare.
 * Finding none proves that there is none, unless the budget is spent.
 */
export function search(start: State, isGoal: (state: State) => boolean, budget: Budget): Walk[] | undefined {
  // The visits that are still to be made are filed by their spare health.
  const waiting = new Map<number, Visit[]>();
  const healthiest = new Map<string, number>();
  const file = (visit: Visit): void => {
    const spare = spareHealth(visit.state);
    if (spare < 0 || visit.state.status === "lost") return;
    const visits = waiting.get(spare) ?? [];
    visits.push(visit);
    waiting.set(spare, visits);
  };
  const follow = (visit: Visit, walk: Walk): Visit => {
    budget.spend(start.tiles.length / 4 + walk.actions.length * 6);
    return { state: replay(visit.state, walk.actions), from: { visit, walk } };
  };

  file({ state: start });
  while (waiting.size > 0 && !budget.isSpent) {
    const most = Math.max(...waiting.keys());
    const visit = defined(waiting.get(most)?.pop());
    if (waiting.get(most)?.length === 0) waiting.delete(most);
    if (isGoal(visit.state)) return walksTo(visit);

    const view = viewOf(visit.state);
    budget.spend(view.tiles.length / 2);
    const isAtEase = isFree(view, tileAt(view, view.hero));
    const plainlyGood = isAtEase ? nearest(view, budget, (tile) => isPrize(view, tile)) : finishingBlow(view);
    if (plainlyGood && priceOn(plainlyGood.tile) === 0) {
      file(follow(visit, plainlyGood));
      continue;
    }

    // From a number every step counts. From free ground only the ways out of it do, wherever on it the hero stands.
    const isRoaming = (tile: Tile): boolean => isAtEase && isFree(view, tile);
    const around = survey(view, budget, isRoaming);
    // Reading order, unlike nearness, stays the same as the hero walks, and so does the line that is found.
    const tiles = around.tiles.toSorted((a, b) => a.at - b.at);
    const key = `${tiles.find(isRoaming)?.at ?? view.hero} ${progressOf(view)}`;
    if (view.health <= (healthiest.get(key) ?? 0)) continue;
    healthiest.set(key, view.health);
    for (const tile of tiles) {
      if (isSolid(tile) || budget.isSpent) continue;
      if (!isRoaming(tile) && tile.at !== view.hero) file(follow(visit, around.walkTo(tile)));
      if (!isRoaming(tile) || !isStation(tile)) continue;
      for (const walk of fightsFrom(view, around.walkTo(tile))) file(follow(visit, walk));
    }
  }
  return undefined;
}

/** A fight begun on a station is unlike the same fight begun elsewhere: the hurt hero may then leave by any side. */
function fightsFrom(view: View, { tile: station, actions }: Walk): Walk[] {
  const grid = gridOf(view);
  return grid
    .sides(station.at)
    .map((at) => tileAt(view, at))
    .filter((tile) => isFoe(tile) && !isSolid(tile))
    .map((tile) => ({ tile, actions: [...actions, defined(grid.direction(station.at, tile.at))] }));
}

/** Spells what is left on the board. Prey on free ground is left out: dead or alive, it changes nothing. */
export function progressOf(view: View): string {
  return view.tiles
    .filter((tile) => hasTreasure(tile) || isStation(tile) || (tile.monster && !isFree(view, tile)))
    .map((tile) => `${tile.name}:${tile.monster?.strikes ?? 0}`)
    .join();
}

function walksTo(last: Visit): Walk[] {
  const walks: Walk[] = [];
  for (let { from } = last; from; from = from.visit.from) walks.push(from.walk);
  return walks.reverse();
}
