// What a search may be asked for. Solver, dealer and hints are all made of these.

import { type Chart, hasGold, type Spot, strikesLeft } from "./chart.ts";
import { type Budget, type Estimate, type Quest, search } from "./search.ts";
import { tourBound } from "./tours.ts";

/** A careful hero walks this much further to avoid a hit. */
const HIT_PRICE = 4;

/** Among more targets than this, one is near enough to find without an estimate. */
const MOST_TARGETS = 30;

/** The win in the fewest turns. */
export function fastestWin(chart: Chart, budget: Budget): Spot | undefined {
  const isGoal = (spot: Spot): boolean => spot.goldLeft === 0;
  return search(chart, chart.start, { isGoal, estimateFor: tourBound(chart, budget), hitPrice: 0 }, budget);
}

/** Can the hero get to a station alive? */
export function canRecharge(chart: Chart, from: Spot, budget: Budget): boolean {
  const { grid, stations, fatigue } = chart;
  const estimate: Estimate = ({ at, health }) => {
    const steps = nearest(stations, (station) => grid.distance(at, station));
    return fatigue * (steps - 1) < health ? steps : Infinity;
  };
  const quest: Quest = { isGoal: ({ at }) => chart.isStation(at), estimateFor: () => estimate, hitPrice: 0 };
  return search(chart, from, quest, budget) !== undefined;
}

/** The cheapest cache to take, by way of a station if need be. A `careful` hero must be able to recharge after it. */
export function nextCache(chart: Chart, from: Spot, careful: boolean, budget: Budget): Spot | undefined {
  if (careful && from.goldLeft > 1 && chart.stations.length === 0) return undefined;
  const isSafe = (spot: Spot): boolean => spot.goldLeft === 0 || !careful || canRecharge(chart, spot, budget);
  const isGoal = (spot: Spot): boolean =>
    spot.goldLeft < (spot.before ?? from).goldLeft && spot !== from && isSafe(spot);

  function estimateFor(todo: string): Estimate {
    if (from.goldLeft > MOST_TARGETS) return () => 0;
    const caches = chart.sites.filter((site) => hasGold(site, from.todo));
    budget.left -= chart.sites.length >> 5;
    return ({ at }) =>
      nearest(caches, (site) => {
        const [steps, strikes] = [chart.grid.distance(at, site.at), strikesLeft(site, todo)];
        const hits = site.hit > 0 && strikes > 0 ? strikes - Number(steps === 1) : 0;
        return steps + strikes + HIT_PRICE * hits;
      });
  }
  return search(chart, from, { isGoal, estimateFor, hitPrice: HIT_PRICE }, budget);
}

/** A win made of one cache after another: quick to find on any board, but seldom the fastest, and it may miss one. */
export function steadyWin(chart: Chart, budget: Budget): Spot | undefined {
  let spot: Spot | undefined = chart.start;
  while (spot && spot.goldLeft > 0) {
    const from: Spot = spot;
    spot = withShare(budget, (share) => nextCache(chart, from, true, share)) ?? nextCache(chart, from, false, budget);
  }
  return spot;
}

/** Lends half of a budget, so that a search that fails leaves some for the next. */
export function withShare<T>(budget: Budget, work: (share: Budget) => T): T {
  const lent = budget.left >> 1;
  const share = { left: lent };
  const result = work(share);
  budget.left -= lent - share.left;
  return result;
}

function nearest<T>(targets: readonly T[], costOf: (target: T) => number): number {
  if (targets.length > MOST_TARGETS) return 0;
  return targets.reduce((least, target) => Math.min(least, costOf(target)), Infinity);
}
