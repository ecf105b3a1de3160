import type { Budget } from "../../../core/budget.ts";
import type { State } from "../../../core/state.ts";
import { replay } from "../../../core/turn.ts";
import { viewOf } from "../../../core/view.ts";
import { type Advice, advise, type Tactic } from "./tactics.ts";

export interface Line {
  /** Each piece of advice, with the position in which it was given. */
  readonly moves: readonly { readonly before: State; readonly advice: Advice }[];
  readonly end: State;
}

/** Plays the fair player's advice by the real rules, until the game ends or the advice does. */
export function playFairly(start: State, budget: Budget, tactics?: readonly Tactic[]): Line {
  const moves: Line["moves"][number][] = [];
  let state = start;
  while (state.status === "playing" && budget.spend(state.tiles.length / 4)) {
    const advice = advise(viewOf(state), budget, tactics);
    if (!advice) break;
    moves.push({ before: state, advice });
    state = replay(state, advice.actions);
  }
  return { moves, end: state };
}
