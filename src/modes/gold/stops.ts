// An easier game, whose best tour is a lower bound on the turns to a win. In it a monster hits only in its own fight,
// at most twice, and nothing but walls blocks the way. Its chores are to fight for a cache, or only to fetch one.

import { defined } from "../../core/errors.ts";
import type { Place } from "../../core/grid.ts";
import { type Reach, reach } from "../../core/paths.ts";
import { type Chart, hasGold, type Site, type Spot, strikesLeft } from "./chart.ts";

/** Longer than any tour. Unlike Infinity it is a small whole number, and those are much faster to store. */
export const FAR = 1 << 20;

/** Somewhere that a tour may go, and what it does there. */
export interface Stop {
  readonly index: number;
  readonly around: Reach;
  /** The chore that it does and any that it leaves for later, each a bit in a set of chores. */
  readonly does: number;
  readonly leaves: number;
  /** The health that it must cost. */
  readonly toll: number;
  /** 1 if the hero stops beside the place, not on it. */
  readonly short: number;
  /** The fewest steps to each other stop, by its index. */
  readonly gaps: number[];
}

interface Stops {
  readonly stops: readonly Stop[];
  /** It stands for whichever station is nearest. */
  readonly station: Stop;
  choresIn(todo: string): number;
}

/** Stepping up to a monster costs one hit, and a strike that does not kill it costs another. */
export function leastHits(strikes: number): number {
  return Math.min(strikes, 2);
}

const fightBit = (order: number): number => 1 << (2 * order);
const fetchBit = (order: number): number => 2 << (2 * order);

/** Three stops for each cache, with the tolls that are left at `start`. */
export function stopsOf(chart: Chart, start: Spot, caches: readonly Site[]): Stops {
  const flood = (from: Place | Place[]): Reach => reach(chart.grid, from, (at) => chart.isOpen(at));
  const tollOf = (site: Site): number => site.hit * leastHits(strikesLeft(site, start.todo));

  let count = 0;
  const stop = (around: Reach, does = 0, toll = 0, leaves = 0): Stop => {
    return { index: count++, around, does, leaves, toll, short: leaves === 0 ? 0 : 1, gaps: [] };
  };
  const stops = caches.flatMap((site, order) => {
    const around = flood(site.at);
    return [
      stop(around, fetchBit(order)),
      stop(around, fightBit(order), tollOf(site)),
      // It can save two steps to fight, recharge, and pick the gold up in passing later.
      stop(around, fightBit(order), tollOf(site), fetchBit(order)),
    ];
  });
  const station = stop(flood(chart.stations));
  for (const from of stops) {
    for (const to of [...stops, station]) from.gaps.push(gapBetween(from, to));
  }

  const choresIn = (todo: string): number =>
    caches.reduce((chores, site, order) => {
      const isWhole = tollOf(site) > 0 && todo[site.index] === start.todo[site.index];
      return hasGold(site, todo) ? chores | (isWhole ? fightBit : fetchBit)(order) : chores;
    }, 0);
  return { stops, station, choresIn };
}

export function stepsTo({ around, short }: Stop, from: Place): number {
  return Math.max(0, around.steps(from) - short);
}

function gapBetween(from: Stop, to: Stop): number {
  // To stop short and then fetch the same gold at once is no gain.
  if (from.around === to.around) return FAR;
  return Math.min(FAR, Math.max(0, stepsTo(to, defined(from.around.places[0])) - from.short));
}
