import type { Budget } from "../../../core/budget.ts";
import type { State } from "../../../core/state.ts";
import { replay } from "../../../core/step.ts";
import { viewOf } from "../../../core/view.ts";
import { advise } from "./player.ts";
import type { Move, Tactic } from "./tactics.ts";

export interface Line {
  /** Each move, with the position in which it was made. */
  readonly moves: readonly { readonly before: State; readonly move: Move }[];
  readonly end: State;
}

/** Plays the fair player's moves by the real rules, until the game ends or it has none. */
export function playFairly(start: State, budget: Budget, tactics: readonly Tactic[]): Line {
  const moves: Line["moves"][number][] = [];
  let state = start;
  while (state.status === "playing" && budget.spend(state.tiles.length / 4)) {
    const move = advise(viewOf(state), budget, tactics);
    if (!move) break;
    moves.push({ before: state, move });
    state = replay(state, move.actions);
  }
  return { moves, end: state };
}
