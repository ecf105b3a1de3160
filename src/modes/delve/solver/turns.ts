// How many turns a win takes at the very least.

import { defined } from "../../../core/errors.ts";
import { gridOf, type Place } from "../../../core/grid.ts";
import { type Reach, reach } from "../../../core/paths.ts";
import { isSolid, tileAt } from "../../../core/tile.ts";
import type { View } from "../../../core/view.ts";

/** The tours double with each cache, so only this many are counted: those that lie farthest out of the way. */
const MOST_CACHES = 7;

/**
 * Makes the count for this position and any later one: the shortest tour of the gold to the exit if only walls stood in
 * the way, and the strikes at the guards in sight. No turn lowers it by more than one.
 */
export function createTurnCount(view: View): (known: Pick<View, "tiles" | "hero">) => number {
  const floodFrom = (at: Place): Reach => reach(gridOf(view), at, (next) => !isSolid(tileAt(view, next)));
  const fromHero = floodFrom(view.hero);
  const fromExit = floodFrom(view.tiles.findIndex(({ ground }) => ground === "exit"));
  const detour = (at: Place): number => fromHero.steps(at) + fromExit.steps(at);
  const caches = view.tiles.filter((tile) => tile.gold).map(({ at }) => at);
  const farthest = caches.toSorted((a, b) => detour(b) - detour(a)).slice(0, MOST_CACHES);
  const floods = new Map(farthest.map((at) => [at, floodFrom(at)]));

  const tours = new Map<string, number>();
  const tour = (from: Place, stops: readonly Place[]): number => {
    if (stops.length === 0) return fromExit.steps(from);
    const key = `${from} ${stops}`;
    const via = (next: Place, index: number): number =>
      defined(floods.get(next)).steps(from) + tour(next, stops.toSpliced(index, 1));
    const steps = tours.get(key) ?? Math.min(...stops.map(via));
    tours.set(key, steps);
    return steps;
  };

  return (known) => {
    const strikes = caches.reduce((total, at) => total + (tileAt(known, at).monster?.strikes ?? 0), 0);
    const stops = farthest.filter((at) => tileAt(known, at).gold);
    return strikes + tour(known.hero, stops);
  };
}
