import type { Range } from "../../../core/settings.ts";
import type { DelveSettings } from "../settings.ts";
import type { Shape } from "./layout.ts";

type ByDifficulty<T> = Readonly<Record<DelveSettings["difficulty"], T>>;

interface Common extends Shape {
  readonly caches: number;
  /** The hardest call combines this many clues. */
  readonly mostClues: number;
}

/** These shape a board of depth 1. The counts of monsters are in their own table. */
export interface Difficulty extends Common {
  /** At most this many foes start in gaps between walls. */
  readonly gaps: number;
  /** At least this many calls take more than one clue. */
  readonly hardCalls: number;
  /** The fair player fights this many foes. */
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

/** These shape a deeper board. Gargoyles and gems count only at the depths that have them. */
export interface DeepDifficulty extends Common {
  readonly monsters: number;
  readonly gargoyles: number;
  readonly gems: number;
  /** The fights on treasure cost this much in all, without gems and with them. */
  readonly guardCost: Range;
  readonly guardCostWithGems: Range;
  /** This many calls take more than one clue, and at least `longCalls` of them take three. */
  readonly hardCalls: Range;
  readonly longCalls: number;
  /** This share of the calls may come from a clue with one dark tile. */
  readonly plainShare: number;
  /** No number that a hard call uses can be made in more ways. */
  readonly mostWays: number;
  /** A guesser has no better chance than this of making no wrong call. */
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
    guardCost: [40, 75],
    guardCostWithGems: [110, 150],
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
    guardCost: [65, 110],
    guardCostWithGems: [180, 190],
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
    guardCost: [75, 125],
    guardCostWithGems: [180, 190],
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
