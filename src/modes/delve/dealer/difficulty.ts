import type { Range } from "../../../core/settings.ts";
import type { DelveSettings } from "../settings.ts";

export interface Difficulty {
  readonly width: number;
  readonly height: number;
  /** Wall tiles, and the longest straight run of them laid at once. */
  readonly walls: number;
  readonly longestWall: number;
  readonly caches: number;
  /** Foes that start in gaps between walls, at most. */
  readonly gaps: number;
  /** Clues that the hardest call combines. */
  readonly mostClues: number;
  /** Calls that take more than one clue, at least. */
  readonly hardCalls: number;
  /** Foes that the fair player fights. */
  readonly fights: Range;
}

export const DIFFICULTIES: Readonly<Record<DelveSettings["difficulty"], Difficulty>> = {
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
