// The plan for health: which sleepers to fight, in what order, and when to refill.

import type { Budget } from "../../../core/budget.ts";
import { defined } from "../../../core/errors.ts";
import { gridOf, type Place } from "../../../core/grid.ts";
import type { State } from "../../../core/state.ts";
import { isSolid, type Tile, tileAt } from "../../../core/tile.ts";
import { type View, viewOf } from "../../../core/view.ts";
import { hasTreasure } from "../clues.ts";
import { priceOn } from "../prices.ts";
import { isFoe, isFree, isGoal, isRefill, isStation, isUnderAttack } from "./ground.ts";
import { imagineKnown } from "./imagine.ts";
import { findRoute, roam } from "./routes.ts";
import { survey, type Walk } from "./walks.ts";

/** A raid walks to treasure, fights and the station, and ends at the exit. A walk to a sleeper includes the whole fight. */
export type Raid = readonly Walk[];

/** Plans the win over known ground that takes the most gems and, for those, costs the least health. */
export function planRaid(view: View, budget: Budget): Raid | undefined {
  const start = isUnderAttack(view) ? undefined : imagineKnown(view);
  const gems = start?.tiles.filter((tile) => tile.gem && !isSolid(tile)) ?? [];
  for (let count = gems.length; start && count >= 0; count--) {
    for (const chosen of choices(gems, count)) {
      const raid = raidFor(start, chosen, budget);
      if (raid || budget.isSpent) return raid;
    }
  }
  return undefined;
}

function* choices<T>(items: readonly T[], count: number): Generator<T[]> {
  if (count === 0) yield [];
  for (let first = 0; count > 0 && first + count <= items.length; first++) {
    for (const rest of choices(items.slice(first + 1), count - 1)) yield [defined(items[first]), ...rest];
  }
}

const totalPrice = (foes: readonly Tile[]): number => foes.reduce((total, foe) => total + priceOn(foe), 0);

/** Plans a win with these gems. It starts from the fights on treasure, and adds those that open the way, cheapest set first. */
export function raidFor(start: State, gems: readonly Tile[], budget: Budget): Raid | undefined {
  const view = viewOf(start);
  const goals = [...view.tiles.filter(isGoal), ...gems];
  const waiting = [goals.filter(isFoe)];
  const tried = new Set<string>();
  for (let foes = waiting.pop(); foes && budget.spend(view.tiles.length); foes = waiting.pop()) {
    if (!canAfford(view, foes)) continue;
    const reached = groundAfter(view, foes, budget);
    const isOpen = goals.every((goal) => reached.includes(goal));
    const raid = isOpen ? inOrder(start, foes, gems, budget) : undefined;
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

/** Lists the tiles that the hero could walk up to if these foes were gone. */
function groundAfter(view: View, foes: readonly Tile[], budget: Budget): readonly Tile[] {
  return survey(view, budget, (tile) => foes.includes(tile) || isFree(view, tile) || isRefill(tile)).tiles;
}

/** Can these fights be split between the health that the hero has and what the stations would give? */
function canAfford(view: View, foes: readonly Tile[]): boolean {
  const spendings = new Set([0]);
  for (const price of foes.map(priceOn)) {
    for (const spent of [...spendings]) if (spent + price < view.health) spendings.add(spent + price);
  }
  const stations = view.tiles.filter(isStation).length;
  return totalPrice(foes) - Math.max(...spendings) <= stations * (view.maxHealth - 1);
}

/** Finds an order for these fights that wins with these gems. It tries the nearest job first, and the station last. */
function inOrder(start: State, foes: readonly Tile[], gems: readonly Tile[], budget: Budget): Raid | undefined {
  const hasTakenGems = (known: Pick<View, "tiles">): boolean => gems.every(({ at }) => !tileAt(known, at).gem);

  const jobsIn = (view: View): Walk[] => {
    const foesLeft = foes.map(({ at }) => tileAt(view, at)).filter(isFoe);
    if (!canAfford(view, foesLeft)) return [];
    const isDone = view.gold === view.caches && hasTakenGems(view);
    const { tiles, walkTo } = roam(view, budget);
    const jobs: Tile[] = [];
    for (const tile of tiles) {
      if (foesLeft.includes(tile) && priceOn(tile) < view.health) jobs.push(tile);
      if (!isFree(view, tile) || !(isDone ? tile.ground === "exit" : hasTreasure(tile))) continue;
      jobs.push(tile);
      // Free treasure spoils nothing, so no other job need be tried. But after the last gold the exit cannot be crossed.
      const isLastGold = tile.gold && view.gold + 1 === view.caches;
      if (!isLastGold || hasTakenGems(view)) return jobs.map(walkTo);
    }
    const refills = tiles.filter((tile) => isRefill(tile) && view.health < view.maxHealth && tile.at !== view.hero);
    return [...jobs, ...refills].map(walkTo);
  };

  return findRoute(start, jobsIn, hasTakenGems, budget);
}
