import type { Range } from "../../../core/settings.ts";
import type { DelveSettings } from "../settings.ts";
import type { Shape } from "./layout.ts";

type ByDifficulty<T> = Readonly<Record<DelveSettings["difficulty"], T>>;

interface Common extends Shape {
  readonly caches: number;
  /** Clues that the hardest call combines. */
  readonly mostClues: number;
}

/** At depth 1. The counts of monsters are in their own table. */
export interface Difficulty extends Common {
  /** Foes that start in gaps between walls, at most. */
  readonly gaps: number;
  /** Calls that take more than one clue, at least. */
  readonly hardCalls: number;
  /** Foes that the fair player fights. */
  readonly fights: Range;
}

export const DIFFICULTIES: ByDifficulty<Difficulty> = {
  easy: {
    width: 9,
    height: 9,
    walls: 16,
    longestWall: 5,
    caches: 5,
    gaps: 1,
    mostClues: 1,
    hardCalls: 0,
    fights: [3, 5],
  },
  normal: {
    width: 9,
    height: 11,
    walls: 18,
    longestWall: 5,
    caches: 6,
    gaps: 2,
    mostClues: 2,
    hardCalls: 4,
    fights: [4, 6],
  },
  hard: {
    width: 10,
    height: 13,
    walls: 24,
    longestWall: 6,
    caches: 7,
    gaps: 2,
    mostClues: 3,
    hardCalls: 5,
    fights: [5, 6],
  },
};

/** At depth 2 and deeper. Gargoyles and gems count only at the depths that have them. */
export interface DeepDifficulty extends Common {
  readonly monsters: number;
  readonly gargoyles: number;
  readonly gems: number;
  /** What the fights on treasure cost in all, without gems and with them. */
  readonly haul: Range;
  readonly gemHaul: Range;
  /** Calls that take more than one clue, and how many of them at least take three. */
  readonly hardCalls: Range;
  readonly longCalls: number;
  /** The share of calls that may come from a clue with one dark tile. */
  readonly plainShare: number;
  /** The most ways to make a number that a hard call uses. */
  readonly mostWays: number;
  /** The best chance that a guesser may have of making no wrong call. */
  readonly luck: number;
}

export const DEEP_DIFFICULTIES: ByDifficulty<DeepDifficulty> = {
  easy: {
    width: 8,
    height: 8,
    walls: 10,
    longestWall: 4,
    monsters: 12,
    caches: 4,
    gargoyles: 2,
    gems: 2,
    haul: [40, 75],
    gemHaul: [110, 150],
    mostClues: 1,
    hardCalls: [0, 0],
    longCalls: 0,
    plainShare: 3 / 4,
    mostWays: Infinity,
    luck: 1,
  },
  normal: {
    width: 8,
    height: 9,
    walls: 12,
    longestWall: 4,
    monsters: 18,
    caches: 5,
    gargoyles: 3,
    gems: 3,
    haul: [65, 110],
    gemHaul: [180, 190],
    mostClues: 2,
    hardCalls: [5, 10],
    longCalls: 0,
    plainShare: 1 / 2,
    mostWays: 3,
    luck: 2 / 5,
  },
  hard: {
    width: 9,
    height: 11,
    walls: 16,
    longestWall: 5,
    monsters: 27,
    caches: 5,
    gargoyles: 3,
    gems: 4,
    haul: [75, 125],
    gemHaul: [180, 190],
    mostClues: 3,
    hardCalls: [10, Infinity],
    longCalls: 2,
    plainShare: 1 / 2,
    mostWays: Infinity,
    luck: 1 / 8,
  },
};

/** Hard calls should fall in three of the four quarters of a line, which puts one in each half. This is how many lack one. */
export function idleQuarters(clueCounts: readonly number[], length: number): number {
  const quarters = clueCounts.flatMap((count, index) => (count > 1 ? Math.floor((4 * index) / length) : []));
  return Math.max(0, 3 - new Set(quarters).size);
}
