import type { Line } from "../solver/line.ts";
import { isWon } from "../solver/search.ts";
import type { Difficulty } from "./difficulty.ts";

/** Hard calls must fall in this many quarters of the calls, which puts at least one in each half. */
const BUSY_QUARTERS = 3;
/** At most one monster in this many may be found before the first step. */
const OPENING_SHARE = 3;

/** What each shortfall counts for. These only steer the repairs: none is ever let through. */
const WEIGHT = { unfound: 2, earlyCall: 3, hardCall: 8, idleQuarter: 6, hardest: 8, fight: 5, noWin: 10 };

const over = (count: number, limit: number): number => Math.max(0, count - limit);

/** How far the fair player's line is from what a difficulty promises. A board is dealt only at 0. */
export function shortfallOf({ moves, end }: Line, difficulty: Difficulty): number {
  const { hardCalls, mostClues, fights } = difficulty;
  const monsters = end.board.truth.filter((tile) => tile.monster).length;
  /** The clues that each call took, in order. */
  const calls = moves.flatMap(({ move }) => (move.type === "call" ? move.clues.length : []));
  const hardQuarters = calls.flatMap((clues, index) => (clues > 1 ? Math.floor((4 * index) / monsters) : []));
  const opening = moves.filter(({ before }) => before.turns === 0).length - 1;
  const fought = moves.filter(({ move }) => move.type === "finish").length;
  return (
    WEIGHT.unfound * over(monsters, calls.length) +
    WEIGHT.earlyCall * over(opening, Math.floor(monsters / OPENING_SHARE)) +
    WEIGHT.hardCall * over(hardCalls, hardQuarters.length) +
    WEIGHT.idleQuarter * over(Math.min(hardCalls, BUSY_QUARTERS), new Set(hardQuarters).size) +
    (calls.includes(mostClues) ? 0 : WEIGHT.hardest) +
    (isWon(end) ? WEIGHT.fight * (over(fights[0], fought) + over(fought, fights[1])) : WEIGHT.noWin)
  );
}
