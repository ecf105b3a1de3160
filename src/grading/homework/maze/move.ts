// Reading one call of make_move.

import { COMPASS, type Grid, type Place } from "../../../core/grid.ts";
import type { Call } from "../script.ts";
import { isRows, tilesOf } from "./mazes.ts";

export type Player = readonly [health: number, damage: number];

/** What seems to have happened, going by any sign of it, so that the checks can ask for the other signs. */
export type Outcome = "stayed" | "walked" | "defeated" | "won" | "lost";

export interface Start {
  readonly grid: Grid;
  readonly before: readonly string[];
  readonly playerBefore: Player;
}

/** How a function writes its moves, as learnt from some in which nothing happens. */
export interface Habits {
  /** The index or name of the result that is the player, since a position is a pair of numbers too. */
  readonly playerKey?: string | undefined;
  /** Some ask for Enter before every move. */
  readonly usualQuestions: number;
}

/** The results are told apart by their types, so any order and any names will do. */
export interface Move extends Start {
  readonly call: Call;
  readonly from: Place;
  /** Each is undefined if it did not come back. */
  readonly after: readonly unknown[] | undefined;
  readonly player: Player | undefined;
  /** The other results, by index or name. The flag is one of them. */
  readonly others: ReadonlyMap<string, unknown>;

  /** Where P is now, or else where it was. */
  readonly to: Place;
  readonly outcome: Outcome;
  /** It asked more than an ordinary move does. */
  readonly hasAsked: boolean;
}

export function resultsOf({ result }: Call): [key: string, value: unknown][] {
  return typeof result === "object" && result !== null ? Object.entries(result) : [];
}

export function readMove(call: Call, start: Start, { playerKey, usualQuestions }: Habits): Move {
  const { grid, before, playerBefore } = start;
  const results = resultsOf(call);
  const maze = results.find(([, value]) => isRows(value));
  const pairs = results.filter((entry): entry is [string, Player] => isPlayer(entry[1]));
  const pair = pairs.find(([key]) => key === playerKey) ?? pairs[0];
  const others = new Map(results.filter((entry) => entry !== maze && entry !== pair));

  const after = tilesOf(maze?.[1], grid.width);
  const player = pair?.[1];
  const from = before.indexOf("P");
  const to = grid.places.find((at) => at !== from && after?.[at] === "P") ?? from;
  const isSlain = player !== undefined && player[0] <= 0 && isBeside({ grid, before, from }, "M");
  const outcome = outcomeOf(before[to], after ?? [], isSlain);
  const hasAsked = call.questions > usualQuestions;
  return { grid, before, playerBefore, call, from, after, player, others, to, outcome, hasAsked };
}

function isPlayer(value: unknown): value is Player {
  return Array.isArray(value) && value.length === 2 && value.every((item) => typeof item === "number");
}

function outcomeOf(target: string | undefined, after: readonly unknown[], isSlain: boolean): Outcome {
  if (after.includes("W")) return "won";
  if (after.includes("L") || isSlain) return "lost";
  if (target === "E") return "won";
  if (target === "M") return "defeated";
  return target === "P" ? "stayed" : "walked";
}

/** Did the move start next to that symbol? */
export function isBeside({ grid, from, before }: Pick<Move, "grid" | "from" | "before">, symbol: string): boolean {
  return grid.neighbours(from).some((at) => before[at] === symbol);
}

/** All eight tiles round the player were empty, so the move had nothing to meet or to bump into. */
export function isInTheClear({ grid, from, before }: Move): boolean {
  return grid.neighbours(from).filter((at) => before[at] === "0").length === COMPASS.length;
}

export function hasEnded({ outcome }: Move): boolean {
  return outcome === "won" || outcome === "lost";
}

/** The function itself took the game to be won, lost or going on, as the outcome says. */
export function isAcknowledged(move: Move): boolean {
  return !hasEnded(move) || (move.after ?? []).some((tile) => tile === "W" || tile === "L");
}

function isHurt({ player, playerBefore }: Move): boolean {
  return player !== undefined && player[0] < playerBefore[0];
}

/** Walking over a monster, with no question and no blow, is not a fight. */
export function hasFought(move: Move): boolean {
  const isHarmed = move.outcome === "lost" || (isDefeat(move) && isHurt(move));
  return move.after !== undefined && (isDefeat(move) || isBeside(move, "M")) && (move.hasAsked || isHarmed);
}

export function isDefeat({ outcome }: Move): boolean {
  return outcome === "defeated";
}

export function survivesHurt(move: Move): boolean {
  return hasFought(move) && move.outcome !== "lost" && isHurt(move);
}

export function isWonByFighting(move: Move): boolean {
  return move.outcome === "won" && !isBeside(move, "E") && hasFought(move);
}
