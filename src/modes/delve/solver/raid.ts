// The plan for health: which sleepers to fight, in what order, and when to refill.

import type { Budget } from "../../../core/budget.ts";
import { gridOf, type Place } from "../../../core/grid.ts";
import type { Action, State } from "../../../core/state.ts";
import { isSolid, type Tile, tileAt } from "../../../core/tile.ts";
import { type View, viewOf } from "../../../core/view.ts";
import { hasTreasure } from "../clues.ts";
import { priceOn } from "../prices.ts";
import { isFoe, isFree, isGoal, isRefill, isStation } from "./ground.ts";
import { findRoute, roam } from "./routes.ts";
import { survey, type Walk } from "./walks.ts";

/** A raid walks to treasure, fights and the station, and ends at the exit. A walk to a sleeper includes the whole fight. */
export type Raid = readonly Walk[];

export const actionsOf = (walks: readonly Walk[]): Action[] => walks.flatMap(({ actions }) => actions);

const totalPrice = (foes: readonly Tile[]): number => foes.reduce((total, foe) => total + priceOn(foe), 0);

/**
 * Plans a win with these gems, and with `keep` health left or more. It starts from the fights on treasure, and adds
 * those that open the way, cheapest set first.
 */
export function raidFor(start: State, gems: readonly Tile[], budget: Budget, keep = 1): Raid | undefined {
  const view = viewOf(start);
  const goals = [...view.tiles.filter(isGoal), ...gems];
  const waiting = [goals.filter(isFoe)];
  const tried = new Set<string>();
  for (let foes = waiting.pop(); foes && budget.spend(view.tiles.length); foes = waiting.pop()) {
    if (!canAfford(view, foes, keep)) continue;
    const reached = survey(view, budget, (tile) => isOpenAfter(view, foes, tile)).tiles;
    const isOpen = goals.every((goal) => reached.includes(goal));
    const mayWin = isOpen && canAfford(view, foes, keep, foesBeforeRefill(view, foes, budget));
    const raid = mayWin ? inOrder(start, foes, gems, keep, budget) : undefined;
    if (raid) return raid;

    const leadsOn = (at: Place): boolean => !isSolid(tileAt(view, at)) && !reached.includes(tileAt(view, at));
    for (const gate of view.tiles.filter((tile) => isFoe(tile) && reached.includes(tile))) {
      if (foes.includes(gate) || !(isOpen || gridOf(view).sides(gate.at).some(leadsOn))) continue;
      const more = [...foes, gate].sort((a, b) => a.at - b.at);
      const key = more.map(({ at }) => at).join();
      if (!tried.has(key)) waiting.push(more);
      tried.add(key);
    }
    budget.spend(waiting.length);
    waiting.sort((a, b) => totalPrice(b) - totalPrice(a));
  }
  return undefined;
}

/** The hero could cross this tile if these foes were gone. */
function isOpenAfter(view: View, foes: readonly Tile[], tile: Tile): boolean {
  return foes.includes(tile) || isFree(view, tile) || isRefill(tile);
}

/** Is the exit a door? It is none if a way round it, with no fight and no station, joins each open side to the others. */
function isExitADoor(view: View, foes: readonly Tile[], budget: Budget): boolean {
  const sides = view.tiles
    .flatMap(({ at, ground }) => (ground === "exit" ? gridOf(view).sides(at) : []))
    .map((at) => tileAt(view, at))
    .filter((tile) => isOpenAfter(view, foes, tile));
  const isWayRound = (tile: Tile): boolean => isFree(view, tile) && !isStation(tile) && tile.ground !== "exit";
  return sides.some((side, nth) => {
    const others = sides.slice(nth + 1);
    const reached = others.length > 0 ? survey({ ...view, hero: side.at }, budget, isWayRound).tiles : [];
    return others.some((other) => !reached.includes(other));
  });
}

/** A station may be the only door to some of the foes. */
function foesBeforeRefill(view: View, foes: readonly Tile[], budget: Budget): Tile[] {
  const { tiles } = survey(view, budget, (tile) => foes.includes(tile) || isFree(view, tile));
  return foes.filter((foe) => tiles.includes(foe));
}

/** Can these fights be split between the health that the hero has, which pays only for `early` ones, and the stations? */
export function canAfford(view: View, foes: readonly Tile[], keep: number, early = foes): boolean {
  const stations = view.tiles.filter(isStation).length;
  if (stations === 0) return totalPrice(foes) + keep <= view.health;
  const spendings = new Set([0]);
  for (const price of early.map(priceOn)) {
    for (const spent of [...spendings]) if (spent + price < view.health) spendings.add(spent + price);
  }
  return totalPrice(foes) - Math.max(...spendings) + keep - 1 <= stations * (view.maxHealth - 1);
}

/** Finds an order for these fights that wins with these gems. It tries the nearest job first, and the station last. */
function inOrder(
  start: State,
  foes: readonly Tile[],
  gems: readonly Tile[],
  keep: number,
  budget: Budget,
): Raid | undefined {
  const hasTakenGems = (known: Pick<View, "tiles">): boolean => gems.every(({ at }) => !tileAt(known, at).gem);
  const isEnough = (known: Pick<View, "tiles" | "health">): boolean => hasTakenGems(known) && known.health >= keep;
  const crossesExit = isExitADoor(viewOf(start), foes, budget);

  const jobsIn = (view: View): Walk[] => {
    const foesLeft = foes.map(({ at }) => tileAt(view, at)).filter(isFoe);
    if (!canAfford(view, foesLeft, keep)) return [];
    const isDone = view.gold === view.caches && isEnough(view);
    // After the last gold the exit cannot be crossed, and any gold may have to be the last.
    const mayWait = (tile: Tile): boolean =>
      tile.gold && !isEnough(view) && (crossesExit || view.gold + 1 === view.caches);
    const { tiles, walkTo } = roam(view, budget, (tile) => crossesExit && mayWait(tile));
    const jobs: Tile[] = [];
    for (const tile of tiles) {
      if (foesLeft.includes(tile) && priceOn(tile) < view.health) jobs.push(tile);
      if (!isFree(view, tile) || !(isDone ? tile.ground === "exit" : hasTreasure(tile))) continue;
      jobs.push(tile);
      // Other free treasure spoils nothing, so no other job need be tried.
      if (!mayWait(tile)) return jobs.map(walkTo);
    }
    const refills = tiles.filter((tile) => isRefill(tile) && view.health < view.maxHealth && tile.at !== view.hero);
    return [...jobs, ...refills].map(walkTo);
  };

  return findRoute(start, jobsIn, isEnough, budget);
}
