// An easier game, whose best tour is a lower bound on the turns to a win. In it a monster hits only in its own fight,
// at most twice, and nothing but walls blocks the way. Its tasks are to fight for a cache, or only to fetch one.

import { defined } from "../../core/errors.ts";
import type { Place } from "../../core/grid.ts";
import { type Reach, reach } from "../../core/paths.ts";
import { type Encounter, hasGold, type PackedGame, type Position, strikesLeft } from "./packed.ts";

/** Longer than any tour. Unlike Infinity it is a small whole number, and those are much faster to store. */
export const FAR = 1 << 20;

/** Somewhere that a tour may go, and what it does there. */
export interface Stop {
  readonly index: number;
  readonly around: Reach;
  /** The task that it does and any that it leaves for later, each a bit in a set of tasks. */
  readonly does: number;
  readonly leaves: number;
  /** The health that it must cost. */
  readonly cost: number;
  /** 1 if the hero stops beside the place, not on it. */
  readonly short: number;
  /** The fewest steps to each other stop, by its index. */
  readonly gaps: number[];
}

interface Stops {
  readonly stops: readonly Stop[];
  /** It stands for whichever station is nearest. */
  readonly station: Stop;
  tasksIn(left: string): number;
}

/** Stepping up to a monster costs one hit, and a strike that does not kill it costs another. */
export function leastHits(strikes: number): number {
  return Math.min(strikes, 2);
}

const fightBit = (order: number): number => 1 << (2 * order);
const fetchBit = (order: number): number => 2 << (2 * order);

/** Three stops for each cache, with the costs that are left at `start`. */
export function stopsOf(game: PackedGame, start: Position, caches: readonly Encounter[]): Stops {
  const flood = (from: Place | Place[]): Reach => reach(game.grid, from, (at) => game.isOpen(at));
  const fightCost = (encounter: Encounter): number => encounter.hit * leastHits(strikesLeft(encounter, start.left));

  let count = 0;
  const stop = (around: Reach, does = 0, cost = 0, leaves = 0): Stop => {
    return { index: count++, around, does, leaves, cost, short: leaves === 0 ? 0 : 1, gaps: [] };
  };
  const stops = caches.flatMap((encounter, order) => {
    const around = flood(encounter.at);
    return [
      stop(around, fetchBit(order)),
      stop(around, fightBit(order), fightCost(encounter)),
      // It can save two steps to fight, recharge, and pick the gold up in passing later.
      stop(around, fightBit(order), fightCost(encounter), fetchBit(order)),
    ];
  });
  const station = stop(flood(game.stations));
  for (const from of stops) {
    for (const to of [...stops, station]) from.gaps.push(gapBetween(from, to));
  }

  const tasksIn = (left: string): number =>
    caches.reduce((tasks, encounter, order) => {
      const isWhole = fightCost(encounter) > 0 && left[encounter.index] === start.left[encounter.index];
      return hasGold(encounter, left) ? tasks | (isWhole ? fightBit : fetchBit)(order) : tasks;
    }, 0);
  return { stops, station, tasksIn };
}

export function stepsTo({ around, short }: Stop, from: Place): number {
  return Math.max(0, around.steps(from) - short);
}

export function gapTo(to: Stop, from: Stop): number {
  return from.gaps[to.index] ?? FAR;
}

function gapBetween(from: Stop, to: Stop): number {
  // To stop short and then fetch the same gold at once is no gain.
  if (from.around === to.around) return FAR;
  return Math.min(FAR, Math.max(0, stepsTo(to, defined(from.around.places[0])) - from.short));
}
