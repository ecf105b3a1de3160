import type { Grid, Place } from "../../core/grid.ts";
import { isRows, tilesOf } from "./mazes.ts";
import type { Call } from "./script.ts";

export type Player = readonly [health: number, damage: number];

/** What seems to have happened, going by any sign of it, so that the checks can ask for the other signs. */
export type Outcome = "stayed" | "walked" | "defeated" | "won" | "lost";

/** One call of make_move. The results are told apart by their types, so any order and any names will do. */
export interface Move {
  readonly call: Call;
  readonly grid: Grid;
  readonly before: readonly string[];
  readonly playerBefore: Player;
  readonly from: Place;

  /** Each is undefined if it did not come back. */
  readonly after: readonly unknown[] | undefined;
  readonly player: Player | undefined;
  readonly isOver: boolean | undefined;

  /** Where P is now, or else where it was. */
  readonly to: Place;
  readonly outcome: Outcome;
}

export function readMove(call: Call, grid: Grid, before: readonly string[], playerBefore: Player): Move {
  const results = Object.values(Object(call.result ?? []));
  const after = tilesOf(results.find(isRows), grid.width);
  const player = results.find(isPlayer);
  // Some courses write true and false as 1 and 0.
  const flag = results.find((result) => typeof result === "boolean" || result === 0 || result === 1);

  const from = before.indexOf("P");
  const to = grid.places.find((at) => at !== from && after?.[at] === "P") ?? from;
  const outcome = outcomeOf(before[to], after ?? [], player);
  return {
    call,
    grid,
    before,
    playerBefore,
    from,
    after,
    player,
    isOver: flag === undefined ? flag : !!flag,
    to,
    outcome,
  };
}

function isPlayer(value: unknown): value is Player {
  return Array.isArray(value) && value.length === 2 && value.every((item) => typeof item === "number");
}

function outcomeOf(target: string | undefined, after: readonly unknown[], player: Player | undefined): Outcome {
  if (after.includes("W")) return "won";
  if (after.includes("L") || (player && player[0] <= 0)) return "lost";
  if (target === "E") return "won";
  if (target === "M") return "defeated";
  return target === "P" ? "stayed" : "walked";
}

/** Did the move start next to that symbol? */
export function isBeside({ grid, from, before }: Move, symbol: string): boolean {
  return grid.neighbours(from).some((at) => before[at] === symbol);
}
