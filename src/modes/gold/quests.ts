// What a search may be asked for. Solver, dealer and hints are all made of these.

import type { Budget } from "../../core/budget.ts";
import { type Chart, hasGold, type Spot, strikesLeft } from "./chart.ts";
import { type Estimate, type Quest, search } from "./search.ts";
import { leastHits } from "./stops.ts";
import { tourBound } from "./tours.ts";

/** On an errand, the hero walks this much further to avoid a hit. */
const HIT_PRICE = 4;

/** Among more targets than this, one is near enough to find without an estimate. */
const MOST_TARGETS = 30;

/** The fastest way to take this many caches is quick to find. */
const FEW_CACHES = 6;

/** An errand that visits every tile this often is lost among the ways to fight past monsters. */
const WORK_A_TILE = 20;

/** The win in the fewest turns. */
export function fastestWin(chart: Chart, from: Spot, budget: Budget): Spot | undefined {
  const isGoal = (spot: Spot): boolean => spot.goldLeft === 0;
  return search(chart, from, { isGoal, estimateFor: tourBound(chart, from, budget), hitPrice: 0 }, budget);
}

/** Can the hero get to a station alive? */
export function canRecharge(chart: Chart, from: Spot, budget: Budget): boolean {
  const estimate: Estimate = ({ at, health }) => {
    const steps = cheapest(chart.stations, (station) => chart.grid.distance(at, station));
    return chart.fatigue * (steps - 1) < health ? steps : Infinity;
  };
  const quest: Quest = { isGoal: ({ at }) => chart.isStation(at), estimateFor: () => estimate, hitPrice: 0 };
  return search(chart, from, quest, budget) !== undefined;
}

/**
 * The cheapest way to take a cache or strike its guard, by way of a station if need be.
 * A `careful` errand leaves the hero able to recharge. Monsters never heal, so it can only bring the win nearer.
 */
export function nextErrand(chart: Chart, from: Spot, careful: boolean, budget: Budget): Spot | undefined {
  if (careful && chart.stations.length === 0) return undefined;
  const caches = chart.sites.filter((site) => hasGold(site, from.todo));
  const isDone = (todo: string): boolean => caches.some(({ index }) => todo[index] !== from.todo[index]);
  const isSafe = (spot: Spot): boolean => !careful || spot.goldLeft === 0 || canRecharge(chart, spot, budget);
  const estimate: Estimate = ({ at }) =>
    cheapest(caches, (site) => {
      const steps = chart.grid.distance(at, site.at);
      const hits = site.hit > 0 ? leastHits(strikesLeft(site, from.todo)) : 0;
      // A hero who is beside the guard has had the first of them.
      return steps + HIT_PRICE * Math.max(0, steps === 1 ? hits - 1 : hits);
    });
  budget.spend(chart.sites.length >> 6);

  const quest: Quest = {
    isGoal: ({ todo }) => todo !== from.todo && isDone(todo),
    // A line ends at its first errand, so one that ends unsafely is a dead end.
    estimateFor: (todo) => (isDone(todo) ? (spot) => (isSafe(spot) ? 0 : Infinity) : estimate),
    hitPrice: HIT_PRICE,
  };
  return search(chart, from, quest, budget);
}

/** A win by errands, with the fastest ending. It is quick to find on any board, but may be long, and may be missed. */
export function steadyWin(chart: Chart, budget: Budget): Spot | undefined {
  const late = runErrands(chart, chart.start, FEW_CACHES, budget);
  if (!late) return undefined;
  return budget.lend(budget.left >> 2, (loan) => fastestWin(chart, late, loan)) ?? runErrands(chart, late, 0, budget);
}

function runErrands(chart: Chart, start: Spot, goldLeft: number, budget: Budget): Spot | undefined {
  const run = (from: Spot, careful: boolean): Spot | undefined =>
    budget.lend(WORK_A_TILE * chart.grid.places.length, (loan) => nextErrand(chart, from, careful, loan));
  let spot: Spot | undefined = start;
  while (spot && spot.goldLeft > goldLeft) spot = run(spot, true) ?? run(spot, false);
  return spot;
}

function cheapest<T>(targets: readonly T[], costOf: (target: T) => number): number {
  if (targets.length > MOST_TARGETS) return 0;
  return targets.reduce((least, target) => Math.min(least, costOf(target)), Infinity);
}
